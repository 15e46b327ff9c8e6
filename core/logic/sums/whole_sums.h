#pragma once

#include "core/logic/sums/survey.h"
#include "core/logic/technique_logic.h"

namespace nonet {

// The finders that grade take a cage's consequences one at a time. For people, these give all that
// one sum yields in one step, with the same evidence.

void listCages(const Position& position, const SumSink& sink);
/// Also each cage with a digit that some house has no other place for.
void listCagesAndForcedDigits(const Position& position, const SumSink& sink);
/// Narrows the cage's own cells.
std::optional<Step> workCageCombination(const Evidence& sum, const Position& position);
/// Also takes the digits that the cage holds from other cells.
std::optional<Step> workCageValue(const Evidence& sum, const Position& position);

inline int emptyCountOf(std::span<const Cell> cells, const Position& position)
{
    return static_cast<int>(std::ranges::count_if(
        cells, [&](Cell cell) { return position.values()[cell] == noDigit; }));
}

/// The innies and outies with so many empty cells.
template <int Fewest, int Most>
void listTallies(const Position& position, const SumSink& sink)
{
    const std::shared_ptr<const Survey> survey = surveyOf(position);
    for (std::size_t index = 0; index < survey->tallies.size(); ++index) {
        const int count = emptyCountOf(survey->tallies[index].cells, position);
        if (count >= Fewest && count <= Most && !sink(survey->tallyEvidence[index]))
            return;
    }
}

std::optional<Step> workTally(const Evidence& sum, const Position& position);

} // namespace nonet
