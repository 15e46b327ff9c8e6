#include "core/logic/exotic/nine_grid.h"
#include "core/logic/exotic/techniques.h"
#include "core/logic/patterns/drafting.h"

namespace nonet::exotic {
namespace {

/// Three empty cells of a box, one in each of its rows and columns, from the top down.
struct Slant {
    std::array<Cell, 3> cells{};
    /// Whether its digits go round the other way when read from the left.
    bool reverses = false;
};

/// The candidates beside the three digits, of which one must be true.
struct Guards {
    int cellCount = 0;
    Digits digits;

    Guards operator+(Guards other) const
    {
        return {cellCount + other.cellCount, digits | other.digits};
    }
    /// Otherwise no candidate clashes with them all.
    bool canConclude() const { return cellCount <= 1 || (digits.isSingle() && cellCount <= 4); }
};

class TridagonSearch {
public:
    TridagonSearch(Hunt& hunt, const NineGrid& grid) : hunt_(hunt), position_(hunt.position())
    {
        for (int box = 0; box < NineGrid::size; ++box) {
            for (int first = 0; first < 3; ++first) {
                for (const int stride : {1, 2}) {
                    Slant slant{.reverses = stride == 2};
                    for (int row = 0; row < 3; ++row)
                        slant.cells[row] =
                            grid.at(box / 3 * 3 + row, box % 3 * 3 + (first + stride * row) % 3);
                    if (position_.emptyCells().hasAll(CellSet(slant.cells)))
                        slants_[box].push_back(slant);
                }
            }
        }
    }

    void run(Digits digits)
    {
        digits_ = digits;
        constexpr std::array<std::array<int, 2>, 3> pairs{{{0, 1}, {0, 2}, {1, 2}}};
        for (const auto& [top, bottom] : pairs) {
            for (const auto& [left, right] : pairs) {
                boxes_ = {3 * top + left, 3 * top + right, 3 * bottom + right, 3 * bottom + left};
                extend(0, {});
            }
        }
    }

private:
    void extend(std::size_t count, Guards guards)
    {
        if (count == chosen_.size()) {
            if (guards.cellCount > 0
                && std::ranges::count(chosen_, true, &Slant::reverses) % 2 == 1)
                add(guards);
            return;
        }
        for (const Slant& slant : slants_[boxes_[count]]) {
            Guards wider = guards;
            bool fits = true;
            for (const Cell cell : slant.cells) {
                const Digits others = position_.candidates(cell) - digits_;
                wider = wider + Guards{others.empty() ? 0 : 1, others};
                fits = fits && position_.candidates(cell).intersects(digits_);
            }
            if (fits && wider.canConclude()) {
                chosen_[count] = slant;
                extend(count + 1, wider);
            }
        }
    }

    void add(Guards guards)
    {
        Step draft{.evidence = {.digits = digits_}};
        CellSet guarded;
        for (const Slant& slant : chosen_) {
            draft.evidence.groups.push_back({{slant.cells.begin(), slant.cells.end()},
                                             digits_,
                                             hunt_.shape().regionOf(slant.cells[0])});
            for (const Cell cell : slant.cells) {
                if (!digits_.hasAll(position_.candidates(cell)))
                    guarded.add(cell);
                relyOnCandidates(draft, hunt_.shape(), cell, digits_ | position_.candidates(cell));
            }
        }
        draft.evidence.groups.push_back({guarded.toVector(), guards.digits});

        Conclusion conclusion;
        if (guards.cellCount == 1) {
            for (const Digit digit : digits_)
                conclusion.remove(guarded & position_.places(digit), digit);
        } else {
            const Digit digit = guards.digits.first();
            conclusion.remove(chains::placesSeeing(position_, guarded, digit), digit);
        }
        hunt_.add(std::move(conclusion), guards.cellCount, asDrafted(std::move(draft)));
    }

    Hunt& hunt_;
    const Position& position_;
    std::array<std::vector<Slant>, NineGrid::size> slants_;
    Digits digits_;
    std::array<int, 4> boxes_{};
    std::array<Slant, 4> chosen_{};
};

} // namespace

void findTridagons(Hunt& hunt)
{
    for (const NineGrid& grid : nineGridsOf(hunt.shape())) {
        TridagonSearch search(hunt, grid);
        for (std::uint32_t bits = 0; bits < 1U << NineGrid::size && !hunt.isOver(); ++bits) {
            if (std::popcount(bits) == 3)
                search.run(Digits::fromBits(bits));
        }
    }
}

} // namespace nonet::exotic

namespace nonet {

TechniqueLogic logicOf(For<Technique::Tridagon>)
{
    return chains::hunting<exotic::findTridagons, Technique::Tridagon>();
}

} // namespace nonet
