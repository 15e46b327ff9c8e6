#include "core/logic/planning/effort.h"

namespace nonet {
namespace {

constexpr int effortOfAWord = 10;

int wordsOf(const Link& link)
{
    switch (link.rule) {
    case LinkReason::SameCell:
    case LinkReason::Sees:
        return 4 + static_cast<int>(link.claim.cells.size());
    case LinkReason::CageSum:
    case LinkReason::CageNeeds:
    case LinkReason::Clue:
        return 50;
    case LinkReason::HouseSum:
        return 85;
    default:
        return 15 + 2 * static_cast<int>(link.claim.cells.size());
    }
}

int weighted(int words, Technique technique, Level taught)
{
    const int levelsAhead = static_cast<int>(levelOf(technique)) - static_cast<int>(taught);
    // A net is trial and error, and teaches less than a pattern of the same length.
    const int quarters = technique == Technique::ForcingNet ? 5 : 4;
    return effortOfAWord * words * (quarters + 4 * std::max(0, levelsAhead)) / 4;
}

} // namespace

int effortOf(const Step& step, const Position& position, Level taught)
{
    int words = usualWordsOf(step.technique) + step.extraWords;
    for (const Link& link : step.reasoning.links)
        words += wordsOf(link);
    if (!step.reasoning.links.empty()) {
        for (const Group& group : step.evidence.groups)
            words += 14 + 3 * static_cast<int>(group.cells.size());
    }
    // Between like steps, the one with less to check is the easier.
    const auto toCheck = std::ranges::count_if(
        step.premises, [&](Candidate premise) { return position.emptyCells().has(premise.cell); });
    return weighted(words, step.technique, taught) + static_cast<int>(toCheck);
}

int leastEffortOf(Technique technique, Level taught)
{
    return weighted(usualWordsOf(technique), technique, taught);
}

} // namespace nonet
