#include "core/course/stage_puzzle.h"

#include "core/course/disguise.h"
#include "core/explain/lesson.h"
#include "core/generate/generate.h"
#include "core/generate/teaching_search.h"
#include "core/logic/path.h"

namespace nonet {
namespace {

Path pathUpTo(const Puzzle& puzzle, Technique hardest, Repertoire repertoire,
              const std::stop_token& stop)
{
    Position start(puzzle);
    start.setUnique(true);
    return solvePath(std::move(start),
                     {.hardest = hardest, .stop = stop, .repertoire = repertoire});
}

std::optional<StagePuzzle> appraisedFor(Technique technique, Puzzle puzzle,
                                        const std::stop_token& stop)
{
    const Level level = levelOf(puzzle, stop);
    const bool getsHarder = technique != allTechniques().back()
        && !pathUpTo(puzzle, technique, Repertoire::Whole, stop).finished;
    if (stop.stop_requested())
        return std::nullopt;
    return StagePuzzle{std::move(puzzle), level, getsHarder};
}

} // namespace

bool callsFor(const Puzzle& puzzle, Technique technique, const std::stop_token& stop)
{
    if (roleOf(technique) == Role::Teaches)
        return whereTaught(puzzle, technique, stop).has_value();
    return std::ranges::count(pathUpTo(puzzle, technique, Repertoire::Grading, stop).steps,
                              technique, &Step::technique)
        > 0;
}

std::optional<StagePuzzle> freshStagePuzzle(Technique technique, std::uint64_t seed,
                                            const std::stop_token& stop)
{
    Result<Generated, Refusal> made =
        generate({.seed = seed, .technique = technique, .variant = variantFor(technique)}, stop);
    return made ? appraisedFor(technique, std::move(made->puzzle), stop) : std::nullopt;
}

std::optional<StagePuzzle> spareStagePuzzle(Technique technique, std::uint64_t seed,
                                            const std::stop_token& stop)
{
    // In another order of cells the path may take other steps, and pass the pattern by.
    constexpr int mostDisguises = 6;
    const Position example(lessonFor(technique).position.puzzle());
    for (int tried = 0; tried < mostDisguises; ++tried) {
        const Position other = disguised(example, seed + tried);
        if (callsFor(other.puzzle(), technique, stop))
            return appraisedFor(technique, other.puzzle(), stop);
    }
    return appraisedFor(technique, example.puzzle(), stop);
}

} // namespace nonet
