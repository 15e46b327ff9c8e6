#include "core/logic/exotic/covers.h"
#include "core/logic/exotic/nine_grid.h"
#include "core/logic/exotic/techniques.h"
#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/masks.h"

namespace nonet::exotic {
namespace {

/// How many of some houses still lack each digit. It is as wide as a vector register.
using Lacks = std::array<std::uint8_t, 16>;

Lacks lacksOf(const Position& position, std::span<const HouseId> houses)
{
    Lacks lacks{};
    for (const HouseId id : houses) {
        Digits missing = position.shape().digits();
        for (const Cell cell : position.shape().house(id).cells) {
            if (position.values()[cell] != noDigit)
                missing.remove(position.values()[cell]);
        }
        for (const Digit digit : missing)
            ++lacks[digit];
    }
    return lacks;
}

/// The most digits that can go where both sets of houses need them. If that is just the number of
/// empty cells that the sets share, each side has just the room for what it lacks beyond the other.
int lackedByBoth(const Lacks& one, const Lacks& other)
{
    std::uint8_t total = 0;
    for (std::size_t digit = 0; digit < one.size(); ++digit)
        total += std::min(one[digit], other[digit]);
    return total;
}

struct Side {
    std::vector<HouseId> houses;
    /// Those that the other side's houses do not cancel.
    CellSet cells;
};

void addEquivalence(Hunt& hunt, const std::array<Side, 2>& sides)
{
    const Position& position = hunt.position();
    const std::array lacks{lacksOf(position, sides[0].houses), lacksOf(position, sides[1].houses)};
    Step draft{.evidence = {.baseHouses = sides[0].houses, .coverHouses = sides[1].houses}};
    Conclusion conclusion;
    for (const int side : {0, 1}) {
        Digits needed;
        for (const Digit digit : hunt.shape().digits()) {
            if (lacks[side][digit] > lacks[1 - side][digit])
                needed.add(digit);
            else
                conclusion.remove(sides[side].cells & position.places(digit), digit);
        }
        if (needed.empty())
            return;
        draft.evidence.groups.push_back({sides[side].cells.toVector(), needed});
        for (const Cell cell : sides[side].cells - position.emptyCells())
            relyOnValue(draft, position, cell);
    }
    const auto cost = static_cast<int>(sides[0].houses.size() + sides[1].houses.size());
    hunt.add(std::move(conclusion), cost, asDrafted(std::move(draft)));
}

void compareRowsWithColumns(Hunt& hunt, const NineGrid& grid)
{
    constexpr Mask choices = 1U << NineGrid::size;
    // More rows than four leave the same cells as the other rows do, against the other columns.
    constexpr int mostRows = 4;
    const Position& position = hunt.position();
    std::array<std::vector<std::pair<Mask, Lacks>>, NineGrid::size + 1> columnsByCount;
    for (Mask columns = 0; columns < choices; ++columns) {
        if (const int count = std::popcount(columns); count >= 2 && count <= mostRows + 1)
            columnsByCount[count].emplace_back(columns, lacksOf(position, grid.columns(columns)));
    }
    for (Mask rows = 0; rows < choices && !hunt.isOver(); ++rows) {
        const int count = std::popcount(rows);
        if (count < 2 || count > mostRows)
            continue;
        const std::vector<HouseId> houses = grid.rows(rows);
        const Lacks lacks = lacksOf(position, houses);
        const CellSet inRows = cellsOfAll(hunt.shape(), houses);
        std::array<int, choices> shared{};
        for (int column = 0; column < NineGrid::size; ++column) {
            const int empty =
                (inRows & hunt.shape().house(grid.column(column)).set & position.emptyCells())
                    .count();
            for (Mask lower = 0; lower < 1U << column; ++lower)
                shared[lower | 1U << column] = shared[lower] + empty;
        }
        for (const int others : {count, count - 1, count + 1}) {
            for (const auto& [columns, lacksInColumns] : columnsByCount[others]) {
                if (lackedByBoth(lacks, lacksInColumns) != shared[columns]
                    || !hunt.isWorthwhile(count + others))
                    continue;
                const CellSet inColumns = cellsOfAll(hunt.shape(), grid.columns(columns));
                addEquivalence(
                    hunt,
                    {{{houses, inRows - inColumns}, {grid.columns(columns), inColumns - inRows}}});
            }
        }
    }
}

/// Two rows and two columns against the boxes in which they cross, as in Phistomefel's ring.
void compareRingWithBoxes(Hunt& hunt, const NineGrid& grid, std::array<int, 2> rows,
                          std::array<int, 2> columns)
{
    const Shape& shape = hunt.shape();
    const std::array lines{grid.row(rows[0]), grid.row(rows[1]), grid.column(columns[0]),
                           grid.column(columns[1])};
    const std::array corners{grid.at(rows[0], columns[0]), grid.at(rows[0], columns[1]),
                             grid.at(rows[1], columns[0]), grid.at(rows[1], columns[1])};
    std::array<HouseId, 4> boxes{};
    std::ranges::transform(corners, boxes.begin(), [&](Cell cell) { return shape.regionOf(cell); });
    const CellSet inLines = cellsOfAll(shape, lines);
    const CellSet inBoxes = cellsOfAll(shape, boxes);
    if (lackedByBoth(lacksOf(hunt.position(), lines), lacksOf(hunt.position(), boxes))
        == (inLines & inBoxes & hunt.position().emptyCells()).count()) {
        addEquivalence(hunt,
                       {{{{lines.begin(), lines.end()}, (inLines - inBoxes) | CellSet(corners)},
                         {{boxes.begin(), boxes.end()}, inBoxes - inLines}}});
    }
}

} // namespace

void findSetEquivalences(Hunt& hunt)
{
    for (const NineGrid& grid : nineGridsOf(hunt.shape())) {
        compareRowsWithColumns(hunt, grid);
        for (const std::array<int, 2> rows : linesApart()) {
            for (const std::array<int, 2> columns : linesApart()) {
                if (!hunt.isOver())
                    compareRingWithBoxes(hunt, grid, rows, columns);
            }
        }
    }
}

} // namespace nonet::exotic

namespace nonet {

TechniqueLogic logicOf(For<Technique::SetEquivalence>)
{
    return chains::hunting<exotic::findSetEquivalences, Technique::SetEquivalence>();
}

} // namespace nonet
