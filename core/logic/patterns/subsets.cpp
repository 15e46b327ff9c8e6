#include "core/logic/patterns/subsets.h"

#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/subset_search.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

constexpr std::array nakedSubsets{Technique::NakedPair, Technique::NakedTriple,
                                  Technique::NakedQuad};
constexpr std::array hiddenSubsets{Technique::HiddenPair, Technique::HiddenTriple,
                                   Technique::HiddenQuad};

Mask placesOfAny(const Position& position, HouseId house, Digits digits)
{
    Mask places = 0;
    for (const Digit digit : digits)
        places |= position.placesIn(house, digit);
    return places;
}

/// Cells that share two houses clear both in one step.
Step nakedSubsetStep(const Position& position, const CellSet& cells, Digits digits)
{
    const Shape& shape = position.shape();
    Step step{.technique = nakedSubsets[digits.count() - 2],
              .evidence = {.digits = digits, .groups = {{cells.toVector(), digits}}}};
    CellSet cleared = cells;
    for (const HouseId id : commonHouses(shape, cells)) {
        const auto before = step.removed.size();
        ruleOut(step, position, shape.house(id).set - cleared, digits);
        cleared |= shape.house(id).set;
        if (step.removed.size() > before)
            step.evidence.baseHouses.push_back(id);
    }
    for (const Cell cell : cells)
        relyOnCandidates(step, shape, cell, digits);
    return step;
}

} // namespace

void findNakedSubsets(const Position& position, int size, const StepSink& sink)
{
    const Shape& shape = position.shape();
    for (HouseId id = 0; id < shape.houseCount(); ++id) {
        const auto visit = [&](Mask places, Digits digits) {
            if (placesOfAny(position, id, digits) == places)
                return true;
            Step step = nakedSubsetStep(position, cellsAt(shape.house(id), places), digits);
            return step.evidence.baseHouses.front() != id || offer(std::move(step), sink);
        };
        if (!forEachNakedSubset(position, id, size, visit))
            return;
    }
}

void findHiddenSubsets(const Position& position, int size, const StepSink& sink)
{
    const Shape& shape = position.shape();
    for (HouseId id = 0; id < shape.houseCount(); ++id) {
        const auto visit = [&](Mask places, Digits digits) {
            const Digits others = shape.digits() - digits;
            if ((placesOfAny(position, id, others) & places) == 0)
                return true;
            const CellSet cells = cellsAt(shape.house(id), places);
            Step step{.technique = hiddenSubsets[size - 2],
                      .evidence = {.digits = digits,
                                   .baseHouses = {id},
                                   .groups = {{cells.toVector(), digits}}}};
            ruleOut(step, position, cells, others);
            for (const Digit digit : digits)
                relyOnPlaces(step, shape.house(id), digit, cells);
            return offer(std::move(step), sink);
        };
        if (!forEachHiddenSubset(position, id, size, visit))
            return;
    }
}

TechniqueLogic logicOf(For<Technique::NakedPair>)
{
    return {.find = patternFinder<findNakedSubsets, 2>, .isSwept = true};
}

TechniqueLogic logicOf(For<Technique::HiddenPair>)
{
    return {.find = patternFinder<findHiddenSubsets, 2>, .isSwept = true};
}

TechniqueLogic logicOf(For<Technique::NakedTriple>)
{
    return {.find = patternFinder<findNakedSubsets, 3>, .isSwept = true};
}

TechniqueLogic logicOf(For<Technique::HiddenTriple>)
{
    return {.find = patternFinder<findHiddenSubsets, 3>, .isSwept = true};
}

TechniqueLogic logicOf(For<Technique::NakedQuad>)
{
    return {.find = patternFinder<findNakedSubsets, 4>, .isSwept = true};
}

TechniqueLogic logicOf(For<Technique::HiddenQuad>)
{
    return {.find = patternFinder<findHiddenSubsets, 4>, .isSwept = true};
}

} // namespace nonet
