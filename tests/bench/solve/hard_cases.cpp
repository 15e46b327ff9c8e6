#include "core/solve/solve.h"
#include "tests/bench/solve/parts.h"
#include "tests/bench/solve/puzzle_sets.h"
#include "tests/bench/support/stopping.h"

#include <cstdio>

namespace nonet::bench {
namespace {

void measureMemory()
{
    const std::vector<Puzzle> easy = readSet("easy.txt");
    const std::vector<std::string> lines = linesOf(easy, std::ssize(easy), false);
    for (const int copies : {10, 400}) {
        const PuzzleFile file(lines, copies);
        std::printf("Peak memory on %zu puzzles: %.1f MiB\n", lines.size() * copies,
                    runSolve(1, file.path(), {}, 2).peakMebibytes);
    }
}

void timeTraps()
{
    const PuzzleFile file(linesOf(readSet("traps.tsv"), 400, true));
    for (const char* options : {"--method=auto", "--loose", "--method=patterns"}) {
        std::printf("400 disguised traps, %s: %.0f ms\n", options,
                    1000 * runSolve(1, file.path(), {options}).cpuSeconds);
    }
}

void timeLargeSets()
{
    std::puts("\nMilliseconds to a second solution, or to the proof that there is none\n\n"
              "| set | median | slowest | clause learning alone, median | slowest |\n"
              "| --- | --- | --- | --- | --- |");
    for (const char* name :
         {"16x16-open.txt", "16x16-unique.tsv", "25x25-open.txt", "25x25-unique.tsv"}) {
        std::printf("| %s |", name);
        for (const SolveMethod method : {SolveMethod::Auto, SolveMethod::Clauses}) {
            std::vector<double> times;
            for (const Puzzle& puzzle : readSet(name)) {
                const double start = cpuSeconds();
                if (solve(puzzle, {.method = method}).count == 0)
                    qFatal("A puzzle of %s was not solved.", name);
                times.push_back(1000 * (cpuSeconds() - start));
            }
            std::printf(" %.1f | %.1f |", percentile(times, 0.5), std::ranges::max(times));
        }
        std::puts("");
    }
}

void timeStopping(const char* name, const Puzzle& puzzle, SolveMethod method)
{
    const auto countAll = [&](const std::stop_token& stop) {
        solve(puzzle, {.maxSolutions = 0, .stop = stop, .method = method});
    };
    std::printf("Slowest stop, %s: %.1f ms\n", name, slowestStop(countAll, 400));
}

} // namespace

void timeHardCases()
{
    std::puts("");
    measureMemory();
    timeTraps();
    const QString killer = sharedPath("formats/samples/killer-colon-string.txt");
    std::printf("The hard killer: %.0f ms\n", 1000 * runSolve(1, killer, {}).cpuSeconds);
    timeLargeSets();
}

void timeStops()
{
    std::puts("");
    timeStopping("hard 25x25", readSet("25x25-unique.tsv").back(), SolveMethod::Auto);
    timeStopping("clauses on an empty 25x25", emptyPuzzle(Shape::classic(25)),
                 SolveMethod::Clauses);
    timeStopping("patterns on an empty 9x9", emptyPuzzle(Shape::classic(9)), SolveMethod::Patterns);
}

} // namespace nonet::bench
