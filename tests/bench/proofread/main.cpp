// How often the typo finder names the true slip: bench_proofread [PUZZLES [FILE...]].
// Each FILE holds one-line puzzles, and gets rows of its own beside the generated sets.

#include "core/generate/generate.h"
#include "core/solve/solve.h"
#include "tests/bench/support/listed_puzzles.h"
#include "tests/bench/support/measure.h"
#include "tests/core/proofread/slips.h"

#include <cstdio>
#include <filesystem>

using namespace nonet;

namespace {

struct Score {
    int unsolvable = 0;
    int first = 0;
    int firstThree = 0;
    /// Among the first three, and with the true correction as the one that is offered.
    int exact = 0;
    /// What the same suspects would score among the first three in a random order.
    double unranked = 0;
    std::vector<double> milliseconds;
};

void judge(const test::Miscopied& slip, Score& score)
{
    const bench::ProcessorTimer timer;
    const Typos typos = findTypos(slip.puzzle);
    score.milliseconds.push_back(timer.milliseconds());
    ++score.unsolvable;
    const int rank = test::rankOf(typos, slip.truth.typed.cell);
    if (rank == std::ssize(typos.suspects))
        return;
    score.first += rank == 0 ? 1 : 0;
    score.firstThree += rank < 3 ? 1 : 0;
    score.exact += rank < 3 && typos.suspects[rank].corrections.front() == slip.truth ? 1 : 0;
    score.unranked += std::min(1.0, 3.0 / typos.suspects.size());
}

void report(const std::string& name, const std::vector<Puzzle>& puzzles)
{
    for (const test::Slip kind : {test::Slip::WrongDigit, test::Slip::OneCellOff}) {
        Random random(1);
        Score score;
        for (const Puzzle& puzzle : puzzles) {
            if (const auto slip = test::miscopy(puzzle, kind, random);
                solve(slip.puzzle).count == 0)
                judge(slip, score);
        }
        if (score.unsolvable == 0)
            continue;
        const double percent = 100.0 / score.unsolvable;
        std::printf("| %s | %s | %d of %zu | %.1f%% | %.1f%% | %.1f%% | %.1f%% | %.1f ms |\n",
                    name.c_str(), kind == test::Slip::WrongDigit ? "wrong digit" : "one cell off",
                    score.unsolvable, puzzles.size(), score.first * percent,
                    score.firstThree * percent, score.exact * percent, score.unranked * percent,
                    bench::percentile(score.milliseconds, 0.99));
    }
}

std::vector<Puzzle> generateMany(Request request, int count)
{
    std::vector<Puzzle> puzzles;
    for (; std::ssize(puzzles) < count; ++request.seed)
        puzzles.push_back(generate(request)->puzzle);
    return puzzles;
}

} // namespace

int main(int argc, char** argv)
{
    const int count = argc > 1 ? std::atoi(argv[1]) : 1000;
    std::puts("| puzzles | slip | no solution | first | in first three | with the true correction "
              "| unranked | time, 99th percentile |\n"
              "| --- | --- | --- | --- | --- | --- | --- | --- |");
    for (const Level level : {Level::Easy, Level::Medium}) {
        report(std::string(idOf(level)) + ", symmetric",
               generateMany({.level = level, .symmetry = Symmetry::Rotate}, count));
    }
    report("minimal, no symmetry", generateMany({}, count));
    for (int index = 2; index < argc; ++index) {
        const std::vector<Puzzle> puzzles =
            bench::listedPuzzles(QString::fromLocal8Bit(argv[index]), count);
        if (puzzles.empty()) {
            std::fprintf(stderr, "No one-line puzzles in %s\n", argv[index]);
            return 2;
        }
        report(std::filesystem::path(argv[index]).filename().string(), puzzles);
    }
}
