#pragma once

#include "ui/exchange/copier.h"
#include "ui/exchange/exporter.h"
#include "ui/exchange/importer.h"
#include "ui/exchange/recent_files.h"
#include "ui/exchange/saver.h"
#include "ui/exchange/setter/editor.h"

#include <QPointer>

class QAction;

namespace nonet {

class ListDialog;
class PrintDialog;

/// Every way in which puzzles come into the window and leave it.
class Exchange : public QObject {
    Q_OBJECT

public:
    /// The window takes drops from now on.
    explicit Exchange(const WindowContext& app);
    ~Exchange() override;

    void addOpenActions(QMenu& menu);
    void addSaveActions(QMenu& menu);
    void addClipboardActions(QMenu& menu);
    /// An entry for each format. `source` is asked when one of them is chosen.
    void addExportActions(QMenu& menu, const std::function<PuzzleSource()>& source)
    {
        exporter_.fill(menu, source);
    }

    /// A file, a puzzle or a link.
    void openArgument(const QString& argument);
    /// Looks for the typo in the puzzle on the table.
    void proofread();

    Editor& editor() { return editor_; }

signals:
    /// Something that was being opened is now on the table or in a dialog, or has been refused.
    void settled();

private:
    void enterBeside(const Record& start, QWidget* original, const std::function<void()>& back);
    /// Without `choose`, the chosen puzzle is played.
    void showList(const std::shared_ptr<const Collection>& collection, const QString& name,
                  const std::function<void(int)>& choose = {});
    void showPrint(PrintDialog* dialog);
    void print(const PuzzleSource& source);

    WindowContext app_;
    Importer importer_;
    PictureFlow pictures_{app_};
    Saver saver_;
    Exporter exporter_;
    Copier copier_;
    RecentFiles recent_;
    Editor editor_{app_};
    QAction* listAction_;
    /// Kept while hidden, so that the place in it is not lost.
    QPointer<ListDialog> list_;
};

} // namespace nonet
