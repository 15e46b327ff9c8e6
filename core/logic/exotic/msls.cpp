#include "core/logic/exotic/locked_cells.h"
#include "core/logic/exotic/nine_grid.h"
#include "core/logic/exotic/techniques.h"
#include "core/logic/patterns/masks.h"

namespace nonet::exotic {
namespace {

constexpr int fewestCrossedLines = 3;
constexpr int mostCrossedLines = 5;
constexpr int fewestCrossings = 12;
constexpr int mostFilledCrossings = 2;

/// The search among the cells of a few rows, which fit in one word: nine bits to a row.
class CrossingSearch {
public:
    using Bits = std::uint64_t;

    CrossingSearch(Hunt& hunt, const NineGrid& grid, Mask rows)
        : hunt_(hunt), grid_(grid), rows_(rows)
    {
        std::array<Bits, NineGrid::size> inBox{};
        int bit = 0;
        for (const int row : BitsOf(rows)) {
            for (int column = 0; column < NineGrid::size; ++column, ++bit) {
                const Cell cell = grid.at(row, column);
                inColumn_[column] |= Bits{1} << bit;
                inBox[row / 3 * 3 + column / 3] |= Bits{1} << bit;
                filled_[column] += hunt.position().emptyCells().has(cell) ? 0 : 1;
                for (const Digit digit : hunt.position().candidates(cell))
                    places_[digit - 1] |= Bits{1} << bit;
            }
        }
        bit = 0;
        for (const int row : BitsOf(rows)) {
            const Bits inRow = Bits{0x1FF} << bit;
            for (int column = 0; column < NineGrid::size; ++column, ++bit)
                housesAt_[bit] = {inRow, inColumn_[column], inBox[row / 3 * 3 + column / 3]};
        }
    }

    void chooseColumns(Mask columns, Bits cells, int filled)
    {
        const int count = std::popcount(columns);
        const int empty = count * std::popcount(rows_) - filled;
        if (count >= fewestCrossedLines && empty >= fewestCrossings && hunt_.isWorthwhile(empty)
            && isLocked(cells, empty))
            add(columns);
        if (count == mostCrossedLines)
            return;
        for (int next = std::bit_width(columns); next < NineGrid::size; ++next) {
            if (filled + filled_[next] <= mostFilledCrossings)
                chooseColumns(columns | 1U << next, cells | inColumn_[next],
                              filled + filled_[next]);
        }
    }

private:
    bool canCover(Bits open, int houses) const
    {
        if (open == 0 || houses == 0)
            return open == 0;
        return std::ranges::any_of(housesAt_[std::countr_zero(open)],
                                   [&](Bits house) { return canCover(open & ~house, houses - 1); });
    }

    bool isLocked(Bits cells, int spare) const
    {
        // Places that do not see each other need a house each, which is quick to count.
        std::array<int, NineGrid::size> needs{};
        for (int digit = 0; digit < NineGrid::size; ++digit) {
            for (Bits open = places_[digit] & cells; open != 0; ++needs[digit]) {
                const auto& [row, column, box] = housesAt_[std::countr_zero(open)];
                open &= ~(row | column | box);
            }
            spare -= needs[digit];
        }
        for (int digit = 0; digit < NineGrid::size; ++digit) {
            while (spare >= 0 && !canCover(places_[digit] & cells, needs[digit]++))
                --spare;
        }
        return spare == 0;
    }

    void add(Mask columns)
    {
        CountedCells counted{.rows = grid_.rows(rows_), .columns = grid_.columns(columns)};
        counted.houses = counted.rows;
        counted.houses.insert(counted.houses.end(), counted.columns.begin(), counted.columns.end());
        for (const int row : BitsOf(rows_)) {
            for (const int column : BitsOf(columns)) {
                const Cell cell = grid_.at(row, column);
                counted.cells.add(cell);
                if (const HouseId box = hunt_.shape().regionOf(cell);
                    std::ranges::count(counted.houses, box) == 0)
                    counted.houses.push_back(box);
            }
        }
        counted.cells &= hunt_.position().emptyCells();
        addIfLocked(hunt_, counted);
    }

    Hunt& hunt_;
    const NineGrid& grid_;
    Mask rows_;
    std::array<Bits, NineGrid::size> places_{};
    std::array<Bits, NineGrid::size> inColumn_{};
    std::array<int, NineGrid::size> filled_{};
    std::array<std::array<Bits, 3>, mostCrossedLines * NineGrid::size> housesAt_{};
};

} // namespace

void findMslses(Hunt& hunt)
{
    for (const NineGrid& grid : nineGridsOf(hunt.shape())) {
        for (Mask rows = 0; rows < 1U << NineGrid::size && !hunt.isOver(); ++rows) {
            if (const int count = std::popcount(rows);
                count >= fewestCrossedLines && count <= mostCrossedLines)
                CrossingSearch(hunt, grid, rows).chooseColumns(0, 0, 0);
        }
    }
}

} // namespace nonet::exotic

namespace nonet {

TechniqueLogic logicOf(For<Technique::Msls>)
{
    return chains::hunting<exotic::findMslses, Technique::Msls>();
}

} // namespace nonet
