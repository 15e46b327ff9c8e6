#include "ui/picture/scan_draft.h"

#include "core/formats/progress.h"

namespace nonet {

ScanDraft::ScanDraft(const ScannedGrid& grid)
    : now_{grid.record.puzzle, currentBoard(grid.record), CellSet(grid.doubts.cells)}
{
    if (!now_.doubts.empty())
        select(Selection::only(now_.doubts.first()));
}

Record ScanDraft::record() const { return withProgress(now_.puzzle, now_.board); }

void ScanDraft::goToNextDoubt()
{
    if (now_.doubts.empty())
        return;
    const auto next = std::find_if(now_.doubts.begin(), now_.doubts.end(),
                                   [this](Cell cell) { return cell > now_.selection.cursor; });
    select(Selection::only(next == now_.doubts.end() ? now_.doubts.first() : *next));
}

void ScanDraft::write(Digit digit)
{
    for (const Cell cell : beginChange())
        put(cell, digit, handAt(cell));
}

void ScanDraft::toggleNote(Digit digit)
{
    for (const Cell cell : beginChange()) {
        // The digit that stood here was a pencil mark after all.
        if (now_.board[cell].value != noDigit)
            put(cell, noDigit, Hand::Pen);
        CellState& state = now_.board[cell];
        if (state.centre.has(digit) || state.corner.has(digit)) {
            state.centre.remove(digit);
            state.corner.remove(digit);
        } else {
            (state.corner.empty() ? state.centre : state.corner).add(digit);
        }
    }
}

void ScanDraft::setHand(Hand hand)
{
    handForBlanks_ = hand;
    const auto changes = [&](Cell cell) { return handAt(cell) != hand; };
    if (std::none_of(now_.selection.cells.begin(), now_.selection.cells.end(), changes))
        return;
    for (const Cell cell : beginChange()) {
        if (const Digit value = now_.board[cell].value; value != noDigit)
            put(cell, value, hand);
    }
}

void ScanDraft::confirm()
{
    if (now_.doubts.intersects(now_.selection.cells))
        beginChange();
    goToNextDoubt();
}

void ScanDraft::undo()
{
    if (!canUndo())
        return;
    now_ = std::move(past_.back());
    past_.pop_back();
}

Hand ScanDraft::handAt(Cell cell) const
{
    if (now_.board[cell].value == noDigit)
        return handForBlanks_;
    return now_.puzzle.givens[cell] == noDigit ? Hand::Pen : Hand::Print;
}

void ScanDraft::put(Cell cell, Digit digit, Hand hand)
{
    now_.puzzle.givens[cell] = hand == Hand::Print ? digit : noDigit;
    now_.board[cell] = {.value = digit};
}

const CellSet& ScanDraft::beginChange()
{
    past_.push_back(now_);
    now_.doubts = now_.doubts - now_.selection.cells;
    return now_.selection.cells;
}

} // namespace nonet
