#include "core/course/words/course_words.h"

#include <algorithm>

namespace nonet {

QString CourseWords::path(Prerequisite path)
{
    switch (path) {
    case Prerequisite::Houses:
        return tr("The main path");
    case Prerequisite::Cages:
        return tr("Side path: killer");
    case Prerequisite::Regions:
        return tr("Side path: jigsaw");
    case Prerequisite::Clues:
        break;
    }
    return tr("Side path: modern rules");
}

QString CourseWords::chapter(Chapter chapter)
{
    switch (chapter) {
    case Chapter::Singles:
        return tr("Singles");
    case Chapter::BoxesAndLines:
        return tr("Boxes and lines");
    case Chapter::Pairs:
        return tr("Pairs");
    case Chapter::TriplesAndQuads:
        return tr("Triples and quads");
    case Chapter::OneDigit:
        return tr("One digit at a time");
    case Chapter::WingsAndRectangles:
        return tr("Wings and rectangles");
    case Chapter::LargerPatterns:
        return tr("Larger patterns");
    case Chapter::FinsAndLoops:
        return tr("Fins and loops");
    case Chapter::ColoursAndChains:
        return tr("Colours and chains");
    case Chapter::SetsAndLongChains:
        return tr("Sets and long chains");
    case Chapter::Landmarks:
        return tr("Rare patterns");
    case Chapter::Forcing:
        return tr("When all else fails");
    case Chapter::Cages:
        return tr("Cages");
    case Chapter::LongerSums:
        return tr("Longer sums");
    case Chapter::Regions:
        return tr("Regions");
    case Chapter::OneClue:
        return tr("One clue at a time");
    case Chapter::CluesAndHouses:
        return tr("Beyond the clue");
    case Chapter::CluesTogether:
        break;
    }
    return tr("Clues together");
}

QString CourseWords::step(StageStep step)
{
    switch (step) {
    case StageStep::See:
        return tr("See it");
    case StageStep::WithHelp:
        return tr("Find it with help");
    case StageStep::Alone:
        return tr("Find it alone");
    case StageStep::Puzzle:
        break;
    }
    return tr("Finish a puzzle");
}

QString CourseWords::place(Technique stage)
{
    const auto stages = std::ranges::equal_range(allStages(), chapterOf(stage), {}, chapterOf);
    return tr("%1, stage %2 of %3", "a chapter of the course")
        .arg(chapter(chapterOf(stage)))
        .arg(std::ranges::find(stages, stage) - stages.begin() + 1)
        .arg(stages.size());
}

QString CourseWords::standing(const StageProgress& progress)
{
    if (progress.isComplete())
        return tr("Complete");
    if (progress.isSkipped)
        return tr("Skipped as known");
    if (progress.stepsDone() == 0)
        return tr("Not begun");
    return tr("%1 of %2 steps done").arg(progress.stepsDone()).arg(allStageSteps.size());
}

} // namespace nonet
