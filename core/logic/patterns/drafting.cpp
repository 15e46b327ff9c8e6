#include "core/logic/patterns/drafting.h"

#include "core/logic/patterns/masks.h"

namespace nonet {

CellSet commonPeers(const Shape& shape, const CellSet& cells)
{
    CellSet peers = shape.peers(cells.first());
    for (const Cell cell : cells)
        peers &= shape.peers(cell);
    return peers;
}

std::vector<HouseId> commonHouses(const Shape& shape, const CellSet& cells)
{
    std::vector<HouseId> houses;
    for (const HouseId id : shape.housesOf(cells.first())) {
        if (shape.house(id).set.hasAll(cells))
            houses.push_back(id);
    }
    return houses;
}

std::optional<int> clueBesideCagesBetween(const Shape& shape, Cell one, Cell other)
{
    if (shape.cluesBesideCages().empty() || !commonHouses(shape, {one, other}).empty())
        return std::nullopt;
    const std::optional<int> clue = shape.clueBetween(one, other);
    return clue >= std::ssize(shape.cages()) ? clue : std::nullopt;
}

bool clashPlainly(const Shape& shape, Candidate one, Candidate other)
{
    return one.cell == other.cell ? one.digit != other.digit
                                  : one.digit == other.digit && shape.sees(one.cell, other.cell);
}

HouseId lineOf(const Shape& shape, Cell cell, HouseKind kind)
{
    return *std::ranges::find(shape.housesOf(cell), kind,
                              [&](HouseId id) { return shape.house(id).kind; });
}

CellSet cellsWithTwoCandidates(const Position& position)
{
    CellSet cells;
    for (const Cell cell : position.emptyCells()) {
        if (hasTwo(position.candidates(cell).bits()))
            cells.add(cell);
    }
    return cells;
}

void ruleOut(Step& step, const Position& position, const CellSet& cells, Digits digits)
{
    for (const Cell cell : cells) {
        const Digits lost = position.candidates(cell) & digits;
        for (const Digit digit : lost)
            step.removed.push_back({cell, digit});
    }
}

void relyOnPlaces(Step& step, const House& house, Digit digit, const CellSet& places)
{
    step.premises.reserve(step.premises.size() + house.cells.size());
    for (const Cell cell : house.cells) {
        if (!places.has(cell))
            step.premises.push_back({cell, digit});
    }
}

void relyOnCandidates(Step& step, const Shape& shape, Cell cell, Digits digits)
{
    for (const Digit digit : shape.digits() - digits)
        step.premises.push_back({cell, digit});
}

void relyOnValue(Step& step, const Position& position, Cell cell)
{
    step.premises.push_back({cell, position.values()[cell]});
}

bool offer(Step&& step, const StepSink& sink)
{
    if (step.placed.empty() && step.removed.empty())
        return true;
    std::ranges::sort(step.removed);
    return sink(std::move(step));
}

} // namespace nonet
