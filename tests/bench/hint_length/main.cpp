// Plays dealt puzzles by hints alone, and takes each puzzle's longest hint, in English words.
//
//     bench_hint_length [COUNT [VARIANT LEVEL [SEED]]]
//
// The puzzles are those of `generate --variant VARIANT --level LEVEL --seed SEED --count COUNT`.
// With a variant and a level, it also prints the longest hint of all.

#include "core/explain/hints/length.h"
#include "core/generate/series.h"
#include "core/logic/hint.h"
#include "tests/bench/support/measure.h"
#include "translations/language.h"

#include <cstdio>

using namespace nonet;

namespace {

struct Lengths {
    std::vector<double> longestByPuzzle;
    std::vector<double> milliseconds;
    int longest = 0;
    QString longestText;
};

QString textOf(const std::vector<Explanation>& hint)
{
    QString text;
    for (const Explanation& step : hint) {
        text += step.title + u'\n';
        for (const Page& page : step.pages) {
            for (const Paragraph& paragraph : page.paragraphs)
                text += QStringLiteral("   ") + textOf(paragraph) + u'\n';
        }
    }
    return text;
}

bool playByHints(const Series::Member& member, Lengths& lengths)
{
    Position position(member.generated.puzzle);
    position.setUnique(true);
    int longest = 0;
    while (!position.isFull()) {
        const bench::ProcessorTimer timer;
        std::vector<Explanation> hint;
        int words = 0;
        for (const Step& step : stepsToNextDigit(position)) {
            words += wordCountOf(hint.emplace_back(explain(step, position)));
            apply(step, position);
        }
        lengths.milliseconds.push_back(timer.milliseconds());
        if (hint.empty())
            return false;
        longest = std::max(longest, words);
        if (words > lengths.longest) {
            lengths.longest = words;
            lengths.longestText = QStringLiteral("seed %1\n").arg(member.seed) + textOf(hint);
        }
    }
    lengths.longestByPuzzle.push_back(longest);
    return true;
}

std::optional<Lengths> report(const char* variant, Level level, std::uint64_t seed, int count)
{
    Result<Series, Refusal> series =
        Series::start({.level = level,
                       .symmetry = Symmetry::Rotate,
                       .seed = seed,
                       .variant = variantFromId(variant).value_or(Variant())});
    Lengths lengths;
    for (int index = 0; index < count; ++index) {
        const Result<Series::Member, Refusal> member = series ? series->at(index) : series.error();
        if (!member || !playByHints(*member, lengths)) {
            std::fprintf(stderr, "Puzzle %d was not made, or not finished.\n", index + 1);
            return std::nullopt;
        }
    }
    std::printf("%-8s %-12s %7d %7.0f %7.0f %7d %9.2f %9.1f\n", variant, idOf(level).data(), count,
                bench::percentile(lengths.longestByPuzzle, 0.5),
                bench::percentile(lengths.longestByPuzzle, 0.9), lengths.longest,
                bench::percentile(lengths.milliseconds, 0.99),
                std::ranges::max(lengths.milliseconds));
    return lengths;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    useLanguage(QStringLiteral("en"));
    const QStringList arguments = QCoreApplication::arguments();
    const int count = std::max(1, arguments.value(1, QStringLiteral("100")).toInt());
    std::puts("                      puzzles  median     p90   worst    p99 ms  worst ms");
    if (argc > 3) {
        const auto lengths = report(argv[2], levelFromId(argv[3]).value_or(Level::Medium),
                                    arguments.value(4, QStringLiteral("1")).toULongLong(), count);
        std::puts(lengths ? qPrintable(lengths->longestText) : "");
        return lengths ? 0 : 2;
    }
    const bool done = report("killer", Level::Easy, 1, count)
        && report("killer", Level::Medium, 1, count) && report("killer", Level::Advanced, 1, count)
        && report("killer", Level::Master, 1, count) && report("classic", Level::Master, 1, count)
        && report("classic", Level::Grandmaster, 1, count);
    return done ? 0 : 2;
}
