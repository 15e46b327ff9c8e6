// Cells that all see each other, through clues or not, with as many digits as cells.
// Evidence: the digits, and the cells as the one group.

#include "core/logic/across/parts.h"
#include "core/logic/patterns/drafting.h"

namespace nonet {
namespace {

constexpr int largestClueSubset = 4;

class ClueSubsetSearch {
public:
    ClueSubsetSearch(const Position& position, int size, const StepSink& sink)
        : position_(position), size_(size), sink_(sink)
    {}

    /// `open` is the later cells that see all those chosen.
    bool extend(const CellSet& chosen, Digits digits, CellSet open) const
    {
        if (chosen.count() == size_)
            return digits.count() < size_ || offerSubset(chosen, digits);
        while (!open.empty()) {
            const Cell cell = open.first();
            open.remove(cell);
            const Digits wider = digits | position_.candidates(cell);
            if (wider.count() <= size_
                && !extend(chosen | CellSet{cell}, wider, open & position_.shape().peers(cell)))
                return false;
        }
        return true;
    }

private:
    bool offerSubset(const CellSet& cells, Digits digits) const
    {
        const Shape& shape = position_.shape();
        Step step{.technique = Technique::ClueSubset,
                  .evidence = {.digits = digits, .groups = {{cells.toVector(), digits}}}};
        CellSet plain;
        for (const HouseId id : commonHouses(shape, cells))
            plain |= shape.house(id).set;
        bool needsClue = false;
        for (const Digit digit : digits) {
            const CellSet victims =
                commonPeers(shape, cells & position_.places(digit)) & position_.places(digit);
            needsClue = needsClue || !plain.hasAll(victims);
            ruleOut(step, position_, victims, {digit});
            step.extraWords += victims.empty() ? 0 : 15;
        }
        for (const Cell cell : cells)
            relyOnCandidates(step, shape, cell, position_.candidates(cell));
        return !needsClue || offer(std::move(step), sink_);
    }

    const Position& position_;
    int size_;
    const StepSink& sink_;
};

void findClueSubsets(const Position& position, const StepSink& sink)
{
    for (int size = 2; size <= largestClueSubset; ++size) {
        CellSet few;
        for (const Cell cell : position.emptyCells()) {
            if (const int count = position.candidates(cell).count(); count > 1 && count <= size)
                few.add(cell);
        }
        if (!ClueSubsetSearch(position, size, sink).extend({}, {}, few))
            return;
    }
}

} // namespace

TechniqueLogic logicOf(For<Technique::ClueSubset>)
{
    return acrossClues<patternFinder<findClueSubsets>>();
}

} // namespace nonet
