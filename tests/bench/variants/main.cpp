// Solves the published puzzles with modern rules to a second solution, beside
// Interactive-Sudoku-Solver. Both are timed from the bare clues, set-up included. With
// --candidates it times their true candidates instead, and with --setting the rest of core/setting.

#include "core/formats/read.h"
#include "core/model/symbols.h"
#include "core/solve/solve.h"
#include "tests/bench/support/measure.h"
#include "tests/bench/variants/candidates.h"
#include "tests/bench/variants/setting.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QFile>

#include <cmath>
#include <cstdio>

using namespace nonet;
using namespace nonet::bench;

namespace {

constexpr int runs = 3;
constexpr double leastPeerMilliseconds = 20;

Puzzle puzzleOfLink(const QByteArray& link)
{
    const Entry entry = readFirst(link);
    if (!entry)
        qFatal("%s", qPrintable(entry.error().cause));
    return entry->puzzle;
}

double ourMilliseconds(const Puzzle& puzzle, const QByteArray& solution)
{
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        const ProcessorTimer timer;
        const Solutions found =
            solve({*Shape::make(puzzle.shape->layout()), puzzle.givens, puzzle.allowed});
        times.push_back(timer.milliseconds());
        if (found.count != 1 || toLine(found.grids.front()) != solution.toStdString())
            qFatal("A puzzle does not have its listed solution.");
    }
    return percentile(times, 0.5);
}

/// 0 if the peer lacks one of the rules.
double peerMilliseconds(Peer& peer, const Puzzle& puzzle)
{
    const QJsonObject answer = peer.ask(puzzle);
    if (answer["solutions"].toInt(1) != 1)
        qFatal("The peer was not given the same puzzle.");
    return answer["ms"].toDouble();
}

void timeSolving(const QList<QByteArrayList>& rows, const QString& checkout)
{
    Peer peer({checkout, QString::number(runs)});
    std::vector<double> ours;
    std::vector<double> ratios;
    double logarithms = 0;
    std::puts("| puzzle | Nonet, ms | peer, ms | times as fast |\n| --- | --- | --- | --- |");
    for (const QByteArrayList& row : rows) {
        const Puzzle puzzle = puzzleOfLink(row[7]);
        ours.push_back(ourMilliseconds(puzzle, row[5]));
        if (const double theirs = peerMilliseconds(peer, puzzle); theirs >= leastPeerMilliseconds) {
            logarithms += std::log(ratios.emplace_back(theirs / ours.back()));
            std::printf("| %s | %.1f | %.1f | %.2f |\n", row[0].data(), ours.back(), theirs,
                        ratios.back());
        }
    }
    std::printf("\nAll %zu puzzles: median %.2f ms, slowest %.0f ms.\n", ours.size(),
                percentile(ours, 0.5), std::ranges::max(ours));
    std::printf("The %zu that take the peer %.0f ms or more: geometric mean %.1f, least %.2f.\n",
                ratios.size(), leastPeerMilliseconds,
                std::exp(logarithms / static_cast<double>(ratios.size())),
                std::ranges::min(ratios));
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({
        {"peer", "A checkout of Interactive-Sudoku-Solver, which needs Node.js.", "path"},
        {"candidates", "Time the true candidates, with one clue taken away. The peer is optional."},
        {"setting", "Time the other questions of a setter, on every so many puzzles.", "number"},
        {"turns", "For --candidates: how many clues of each puzzle have a turn.", "number", "3"},
        {"seed", "For --candidates: chooses those clues.", "number", "1"},
    });
    parser.process(application);
    QFile table(sharedPath("data/variants/puzzles.tsv"));
    const bool hasTask =
        parser.isSet("peer") || parser.isSet("candidates") || parser.isSet("setting");
    if (!hasTask || !table.open(QIODevice::ReadOnly))
        parser.showHelp(2);
    QList<QByteArrayList> rows;
    while (!table.atEnd()) {
        if (const QByteArrayList row = table.readLine().trimmed().split('\t'); row[4] == "no")
            rows << row;
    }
    Random random(parser.value("seed").toULongLong());
    if (parser.isSet("setting")) {
        std::vector<Puzzle> sample;
        for (int row = 0; row < rows.size(); row += std::max(1, parser.value("setting").toInt()))
            sample.push_back(puzzleOfLink(rows[row][7]));
        timeSetting(sample, random);
        return 0;
    }
    if (!parser.isSet("candidates")) {
        timeSolving(rows, parser.value("peer"));
        return 0;
    }
    std::vector<Lessened> puzzles;
    for (const QByteArrayList& row : rows) {
        std::ranges::move(
            withAClueLess(row[0], puzzleOfLink(row[7]), parser.value("turns").toInt(), random),
            std::back_inserter(puzzles));
    }
    timeCandidates(puzzles, parser.value("peer"));
}
