#pragma once

#include "ui/desk/window_context.h"
#include "ui/paint/scene.h"

#include <QWidget>

class QMenu;
class QPushButton;

namespace nonet {

class GameBoard;

/// The filter bar: a button for each digit and one for cells with two notes. It comes out when a
/// filter is set, and takes the filter with it when it is put away.
class NoteFilterBar : public QWidget {
    Q_OBJECT

public:
    NoteFilterBar(const WindowContext& app, GameBoard& board, QWidget* parent);

    void addActionsTo(QMenu& menu);
    /// Many digits take two rows in a narrow window.
    int heightForWidth(int width) const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Choice {
        NoteFilter filter;
        QAction* action = nullptr;
        QPushButton* chip = nullptr;
    };

    Choice& addChoice(NoteFilter filter, const QString& text, const QKeySequence& keys);
    int digitCount() const;
    void step(int by);
    void refresh();
    void arrange();

    WindowContext app_;
    GameBoard& board_;
    /// All notes, the digits in order, and cells with two notes.
    std::vector<Choice> choices_;
    QPushButton* close_;
};

} // namespace nonet
