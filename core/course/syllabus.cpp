#include "core/course/syllabus.h"

#include <algorithm>
#include <array>

namespace nonet {
namespace {

struct ChapterStart {
    Chapter chapter;
    Technique first;
};

constexpr auto chapterStarts = std::to_array<ChapterStart>({
    {Chapter::Singles, Technique::FullHouse},
    {Chapter::BoxesAndLines, Technique::Pointing},
    {Chapter::Pairs, Technique::NakedPair},
    {Chapter::TriplesAndQuads, Technique::NakedTriple},
    {Chapter::OneDigit, Technique::XWing},
    {Chapter::WingsAndRectangles, Technique::XyWing},
    {Chapter::LargerPatterns, Technique::Swordfish},
    {Chapter::FinsAndLoops, Technique::FinnedXWing},
    {Chapter::ColoursAndChains, Technique::RemotePair},
    {Chapter::SetsAndLongChains, Technique::SueDeCoq},
    {Chapter::Landmarks, Technique::SkLoop},
    {Chapter::Forcing, Technique::ForcingChain},
    {Chapter::Cages, Technique::CageCombination},
    {Chapter::LongerSums, Technique::CageSplit},
    {Chapter::Regions, Technique::LawOfLeftovers},
    {Chapter::OneClue, Technique::ClueLimit},
    {Chapter::CluesAndHouses, Technique::ClueDigit},
    {Chapter::CluesTogether, Technique::ClueCount},
});

} // namespace

Chapter chapterOf(Technique technique)
{
    std::optional<Chapter> found;
    for (const auto& [chapter, first] : chapterStarts) {
        if (prerequisiteOf(first) == prerequisiteOf(technique) && (!found || first <= technique))
            found = chapter;
    }
    return found.value();
}

std::span<const Technique> allStages()
{
    static const std::vector<Technique> stages = [] {
        std::vector<Technique> sorted(allTechniques().begin(), allTechniques().end());
        std::ranges::stable_sort(sorted, {}, chapterOf);
        return sorted;
    }();
    return stages;
}

std::vector<Technique> stagesOn(Prerequisite path)
{
    std::vector<Technique> stages;
    std::ranges::copy_if(allStages(), std::back_inserter(stages),
                         [&](Technique stage) { return prerequisiteOf(stage) == path; });
    return stages;
}

} // namespace nonet
