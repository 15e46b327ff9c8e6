#include "ui/exchange/entry/layout_tool.h"

namespace nonet {

LayoutTool::LayoutTool(Kind kind, Transcript& transcript)
    : kind_(kind), transcript_(transcript), selection_(Selection::only(transcript.cursor()))
{}

void LayoutTool::select(const Selection& selection)
{
    selection_ = selection;
    transcript_.moveTo(selection.cursor);
    if (std::exchange(fault_, std::nullopt))
        sum_ = 0;
}

void LayoutTool::type(Digit figure)
{
    if (kind_ != Kind::Cages || figure > 9)
        return;
    // After a refusal, or past any possible sum, the figure begins a new one.
    sum_ = std::exchange(fault_, std::nullopt) || sum_ >= 100 ? figure : sum_ * 10 + figure;
}

void LayoutTool::backspace()
{
    if (sum_ == 0)
        erase();
    sum_ /= 10;
    fault_.reset();
}

void LayoutTool::erase()
{
    const LayoutDraft& sketch = transcript_.sketch();
    transcript_.redraw(kind_ == Kind::Regions ? sketch.withoutRegionsAt(selection_.cells)
                                              : sketch.withoutCagesAt(selection_.cells));
    fault_.reset();
}

void LayoutTool::confirm()
{
    const LayoutDraft& sketch = transcript_.sketch();
    const auto drawn = kind_ == Kind::Regions ? sketch.withRegion(selection_.cells)
                                              : sketch.withCage(selection_.cells, sum_);
    if (!drawn) {
        fault_ = drawn.error();
        return;
    }
    transcript_.redraw(*drawn);
    sum_ = 0;
    const std::span<const Cell> cells = transcript_.puzzle().shape->cells();
    const auto free = std::ranges::find_if(cells, [&](Cell cell) { return !isDrawn(cell); });
    select(Selection::only(free == cells.end() ? Cell{} : *free));
}

bool LayoutTool::isDrawn(Cell cell) const
{
    if (kind_ == Kind::Cages)
        return transcript_.puzzle().shape->cageOf(cell).has_value();
    return std::ranges::any_of(transcript_.sketch().regions(),
                               [&](const CellSet& region) { return region.has(cell); });
}

Card LayoutTool::card(const std::function<void()>& onConfirm,
                      const std::function<void()>& onErase) const
{
    const bool isCage = kind_ == Kind::Cages;
    const int size = transcript_.puzzle().shape->size();
    const QString help = isCage
        ? tr("Drag over a cage's cells, or hold Shift with the arrows. Type its sum, and press "
             "Enter.")
        : tr("Drag over a region's cells, or hold Shift with the arrows, and press Enter.");
    const QString state = isCage
        ? (sum_ == 0 ? tr("No sum yet") : tr("Sum: %1").arg(sum_))
        : tr("Regions: %1 of %2").arg(transcript_.sketch().regions().size()).arg(size);
    Card card = Card::saying(fault_ ? Card::Kind::Warning : Card::Kind::Plain, state,
                             {fault_ ? describe(*fault_) : help});
    card.primary = {isCage ? tr("Make cage") : tr("Make region"), onConfirm};
    if (std::ranges::any_of(selection_.cells, [&](Cell cell) { return isDrawn(cell); }))
        card.aside = {tr("Remove"), onErase};
    return card;
}

void LayoutTool::showIn(Scene& scene) const
{
    scene.selection = selection_;
    scene.showsPeers = scene.showsSameValue = false;
}

QString LayoutTool::describe(const DrawingFault& fault) const
{
    const Shape& shape = *transcript_.puzzle().shape;
    const auto at = [&](const QString& sentence) {
        const Location place = shape.locationOf(fault.cell);
        return sentence.arg(place.row + 1).arg(place.column + 1);
    };
    switch (fault.cause) {
        using enum DrawingFault::Cause;
    case RegionSize:
        return tr("A region has %1 cells, and this one has %2.")
            .arg(shape.size())
            .arg(fault.number);
    case CageSize:
        return tr("A cage has at most %1 cells, and this one has %2.")
            .arg(shape.size())
            .arg(fault.number);
    case Disconnected:
        return tr("The cells must touch side by side.");
    case RegionOverlap:
        return at(tr("Row %1, column %2 is in another region. Remove that one first."));
    case CageOverlap:
        return at(tr("Row %1, column %2 is in another cage. Remove that one first."));
    case CageSum:
        return tr("A cage of %n cell(s) cannot add up to %1.", "", selection_.cells.count())
            .arg(fault.number);
    case RegionsBreakClue:
        return tr("With these regions, one of the puzzle's clues could never be kept.");
    case RegionsOnSeveralGrids:
        break;
    }
    return tr("Grids that overlap keep their boxes.");
}

} // namespace nonet
