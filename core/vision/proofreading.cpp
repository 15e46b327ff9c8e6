#include "core/vision/proofreading.h"

#include "core/model/validator.h"
#include "core/solve/solve.h"
#include "core/vision/cheapest_first.h"

namespace nonet::vision {
namespace {

// All of these are costs.
/// A rival reading that is no further behind than this puts its cells in doubt.
constexpr float rivalry = 5;
constexpr float dearestRepair = 16;
/// What it costs to prefer the next shape, or the next way to tell the givens.
constexpr float nextChoice = 2;
/// What an entry gains by agreeing with the solution.
constexpr float agreement = 2.5F;

float costOfOdds(float odds) { return std::log1p(std::exp(-odds)); }

/// For each value as a given, and at noDigit for an empty cell or an entry.
std::vector<float> givenCosts(const Glance& glance, float odds)
{
    std::vector<float> costs = glance.costs;
    for (float& cost : costs)
        cost += costOfOdds(odds);
    const float empty = std::exp(-glance.costs[noDigit]);
    costs[noDigit] = -std::log(empty + (1 - empty) * std::exp(-costOfOdds(-odds)) + 1e-20F);
    return costs;
}

/// The givens under one shape and one way to tell them.
struct Attempt {
    Puzzle puzzle;
    std::vector<Change> changes;
    std::optional<Grid> solution;
    float cost = 0;
    CellSet doubts;
};

Attempt attemptAt(const ShapePtr& shape, const CellMap<Glance>& glances, const GivenOdds& odds)
{
    Attempt attempt{emptyPuzzle(shape)};
    for (const Cell cell : shape->cells()) {
        const std::vector<float> costs = givenCosts(glances[cell], odds[cell]);
        const int best = cheapest(costs);
        attempt.puzzle.givens[cell] = best;
        for (int value = 0; value < std::ssize(costs); ++value) {
            if (value != best && costs[value] - costs[best] < dearestRepair + rivalry)
                attempt.changes.push_back({indexOf(cell), value, costs[value] - costs[best]});
        }
    }
    return attempt;
}

void search(Attempt& attempt, float dearest)
{
    const Puzzle read = attempt.puzzle;
    // Only classic 9x9 is solved in microseconds.
    int solvesLeft = read.shape->isClassicNine() ? 1500 : 25;
    forEachCheapestFirst(attempt.changes, 4000, [&](std::span<const Change> changes, float cost) {
        if (cost > (attempt.solution ? attempt.cost + rivalry : dearest))
            return false;
        Puzzle puzzle = read;
        for (const Change& change : changes)
            puzzle.givens[toCell(change.place)] = change.value;
        const bool clashes = std::ranges::any_of(changes, [&](const Change& change) {
            return change.value != noDigit
                && !legalDigits(puzzle, puzzle.givens, toCell(change.place)).has(change.value);
        });
        if (clashes)
            return true;
        if (const std::optional<Grid> solution = onlySolution(puzzle)) {
            for (const Change& change : changes)
                attempt.doubts.add(toCell(change.place));
            if (!attempt.solution) {
                attempt.puzzle = puzzle;
                attempt.solution = solution;
                attempt.cost = cost;
            }
        }
        return --solvesLeft > 0;
    });
}

/// With no solution to go by: what clashes, what was close, and at least the closest.
void doubtTheLikeliestFaults(Attempt& attempt)
{
    attempt.doubts |= cellsInConflict(*attempt.puzzle.shape, attempt.puzzle.givens);
    for (const Change& change : attempt.changes) {
        if (change.cost < rivalry)
            attempt.doubts.add(toCell(change.place));
    }
    if (attempt.doubts.empty()) {
        const auto closest = std::ranges::min_element(attempt.changes, {}, &Change::cost);
        attempt.doubts.add(toCell(closest == attempt.changes.end() ? 0 : closest->place));
    }
}

Proof withEntries(const Attempt& attempt, const CellMap<Glance>& glances)
{
    Proof proof{attempt.puzzle, attempt.puzzle.givens, attempt.doubts,
                attempt.solution.has_value()};
    for (const Cell cell : proof.puzzle.shape->cells()) {
        const Glance& glance = glances[cell];
        if (glance.strangeness > rivalry)
            proof.doubts.add(cell);
        if (proof.values[cell] != noDigit)
            continue;
        std::vector<float> costs = glance.costs;
        for (int value = 1; value < std::ssize(costs); ++value) {
            const bool agrees = !attempt.solution || (*attempt.solution)[cell] == value;
            costs[value] += agrees ? 0 : agreement;
        }
        const Digit value = cheapest(costs);
        normalise(costs);
        proof.values[cell] = value;
        if (value != glance.value() || costs[value] > 0.08F)
            proof.doubts.add(cell);
    }
    return proof;
}

} // namespace

std::optional<Grid> onlySolution(const Puzzle& puzzle)
{
    const Solutions found = solve(puzzle, {.keep = 1, .maxGuesses = 20'000});
    if (found.count != 1 || found.stopped)
        return {};
    return found.grids.front();
}

Proof proofread(const std::vector<ShapePtr>& shapes, const CellMap<Glance>& glances,
                const std::vector<GivenOdds>& ways, Repairs repairs)
{
    // A way that leaves hardly a given has parted the digits by something else, or suits a killer.
    std::vector<Attempt> attempts;
    for (const ShapePtr& shape : shapes) {
        for (const GivenOdds& way : ways) {
            Attempt attempt = attemptAt(shape, glances, way);
            const bool isRepeat =
                std::ranges::count(attempts, attempt.puzzle, &Attempt::puzzle) > 0;
            const bool isBare =
                filledCount(attempt.puzzle.givens) < shape->size() - 1 && shape->cages().empty();
            if (!isRepeat && (!isBare || &way == &ways.back()))
                attempts.push_back(std::move(attempt));
        }
    }
    const bool mayRepair = repairs == Repairs::Allowed;
    Attempt* best = nullptr;
    float bestCost = mayRepair ? dearestRepair : 0;
    float handicap = 0;
    for (Attempt& attempt : attempts) {
        if (best && handicap >= bestCost)
            break;
        search(attempt, std::max(bestCost - handicap, 0.F));
        if (attempt.solution) {
            bestCost = attempt.cost + handicap;
            best = &attempt;
        }
        handicap += mayRepair ? nextChoice : 0;
    }
    Attempt& first = attempts.front();
    if (!best) {
        doubtTheLikeliestFaults(first);
        return withEntries(first, glances);
    }
    for (const Cell cell : shapes.front()->cells()) {
        if (first.puzzle.givens[cell] != best->puzzle.givens[cell]
            && filledCount(first.puzzle.givens) > 0)
            best->doubts.add(cell);
    }
    return withEntries(*best, glances);
}

} // namespace nonet::vision
