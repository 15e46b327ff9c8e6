#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/masks.h"
#include "core/logic/patterns/swaps.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

/// A corner, the one in its row, the one in its column, and the opposite one.
using Corners = std::array<Cell, 4>;

/// Calls visit(corners) for each rectangle at a corner whose two neighbours are among `eligible`.
template <class Visit>
bool forEachRectangleAt(const Shape& shape, Cell corner, CellSet eligible, Visit visit)
{
    eligible.remove(corner);
    const CellSet inRow = eligible & shape.house(lineOf(shape, corner, HouseKind::Row)).set;
    const CellSet inColumn = eligible & shape.house(lineOf(shape, corner, HouseKind::Column)).set;
    for (const Cell across : inRow) {
        for (const Cell down : inColumn) {
            const std::optional<Cell> opposite =
                shape.cellAt({shape.locationOf(down).row, shape.locationOf(across).column});
            if (opposite && !visit(Corners{corner, across, down, *opposite}))
                return false;
        }
    }
    return true;
}

/// Calls visit(corners, pair) for each rectangle that could still end up as a swap of the two
/// candidates of its first corner. It is a swap even if one of its two ways has been ruled out.
template <class Visit>
void forEachOpenRectangle(const Position& position, Visit visit)
{
    if (!position.isUnique())
        return;
    for (const Cell corner : cellsWithTwoCandidates(position)) {
        const Digits pair = position.candidates(corner);
        const auto check = [&](const Corners& corners) {
            const auto fits = [&](Digit own, Digit other) {
                return position.has({corners[3], own}) && position.has({corners[1], other})
                    && position.has({corners[2], other});
            };
            const bool open = fits(pair.first(), pair.last()) || fits(pair.last(), pair.first());
            // Opposite corners must be free to match, which a diagonal or a region may forbid.
            const Shape& shape = position.shape();
            const bool barred =
                shape.sees(corners[0], corners[3]) || shape.sees(corners[1], corners[2]);
            return !open || barred || !canSwap(position, corners, pair) || visit(corners, pair);
        };
        const CellSet eligible = position.places(pair.first()) | position.places(pair.last());
        if (!forEachRectangleAt(position.shape(), corner, eligible, check))
            return;
    }
}

/// Whether the two lines have no place for the digit but the corners.
bool keepToCorners(const Position& position, std::array<HouseId, 2> lines, Digit digit,
                   const Corners& corners)
{
    const Shape& shape = position.shape();
    const CellSet cells = shape.house(lines[0]).set | shape.house(lines[1]).set;
    return CellSet(corners).hasAll(cells & position.places(digit));
}

void relyOnLines(Step& step, const Shape& shape, std::array<HouseId, 2> lines, Digit digit,
                 const Corners& corners)
{
    std::ranges::sort(lines);
    for (const HouseId id : lines) {
        step.evidence.baseHouses.push_back(id);
        relyOnPlaces(step, shape.house(id), digit, CellSet(corners));
    }
}

bool offerCrossed(const Position& position, const Corners& corners, const Swap& swap,
                  const StepSink& sink)
{
    if (swap.escapes != CellSet{corners[1], corners[2]})
        return true;
    const Shape& shape = position.shape();
    for (const Digit digit : swap.pair) {
        for (const HouseKind kind : {HouseKind::Row, HouseKind::Column}) {
            const std::array lines{lineOf(shape, corners[0], kind),
                                   lineOf(shape, corners[3], kind)};
            if (!keepToCorners(position, lines, digit, corners))
                continue;
            Step step = swapStep(position, Technique::UniqueRectangle, swap, SwapForm::Crossed);
            step.evidence.groups.push_back({.digits = {digit}});
            relyOnLines(step, shape, lines, digit, corners);
            ruleOut(step, position, swap.escapes, {digit});
            if (!offer(std::move(step), sink))
                return false;
            break;
        }
    }
    return true;
}

/// The first corner is empty, and the opposite one holds one of its candidates.
bool offerAvoidable(const Position& position, const Corners& corners, const StepSink& sink)
{
    const Grid& values = position.values();
    const Digit own = values[corners[3]];
    const Digit across = values[corners[1]];
    const Digit down = values[corners[2]];
    if (own == noDigit || !position.has({corners[0], own})
        || (across == noDigit && down == noDigit))
        return true;
    const Digit other = std::max(across, down);
    if (across != down) {
        const Cell second = across == noDigit ? corners[1] : corners[2];
        if (second < corners[0] || !position.has({second, other}))
            return true;
    }
    const Digits pair{own, other};
    if (!canSwap(position, corners, pair))
        return true;
    const Swap swap(position, corners, pair);
    const bool allEmptyEscape = swap.escapes == (CellSet(corners) & position.emptyCells());
    return !allEmptyEscape || offerEscapes(position, Technique::AvoidableRectangle, swap, sink);
}

} // namespace

void findUniqueRectangles(const Position& position, const StepSink& sink)
{
    // Type 1 is by far the easiest to see, so it comes first wherever it lies.
    bool goOn = true;
    for (const bool oneEscape : {true, false}) {
        forEachOpenRectangle(position, [&](const Corners& corners, Digits pair) {
            const auto leads = [&](Cell cell) {
                return cell < corners[0] && position.candidates(cell) == pair;
            };
            const Swap swap(position, corners, pair);
            if (std::ranges::none_of(corners, leads) && (swap.escapes.count() == 1) == oneEscape) {
                goOn = offerEscapes(position, Technique::UniqueRectangle, swap, sink)
                    && offerCrossed(position, corners, swap, sink);
            }
            return goOn;
        });
        if (!goOn)
            return;
    }
}

void findHiddenRectangles(const Position& position, const StepSink& sink)
{
    const Shape& shape = position.shape();
    forEachOpenRectangle(position, [&](const Corners& corners, Digits pair) {
        const Cell opposite = corners[3];
        const std::array lines{lineOf(shape, opposite, HouseKind::Row),
                               lineOf(shape, opposite, HouseKind::Column)};
        for (const Digit digit : pair) {
            if (!keepToCorners(position, lines, digit, corners))
                continue;
            Step step{.technique = Technique::HiddenRectangle,
                      .evidence = {.digits = pair,
                                   .groups = {{CellSet(corners).toVector(), pair},
                                              {{opposite}},
                                              {{corners[0]}, {digit}}}}};
            relyOnCandidates(step, shape, corners[0], pair);
            relyOnLines(step, shape, lines, digit, corners);
            ruleOut(step, position, {opposite}, pair.without(digit));
            if (!offer(std::move(step), sink))
                return false;
        }
        return true;
    });
}

void findAvoidableRectangles(const Position& position, const StepSink& sink)
{
    if (!position.isUnique())
        return;
    CellSet eligible = cellsWithTwoCandidates(position);
    for (const Cell cell : position.shape().cells()) {
        if (position.values()[cell] != noDigit && !position.isGiven(cell))
            eligible.add(cell);
    }
    const auto visit = [&](const Corners& all) { return offerAvoidable(position, all, sink); };
    for (const Cell corner : position.emptyCells()) {
        if (!forEachRectangleAt(position.shape(), corner, eligible, visit))
            return;
    }
}

TechniqueLogic logicOf(For<Technique::UniqueRectangle>)
{
    return {patternFinder<findUniqueRectangles>};
}

TechniqueLogic logicOf(For<Technique::HiddenRectangle>)
{
    return {patternFinder<findHiddenRectangles>};
}

TechniqueLogic logicOf(For<Technique::AvoidableRectangle>)
{
    return {patternFinder<findAvoidableRectangles>};
}

} // namespace nonet
