#include "core/logic/patterns/swaps.h"

#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/masks.h"

namespace nonet {
namespace {

constexpr int mostHelpingCells = 4;

void relyOnEscapes(Step& step, const Shape& shape, const Swap& swap)
{
    for (const Cell cell : swap.escapes)
        relyOnCandidates(step, shape, cell, swap.pair | swap.extras);
}

bool offerLocked(const Position& position, Technique technique, const Swap& swap, HouseId id,
                 const StepSink& sink)
{
    const House& house = position.shape().house(id);
    for (const Digit digit : swap.pair) {
        const CellSet places = house.set & position.places(digit);
        if (places.empty() || !swap.escapes.hasAll(places))
            continue;
        Step step = swapStep(position, technique, swap, SwapForm::Locked);
        step.evidence.baseHouses = {id};
        step.evidence.groups.push_back({.digits = {digit}});
        relyOnPlaces(step, house, digit, swap.escapes);
        ruleOut(step, position, swap.escapes, swap.pair.without(digit));
        if (!offer(std::move(step), sink))
            return false;
    }
    return true;
}

/// One of the two escaping cells takes an extra digit, so together they act as one cell.
bool offerSubsets(const Position& position, Technique technique, const Swap& swap, HouseId id,
                  const StepSink& sink)
{
    const Shape& shape = position.shape();
    const House& house = shape.house(id);
    Masks withExtras;
    Mask others = 0;
    for (int place = 0; place < shape.size(); ++place) {
        const Digits digits = position.candidates(house.cells[place]);
        withExtras[place] = (digits | swap.extras).bits();
        if (!digits.empty() && !digits.intersects(swap.pair))
            others |= 1U << place;
    }
    const auto visit = [&](Mask places, Mask digitBits) {
        const CellSet helpers = cellsAt(house, places) - swap.escapes;
        const CellSet members = helpers | swap.escapes;
        const Digits digits = Digits::fromBits(digitBits);
        const CellSet victims = commonPeers(shape, members) & position.emptyCells();
        const auto loses = [&](Cell cell) { return position.candidates(cell).intersects(digits); };
        if (helpers.count() != std::popcount(places)
            || std::none_of(victims.begin(), victims.end(), loses))
            return true;
        Step step = swapStep(position, technique, swap, SwapForm::Subset);
        step.evidence.baseHouses = commonHouses(shape, members);
        step.evidence.groups.push_back({helpers.toVector(), digits});
        relyOnEscapes(step, shape, swap);
        for (const Cell cell : helpers)
            relyOnCandidates(step, shape, cell, digits);
        CellSet cleared;
        for (const HouseId each : step.evidence.baseHouses)
            cleared |= shape.house(each).set;
        ruleOut(step, position, cleared - members, digits);
        return offer(std::move(step), sink);
    };
    for (int count = 1; count <= mostHelpingCells; ++count) {
        if (!forEachChoice(withExtras, others, count, count + 1, visit))
            return false;
    }
    return true;
}

} // namespace

bool canSwap(const Position& position, std::span<const Cell> cells, Digits pair)
{
    const Shape& shape = position.shape();
    for (const Cell cell : cells) {
        for (const HouseId id : shape.housesOf(cell)) {
            const auto inHouse = [&](Cell other) { return shape.house(id).set.has(other); };
            if (std::ranges::count_if(cells, inHouse) != 2)
                return false;
        }
        // Swapping keeps a constraint only if it sees the same digits as before, in any order.
        for (const int index : shape.constraintsOf(cell)) {
            const Constraint& constraint = shape.constraints()[index];
            const bool ignoresOrder =
                constraint.onlyForbidsRepeats() || constraint.clue < std::ssize(shape.cages());
            if (!ignoresOrder || (CellSet(constraint.cells) & CellSet(cells)).count() != 2)
                return false;
        }
        if (position.isGiven(cell) || !position.puzzle().allowedIn(cell).hasAll(pair))
            return false;
    }
    return true;
}

Swap::Swap(const Position& position, std::span<const Cell> all, Digits digits)
    : cells(all), pair(digits)
{
    for (const Cell cell : cells) {
        const Digits others = position.candidates(cell) - pair;
        extras |= others;
        if (!others.empty())
            escapes.add(cell);
    }
}

Step swapStep(const Position& position, Technique technique, const Swap& swap, SwapForm form)
{
    Step step{.technique = technique,
              .evidence = {.form = static_cast<int>(form),
                           .digits = swap.pair,
                           .groups = {{CellSet(swap.cells).toVector(), swap.pair},
                                      {swap.escapes.toVector(), swap.extras}}}};
    for (const Cell cell : swap.cells) {
        if (!position.emptyCells().has(cell))
            relyOnValue(step, position, cell);
        else if (!swap.escapes.has(cell))
            relyOnCandidates(step, position.shape(), cell, swap.pair);
    }
    return step;
}

bool offerEscapes(const Position& position, Technique technique, const Swap& swap,
                  const StepSink& sink)
{
    const Shape& shape = position.shape();
    const int escapeCount = swap.escapes.count();
    if (escapeCount == 1) {
        Step step = swapStep(position, technique, swap, SwapForm::OneEscape);
        ruleOut(step, position, swap.escapes, swap.pair);
        return offer(std::move(step), sink);
    }
    if (swap.extras.isSingle()) {
        Step step = swapStep(position, technique, swap, SwapForm::SameEscape);
        relyOnEscapes(step, shape, swap);
        ruleOut(step, position, commonPeers(shape, swap.escapes), swap.extras);
        if (!offer(std::move(step), sink))
            return false;
    }
    if (escapeCount != 2 || technique == Technique::AvoidableRectangle)
        return true;
    for (const HouseId id : commonHouses(shape, swap.escapes)) {
        if (!offerLocked(position, technique, swap, id, sink))
            return false;
        if (!swap.extras.isSingle() && !offerSubsets(position, technique, swap, id, sink))
            return false;
    }
    return true;
}

} // namespace nonet
