#include "core/logic/patterns/singles.h"

#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/masks.h"
#include "core/logic/technique_logic.h"

namespace nonet {

Digits digitsWithOnePlace(const Position& position, const House& house)
{
    Digits once;
    Digits again;
    for (const Cell cell : house.cells) {
        again |= once & position.candidates(cell);
        once |= position.candidates(cell);
    }
    return once - again;
}

std::optional<Candidate> lastOfHouse(const Position& position, const House& house)
{
    std::optional<Cell> last;
    for (const Cell cell : house.cells) {
        if (position.values()[cell] != noDigit)
            continue;
        if (last)
            return std::nullopt;
        last = cell;
    }
    if (!last || !position.candidates(*last).isSingle())
        return std::nullopt;
    return Candidate{*last, position.candidates(*last).first()};
}

void findFullHouses(const Position& position, const StepSink& sink)
{
    const Shape& shape = position.shape();
    for (HouseId id = 0; id < shape.houseCount(); ++id) {
        const std::optional<Candidate> last = lastOfHouse(position, shape.house(id));
        if (!last)
            continue;
        Step step{.technique = Technique::FullHouse,
                  .placed = {*last},
                  .evidence = {.digits = {last->digit}, .baseHouses = {id}}};
        for (const Cell cell : shape.house(id).cells) {
            if (cell != last->cell)
                relyOnValue(step, position, cell);
        }
        if (!sink(std::move(step)))
            return;
    }
}

void findHiddenSingles(const Position& position, const StepSink& sink)
{
    const Shape& shape = position.shape();
    for (HouseId id = 0; id < shape.houseCount(); ++id) {
        for (const Digit digit : digitsWithOnePlace(position, shape.house(id))) {
            const Mask places = position.placesIn(id, digit);
            const Cell cell = shape.house(id).cells[std::countr_zero(places)];
            Step step{.technique = Technique::HiddenSingle,
                      .placed = {{cell, digit}},
                      .evidence = {.digits = {digit}, .baseHouses = {id}}};
            relyOnPlaces(step, shape.house(id), digit, {cell});
            // A box is taken in at a glance, and a line is not.
            step.extraWords = id == shape.regionOf(cell) ? 0 : 3;
            if (!sink(std::move(step)))
                return;
        }
    }
}

void findNakedSingles(const Position& position, const StepSink& sink)
{
    for (const Cell cell : position.emptyCells()) {
        const Digits digits = position.candidates(cell);
        if (!digits.isSingle())
            continue;
        Step step{.technique = Technique::NakedSingle,
                  .placed = {{cell, digits.first()}},
                  .evidence = {.digits = digits}};
        relyOnCandidates(step, position.shape(), cell, digits);
        if (!sink(std::move(step)))
            return;
    }
}

TechniqueLogic logicOf(For<Technique::FullHouse>)
{
    return {.find = patternFinder<findFullHouses>, .isSwept = true};
}

TechniqueLogic logicOf(For<Technique::HiddenSingle>)
{
    return {.find = patternFinder<findHiddenSingles>, .isSwept = true};
}

TechniqueLogic logicOf(For<Technique::NakedSingle>)
{
    return {.find = patternFinder<findNakedSingles>, .isSwept = true};
}

} // namespace nonet
