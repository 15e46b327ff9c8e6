#include "core/logic/patterns/wings.h"

#include "core/logic/patterns/masks.h"
#include "core/logic/patterns/wing_search.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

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
    forEachWing(position, technique == Technique::XyWing ? 2 : 3, [&](const Wing& wing) {
        Step step{.technique = technique, .evidence = {.digits = {wing.digit}}};
        for (const Cell cell : {wing.pivot, wing.first, wing.second}) {
            step.evidence.groups.push_back({{cell}, position.candidates(cell)});
            relyOnCandidates(step, position.shape(), cell, position.candidates(cell));
        }
        ruleOut(step, position, wing.victims, {wing.digit});
        return offer(std::move(step), sink);
    });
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
