#include "core/proofread/transcript.h"

namespace nonet {

void Transcript::type(Digit digit)
{
    if (digit > puzzle().shape->size() || isPastEnd())
        return;
    const Cell typed = cursor();
    redraw(sketch().withGiven({typed, digit}));
    const Shape& shape = *puzzle().shape;
    moveTo(toCell(std::min(indexOf(typed) + 1, shape.cellCount() - 1)));
    now_.hasFilledRow =
        cursor() == typed || shape.locationOf(cursor()).row != shape.locationOf(typed).row;
}

void Transcript::backspace()
{
    if (puzzle().givens[cursor()] == noDigit && !isPastEnd())
        moveTo(toCell(std::max(indexOf(cursor()) - 1, 0)));
    erase();
}

void Transcript::erase()
{
    redraw(sketch().withGiven({cursor(), noDigit}));
    if (isPastEnd())
        moveTo(cursor());
}

void Transcript::clearGivens()
{
    LayoutDraft blank = sketch();
    for (const Cell cell : puzzle().shape->cells())
        blank = blank.withGiven({cell, noDigit});
    redraw(std::move(blank));
    moveTo(Cell{});
}

void Transcript::moveTo(Cell cell)
{
    now_.cursor = cell;
    now_.hasFilledRow = false;
}

bool Transcript::endRow()
{
    if (isPastEnd())
        return false;
    if (std::exchange(now_.hasFilledRow, false))
        return true;
    const Shape& shape = *puzzle().shape;
    const int row = shape.locationOf(cursor()).row;
    const auto next = std::ranges::find_if(
        shape.cells(), [&](Cell cell) { return shape.locationOf(cell).row > row; });
    if (next == shape.cells().end())
        return false;
    moveTo(*next);
    return true;
}

bool Transcript::isPastEnd() const
{
    return now_.hasFilledRow && indexOf(cursor()) == puzzle().givens.size() - 1;
}

void Transcript::replace(Puzzle puzzle)
{
    const bool isFresh =
        *puzzle.shape != *sketch().puzzle().shape || filledCount(puzzle.givens) == 0;
    redraw(LayoutDraft(std::move(puzzle)));
    if (isFresh)
        moveTo(Cell{});
}

void Transcript::replace(Puzzle puzzle, Details details)
{
    const std::size_t steps = past_.size();
    replace(std::move(puzzle));
    isDescribing_ = past_.size() > steps;
    describe(std::move(details));
    isDescribing_ = false;
}

void Transcript::describe(Details details)
{
    if (details == now_.details)
        return;
    if (!isDescribing_)
        remember();
    isDescribing_ = true;
    now_.details = std::move(details);
}

void Transcript::redraw(LayoutDraft sketch)
{
    if (sketch == now_.sketch)
        return;
    remember();
    now_.sketch = std::move(sketch);
}

void Transcript::remember()
{
    past_.push_back(now_);
    future_.clear();
    isDescribing_ = false;
}

void Transcript::undo() { swapWith(past_, future_); }

void Transcript::redo() { swapWith(future_, past_); }

void Transcript::swapWith(std::vector<State>& from, std::vector<State>& to)
{
    if (from.empty())
        return;
    to.push_back(std::exchange(now_, std::move(from.back())));
    from.pop_back();
    isDescribing_ = false;
}

} // namespace nonet
