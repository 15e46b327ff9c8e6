#include "core/model/symbols.h"
#include "core/solve/vector/target.h"
#include "tests/bench/solve/parts.h"
#include "tests/bench/solve/puzzle_sets.h"

#include <QFileInfo>
#include <QLibrary>
#include <QProcess>

#include <cmath>
#include <cstdio>

namespace nonet::bench {
namespace {

using Tdoku = std::size_t (*)(const char* puzzle, std::size_t limit, std::uint32_t configuration,
                              char* solution, std::size_t* guesses);

/// The programs take turns, so that a slow spell of the machine falls on all of them.
constexpr int turns = 5;

Tdoku loadTdoku(const QString& path)
{
    QLibrary library(path);
    const auto tdoku = reinterpret_cast<Tdoku>(library.resolve("TdokuSolverDpllTriadSimd"));
    if (!tdoku)
        qFatal("--tdoku needs tdoku as a shared library: %s", qPrintable(library.errorString()));
    return tdoku;
}

struct Work {
    std::uint64_t solutions = 0;
    std::uint64_t guesses = 0;
    double seconds = 0;
};

/// Called in this process on puzzles in memory, so it is spared start-up, reading and printing.
Work runTdoku(Tdoku tdoku, std::span<const std::string> lines)
{
    Work work;
    std::array<char, 82> solution{};
    const double start = cpuSeconds();
    for (const std::string& line : lines) {
        std::size_t guesses = 0;
        work.solutions += tdoku(line.c_str(), 2, 0, solution.data(), &guesses);
        work.guesses += guesses;
    }
    work.seconds = cpuSeconds() - start;
    return work;
}

/// Nonet's and tdoku's guesses for each puzzle. The two must find as many solutions.
void printGuesses(Tdoku tdoku, std::span<const std::string> lines)
{
    Work ours;
    for (const std::string& line : lines) {
        const Solutions found = solve(classicFromLine(line).value(), {.keep = 0});
        ours.solutions += found.count;
        ours.guesses += found.guesses;
    }
    const Work theirs = runTdoku(tdoku, lines);
    if (ours.solutions != theirs.solutions)
        qFatal("tdoku and Nonet find different numbers of solutions.");
    const auto count = static_cast<double>(lines.size());
    std::printf(" %.1f, %.1f |", ours.guesses / count, theirs.guesses / count);
}

double timeOther(const QString& commandLine, const QString& input)
{
    const PuzzleFile output({});
    QStringList words = QProcess::splitCommand(commandLine);
    words.replaceInStrings("{in}", input).replaceInStrings("{out}", output.path());
    const Usage usage = measure({words.first(), words.mid(1)});
    if (usage.exitCode != 0)
        qFatal("%s failed.", qPrintable(commandLine));
    return usage.cpuSeconds;
}

/// The median seconds of Nonet, tdoku and the others.
std::vector<double> timeAll(const Peers& peers, Tdoku tdoku, std::span<const std::string> lines)
{
    const PuzzleFile file(lines);
    std::vector<std::vector<double>> samples(2 + peers.others.size());
    for (int turn = 0; turn < turns; ++turn) {
        samples[0].push_back(runSolve(1, file.path(), {}).cpuSeconds);
        samples[1].push_back(runTdoku(tdoku, lines).seconds);
        for (int other = 0; other < peers.others.size(); ++other)
            samples[2 + other].push_back(timeOther(peers.others[other], file.path()));
    }
    std::vector<double> medians(samples.size());
    std::ranges::transform(samples, medians.begin(),
                           [](const auto& times) { return percentile(times, 0.5); });
    return medians;
}

} // namespace

void compareWithPeers(const Peers& peers, bool disguise)
{
    const Tdoku tdoku = loadTdoku(peers.tdoku);
    std::printf("\nThousands of puzzles a second, %s, with %s\n\n| set | nonet-cli | tdoku |",
                disguise ? "permuted and relabelled" : "as published",
                std::string(nameOf(supportedVectorTargets().back())).c_str());
    for (const QString& other : peers.others)
        std::printf(" %s |", qPrintable(QFileInfo(QProcess::splitCommand(other)[0]).fileName()));
    std::printf(" to tdoku | to the best peer | guesses: Nonet, tdoku |\n|%s\n",
                qPrintable(QString(" --- |").repeated(6 + peers.others.size())));

    double productToTdoku = 1;
    double productToBest = 1;
    for (const auto& [name, count] : nineByNineSets) {
        const std::vector<std::string> lines =
            linesOf(readSet(name + QString(".txt")), count, disguise);
        const std::vector<double> seconds = timeAll(peers, tdoku, lines);

        std::printf("| %s |", name);
        for (const double time : seconds)
            std::printf(" %.1f |", count / time / 1000);
        const double toTdoku = seconds[1] / seconds[0];
        const double toBest = *std::min_element(seconds.begin() + 1, seconds.end()) / seconds[0];
        std::printf(" %.2f | %.2f |", toTdoku, toBest);
        printGuesses(tdoku, lines);
        std::puts("");
        productToTdoku *= toTdoku;
        productToBest *= toBest;
    }
    const double root = 1.0 / nineByNineSets.size();
    std::printf("| geometric mean |%s %.2f | %.2f | |\n",
                qPrintable(QString(" |").repeated(2 + peers.others.size())),
                std::pow(productToTdoku, root), std::pow(productToBest, root));
}

} // namespace nonet::bench
