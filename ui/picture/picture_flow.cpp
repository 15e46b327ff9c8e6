#include "ui/picture/picture_flow.h"

#include "core/formats/progress.h"
#include "ui/desk/card_host.h"
#include "ui/desk/card_view.h"
#include "ui/desk/controls.h"
#include "ui/picture/compare_dialog.h"
#include "ui/picture/corner_dialog.h"
#include "ui/picture/picture_view.h"

#include <QBoxLayout>

namespace nonet {
namespace {

/// It goes along if the list is printed or exported, so that no doubt is lost on that way.
QString captionOfGrid(const ScannedGrid& grid)
{
    QString state;
    if (grid.doubts.hasUnreadMarkings)
        state = PictureFlow::tr("Markings not read");
    else if (!grid.doubts.cells.empty())
        state = PictureFlow::tr("%n cell(s) in doubt", "", std::ssize(grid.doubts.cells));
    QStringList parts{state, grid.doubts.place};
    parts.removeAll(QString());
    return parts.join(u" · ");
}

std::shared_ptr<const Collection> collectionOf(const Scan& scan)
{
    std::vector<Record> records;
    for (const ScannedGrid& grid : scan.grids)
        records.emplace_back(grid.record).details.description = captionOfGrid(grid).toStdString();
    return std::make_shared<Collection>(Collection::of(records, scan.faults));
}

QWidget* withMarkingsNotice(QWidget* picture)
{
    auto* notice = new CardView;
    notice->setObjectName("markings");
    notice->setCard(Card::saying(
        Card::Kind::Warning, PictureFlow::tr("Some markings were not read"),
        {PictureFlow::tr("The grid has lines, dots or the like that may be rules. Add them on the "
                         "board, or play without them.")}));
    notice->setFixedHeight(scaled(164));
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->addWidget(picture, 1);
    layout->addWidget(notice);
    return pane;
}

} // namespace

void PictureFlow::open(ScannedFile scanned, const QString& name)
{
    const auto file = std::make_shared<ScannedFile>(std::move(scanned));
    const Scan& scan = file->scan;
    if (scan.grids.empty())
        tellOfNoGrid(file);
    else if (scan.grids.size() == 1 && scan.faults.empty())
        take(file, scan.grids.front(), std::nullopt);
    else
        emit listRead(collectionOf(scan), name,
                      [this, file](int row) { take(file, file->scan.grids[row], row); });
}

void PictureFlow::tellOfNoGrid(const File& file)
{
    Card card = Card::saying(Card::Kind::Warning, tr("No puzzle was read"),
                             {noGridFound(file->scan).cause,
                              tr("If there is one, show Nonet its corners, or type it in with the "
                                 "picture beside it.")});
    card.primary = Card::Action{tr("Show the picture"), [this, file] {
                                    app_.cards.close(this);
                                    markCorners(file, std::nullopt, std::nullopt);
                                }};
    card.outlivesMoves = true;
    app_.cards.show(std::move(card), this);
}

void PictureFlow::take(const File& file, const ScannedGrid& grid, std::optional<int> row)
{
    const auto backToList = [this, row] {
        if (row)
            emit listWanted();
    };
    if (grid.doubts.hasUnreadMarkings) {
        edit(grid, backToList);
        return;
    }
    auto* dialog = new CompareDialog(grid, &app_.window);
    connect(dialog, &QDialog::finished, this, [=, this](int choice) {
        const ScannedGrid mended = dialog->grid();
        if (row) {
            file->scan.grids[*row] = mended;
            emit listMended(collectionOf(file->scan));
        }
        if (choice == CompareDialog::Play)
            emit gameChosen(mended.record);
        else if (choice == CompareDialog::MarkCorners)
            markCorners(file, mended, row);
        else if (choice == CompareDialog::Edit)
            edit(mended, [=, this] { take(file, mended, row); });
        else
            backToList();
    });
    show(dialog);
}

void PictureFlow::markCorners(const File& file, const std::optional<ScannedGrid>& found,
                              std::optional<int> row)
{
    auto* dialog = new CornerDialog(file->bytes, file->scan.pageCount, found ? found->page : 0,
                                    found ? found->corners : GridCorners(), &app_.window);
    connect(dialog, &CornerDialog::gridRead, this,
            [=, this](const ScannedGrid& grid) { take(file, grid, row); });
    connect(dialog, &CornerDialog::typingChosen, this, [this](const QImage& picture) {
        emit editorWanted({emptyPuzzle(Shape::classic(9))}, new PictureView(picture), [] {});
    });
    if (found)
        connect(dialog, &QDialog::rejected, this, [=, this] { take(file, *found, row); });
    show(dialog);
}

void PictureFlow::edit(const ScannedGrid& grid, const std::function<void()>& back)
{
    auto* picture =
        new GridPictureView(QImage::fromData(grid.picture, "jpeg"), grid.record.puzzle.shape);
    picture->mark(CellSet(grid.doubts.cells), std::nullopt);
    // Level with the editor's board, which has its labels above it.
    picture->setContentsMargins(0, roomForLabels(), 0, 0);
    emit editorWanted(grid.record,
                      grid.doubts.hasUnreadMarkings ? withMarkingsNotice(picture) : picture, back);
}

void PictureFlow::show(QDialog* dialog)
{
    if (dialog_)
        dialog_->deleteLater();
    dialog_ = dialog;
    connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    dialog->open();
}

Record withProgressOf(const Record& start, const Record& edited)
{
    if (edited.puzzle.givens.size() != start.puzzle.givens.size())
        return edited;
    Board board = currentBoard(start);
    for (const Cell cell : start.puzzle.shape->cells()) {
        if (start.puzzle.givens[cell] != noDigit)
            board[cell] = {};
    }
    Record record = withProgress(edited.puzzle, board);
    record.details = edited.details;
    return record;
}

} // namespace nonet
