#include "core/course/stage_puzzle.h"

#include "core/course/disguise.h"
#include "core/explain/lesson.h"
#include "core/generate/generate.h"
#include "core/generate/teaching_search.h"
#include "core/logic/path.h"
#include "core/model/symbols.h"

namespace nonet {
namespace {

struct KeptPuzzle {
    Technique technique;
    std::string_view givens;
};

/// For the classic techniques whose puzzles are slow to make: each is the generator's for seed 1.
// clang-format off
constexpr auto keptPuzzles = std::to_array<KeptPuzzle>({
    {Technique::HiddenQuad,
     "5.1...67.......9....3...14.4....3.....7...59......2....2....46.8.9.5.......67...."},
    {Technique::XWing,
     "5......8...2.3.7.1..1...2...8..94........813.21.........9.8..7.......4.2.4..76..."},
    {Technique::AvoidableRectangle,
     ".8135..49.9...6....5.7...3..6.....1....1....3..5.4.9..............5.8..73.94....."},
    {Technique::UniqueLoop,
     "..4...1.9....5......36.28..8....6.....159.......7..3..1......6..4.1.7....2..6..5."},
    {Technique::Jellyfish,
     "..7.1..89.2.8..3....6...7....952......1.8..62.4......87.2.9..51...6...4.....5...."},
    {Technique::FinnedJellyfish,
     "6..8.....1...932.6.5.7.1...8......2...4...78.9....61..7.....8...1...9.........36."},
    {Technique::RemotePair,
     "51.7...2...2....87.....93...4.5.169......7.....6........3..4..9....3.7........56."},
    {Technique::AlignedExclusion,
     ".3....7..5...61.......9..1.......4.5....341.6.7.8...238.37...5..5....8....6.....9"},
    {Technique::AlsXz,
     "..9...5.1..3.6.........27...352.68...4.81...5....9.....8....6...2....98....48..7."},
    {Technique::AlsChain,
     "..9..85.1....6...84.....7...35..68...4..1...5....9.....8..2.6...2....9.....4...7."},
    {Technique::DeathBlossom,
     ".12.6.9.5.....5.8.....4..2.9.......7.5.8.2.6.3........7..4...5...96..1..26......3"},
    {Technique::ForcingChain,
     "1....6..8..54...3......8....7..6.9...5......1....7.25.......4...96..2...3.8.9.6.."},
    {Technique::ForcingNet,
     "8.7....4.........82....8..1..4......5.3.9.......7.56....81..37..5...2..6...9.45.."},
});
// clang-format on

Puzzle modelPuzzleFor(Technique technique)
{
    const auto* kept = std::ranges::find(keptPuzzles, technique, &KeptPuzzle::technique);
    if (kept == keptPuzzles.end())
        return lessonFor(technique).position.puzzle();
    const ShapePtr shape = Shape::classic(9);
    return {shape, gridFromLine(*shape, kept->givens).value()};
}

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
    const Position model(modelPuzzleFor(technique));
    for (int tried = 0; tried <= mostDisguises; ++tried) {
        const Position other = tried < mostDisguises ? disguised(model, seed + tried) : model;
        if (callsFor(other.puzzle(), technique, stop))
            return appraisedFor(technique, other.puzzle(), stop);
    }
    return std::nullopt;
}

} // namespace nonet
