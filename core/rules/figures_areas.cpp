#include "core/rules/figures.h"
#include "core/rules/outlines.h"

#include <algorithm>

namespace nonet::rules {
namespace {

/// Clockwise, from the way along a cell's top.
constexpr std::array<Location, 4> headings{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

std::optional<Cell> neighbourIn(const Shape& shape, const CellSet& area, Cell cell, int heading)
{
    const auto [row, column] = shape.locationOf(cell);
    const Location step = headings[heading % 4];
    const std::optional<Cell> next = shape.cellAt({row + step.row, column + step.column});
    return next && area.has(*next) ? next : std::nullopt;
}

std::vector<Outline> outlinesOn(const Shape& shape, std::span<const Cell> cells, double inset)
{
    std::vector<Location> locations;
    for (const Cell cell : cells)
        locations.push_back(shape.locationOf(cell));
    return outlinesOf(locations, inset);
}

double insetOf(const Sketch& sketch) { return 0.07 + 0.06 * sketch.nesting(); }

/// The first cell with a top left corner of the outline that is free for a sum, or else the first.
Cell cellForSum(const Sketch& sketch, const CellSet& area)
{
    for (const Cell cell : area) {
        if (!neighbourIn(sketch.shape(), area, cell, 2)
            && !neighbourIn(sketch.shape(), area, cell, 3) && sketch.takenFromTop(cell, true) == 0)
            return cell;
    }
    return *area.begin();
}

/// Whether a shaded house could be mistaken: it lies in pieces, or runs into another.
bool leavesDoubt(const Shape& shape, const House& house, const CellSet& shaded)
{
    const auto touchesOther = [&](Cell cell) {
        return std::ranges::any_of(std::array{0, 1, 2, 3}, [&](int heading) {
            return neighbourIn(shape, shaded - house.set, cell, heading).has_value();
        });
    };
    return islandsOf(shape, house.cells).size() > 1
        || std::ranges::any_of(house.cells, touchesOther);
}

} // namespace

std::vector<std::vector<Cell>> islandsOf(const Shape& shape, std::span<const Cell> cells)
{
    std::vector<std::vector<Cell>> islands;
    for (CellSet rest(cells); !rest.empty();) {
        std::vector<Cell> island{*rest.begin()};
        rest.remove(island[0]);
        for (std::size_t i = 0; i < island.size(); ++i) {
            for (int heading = 0; heading < 4; ++heading) {
                if (const std::optional<Cell> next = neighbourIn(shape, rest, island[i], heading)) {
                    island.push_back(*next);
                    rest.remove(*next);
                }
            }
        }
        std::ranges::sort(island);
        islands.push_back(std::move(island));
    }
    return islands;
}

void drawArea(Sketch& sketch, std::span<const Cell> cells, Ink fill, double rimWidth, Ink rim)
{
    for (const std::vector<Cell>& island : islandsOf(sketch.shape(), cells)) {
        // One path that goes out to each hole and back, so that the holes stay empty.
        Path ground{.fill = fill};
        for (const Outline& outline : outlinesOn(sketch.shape(), island, insetOf(sketch))) {
            const Outline loop = closed(outline);
            ground.points.insert(ground.points.end(), loop.begin(), loop.end());
            ground.points = closed(std::move(ground.points));
            sketch.add(Depth::Rim, Path{loop, rimWidth, rim});
        }
        sketch.add(Depth::Wash, std::move(ground));
    }
}

void drawCage(Sketch& sketch, std::span<const Cell> cells, const QString& sum)
{
    const double size = sketch.sumSize();
    const double inset = insetOf(sketch);
    std::optional<Spot> corner;
    Spot gap;
    if (!sum.isEmpty()) {
        const Cell cell = cellForSum(sketch, CellSet(cells));
        const double width = widthOf(sum, size);
        const double indent = sketch.takeFromTop(cell, true, width + 0.04);
        corner = sketch.middleOf(cell) - Spot{1, 1} * (0.5 - inset);
        gap = {indent + width + 0.02, 0.18 * (size / usualSumSize)};
        sketch.add(Depth::Mark,
                   Label{*corner + Spot{indent - 0.018, -0.018}, sum, size, Ink::Text, true});
    }
    for (Outline outline : outlinesOn(sketch.shape(), cells, inset)) {
        outline = corner ? openedAt(std::move(outline), *corner, gap) : closed(std::move(outline));
        sketch.add(Depth::Outline,
                   Path{std::move(outline), 0, Ink::Pencil, Ink::None, {0.05, 0.04}});
    }
    sketch.lineCellEdges();
}

void drawRegion(Sketch& sketch, std::span<const Cell> cells, int rank, bool isOneOfSeveral)
{
    constexpr std::array<std::pair<Ink, Ink>, 5> inks{{{Ink::YellowWash, Ink::Yellow},
                                                       {Ink::GreenWash, Ink::Green},
                                                       {Ink::PurpleWash, Ink::Purple},
                                                       {Ink::BlueWash, Ink::Blue},
                                                       {Ink::RedWash, Ink::Red}}};
    const auto [fill, rim] = inks[rank % inks.size()];
    drawArea(sketch, cells, fill, 0.05, rim);
    const std::vector<std::vector<Cell>> islands = islandsOf(sketch.shape(), cells);
    if (!isOneOfSeveral || islands.size() == 1)
        return;
    for (const std::vector<Cell>& island : islands)
        drawCellName(sketch, island[0], lettersFor(rank).toLower());
}

void drawHiddenHouses(Sketch& sketch)
{
    const Shape& shape = sketch.shape();
    std::vector<const House*> extras;
    CellSet shaded;
    for (const House& house : shape.houses()) {
        if (house.kind == HouseKind::Extra) {
            extras.push_back(&house);
            shaded |= house.set;
        } else if (house.kind > HouseKind::Column && linesDiagonals(shape)) {
            const Spot first = sketch.middleOf(house.cells.front());
            const Spot last = sketch.middleOf(house.cells.back());
            sketch.add(Depth::Rim, Path{trimmed({first, last}, -0.66, -0.66), 0.04, Ink::Blue});
        }
    }
    const auto isDoubtful = [&](const House* house) { return leavesDoubt(shape, *house, shaded); };
    if (extras.size() < 2 || std::ranges::none_of(extras, isDoubtful))
        return;
    // Their letters follow those of the regions that are clues.
    const auto areas = std::ranges::count(shape.cluesBesideCages(), Anchor::Area,
                                          [](const Clue& clue) { return clue.kind->anchor; });
    auto rank = static_cast<int>(areas);
    for (const House* house : extras)
        drawRegion(sketch, house->cells, rank++, true);
}

} // namespace nonet::rules
