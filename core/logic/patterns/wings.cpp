#include "core/logic/patterns/wings.h"

#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/masks.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

/// The cells are the pivot, and two that it sees and that have two candidates each.
bool offerWing(const Position& position, Technique technique, const std::array<Cell, 3>& cells,
               const StepSink& sink)
{
    const auto [pivot, first, second] = cells;
    const Digits shared = position.candidates(first) & position.candidates(second);
    const Digits all = position.candidates(first) | position.candidates(second);
    const bool pivotHasAll = technique == Technique::XyzWing;
    if (!shared.isSingle() || position.candidates(pivot) != (pivotHasAll ? all : all - shared))
        return true;
    const Shape& shape = position.shape();
    CellSet victims = position.places(shared.first()) & shape.peers(first) & shape.peers(second);
    if (pivotHasAll)
        victims &= shape.peers(pivot);
    if (victims.empty())
        return true;
    Step step{.technique = technique, .evidence = {.digits = shared}};
    for (const Cell cell : cells) {
        step.evidence.groups.push_back({{cell}, position.candidates(cell)});
        relyOnCandidates(step, shape, cell, position.candidates(cell));
    }
    ruleOut(step, position, victims, shared);
    return offer(std::move(step), sink);
}

/// A house with two places for the digit, of which the first sees `one` and the second `other`.
std::optional<Group> bridgeBetween(const Position& position, Cell one, Cell other, Digit digit)
{
    const Shape& shape = position.shape();
    for (HouseId id = 0; id < shape.houseCount(); ++id) {
        const Mask places = position.placesIn(id, digit);
        const House& house = shape.house(id);
        if (!hasTwo(places) || house.set.has(one) || house.set.has(other))
            continue;
        const Cell first = house.cells[std::countr_zero(places)];
        const Cell second = house.cells[std::bit_width(places) - 1];
        if (shape.sees(one, first) && shape.sees(other, second))
            return Group{{first, second}, {digit}, id};
        if (shape.sees(one, second) && shape.sees(other, first))
            return Group{{second, first}, {digit}, id};
    }
    return std::nullopt;
}

bool offerWWings(const Position& position, Cell one, Cell other, const StepSink& sink)
{
    const Shape& shape = position.shape();
    const Digits pair = position.candidates(one);
    for (const Digit digit : pair) {
        const CellSet victims = shape.peers(one) & shape.peers(other) & position.places(digit);
        if (victims.empty())
            continue;
        const Digit linking = pair.without(digit).first();
        const std::optional<Group> bridge = bridgeBetween(position, one, other, linking);
        if (!bridge)
            continue;
        Step step{.technique = Technique::WWing,
                  .evidence = {.digits = {digit},
                               .baseHouses = {*bridge->house},
                               .groups = {{{one, other}, pair}, *bridge}}};
        ruleOut(step, position, victims, {digit});
        relyOnCandidates(step, shape, one, pair);
        relyOnCandidates(step, shape, other, pair);
        relyOnPlaces(step, shape.house(*bridge->house), linking, CellSet(bridge->cells));
        if (!offer(std::move(step), sink))
            return false;
    }
    return true;
}

} // namespace

void findWings(const Position& position, Technique technique, const StepSink& sink)
{
    const bool isXy = technique == Technique::XyWing;
    const std::vector<Cell> pairs = cellsWithTwoCandidates(position).toVector();
    std::vector<Cell> wings(pairs.size());
    for (const Cell pivot : position.emptyCells()) {
        const Mask own = position.candidates(pivot).bits();
        if (!hasTwo(isXy ? own : own & (own - 1)))
            continue;
        std::size_t count = 0;
        for (const Cell cell : pairs) {
            const Mask foreign = position.candidates(cell).bits() & ~own;
            const bool fits = (foreign != 0) == isXy && !hasSeveral(foreign);
            wings[count] = cell;
            count += static_cast<int>(fits) & static_cast<int>(position.shape().sees(pivot, cell));
        }
        for (std::size_t first = 0; first + 1 < count; ++first) {
            for (std::size_t second = first + 1; second < count; ++second) {
                if (!offerWing(position, technique, {pivot, wings[first], wings[second]}, sink))
                    return;
            }
        }
    }
}

void findWWings(const Position& position, const StepSink& sink)
{
    const std::vector<Cell> pairs = cellsWithTwoCandidates(position).toVector();
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        for (const Cell other : std::span(pairs).subspan(i + 1)) {
            if (position.candidates(pairs[i]) == position.candidates(other)
                && !position.shape().sees(pairs[i], other)
                && !offerWWings(position, pairs[i], other, sink))
                return;
        }
    }
}

TechniqueLogic logicOf(For<Technique::XyWing>)
{
    return {patternFinder<findWings, Technique::XyWing>};
}

TechniqueLogic logicOf(For<Technique::XyzWing>)
{
    return {patternFinder<findWings, Technique::XyzWing>};
}

TechniqueLogic logicOf(For<Technique::WWing>) { return {patternFinder<findWWings>}; }

} // namespace nonet
