// Follows the path that `steps` shows of each published puzzle of the shared variants/puzzles.tsv,
// and plays those that need no net by hints alone.
//
//     bench_clue_hints [PREFIX]
//
// It takes those whose id starts with PREFIX, and lists each that needs forcing or stalls.

#include "core/explain/hints/length.h"
#include "core/formats/read.h"
#include "core/logic/hint.h"
#include "core/logic/teaching_path.h"
#include "tests/bench/support/measure.h"
#include "translations/language.h"

#include <QFile>

#include <cstdio>
#include <map>

using namespace nonet;

namespace {

struct Score {
    int puzzles = 0;
    int finished = 0;
    int unforced = 0;
    /// Of the puzzles that need no net.
    std::vector<double> longestHints;
    std::vector<double> milliseconds;
    double slowestPath = 0;
};

void playByHints(const QByteArray& id, Position position, Score& score)
{
    Technique hardest{};
    int longest = 0;
    while (!position.isFull()) {
        const bench::ProcessorTimer timer;
        const std::vector<Step> hint = stepsToNextDigit(position);
        if (hint.empty())
            return;
        int words = 0;
        for (const Step& step : hint) {
            words += wordCountOf(explain(step, position));
            hardest = std::max(hardest, step.technique);
            apply(step, position);
        }
        score.milliseconds.push_back(timer.milliseconds());
        longest = std::max(longest, words);
    }
    score.unforced += hardest < Technique::ForcingChain ? 1 : 0;
    score.longestHints.push_back(longest);
    if (hardest >= Technique::ForcingChain)
        std::printf("%s: hints take a %s\n", id.data(), idOf(hardest).data());
}

void measure(const QByteArray& id, const Puzzle& puzzle, Score& score)
{
    Position position(puzzle);
    position.setUnique(true);
    const bench::ProcessorTimer timer;
    const Path path = teachingPath(position);
    const double milliseconds = timer.milliseconds();
    ++score.puzzles;
    score.finished += path.finished ? 1 : 0;
    score.slowestPath = std::max(score.slowestPath, milliseconds);
    if (path.finished
        && std::ranges::count(path.steps, Technique::ForcingNet, &Step::technique) == 0) {
        playByHints(id, position, score);
        return;
    }
    std::printf("%s: %s, %.0f ms\n", id.data(), path.finished ? "nets" : "stalls", milliseconds);
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    useLanguage(QStringLiteral("en"));
    QFile table(bench::sharedPath("data/variants/puzzles.tsv"));
    if (!table.open(QIODevice::ReadOnly))
        return 2;
    std::map<QByteArray, Score> bySource;
    while (!table.atEnd()) {
        const QByteArrayList row = table.readLine().trimmed().split('\t');
        if (row[4] == "no" && row[0].startsWith(argc > 1 ? argv[1] : ""))
            measure(row[0], readFirst(row[7])->puzzle, bySource[row[0].split('-').front()]);
    }
    std::puts("source   puzzles finished unforced  longest hint: median, worst   ms: p99 of a "
              "hint, slowest path");
    for (auto& [source, score] : bySource) {
        score.longestHints.resize(std::max<std::size_t>(1, score.longestHints.size()));
        score.milliseconds.resize(std::max<std::size_t>(1, score.milliseconds.size()));
        std::printf("%-8s %7d %8d %8d %21.0f %6.0f %23.1f %8.0f\n", source.data(), score.puzzles,
                    score.finished, score.unforced, bench::percentile(score.longestHints, 0.5),
                    std::ranges::max(score.longestHints),
                    bench::percentile(score.milliseconds, 0.99), score.slowestPath);
    }
    return 0;
}
