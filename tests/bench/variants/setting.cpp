#include "tests/bench/variants/setting.h"

#include "core/setting/setting_words.h"
#include "tests/bench/support/measure.h"

#include <cstdio>

namespace nonet::bench {
namespace {

/// `ask` returns whether the answer is whole: nothing undecided, and any least proved.
void timeQuestion(const char* name, std::span<const Puzzle> puzzles,
                  const std::function<bool(const Puzzle&)>& ask)
{
    std::vector<double> times;
    int whole = 0;
    for (const Puzzle& puzzle : puzzles) {
        const ProcessorTimer timer;
        whole += ask(puzzle) ? 1 : 0;
        times.push_back(timer.milliseconds());
    }
    std::printf("| %s | %.0f | %.0f | %d of %zu |\n", name, percentile(times, 0.5),
                std::ranges::max(times), whole, puzzles.size());
    std::fflush(stdout);
}

/// With a wrong given that no peer holds, if there is room for one.
Puzzle withWrongGiven(Puzzle puzzle, Random& random)
{
    const Grid solution = countSolutions(puzzle, {}, 1).solution;
    std::vector<Candidate> wrong;
    for (const Cell cell : puzzle.shape->cells()) {
        for (const Digit digit : legalDigits(puzzle, puzzle.givens, cell).without(solution[cell]))
            wrong.push_back({cell, digit});
    }
    const Candidate given =
        wrong.empty() ? Candidate{Cell(), solution[Cell()]} : random.pick(wrong);
    puzzle.givens[given.cell] = given.digit;
    return puzzle;
}

bool finishes(const Puzzle& puzzle, const FinishRequest& request)
{
    const auto finish = finishPuzzle(puzzle, request);
    if (finish && countSolutions(finish->puzzle, {}, 2).count != 1)
        qFatal("A finished puzzle does not have one solution.");
    return finish && finish->isFewest;
}

} // namespace

void timeSetting(std::span<const Puzzle> puzzles, Random& random)
{
    std::vector<Puzzle> broken;
    std::vector<Puzzle> lessened;
    for (const Puzzle& puzzle : puzzles) {
        broken.push_back(withWrongGiven(puzzle, random));
        const Parts all = partsOf(puzzle);
        lessened.push_back(without(puzzle, someOf(all, std::array{random.below(all.count())})));
    }
    std::puts("| question | median, ms | slowest, ms | whole answers |\n| --- | --- | --- | --- |");
    timeQuestion("not needed", puzzles,
                 [](const Puzzle& puzzle) { return findSpares(puzzle).undecided.empty(); });
    timeQuestion("the solve path", puzzles,
                 [](const Puzzle& puzzle) { return journeyOf(puzzle).finished; });
    timeQuestion("the clash and why, with a wrong given", broken, [](const Puzzle& puzzle) {
        const std::optional<ClashingParts> clash = findClash(puzzle);
        return clash && !SettingWords::clash(puzzle, *clash).empty() && clash->isSmallest;
    });
    timeQuestion("a finish, with a given or a clue less", lessened,
                 [](const Puzzle& puzzle) { return finishes(puzzle, {}); });
    timeQuestion("the same at medium", lessened,
                 [](const Puzzle& puzzle) { return finishes(puzzle, {.level = Level::Medium}); });
}

} // namespace nonet::bench
