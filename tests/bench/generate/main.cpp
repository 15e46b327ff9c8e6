// Times the generator on one thread: against other generators, and as a player waits for it.
//
//     bench_generate [--qqwing PROGRAM] [--solo PROGRAM] [--tdoku PROGRAM] [PART...]
//
// The parts are peers, levels, clues, practice, refusals and stops. Without a name, it runs them
// all.

#include "core/generate/practice.h"
#include "tests/bench/generate/waits.h"
#include "tests/bench/support/measure.h"

#include <QCommandLineParser>

#include <cstdio>
#include <ctime>

using namespace nonet;

namespace {

/// In `arguments`, %1 stands for the number of puzzles.
double millisecondsEach(const QString& program, const QString& arguments, int count)
{
    const bench::Usage usage = bench::measure({program, arguments.arg(count).split(u' ')});
    if (usage.exitCode != 0)
        qFatal("%s %s failed", qPrintable(program), qPrintable(arguments));
    return 1000 * usage.cpuSeconds / count;
}

struct Race {
    const char* ours;
    int ourCount;
    const char* peer;
    const char* theirs;
    int theirCount;
};

void racePeers(const QCommandLineParser& parser)
{
    constexpr std::array races{
        Race{"--size 9", 5000, "qqwing", "--generate %1 --one-line", 200},
        Race{"--level advanced", 400, "qqwing",
             "--generate %1 --one-line --difficulty intermediate", 50},
        Race{"--size 9", 5000, "tdoku", "-p0 -e0 -a1 -d81 -l%1", 2000},
        Race{"--size 9", 5000, "tdoku", "-p0 -e0 -a1 -l%1", 3000},
        Race{"--size 16 --level easy", 100, "solo", "--generate %1 4x4db#1", 20},
        Race{"--size 16 --level medium", 100, "solo", "--generate %1 4x4di#1", 10},
        Race{"--size 25 --level easy", 10, "solo", "--generate %1 5x5db#1", 1},
        Race{"--size 25 --level medium", 10, "solo", "--generate %1 5x5di#1", 1},
        Race{"--variant diagonal --level easy", 300, "solo", "--generate %1 3x3xdb#1", 30},
        Race{"--variant diagonal --level medium", 100, "solo", "--generate %1 3x3xdi#1", 20},
        Race{"--variant diagonal --level advanced", 30, "solo", "--generate %1 3x3xda#1", 10},
        Race{"--variant jigsaw --level easy", 100, "solo", "--generate %1 9jdb#1", 10},
        Race{"--variant jigsaw --level medium", 100, "solo", "--generate %1 9jdi#1", 10},
        Race{"--variant jigsaw --level advanced", 30, "solo", "--generate %1 9jda#1", 10},
        Race{"--variant killer --level medium", 100, "solo", "--generate %1 3x3kadt#1", 60},
        Race{"--variant killer --level advanced", 50, "solo", "--generate %1 3x3kada#1", 5},
    };
    std::printf("%-36s %8s %9s %8s  %s\n", "nonet-cli generate", "CPU ms", "peer ms", "faster",
                "peer");
    for (const Race& race : races) {
        const double ours = millisecondsEach(
            bench::programPath("nonet-cli"),
            QString("generate --threads 1 --seed 1 --count %1 ") + race.ours, race.ourCount);
        std::printf("%-36s %8.3f", race.ours, ours);
        if (parser.isSet(race.peer)) {
            const double theirs =
                millisecondsEach(parser.value(race.peer), race.theirs, race.theirCount);
            std::printf(" %9.3f %7.1fx  %s %s", theirs, theirs / ours, race.peer,
                        qPrintable(QString(race.theirs).arg(race.theirCount)));
        }
        std::puts("");
    }
}

/// In milliseconds of CPU, for seeds from 1.
template <class Make>
std::vector<double> timesOf(int count, Make make)
{
    std::vector<double> times;
    for (int seed = 1; seed <= count; ++seed) {
        const std::clock_t start = std::clock();
        if (!make(seed))
            qFatal("Seed %d was refused", seed);
        times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return times;
}

void timeLevelsOf(const char* rules, int size, int count)
{
    std::printf("%-9s%4d%6d", rules, size, count);
    for (const Level level : allLevels) {
        const std::vector<double> times = timesOf(count, [&](std::uint64_t seed) {
            return generate({.shape = Shape::classic(size),
                             .level = level,
                             .symmetry = Symmetry::Rotate,
                             .seed = seed,
                             .variant = *variantFromId(rules)});
        });
        std::printf("%8.2f /%6.1f", bench::percentile(times, 0.5), bench::percentile(times, 0.95));
    }
    std::puts("");
}

void timeLevels()
{
    std::printf("\nCPU ms for a puzzle, median / 95th percentile\n%13s%6s", "size", "seeds");
    for (const Level level : allLevels)
        std::printf("%16s", idOf(level).data());
    std::puts("");
    timeLevelsOf("classic", 9, 200);
    for (const int size : {6, 8, 10, 12, 16, 25})
        timeLevelsOf("classic", size, size == 6 || size == 25 ? 5 : 20);
    for (const char* rules : {"diagonal", "jigsaw", "windoku", "killer", "samurai"})
        timeLevelsOf(rules, 9, 10);
}

/// One line of the table. A level that the rules do not offer is a dash.
void timeClueRules(Variant variant, int size, Level hardest, int count)
{
    const std::vector<Level> offered = levelsFor(variant, size);
    std::printf("%-16s%2d", idOf(variant).c_str(), size);
    for (const Level level : std::span(allLevels).first(static_cast<std::size_t>(hardest) + 1)) {
        if (std::ranges::count(offered, level) == 0) {
            std::printf("%20s", "-");
            continue;
        }
        std::vector<double> givens;
        int refused = 0;
        const std::vector<double> times = timesOf(count, [&](std::uint64_t seed) {
            const auto made = generate({.shape = Shape::classic(size),
                                        .level = level,
                                        .symmetry = Symmetry::Rotate,
                                        .seed = seed,
                                        .variant = variant});
            givens.push_back(made ? filledCount(made->puzzle.givens) : 0);
            refused += made ? 0 : 1;
            return true;
        });
        std::printf("%7.0f /%5.0f (%2.0f)%c", bench::percentile(times, 0.5),
                    bench::percentile(times, 0.95), bench::percentile(givens, 0.5),
                    refused == 0 ? ' ' : '!');
    }
    std::puts("");
    std::fflush(stdout);
}

void timeClues(const QCommandLineParser& parser)
{
    const int count = std::max(1, parser.value("clue-seeds").toInt());
    const Level hardest =
        levelFromId(parser.value("up-to").toStdString()).value_or(Level::Advanced);
    std::printf("\nCPU ms for a puzzle over %d seeds, median / 95th percentile (median givens); ! "
                "if any was refused\n%18s",
                count, "size");
    for (const Level level : std::span(allLevels).first(static_cast<std::size_t>(hardest) + 1))
        std::printf("%20s", idOf(level).data());
    std::puts("");
    for (const QString& size : parser.value("sizes").split(u',')) {
        for (const Variant variant : plainVariants()) {
            if (hasClueRules(variant) && std::ranges::count(sizesFor(variant), size.toInt()) != 0)
                timeClueRules(variant, size.toInt(), hardest, count);
        }
    }
}

void timePractice(int count)
{
    std::printf("\nCPU ms for a practice position, over %d seeds\n%-22s %8s %8s\n", count,
                "technique", "median", "worst");
    for (const Technique technique : allTechniques()) {
        if (levelOf(technique) > Level::Master)
            continue;
        const std::vector<double> times =
            timesOf(count, [&](std::uint64_t seed) { return makeExercise(technique, seed); });
        std::printf("%-22s %8.1f %8.1f\n", idOf(technique).data(), bench::percentile(times, 0.5),
                    std::ranges::max(times));
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"qqwing", "The qqwing program.", "program"},
                       {"solo", "Simon Tatham's Solo.", "program"},
                       {"tdoku", "tdoku's generate program.", "program"},
                       {"clue-seeds", "Puzzles for each rule of clues and level.", "N", "40"},
                       {"up-to", "The hardest level for rules of clues.", "LEVEL", "advanced"},
                       {"sizes", "The sizes for rules of clues.", "LIST", "9,6"},
                       {"seeds", "Practice positions for each technique.", "N", "10"}});
    parser.process(application);
    const QStringList parts = parser.positionalArguments();
    if (parts.isEmpty() || parts.contains("peers"))
        racePeers(parser);
    if (parts.isEmpty() || parts.contains("levels"))
        timeLevels();
    if (parts.isEmpty() || parts.contains("clues"))
        timeClues(parser);
    if (parts.isEmpty() || parts.contains("practice"))
        timePractice(std::max(1, parser.value("seeds").toInt()));
    if (parts.isEmpty() || parts.contains("refusals"))
        bench::timeRefusals();
    if (parts.isEmpty() || parts.contains("stops"))
        bench::timeStops();
}
