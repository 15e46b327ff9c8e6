#pragma once

#include "core/logic/patterns/house_runs.h"
#include "core/logic/step.h"

namespace nonet {

/// More than these are a chore to add up, even when most of them are filled.
inline constexpr int mostCellsInATally = 9;
inline constexpr int mostEmptyInATally = 4;

/// Cells whose sum follows from that of some houses and those of the cages there: innies are what
/// the cages inside leave uncovered, and outies what the covering cages have outside.
struct Tally {
    std::vector<HouseId> houses;
    std::vector<Cell> cells;
    int sum = 0;
    bool areOuties = false;
};

/// The houses that are worth adding up.
std::vector<HouseRun> runsToTally(const Shape& shape);
/// Those of the fewest houses first. They depend on the shape alone.
std::vector<Tally> talliesOf(const Shape& shape);

/// The base houses; the one group is the innies (form 0) or the outies (form 1).
Evidence evidenceOf(const Tally& tally);

/// InnieOutie for one empty cell, or InnieOutieSum for two to four.
void findInnies(const Position& position, std::span<const Tally> tallies, Technique technique,
                const StepSink& sink);

/// What the digits of a house add up to.
constexpr int houseTotal(int size) { return size * (size + 1) / 2; }

} // namespace nonet
