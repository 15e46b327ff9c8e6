#pragma once

#include "core/store/stored_game.h"
#include "ui/desk/window_context.h"

#include <QObject>
#include <QPointer>

class QAction;

namespace nonet {

class EntryDialog;

/// The ways into the editor and out of it: new drafts, copies, stored drafts and test games.
class Editor : public QObject {
    Q_OBJECT

public:
    /// A draft that is open, or was closed and not played.
    struct Unfinished {
        StoredGame draft;
        bool isSetting = false;
        bool hasBeenSetting = false;
        QString gameBeforeTest;
    };

    explicit Editor(const WindowContext& app);
    ~Editor() override;

    /// Enter a Puzzle, which during a test game is the way back.
    QAction* enterAction() const { return enter_; }
    /// Opens a copy of the puzzle on the table.
    void editCopy();
    void openDraft(const QString& id);
    /// A dialog of its own, which stores its changes. Once accepted, it is the caller's to play.
    EntryDialog* makeDialog(const StoredGame& start, const QString& title);

    /// To carry to another Editor.
    std::optional<Unfinished> unfinished() const;
    void keep(const Unfinished& unfinished);

signals:
    void playRequested(const nonet::Record& record);

private:
    void begin(const StoredGame& draft, bool isSetting);
    void enter();
    void offerLastDraft();
    void openDialog();
    void adopt(EntryDialog* dialog);
    void test(EntryDialog* dialog);
    bool isTesting() const;
    void followTable();
    void showTestCard();

    WindowContext app_;
    QAction* enter_;
    /// Kept while hidden, with all that can be undone.
    QPointer<EntryDialog> dialog_;
    /// The game that the test game took the place of.
    QString gameBeforeTest_;
};

} // namespace nonet
