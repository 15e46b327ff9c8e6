// Plays the published puzzles of the shared variants/puzzles.tsv by hints alone.
//
//     bench_clue_hints [PREFIX]
//
// It takes those whose id starts with PREFIX, and lists each that needs forcing or stalls.

#include "core/explain/hints/length.h"
#include "core/formats/read.h"
#include "core/logic/hint.h"
#include "tests/bench/support/measure.h"
#include "translations/language.h"

#include <QFile>

#include <cstdio>
#include <ctime>
#include <map>

using namespace nonet;

namespace {

struct Score {
    int puzzles = 0;
    int finished = 0;
    int unforced = 0;
    /// Of the puzzles that need no forcing.
    std::vector<double> longestHints;
    /// Of the hints that have no net.
    std::vector<double> milliseconds;
    double slowest = 0;
};

void playByHints(const QByteArray& id, const Puzzle& puzzle, Score& score)
{
    Position position(puzzle);
    position.setUnique(true);
    Technique hardest{};
    int longest = 0;
    for (bool goesOn = true; goesOn && !position.isFull();) {
        const std::clock_t start = std::clock();
        const std::vector<Step> hint = stepsToNextDigit(position);
        int words = 0;
        for (const Step& step : hint) {
            words += wordCountOf(explain(step, position));
            hardest = std::max(hardest, step.technique);
            apply(step, position);
        }
        const double milliseconds =
            1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        goesOn = !hint.empty();
        if (goesOn && std::ranges::count(hint, Technique::ForcingNet, &Step::technique) == 0)
            score.milliseconds.push_back(milliseconds);
        score.slowest = std::max(score.slowest, milliseconds);
        longest = std::max(longest, words);
    }
    ++score.puzzles;
    score.finished += position.isFull() ? 1 : 0;
    if (position.isFull() && hardest < Technique::ForcingChain) {
        ++score.unforced;
        score.longestHints.push_back(longest);
    } else {
        std::printf("%s: %s, longest hint %d words\n", id.data(),
                    position.isFull() ? idOf(hardest).data() : "stalls", longest);
        std::fflush(stdout);
    }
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
            playByHints(row[0], readFirst(row[7])->puzzle, bySource[row[0].split('-').front()]);
    }
    std::puts("source   puzzles finished unforced  longest hint: median, worst   ms: p99 without "
              "nets, slowest");
    for (auto& [source, score] : bySource) {
        score.longestHints.resize(std::max<std::size_t>(1, score.longestHints.size()));
        score.milliseconds.resize(std::max<std::size_t>(1, score.milliseconds.size()));
        std::printf("%-8s %7d %8d %8d %21.0f %6.0f %23.1f %8.0f\n", source.data(), score.puzzles,
                    score.finished, score.unforced, bench::percentile(score.longestHints, 0.5),
                    std::ranges::max(score.longestHints),
                    bench::percentile(score.milliseconds, 0.99), score.slowest);
    }
    return 0;
}
