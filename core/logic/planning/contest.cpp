#include "core/logic/planning/contest.h"

#include "core/logic/latest.h"
#include "core/logic/path.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

/// On a larger board, a search for fish or chains takes too long to make on the off chance.
constexpr int mostCellsToSearchFreely = 12 * 12;
/// On a larger board, a search for every kind of chain does even where the puzzle needs them.
constexpr int mostCellsForChainsToCompete = 9 * 9;

bool isAcrossClues(Technique technique)
{
    return prerequisiteOf(technique) == Prerequisite::Clues && !logicOf(technique).sums.list;
}

Level levelOfGame(const Puzzle& puzzle, const std::stop_token& stop)
{
    thread_local Latest<Puzzle, Level> latest;
    const Level level = latest.of(puzzle, [&] {
        return levelUpTo(puzzle, Level::Master, stop).value_or(Level::Grandmaster);
    });
    if (stop.stop_requested())
        latest.forget();
    return level;
}

} // namespace

bool isChain(Technique technique) { return levelOf(technique) == Level::Grandmaster; }

bool isSlow(Technique technique) { return isChain(technique) || isAcrossClues(technique); }

void Contest::gradePuzzle(const std::stop_token& stop)
{
    taught_ = std::max(taught_, levelOfGame(start_.puzzle(), stop));
}

bool Contest::admits(Technique technique) const
{
    const Shape& shape = start_.shape();
    if (isAcrossClues(technique))
        return levelOf(technique) <= taught_ && acrossSearchesLeft_ > 0;
    if (levelOf(technique) <= Level::Advanced)
        return true;
    if (shape.cellCount() > mostCellsToSearchFreely)
        return false;
    if (!isChain(technique))
        return levelOf(technique) <= taught_ || shape.hasOnlyHouses();
    return admitsChains() && slowWavesLeft_ > 0;
}

bool Contest::admitsChains() const
{
    return taught_ == Level::Grandmaster && start_.shape().hasOnlyHouses() && start_.isUnique()
        && start_.shape().cellCount() <= mostCellsForChainsToCompete;
}

void Contest::countSearchFor(Technique technique)
{
    acrossSearchesLeft_ -= isAcrossClues(technique) ? 1 : 0;
}

bool Contest::mayResortTo(const Step& step)
{
    patience_.spendOn(step);
    return !isChain(step.technique) || !patience_.isSpent();
}

} // namespace nonet
