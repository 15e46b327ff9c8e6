#include "core/drafting/drawing_tool.h"

namespace nonet {

DrawingTool::DrawingTool(const Stencil& stencil, Transcript& transcript)
    : stencil_(stencil), transcript_(transcript)
{
    restart();
}

Selection DrawingTool::selection() const
{
    return Selection{.cells = CellSet(picker_->cells()) | CellSet(original_)}.with(
        picker_->cursor());
}

std::vector<int> DrawingTool::numbers() const
{
    if (typed_.empty())
        return stencil_.numbers;
    if (stencil_.numbers.empty())
        return typed_;
    std::vector<int> numbers = stencil_.numbers;
    numbers[stencil_.slot] = typed_.front();
    return numbers;
}

bool DrawingTool::canErase() const
{
    if (stencil_.rule) {
        return std::ranges::any_of(transcript_.puzzle().shape->clues(),
                                   [this](const Clue& clue) { return isAtHand(clue); });
    }
    return std::ranges::any_of(transcript_.sketch().regions(), [this](const CellSet& region) {
        return region.intersects(selection().cells);
    });
}

LayoutDraft DrawingTool::preview() const
{
    const bool isBegun = isPlacingCopy() || (waitsForTyping() && !typed_.empty())
        || (stencil_.anchor() == Anchor::Path && picker_->cells().size() > 1);
    if (!isBegun)
        return transcript_.sketch();
    const auto next = drawn();
    return next ? *next : transcript_.sketch();
}

void DrawingTool::press(Spot spot, bool adds)
{
    const Location square = squareUnder(spot);
    // The board shows that clue already, so it must not be carried off to the next place.
    if (pickedAt_ && pickedAt_ != square && !adds && !picker_->isHeld() && waitsForTyping()
        && !typed_.empty())
        confirm();
    const bool isOnPlace = picker_->press(spot, adds);
    if (isOnPlace)
        pickedAt_ = square;
    isPressed_ = isOnPlace && !adds;
    followPicker();
}

void DrawingTool::moveTo(Cell cell)
{
    pickedAt_.reset();
    picker_->moveTo(cell);
    followPicker();
}

void DrawingTool::reach(Cell cell)
{
    if (isPlacingCopy())
        picker_->moveTo(cell);
    else
        picker_->reach(cell);
    followPicker();
}

void DrawingTool::vary()
{
    picker_->vary();
    followPicker();
}

void DrawingTool::release()
{
    if (!std::exchange(isPressed_, false) || picker_->isHeld() || waitsForTyping())
        return;
    // An area may have more parts to come, and one cell of a line is only a click.
    const bool isWhole = stencil_.anchor() == Anchor::Path ? picker_->cells().size() > 1
                                                           : stencil_.anchor() != Anchor::Area;
    if (isWhole || isPlacingCopy())
        confirm();
}

void DrawingTool::followPicker()
{
    transcript_.moveTo(picker_->cursor());
    if (std::exchange(fault_, std::nullopt) && waitsForTyping())
        typed_.clear();
}

void DrawingTool::type(Digit figure)
{
    using enum Stencil::Typing;
    const bool isListed = figure >= 1 && figure <= transcript_.puzzle().shape->size();
    if (stencil_.typing == Nothing || (stencil_.typing == Digits ? !isListed : figure > 9))
        return;
    // After a refusal, or past any number that a clue could have, the figure begins anew.
    const bool isFull = stencil_.typing == Digits ? std::ssize(typed_) == maxClueNumbers
                                                  : !typed_.empty() && typed_.front() >= 100;
    if (fault_ || isTypedSpent_ || isFull)
        typed_.clear();
    fault_.reset();
    isTypedSpent_ = false;
    if (typed_.empty() || stencil_.typing == Digits)
        typed_.push_back(figure);
    else
        typed_.front() = typed_.front() * 10 + figure;
}

void DrawingTool::backspace()
{
    fault_.reset();
    if (typed_.empty())
        erase();
    else if (stencil_.typing == Stencil::Typing::Digits || typed_.front() < 10)
        typed_.pop_back();
    else
        typed_.front() /= 10;
}

void DrawingTool::erase()
{
    transcript_.redraw(erased());
    fault_.reset();
}

void DrawingTool::confirm()
{
    if (stencil_.manner == Stencil::Manner::Twin && !isPlacingCopy() && !picker_->cells().empty()) {
        const CellSet area(picker_->cells());
        transcript_.moveTo(area.first());
        restart();
        original_ = area.toVector();
        return;
    }
    const auto next = drawn();
    if (!next) {
        fault_ = next.error();
        return;
    }
    transcript_.redraw(*next == transcript_.sketch() && toggles() ? erased() : *next);
    transcript_.moveTo(nextStart());
    // An edge stays in hand, so that it is seen where the mark went and Delete finds it.
    const std::vector<Cell> place = picker_->cells();
    restart();
    if (stencil_.anchor() == Anchor::Edge)
        picker_->reach(place.back());
}

bool DrawingTool::cancel()
{
    const bool isStretched = picker_->cells().size() > 1
        && (stencil_.anchor() == Anchor::Path || stencil_.anchor() == Anchor::Area);
    const bool wasBusy =
        isStretched || picker_->isHeld() || isPlacingCopy() || fault_ || !typed_.empty();
    typed_.clear();
    restart();
    return wasBusy;
}

void DrawingTool::restart()
{
    picker_ = pickerFor(stencil_, transcript_.puzzle().shape, transcript_.cursor());
    if (waitsForTyping())
        typed_.clear();
    isTypedSpent_ = true;
    isPressed_ = false;
    pickedAt_.reset();
    original_.clear();
    fault_.reset();
}

Result<LayoutDraft, DrawingFault> DrawingTool::drawn() const
{
    const std::vector<Cell>& cells = picker_->cells();
    if (cells.empty() && stencil_.anchor() != Anchor::Nowhere)
        return DrawingFault{.cause = DrawingFault::Cause::Refused, .refusal = ClueFault::NoCells};
    switch (stencil_.manner) {
    case Stencil::Manner::Region:
        return transcript_.sketch().withRegion(CellSet(cells));
    case Stencil::Manner::Cage:
        return drawnCage();
    case Stencil::Manner::Twin:
        return drawnCopy();
    case Stencil::Manner::Plain:
        break;
    }
    if (stencil_.anchor() == Anchor::Path)
        return drawnLine();
    return stencil_.anchor() == Anchor::Cell ? drawnInEachCell()
                                             : drawnOn(transcript_.sketch(), cells);
}

Result<LayoutDraft, DrawingFault> DrawingTool::drawnCage() const
{
    const Shape& shape = *transcript_.puzzle().shape;
    CellSet cells(picker_->cells());
    // It would demand nothing, and a second Enter must not leave one behind.
    if (cells.count() == 1 && typed_.empty())
        return DrawingFault{.cause = DrawingFault::Cause::Refused, .refusal = ClueFault::Numbers};
    // One cell of a cage stands for all of it, to give it another sum.
    if (const auto cage = shape.cageOf(cells.first()); cage && cells.count() == 1)
        cells = CellSet(shape.cages()[*cage].cells);
    return transcript_.sketch().withCage(cells, typed_.empty() ? 0 : typed_.front());
}

Result<LayoutDraft, DrawingFault> DrawingTool::drawnCopy() const
{
    const Shape& shape = *transcript_.puzzle().shape;
    const Location from = shape.locationOf(original_.front());
    const Location to = shape.locationOf(picker_->cursor());
    std::vector<Cell> cells = original_;
    for (const Cell cell : original_) {
        const auto [row, column] = shape.locationOf(cell);
        const std::optional<Cell> image =
            shape.cellAt({row + to.row - from.row, column + to.column - from.column});
        if (!image || std::ranges::count(original_, *image) > 0)
            return DrawingFault{DrawingFault::Cause::NoRoomForCopy};
        cells.push_back(*image);
    }
    return drawnOn(transcript_.sketch(), std::move(cells));
}

Result<LayoutDraft, DrawingFault> DrawingTool::drawnLine() const
{
    const std::vector<Cell>& cells = picker_->cells();
    if (cells.size() < 2)
        return DrawingFault{.cause = DrawingFault::Cause::Refused, .refusal = ClueFault::TooShort};
    const auto leap = std::ranges::adjacent_find(
        cells, [&](Cell one, Cell next) { return !touch(*transcript_.puzzle().shape, one, next); });
    if (leap != cells.end())
        return DrawingFault{.cause = DrawingFault::Cause::Leap, .cell = leap[1]};
    return drawnOn(transcript_.sketch(), cells);
}

Result<LayoutDraft, DrawingFault> DrawingTool::drawnInEachCell() const
{
    Result<LayoutDraft, DrawingFault> next = transcript_.sketch();
    for (const Cell cell : picker_->cells()) {
        if (next)
            next = drawnOn(*next, {cell});
    }
    return next;
}

Result<LayoutDraft, DrawingFault> DrawingTool::drawnOn(const LayoutDraft& sketch,
                                                       std::vector<Cell> cells) const
{
    return sketch.withClue({&stencil_.rule->kind, std::move(cells), numbers()});
}

LayoutDraft DrawingTool::erased() const
{
    const LayoutDraft& sketch = transcript_.sketch();
    return stencil_.rule ? sketch.withoutClues([this](const Clue& clue) { return isAtHand(clue); })
                         : sketch.withoutRegionsAt(selection().cells);
}

bool DrawingTool::isAtHand(const Clue& clue) const
{
    const Clue picked{&stencil_.rule->kind, picker_->cells()};
    const bool isSpread = stencil_.anchor() == Anchor::Cell || stencil_.anchor() == Anchor::Path
        || stencil_.anchor() == Anchor::Area;
    return isSpread
        ? clue.kind == picked.kind && CellSet(clue.cells).intersects(CellSet(picked.cells))
        : areRivals(clue, picked);
}

bool DrawingTool::waitsForTyping() const
{
    return stencil_.typing == Stencil::Typing::Number || stencil_.typing == Stencil::Typing::Digits;
}

bool DrawingTool::toggles() const
{
    return !waitsForTyping() && stencil_.anchor() != Anchor::Path
        && stencil_.anchor() != Anchor::Area;
}

/// What tiles the board goes on at the first cell that is still free.
Cell DrawingTool::nextStart() const
{
    const Shape& shape = *transcript_.puzzle().shape;
    CellSet free(shape.cells());
    if (stencil_.manner == Stencil::Manner::Cage) {
        for (const Cage& cage : shape.cages())
            free -= CellSet(cage.cells);
    } else if (stencil_.manner == Stencil::Manner::Region) {
        for (const CellSet& region : transcript_.sketch().regions())
            free -= region;
    } else {
        return picker_->cursor();
    }
    return free.empty() ? Cell{} : free.first();
}

} // namespace nonet
