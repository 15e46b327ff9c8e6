// Plays puzzles by hints alone, and times each hint from the position to its words.
//
//     bench_hints [FILE]
//
// FILE has a one-line puzzle at the start of each line. Without one, it plays the shared rated.tsv
// to the end, and the shared large puzzles for as far as patterns go.

#include "core/explain/explanation.h"
#include "core/logic/hint.h"
#include "tests/bench/support/listed_puzzles.h"
#include "tests/bench/support/measure.h"

#include <cstdio>
#include <map>

using namespace nonet;

namespace {

constexpr double frameMilliseconds = 1000.0 / 60;

struct Timings {
    std::vector<double> levelTimes;
    std::vector<double> hintTimes;
    std::size_t steps = 0;
    std::size_t longestHint = 0;
    int unfinished = 0;
};

void playByHints(const Puzzle& puzzle, Technique hardest, Timings& timings)
{
    Position position(puzzle);
    position.setUnique(true);
    while (!position.isFull()) {
        const bench::ProcessorTimer timer;
        const std::vector<Step> plan = stepsToNextDigit(position, {.hardest = hardest});
        for (const Step& step : plan) {
            explain(step, position);
            apply(step, position);
        }
        timings.hintTimes.push_back(timer.milliseconds());
        if (plan.empty()) {
            ++timings.unfinished;
            return;
        }
        timings.steps += plan.size();
        timings.longestHint = std::max(timings.longestHint, plan.size());
    }
}

void printTimings(Level level, const Timings& timings)
{
    const double p99 = bench::percentile(timings.hintTimes, 0.99);
    std::printf("%-12s %7zu %6zu %9.3f %9.3f %9.2f %10.4f %6.3f %7zu %10d %9.3f\n",
                idOf(level).data(), timings.levelTimes.size(), timings.hintTimes.size(),
                bench::percentile(timings.hintTimes, 0.5), p99, std::ranges::max(timings.hintTimes),
                p99 / frameMilliseconds,
                static_cast<double>(timings.steps) / static_cast<double>(timings.hintTimes.size()),
                timings.longestHint, timings.unfinished,
                bench::percentile(timings.levelTimes, 0.5));
}

bool report(const QString& path, Technique hardest)
{
    std::map<Level, Timings> byLevel;
    for (const Puzzle& puzzle : bench::listedPuzzles(path)) {
        const bench::ProcessorTimer timer;
        const Level level = levelOf(puzzle);
        const double levelTime = timer.milliseconds();
        byLevel[level].levelTimes.push_back(levelTime);
        playByHints(puzzle, hardest, byLevel[level]);
    }
    if (byLevel.empty()) {
        std::fprintf(stderr, "No puzzles in %s\n", qPrintable(path));
        return false;
    }
    std::printf("\n%s, up to %s, in milliseconds of processor time\n",
                qPrintable(path.section(u'/', -1)), idOf(hardest).data());
    std::puts("level        puzzles  hints    median       p99     worst  p99/frame  steps longest "
              "unfinished   levelOf");
    for (const auto& [level, timings] : byLevel)
        printTimings(level, timings);
    return true;
}

} // namespace

int main(int argc, char** argv)
{
    if (argc > 1)
        return report(QString::fromLocal8Bit(argv[1]), Technique::ForcingNet) ? 0 : 2;
    const bool done = report(bench::sharedPath("data/rated.tsv"), Technique::ForcingNet)
        && report(bench::sharedPath("data/solve/16x16-unique.tsv"), Technique::FinnedJellyfish)
        && report(bench::sharedPath("data/solve/25x25-unique.tsv"), Technique::FinnedJellyfish);
    return done ? 0 : 2;
}
