#pragma once

#include "core/formats/collection.h"
#include "core/formats/pictures/scan.h"
#include "ui/desk/window_context.h"

#include <QDialog>
#include <QPointer>

namespace nonet {

/// A picture or a PDF, with what has been read from it.
struct ScannedFile {
    QByteArray bytes;
    Scan scan;
};

/// Leads from a scanned file to a game: by way of a list if it has several grids, of marking the
/// corners if it has none, and of the editor for what cannot be read.
class PictureFlow : public QObject {
    Q_OBJECT

public:
    explicit PictureFlow(const WindowContext& app) : app_(app) {}
    ~PictureFlow() override { delete dialog_; }

    /// `name` is for the head of a list, and may be empty.
    void open(ScannedFile scanned, const QString& name);

signals:
    void gameChosen(const nonet::Record& record);
    /// `choose` is to be called in place of playing one of them.
    void listRead(std::shared_ptr<const nonet::Collection> collection, const QString& name,
                  const std::function<void(int)>& choose);
    /// The same puzzles, with a correction.
    void listMended(std::shared_ptr<const nonet::Collection> collection);
    /// The player has turned back from a puzzle of that list.
    void listWanted();
    /// `original` is to stay in view meanwhile, and has no owner yet. `back` is for Cancel.
    void editorWanted(const nonet::Record& start, QWidget* original,
                      const std::function<void()>& back);

private:
    using File = std::shared_ptr<ScannedFile>;

    void tellOfNoGrid(const File& file);
    /// `row` is the grid's place in a list, which keeps its corrections.
    void take(const File& file, const ScannedGrid& grid, std::optional<int> row);
    void markCorners(const File& file, const std::optional<ScannedGrid>& found,
                     std::optional<int> row);
    void edit(const ScannedGrid& grid, const std::function<void()>& back);
    void show(QDialog* dialog);

    WindowContext app_;
    QPointer<QDialog> dialog_;
};

/// The edited puzzle with the entries and notes of `start`, as far as they still have a place.
Record withProgressOf(const Record& start, const Record& edited);

} // namespace nonet
