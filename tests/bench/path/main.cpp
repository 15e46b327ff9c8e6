// Finds and words the whole solve path of hard puzzles, and times how soon that work stops.
//
//     bench_path [FILE [STRIDE]]
//
// FILE has a one-line puzzle at the start of each line, of which every STRIDEth is taken. Without
// one, it takes a sample of the shared hardest puzzles and 16x16 puzzles.

#include "core/explain/explanation.h"
#include "core/logic/path.h"
#include "core/model/symbols.h"
#include "core/solve/solve.h"
#include "tests/bench/support/measure.h"
#include "tests/bench/support/stopping.h"

#include <sys/resource.h>

#include <cstdio>
#include <ctime>
#include <fstream>

using namespace nonet;

namespace {

double processorSeconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

double peakMebibytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

std::vector<Puzzle> readPuzzles(const QString& path, int stride)
{
    std::ifstream file(path.toStdString());
    std::vector<Puzzle> puzzles;
    int count = 0;
    for (std::string line; std::getline(file, line);) {
        const auto puzzle = classicFromLine(line.substr(0, line.find_first_of("\t\r ")));
        if (puzzle && count++ % stride == 0)
            puzzles.push_back(*puzzle);
    }
    return puzzles;
}

Position startOf(const Puzzle& puzzle)
{
    Position position(puzzle);
    position.setUnique(true);
    return position;
}

struct Figures {
    std::vector<double> pathSeconds;
    std::vector<double> wordSeconds;
    std::vector<double> chainSteps;
    std::vector<double> longestNets;
    std::vector<double> stopMilliseconds;
    std::vector<double> wordStopMilliseconds;
    std::vector<double> freeMilliseconds;
    int solved = 0;
};

void measurePath(const Puzzle& puzzle, Figures& figures)
{
    Position position = startOf(puzzle);
    const double start = processorSeconds();
    Path path = solvePath(position);
    const double found = processorSeconds();
    int chainSteps = 0;
    std::size_t longest = 0;
    double slowestWords = 0;
    bench::Stoppable wordSlowest = [](const std::stop_token&) {};
    for (const Step& step : path.steps) {
        const double before = processorSeconds();
        explain(step, position);
        if (const double took = processorSeconds() - before; took > slowestWords) {
            slowestWords = took;
            wordSlowest = [&step, position](const std::stop_token& stop) {
                explain(step, position, Notation::Words, stop);
            };
        }
        apply(step, position);
        chainSteps += levelOf(step.technique) == Level::Grandmaster ? 1 : 0;
        longest = std::max(longest, step.reasoning.links.size());
    }
    figures.pathSeconds.push_back(found - start);
    figures.wordSeconds.push_back(processorSeconds() - found);
    figures.chainSteps.push_back(chainSteps);
    figures.longestNets.push_back(static_cast<double>(longest));
    figures.solved += solve(puzzle).grids == std::vector{position.values()} ? 1 : 0;

    constexpr std::size_t stopsMeasured = 10;
    if (figures.stopMilliseconds.size() == stopsMeasured)
        return;
    figures.wordStopMilliseconds.push_back(
        bench::millisecondsToStop(wordSlowest, 1000 * slowestWords / 2).value_or(0));
    // A search that is stopped near its end has this much to free.
    const double beforeFreeing = processorSeconds();
    path = {};
    figures.freeMilliseconds.push_back(1000 * (processorSeconds() - beforeFreeing));
    const auto search = [&](const std::stop_token& stop) {
        solvePath(startOf(puzzle), {.stop = stop});
    };
    figures.stopMilliseconds.push_back(
        bench::millisecondsToStop(search, 1000 * (found - start) / 3).value_or(0));
}

void printRow(const char* name, const std::vector<double>& samples, int decimals)
{
    std::printf("%-26s %12.*f %12.*f\n", name, decimals, bench::percentile(samples, 0.5), decimals,
                std::ranges::max(samples));
}

bool report(const QString& path, int stride)
{
    const std::vector<Puzzle> puzzles = readPuzzles(path, stride);
    if (puzzles.empty()) {
        std::fprintf(stderr, "No puzzles in %s\n", qPrintable(path));
        return false;
    }
    Figures figures;
    for (const Puzzle& puzzle : puzzles)
        measurePath(puzzle, figures);
    std::printf("\n%s: %d of %zu finished with the right solution, peak memory %.0f MiB\n",
                qPrintable(path.section(u'/', -1)), figures.solved, puzzles.size(),
                peakMebibytes());
    std::printf("%-26s %12s %12s\n", "", "median", "worst");
    printRow("path, processor seconds", figures.pathSeconds, 3);
    printRow("words, processor seconds", figures.wordSeconds, 3);
    printRow("grandmaster steps", figures.chainSteps, 0);
    printRow("links in the longest step", figures.longestNets, 0);
    printRow("milliseconds to stop", figures.stopMilliseconds, 2);
    printRow("the same, of the words", figures.wordStopMilliseconds, 2);
    printRow("milliseconds to free it", figures.freeMilliseconds, 2);
    return true;
}

} // namespace

int main(int argc, char** argv)
{
    if (argc > 1) {
        const int stride = argc > 2 ? std::max(1, QByteArray(argv[2]).toInt()) : 1;
        return report(QString::fromLocal8Bit(argv[1]), stride) ? 0 : 2;
    }
    const bool done = report(bench::sharedPath("data/solve/hardest-1106.txt"), 5)
        && report(bench::sharedPath("data/solve/16x16-unique.tsv"), 5);
    return done ? 0 : 2;
}
