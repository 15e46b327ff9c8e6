#include "core/course/placement.h"

#include <array>
#include <bit>

namespace nonet {
namespace {

/// One for each chapter up to master: a chain takes too long to find for a short test.
constexpr std::array placementProbes{
    Technique::HiddenSingle, Technique::Pointing, Technique::NakedPair, Technique::NakedTriple,
    Technique::XWing,        Technique::XyWing,   Technique::WWing,     Technique::FinnedXWing,
};

static_assert(std::bit_width(placementProbes.size()) == PlacementTest::mostQuestions);

} // namespace

PlacementTest::PlacementTest() : atMost_(placementProbes.size()) {}

std::optional<Technique> PlacementTest::question() const
{
    return atLeast_ < atMost_ ? std::optional(placementProbes[middle()]) : std::nullopt;
}

void PlacementTest::answer(bool isFound)
{
    if (isFound)
        atLeast_ = middle() + 1;
    else
        atMost_ = middle();
    ++answered_;
}

std::vector<Technique> PlacementTest::knownStages() const
{
    std::vector<Technique> stages = stagesOn(mainPath);
    std::erase_if(stages, [this](Technique stage) {
        return atLeast_ == 0 || chapterOf(stage) > chapterOf(placementProbes[atLeast_ - 1]);
    });
    return stages;
}

std::optional<Level> PlacementTest::knownLevel() const
{
    const Level firstUnknown = levelOf(stagesOn(mainPath)[knownStages().size()]);
    if (firstUnknown == Level::Beginner)
        return std::nullopt;
    return static_cast<Level>(static_cast<int>(firstUnknown) - 1);
}

} // namespace nonet
