#include "core/logic/patterns/intersections.h"

#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/masks.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

Technique intersectionFrom(HouseKind base)
{
    const bool isArea =
        base == HouseKind::Box || base == HouseKind::Region || base == HouseKind::Extra;
    return isArea ? Technique::Pointing : Technique::Claiming;
}

bool offerIntersections(const Position& position, HouseId baseId, Digit digit, const StepSink& sink)
{
    CellSet victims = shutOutBy(position, baseId, digit);
    if (victims.empty())
        return true;
    const Shape& shape = position.shape();
    const House& base = shape.house(baseId);
    const CellSet places = base.set & position.places(digit);
    const auto offerWith = [&](std::vector<HouseId> cover, const CellSet& within,
                               const CellSet& losers) {
        Step step{.technique = intersectionFrom(base.kind),
                  .evidence = {
                      .digits = {digit}, .baseHouses = {baseId}, .coverHouses = std::move(cover)}};
        ruleOut(step, position, losers, {digit});
        relyOnPlaces(step, base, digit, within);
        return offer(std::move(step), sink);
    };
    for (const HouseId id : commonHouses(shape, places)) {
        const CellSet& cover = shape.house(id).set;
        if (victims.intersects(cover) && !offerWith({id}, cover, (victims & cover) - base.set))
            return false;
        victims -= cover;
    }
    return victims.empty() || offerWith({}, places, victims);
}

void findIntersections(const Position& position, Technique technique, const StepSink& sink)
{
    const Shape& shape = position.shape();
    for (HouseId id = 0; id < shape.houseCount(); ++id) {
        if (intersectionFrom(shape.house(id).kind) != technique)
            continue;
        for (const Digit digit : shape.digits()) {
            if (hasSeveral(position.placesIn(id, digit))
                && !offerIntersections(position, id, digit, sink))
                return;
        }
    }
}

} // namespace

CellSet shutOutBy(const Position& position, HouseId house, Digit digit)
{
    const Shape& shape = position.shape();
    CellSet victims = position.places(digit);
    for (const int place : BitsOf(position.placesIn(house, digit)))
        victims &= shape.peers(shape.house(house).cells[place]);
    return victims;
}

TechniqueLogic logicOf(For<Technique::Pointing>)
{
    return {.find = patternFinder<findIntersections, Technique::Pointing>, .isSwept = true};
}

TechniqueLogic logicOf(For<Technique::Claiming>)
{
    return {.find = patternFinder<findIntersections, Technique::Claiming>, .isSwept = true};
}

} // namespace nonet
