#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/swaps.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

constexpr std::size_t shortestLoop = 6;
/// Nobody would check a longer one, and the search on a large board stays short.
constexpr std::size_t longestLoop = 14;

/// Grows a set of cells until every house that has one of them has exactly two.
class LoopSearch {
public:
    LoopSearch(const Position& position, Digits pair, const StepSink& sink)
        : position_(position), pair_(pair), sink_(sink)
    {}

    /// Adds the cell, and goes on with partners from `open`. Returns whether to go on.
    bool grow(Cell cell, CellSet open)
    {
        cells_.push_back(cell);
        open.remove(cell);
        for (const HouseId id : shape().housesOf(cell)) {
            if (countIn(id) == 2)
                open -= shape().house(id).set;
        }
        const bool goOn = explore(open);
        cells_.pop_back();
        return goOn;
    }

private:
    const Shape& shape() const { return position_.shape(); }

    std::ptrdiff_t countIn(HouseId id) const
    {
        return std::ranges::count_if(cells_,
                                     [&](Cell cell) { return shape().house(id).set.has(cell); });
    }

    /// The fewest cells of which one must join, or nothing if the loop is closed.
    std::optional<CellSet> partners(const CellSet& open) const
    {
        std::optional<CellSet> fewest;
        for (const Cell cell : cells_) {
            for (const HouseId id : shape().housesOf(cell)) {
                if (countIn(id) != 1)
                    continue;
                const CellSet choice = open & shape().house(id).set;
                if (choice.empty())
                    return choice;
                if (!fewest || choice.count() < fewest->count())
                    fewest = choice;
            }
        }
        return fewest;
    }

    bool explore(const CellSet& open)
    {
        const Swap swap(position_, cells_, pair_);
        if (swap.escapes.count() > 2 && !swap.extras.isSingle())
            return true;
        const std::optional<CellSet> next = partners(open);
        if (!next) {
            return cells_.size() < shortestLoop || !canSwap(position_, cells_, pair_)
                || offerEscapes(position_, Technique::UniqueLoop, swap, sink_);
        }
        return cells_.size() == longestLoop
            || std::all_of(next->begin(), next->end(), [&](Cell cell) { return grow(cell, open); });
    }

    const Position& position_;
    Digits pair_;
    const StepSink& sink_;
    std::vector<Cell> cells_;
};

} // namespace

void findUniqueLoops(const Position& position, const StepSink& sink)
{
    if (!position.isUnique())
        return;
    CellSet tried;
    for (const Cell start : cellsWithTwoCandidates(position)) {
        const Digits pair = position.candidates(start);
        const CellSet open = (position.places(pair.first()) & position.places(pair.last())) - tried;
        if (open.count() >= static_cast<int>(shortestLoop)
            && !LoopSearch(position, pair, sink).grow(start, open))
            return;
        tried.add(start);
    }
}

TechniqueLogic logicOf(For<Technique::UniqueLoop>) { return {patternFinder<findUniqueLoops>}; }

} // namespace nonet
