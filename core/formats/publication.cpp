#include "core/formats/publication.h"

#include "core/formats/format_stop.h"
#include "core/formats/layout_fault.h"
#include "core/formats/limits.h"
#include "core/formats/progress.h"
#include "core/formats/wording.h"
#include "core/recognise/recognise.h"

namespace nonet {
namespace {

Board progressOn(const Recognised& recognised, const Publication& publication)
{
    const Shape& shape = *recognised.puzzle.shape;
    Board board(shape.cellCount());
    if (publication.progress.empty())
        return board;
    for (const Cell cell : shape.cells()) {
        const int row = shape.locationOf(cell).row + recognised.origin.row;
        const int column = shape.locationOf(cell).column + recognised.origin.column;
        const CellState& state =
            publication.progress[toCell(row * publication.published.columns + column)];
        board[cell] = {state.value <= shape.size() ? state.value : noDigit,
                       state.centre & shape.digits(), state.corner & shape.digits()};
    }
    return board;
}

} // namespace

Entry openPublication(const Publication& publication, Leftovers& leftovers)
{
    const Published& published = publication.published;
    if (published.rulesText.size() > limits::rulesBytes) {
        return ReadError{Formats::tr("The text of the rules is longer than the limit of %1 KiB.")
                             .arg(limits::rulesBytes / 1024)};
    }
    const Result<Recognised, LayoutError> recognised = recognise(published, FormatStop::token());
    if (!recognised) {
        if (recognised.error().cause == LayoutError::Cause::Drawing)
            return ReadError{describe({}, recognised.error())};
        return ReadError{Formats::tr("Nonet has no board for this grid of %1 by %2 cells.")
                             .arg(published.rows)
                             .arg(published.columns)};
    }
    if (recognised->dropsDrawings && publication.hasLooseDrawings)
        leftovers.add(Leftover::Drawing, Leftover::Remark, {});
    if (!recognised->droppedSentence.empty())
        leftovers.add(Leftover::Sentence, Leftover::Remark, recognised->droppedSentence);
    if (recognised->dropsAnswer)
        leftovers.contradict();
    Record record = withProgress(recognised->puzzle, progressOn(*recognised, publication));
    record.details = publication.details;
    return record;
}

} // namespace nonet
