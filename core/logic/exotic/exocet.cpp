#include "core/logic/exotic/covers.h"
#include "core/logic/exotic/nine_grid.h"
#include "core/logic/exotic/techniques.h"
#include "core/logic/patterns/drafting.h"

namespace nonet::exotic {
namespace {

/// The junior exocets whose base is a box's part of a row, less one cell.
class ExocetSearch {
public:
    ExocetSearch(Hunt& hunt, const NineGrid& grid, int row, int spareColumn)
        : hunt_(hunt), position_(hunt.position()), grid_(grid), row_(row),
          spareColumn_(spareColumn),
          base_{grid.at(row, nextInBox(spareColumn, 1)), grid.at(row, nextInBox(spareColumn, 2))},
          digits_(position_.candidates(base_[0]) | position_.candidates(base_[1]))
    {
        std::ranges::sort(base_);
    }

    void run()
    {
        if (digits_.count() < 3 || digits_.count() > 4
            || !position_.emptyCells().hasAll(CellSet(base_)))
            return;
        std::vector<Target> targets;
        for (int column = 0; column < NineGrid::size; ++column) {
            for (const int shift : {1, 2}) {
                const Target target{grid_.at(nextInBox(row_, shift), column),
                                    grid_.at(nextInBox(row_, 3 - shift), column), column};
                if (column / 3 != spareColumn_ / 3
                    && position_.candidates(target.cell).intersects(digits_)
                    && !position_.options(target.companion).intersects(digits_))
                    targets.push_back(target);
            }
        }
        for (const Target& one : targets) {
            for (const Target& other : targets) {
                if (one.column / 3 < other.column / 3)
                    tryTargets(one, other);
            }
        }
    }

private:
    struct Target {
        Cell cell{};
        /// The other cell of its box and column that does not see the base.
        Cell companion{};
        int column = 0;
    };

    static int nextInBox(int line, int shift) { return line / 3 * 3 + (line + shift) % 3; }

    void tryTargets(const Target& one, const Target& other)
    {
        const Shape& shape = hunt_.shape();
        const CellSet targets{one.cell, other.cell};
        Conclusion conclusion;
        for (const Digit digit : shape.digits() - digits_)
            conclusion.remove(targets & position_.places(digit), digit);
        if (conclusion.empty())
            return;

        const std::vector<HouseId> lines =
            grid_.columns(1U << spareColumn_ | 1U << one.column | 1U << other.column);
        const std::uint32_t band = 7U << (row_ / 3 * 3);
        const CellSet beyond = cellsOfAll(shape, lines) - cellsOfAll(shape, grid_.rows(band));
        std::vector<HouseId> houses = grid_.rows(0x1FFU & ~band);
        houses.insert(houses.end(), lines.begin(), lines.end());
        Step draft{.evidence = {.digits = digits_,
                                .baseHouses = lines,
                                .coverHouses = {grid_.row(row_), shape.regionOf(base_[0])},
                                .groups = {{base_, digits_},
                                           {targets.toVector()},
                                           {CellSet{one.companion, other.companion}.toVector()},
                                           {beyond.toVector()}}}};
        for (const Digit digit : digits_) {
            CellSet places;
            for (const Cell cell : beyond) {
                if (position_.options(cell).has(digit))
                    places.add(cell);
            }
            const auto cover = smallestCover(shape, places, houses, 2);
            if (!cover || cover->empty())
                return;
            for (const HouseId id : *cover)
                draft.evidence.groups.push_back({{}, {digit}, id});
            for (const Cell cell :
                 (beyond - cellsOfAll(shape, *cover)) | CellSet{one.companion, other.companion})
                draft.premises.push_back({cell, digit});
        }
        for (const Cell cell : base_)
            relyOnCandidates(draft, shape, cell, digits_);
        hunt_.add(std::move(conclusion), digits_.count(), asDrafted(std::move(draft)));
    }

    Hunt& hunt_;
    const Position& position_;
    const NineGrid& grid_;
    int row_;
    int spareColumn_;
    std::vector<Cell> base_;
    Digits digits_;
};

} // namespace

void findExocets(Hunt& hunt)
{
    for (const NineGrid& upright : nineGridsOf(hunt.shape())) {
        for (const NineGrid& grid : {upright, upright.transposed()}) {
            for (int row = 0; row < NineGrid::size && !hunt.isOver(); ++row) {
                for (int column = 0; column < NineGrid::size; ++column)
                    ExocetSearch(hunt, grid, row, column).run();
            }
        }
    }
}

} // namespace nonet::exotic

namespace nonet {

TechniqueLogic logicOf(For<Technique::Exocet>)
{
    return chains::hunting<exotic::findExocets, Technique::Exocet>();
}

} // namespace nonet
