#include "core/proofread/layout_draft.h"

namespace nonet {
namespace {

bool touchSideBySide(const Shape& shape, const CellSet& cells)
{
    CellSet unreached = cells;
    for (std::vector<Cell> edge{cells.first()}; !edge.empty();) {
        const auto [row, column] = shape.locationOf(edge.back());
        unreached.remove(edge.back());
        edge.pop_back();
        for (const Location next :
             {Location{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}) {
            if (const auto cell = shape.cellAt(next); cell && unreached.has(*cell))
                edge.push_back(*cell);
        }
    }
    return unreached.empty();
}

/// With boxes, unless the regions cover the board.
Layout layoutWith(const Shape& shape, const std::vector<CellSet>& regions)
{
    Layout layout = shape.layout();
    const bool areWhole = std::ssize(regions) == layout.size;
    layout.regions.assign(areWhole ? shape.cellCount() : 0, 0);
    for (int number = 0; areWhole && number < layout.size; ++number) {
        for (const Cell cell : regions[number])
            layout.regions[indexOf(cell)] = number;
    }
    return layout;
}

} // namespace

bool areRivals(const Clue& one, const Clue& other)
{
    if (one.kind != other.kind)
        return false;
    // A row may have a clue at either end.
    return one.kind->anchor == Anchor::Outside ? one.cells == other.cells
                                               : CellSet(one.cells) == CellSet(other.cells);
}

LayoutDraft::LayoutDraft(Puzzle puzzle, std::vector<CellSet> begun)
    : puzzle_(std::move(puzzle)), regions_(std::move(begun))
{
    if (!regions_.empty())
        return;
    for (const House& house : puzzle_.shape->houses()) {
        if (house.kind == HouseKind::Region)
            regions_.push_back(house.set);
    }
}

bool LayoutDraft::lacksRegions() const
{
    return !regions_.empty() && std::ssize(regions_) < puzzle_.shape->size();
}

std::vector<CellSet> LayoutDraft::begunRegions() const
{
    return lacksRegions() ? regions_ : std::vector<CellSet>();
}

bool LayoutDraft::isBlank() const
{
    return regions_.empty() && puzzle_.shape->hasOnlyHouses()
        && puzzle_ == emptyPuzzle(puzzle_.shape);
}

LayoutDraft LayoutDraft::withGiven(Candidate given) const
{
    LayoutDraft next = *this;
    next.puzzle_.givens[given.cell] = given.digit;
    return next;
}

LayoutDraft LayoutDraft::withDiagonals(bool diagonals) const
{
    Layout layout = puzzle_.shape->layout();
    layout.fallingDiagonal = layout.risingDiagonal = diagonals;
    return withLayout(std::move(layout));
}

Result<LayoutDraft, DrawingFault> LayoutDraft::withRegion(const CellSet& cells) const
{
    using enum DrawingFault::Cause;
    const Shape& shape = *puzzle_.shape;
    if (shape.layout().grids.size() > 1)
        return DrawingFault{RegionsOnSeveralGrids};
    CellSet rest(shape.cells());
    for (const CellSet& region : regions_)
        rest -= region;
    if (!rest.hasAll(cells))
        return DrawingFault{.cause = RegionOverlap, .cell = (cells - rest).first()};
    if (cells.count() != shape.size())
        return DrawingFault{RegionSize, cells.count()};
    if (!touchSideBySide(shape, cells))
        return DrawingFault{Disconnected};

    std::vector<CellSet> regions = regions_;
    regions.push_back(cells);
    rest -= cells;
    if (rest.count() == shape.size() && touchSideBySide(shape, rest))
        regions.push_back(rest);
    if (std::ssize(regions) == shape.size() && !Shape::make(layoutWith(shape, regions)))
        return DrawingFault{RegionsBreakClue};
    return withRegions(std::move(regions));
}

Result<LayoutDraft, DrawingFault> LayoutDraft::withCage(const CellSet& cells, int sum) const
{
    using enum DrawingFault::Cause;
    for (const Cage& cage : puzzle_.shape->cages()) {
        const CellSet shared = cells & CellSet(cage.cells);
        if (!shared.empty() && CellSet(cage.cells) != cells)
            return DrawingFault{.cause = CageOverlap, .cell = shared.first()};
    }
    if (cells.count() > puzzle_.shape->size())
        return DrawingFault{CageSize, cells.count()};
    if (!touchSideBySide(*puzzle_.shape, cells))
        return DrawingFault{Disconnected};
    auto drawn = withClue(clueOf({sum, cells.toVector()}));
    if (!drawn && drawn.error().refusal != ClueFault::TooMany)
        return DrawingFault{CageSum, sum};
    return drawn;
}

Result<LayoutDraft, DrawingFault> LayoutDraft::withClue(Clue clue) const
{
    Layout layout = puzzle_.shape->layout();
    std::erase_if(layout.clues, [&](const Clue& other) { return areRivals(clue, other); });
    layout.clues.push_back(std::move(clue));
    const auto shape = Shape::make(std::move(layout));
    if (!shape)
        return DrawingFault{.cause = DrawingFault::Cause::Refused, .refusal = shape.error().fault};
    LayoutDraft next = *this;
    next.puzzle_.shape = *shape;
    return next;
}

LayoutDraft LayoutDraft::withoutClues(const std::function<bool(const Clue&)>& goes) const
{
    Layout layout = puzzle_.shape->layout();
    std::erase_if(layout.clues, goes);
    return withLayout(std::move(layout));
}

LayoutDraft LayoutDraft::withoutRegionsAt(const CellSet& cells) const
{
    std::vector<CellSet> regions = regions_;
    std::erase_if(regions, [&](const CellSet& region) { return region.intersects(cells); });
    return withRegions(std::move(regions));
}

LayoutDraft LayoutDraft::withLayout(Layout layout) const
{
    LayoutDraft next = *this;
    // A size that has no boxes keeps its old regions until the new ones are whole.
    if (const auto shape = Shape::make(std::move(layout)))
        next.puzzle_.shape = *shape;
    return next;
}

LayoutDraft LayoutDraft::withRegions(std::vector<CellSet> regions) const
{
    LayoutDraft next = withLayout(layoutWith(*puzzle_.shape, regions));
    next.regions_ = std::move(regions);
    return next;
}

} // namespace nonet
