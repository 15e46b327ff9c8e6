#include "core/logic/patience.h"

namespace nonet {
namespace {

constexpr std::int64_t mostWork = 220'000'000;
/// Before a chain, every pattern is looked for all over the board.
constexpr std::int64_t workOnACellForAChain = 8'000;
/// A link is also proved, laid out and worded.
constexpr std::int64_t workOfALink = 500;

} // namespace

void Patience::spendOn(const Step& step)
{
    if (levelOf(step.technique) == Level::Grandmaster)
        work_ += step.work + workOnACellForAChain * shape_.cellCount()
            + workOfALink * std::ssize(step.reasoning.links);
}

bool Patience::isSpent() const
{
    // Without clues, nets finish even the largest boards, and are left to.
    return work_ > mostWork && !shape_.hasOnlyHouses();
}

PathOptions Patience::temper(PathOptions options) const
{
    if (options.hardest != Technique::ForcingNet || shape_.hasOnlyHouses())
        return options;
    // By now it is a matter of finishing, and the search for ideas that only teach doubles the
    // time.
    if (work_ > mostWork / 4)
        options.repertoire = Repertoire::Grading;
    if (isSpent())
        options.hardest = Technique::FinnedJellyfish;
    return options;
}

} // namespace nonet
