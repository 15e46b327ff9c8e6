#include "core/solve/vector/target.h"
#include "tests/bench/solve/parts.h"
#include "tests/bench/solve/puzzle_sets.h"

#include <cstdio>

namespace nonet::bench {
namespace {

/// Thousands of puzzles a second, going round the set for at least a fifth of a second.
double rateOfCalls(std::span<const Puzzle> puzzles, VectorTarget target, SolveMethod method)
{
    const double start = cpuSeconds();
    std::size_t done = 0;
    for (std::size_t goal = 25; cpuSeconds() - start < 0.2; goal += goal / 2) {
        for (; done < goal; ++done)
            solveOn(target, puzzles[done % puzzles.size()], {.keep = 1, .method = method});
    }
    return static_cast<double>(done) / (cpuSeconds() - start) / 1000;
}

} // namespace

void compareThreads()
{
    constexpr int copies = 10;
    std::puts("\nThousands of puzzles a second, by threads\n\n"
              "| set | one | two | ratio |\n| --- | --- | --- | --- |");
    for (const auto& [name, count] : nineByNineSets) {
        const PuzzleFile file(linesOf(readSet(name + QString(".txt")), count, false), copies);
        const double one = runSolve(3, file.path(), {}, 1).wallSeconds;
        const double two = runSolve(3, file.path(), {}, 2).wallSeconds;
        const double thousands = count * copies / 1000.0;
        std::printf("| %s | %.1f | %.1f | %.2f |\n", name, thousands / one, thousands / two,
                    one / two);
    }
}

void compareMethods()
{
    std::puts("\nThousands of puzzles a second, by method\n\n"
              "| set | auto | backtrack | patterns | patterns, no logic |\n"
              "| --- | --- | --- | --- | --- |");
    const std::vector<QStringList> methods{{"--method", "auto"},
                                           {"--method", "backtrack"},
                                           {"--method", "patterns"},
                                           {"--method", "patterns", "--no-logic"}};
    for (const auto& [name, runLength] : nineByNineSets) {
        const std::vector<Puzzle> puzzles = readSet(name + QString(".txt"));
        std::printf("| %s |", name);
        for (const QStringList& method : methods) {
            const int count = method.contains("patterns") ? runLength / 20 : runLength;
            const PuzzleFile file(linesOf(puzzles, count, false));
            std::printf(" %.1f |", count / runSolve(3, file.path(), method).cpuSeconds / 1000);
        }
        std::puts("");
    }
}

void compareTargets()
{
    const std::span<const VectorTarget> targets = supportedVectorTargets();
    std::printf("\nThousands of calls of solve() a second, by instruction set\n\n| set |");
    for (const VectorTarget target : targets)
        std::printf(" %s |", std::string(nameOf(target)).c_str());
    std::printf(" general backtracker |\n|%s\n",
                qPrintable(QString(" --- |").repeated(std::ssize(targets) + 2)));
    for (const PuzzleSet& set : nineByNineSets) {
        const std::vector<Puzzle> puzzles = readSet(set.name + QString(".txt"));
        std::printf("| %s |", set.name);
        for (const VectorTarget target : targets)
            std::printf(" %.1f |", rateOfCalls(puzzles, target, SolveMethod::Auto));
        std::printf(" %.1f |\n", rateOfCalls(puzzles, targets.back(), SolveMethod::General));
    }
}

} // namespace nonet::bench
