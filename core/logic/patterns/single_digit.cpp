#include "core/logic/patterns/single_digit.h"

#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/masks.h"
#include "core/logic/patterns/stranded.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

/// The only two places for a digit in a house, taken in one direction.
struct Strand {
    HouseId house = 0;
    Cell farEnd{};
    Cell nearEnd{};
};

/// Each pair of places, in both directions.
void collectStrands(const Position& position, Digit digit, bool linesOnly,
                    std::vector<Strand>& strands)
{
    strands.clear();
    const Shape& shape = position.shape();
    for (HouseId id = 0; id < shape.houseCount(); ++id) {
        const Mask places = position.placesIn(id, digit);
        const House& house = shape.house(id);
        const bool isLine = house.kind == HouseKind::Row || house.kind == HouseKind::Column;
        if (!hasTwo(places) || (linesOnly && !isLine))
            continue;
        const Cell first = house.cells[std::countr_zero(places)];
        const Cell second = house.cells[std::bit_width(places) - 1];
        strands.push_back({id, first, second});
        strands.push_back({id, second, first});
    }
}

void addStrand(Step& step, const Shape& shape, const Strand& strand)
{
    const Digits digits = step.evidence.digits;
    step.evidence.baseHouses.push_back(strand.house);
    step.evidence.groups.push_back({{strand.farEnd, strand.nearEnd}, digits, strand.house});
    relyOnPlaces(step, shape.house(strand.house), digits.first(), {strand.farEnd, strand.nearEnd});
}

bool formTurbot(const Shape& shape, const Strand& one, const Strand& other, Technique technique)
{
    if (!shape.sees(one.nearEnd, other.nearEnd) || one.farEnd == other.farEnd
        || one.farEnd == other.nearEnd || one.nearEnd == other.farEnd)
        return false;
    const HouseKind kind = shape.house(one.house).kind;
    const bool parallel = kind == shape.house(other.house).kind;
    if (technique == Technique::TwoStringKite)
        return !parallel && shape.regionOf(one.nearEnd) == shape.regionOf(other.nearEnd);
    if (technique == Technique::Skyscraper) {
        const auto along = [&](Cell cell) {
            const Location location = shape.locationOf(cell);
            return kind == HouseKind::Row ? location.column : location.row;
        };
        return parallel && along(one.nearEnd) == along(other.nearEnd)
            && along(one.farEnd) != along(other.farEnd);
    }
    return true;
}

bool offerTurbot(const Position& position, Technique technique, Digit digit, const Strand& one,
                 const Strand& other, const StepSink& sink)
{
    const Shape& shape = position.shape();
    CellSet victims = shape.peers(one.farEnd) & shape.peers(other.farEnd) & position.places(digit);
    victims.remove(one.nearEnd);
    victims.remove(other.nearEnd);
    if (victims.empty())
        return true;
    Step step{.technique = technique, .evidence = {.digits = {digit}}};
    addStrand(step, shape, one);
    addStrand(step, shape, other);
    ruleOut(step, position, victims, {digit});
    return offer(std::move(step), sink);
}

/// The one line of a kind that holds all these cells, if there are some and there is one.
std::optional<HouseId> lineThrough(const Shape& shape, const CellSet& cells, HouseKind kind)
{
    if (cells.empty())
        return std::nullopt;
    for (const HouseId id : shape.housesOf(cells.first())) {
        if (shape.house(id).kind == kind && shape.house(id).set.hasAll(cells))
            return id;
    }
    return std::nullopt;
}

/// If the strand's near end holds the digit, a box that its line enters may be left with places in
/// only one crossing line.
bool offerEmptyRectangles(const Position& position, Digit digit, const Strand& strand,
                          const StepSink& sink)
{
    const Shape& shape = position.shape();
    const HouseKind strandKind = shape.house(strand.house).kind;
    const HouseId entry = lineOf(shape, strand.nearEnd,
                                 strandKind == HouseKind::Row ? HouseKind::Column : HouseKind::Row);
    CellSet entered = shape.house(entry).set & position.places(digit);
    while (!entered.empty()) {
        const HouseId boxId = shape.regionOf(entered.first());
        const House& box = shape.house(boxId);
        entered -= box.set;
        if (box.set.has(strand.nearEnd) || box.set.has(strand.farEnd))
            continue;
        const CellSet rest = (box.set & position.places(digit)) - shape.house(entry).set;
        const std::optional<HouseId> exit = lineThrough(shape, rest, strandKind);
        if (!exit || *exit == strand.house)
            continue;
        const CellSet& exitCells = shape.house(*exit).set;
        const CellSet victims =
            (exitCells & shape.peers(strand.farEnd) & position.places(digit)) - box.set;
        if (victims.empty())
            continue;
        Step step{
            .technique = Technique::EmptyRectangle,
            .evidence = {.digits = {digit}, .baseHouses = {boxId}, .coverHouses = {entry, *exit}}};
        addStrand(step, shape, strand);
        relyOnPlaces(step, box, digit, shape.house(entry).set | exitCells);
        ruleOut(step, position, victims, {digit});
        if (!offer(std::move(step), sink))
            return false;
    }
    return true;
}

} // namespace

void findTurbots(const Position& position, Technique technique, const StepSink& sink)
{
    std::vector<Strand> strands;
    for (const Digit digit : digitsMaybeStranded(position)) {
        collectStrands(position, digit, technique != Technique::TurbotFish, strands);
        for (std::size_t i = 0; i < strands.size(); ++i) {
            for (const Strand& other : std::span(strands).subspan(i + 1)) {
                if (formTurbot(position.shape(), strands[i], other, technique)
                    && !offerTurbot(position, technique, digit, strands[i], other, sink))
                    return;
            }
        }
    }
}

void findEmptyRectangles(const Position& position, const StepSink& sink)
{
    std::vector<Strand> strands;
    for (const Digit digit : digitsMaybeStranded(position)) {
        collectStrands(position, digit, true, strands);
        for (const Strand& strand : strands) {
            if (!offerEmptyRectangles(position, digit, strand, sink))
                return;
        }
    }
}

TechniqueLogic logicOf(For<Technique::Skyscraper>)
{
    return {patternFinder<findTurbots, Technique::Skyscraper>};
}

TechniqueLogic logicOf(For<Technique::TwoStringKite>)
{
    return {patternFinder<findTurbots, Technique::TwoStringKite>};
}

TechniqueLogic logicOf(For<Technique::TurbotFish>)
{
    return {patternFinder<findTurbots, Technique::TurbotFish>};
}

TechniqueLogic logicOf(For<Technique::EmptyRectangle>)
{
    return {patternFinder<findEmptyRectangles>};
}

} // namespace nonet
