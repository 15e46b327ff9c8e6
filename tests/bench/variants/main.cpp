// Solves the published puzzles with modern rules to a second solution, beside
// Interactive-Sudoku-Solver. Both are timed from the bare clues, set-up included.

#include "core/formats/read.h"
#include "core/model/symbols.h"
#include "core/solve/solve.h"
#include "tests/bench/support/measure.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <cmath>
#include <cstdio>
#include <ctime>

using namespace nonet;
using namespace nonet::bench;

namespace {

constexpr int runs = 3;
constexpr double leastPeerMilliseconds = 20;

template <class Range, class Convert>
QJsonArray arrayOf(const Range& range, Convert convert)
{
    QJsonArray array;
    for (const auto& each : range)
        array.append(convert(each));
    return array;
}

QJsonObject clueFor(std::string_view rule, const std::vector<Cell>& cells,
                    const std::vector<int>& numbers)
{
    return {{"rule", QString::fromUtf8(rule)},
            {"cells", arrayOf(cells, indexOf)},
            {"numbers", arrayOf(numbers, std::identity())}};
}

QByteArray forPeer(const Puzzle& puzzle)
{
    const Shape& shape = *puzzle.shape;
    QJsonArray clues = arrayOf(shape.clues(), [](const Clue& clue) {
        return clueFor(clue.kind->id, clue.cells, clue.numbers);
    });
    QJsonArray regions;
    QJsonArray diagonals;
    for (const House& house : shape.houses()) {
        if (house.kind == HouseKind::Region)
            regions.append(arrayOf(house.cells, indexOf));
        else if (house.kind == HouseKind::Extra)
            clues.append(clueFor("extra-region", house.cells, {}));
        else if (house.kind == HouseKind::FallingDiagonal
                 || house.kind == HouseKind::RisingDiagonal)
            diagonals.append(house.kind == HouseKind::RisingDiagonal ? 1 : -1);
    }
    const auto optionsOf = [&](Cell cell) {
        const Digit given = puzzle.givens[cell];
        return arrayOf(given == noDigit ? puzzle.allowedIn(cell) : Digits{given},
                       [](int digit) { return digit; });
    };
    const QJsonObject root{{"size", shape.size()},
                           {"regions", regions},
                           {"diagonals", diagonals},
                           {"options", arrayOf(shape.cells(), optionsOf)},
                           {"clues", clues}};
    return QJsonDocument(root).toJson(QJsonDocument::Compact) + '\n';
}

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
        const std::clock_t start = std::clock();
        const Solutions found =
            solve({*Shape::make(puzzle.shape->layout()), puzzle.givens, puzzle.allowed});
        times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        if (found.count != 1 || toLine(found.grids.front()) != solution.toStdString())
            qFatal("A puzzle does not have its listed solution.");
    }
    return percentile(times, 0.5);
}

/// 0 if the peer lacks one of the rules.
double peerMilliseconds(QProcess& peer, const Puzzle& puzzle)
{
    peer.write(forPeer(puzzle));
    while (!peer.canReadLine()) {
        if (!peer.waitForReadyRead(-1))
            qFatal("The peer has stopped.");
    }
    const QJsonObject answer = QJsonDocument::fromJson(peer.readLine()).object();
    if (answer["solutions"].toInt(1) != 1)
        qFatal("The peer was not given the same puzzle.");
    return answer["ms"].toDouble();
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOption(
        {"peer", "A checkout of Interactive-Sudoku-Solver, which needs Node.js.", "path"});
    parser.process(application);
    QFile table(sharedPath("data/variants/puzzles.tsv"));
    if (!parser.isSet("peer") || !table.open(QIODevice::ReadOnly))
        parser.showHelp(2);

    QProcess peer;
    peer.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    peer.start("node", {NONET_PEER_DRIVER, parser.value("peer"), QString::number(runs)});
    std::vector<double> ours;
    std::vector<double> ratios;
    double logarithms = 0;
    std::puts("| puzzle | Nonet, ms | peer, ms | times as fast |\n| --- | --- | --- | --- |");
    while (!table.atEnd()) {
        const QByteArrayList row = table.readLine().trimmed().split('\t');
        if (row[4] != "no")
            continue;
        const Puzzle puzzle = puzzleOfLink(row[7]);
        ours.push_back(ourMilliseconds(puzzle, row[5]));
        if (const double theirs = peerMilliseconds(peer, puzzle); theirs >= leastPeerMilliseconds) {
            logarithms += std::log(ratios.emplace_back(theirs / ours.back()));
            std::printf("| %s | %.1f | %.1f | %.2f |\n", row[0].data(), ours.back(), theirs,
                        ratios.back());
        }
    }
    peer.closeWriteChannel();
    peer.waitForFinished();
    std::printf("\nAll %zu puzzles: median %.2f ms, slowest %.0f ms.\n", ours.size(),
                percentile(ours, 0.5), std::ranges::max(ours));
    std::printf("The %zu that take the peer %.0f ms or more: geometric mean %.1f, least %.2f.\n",
                ratios.size(), leastPeerMilliseconds,
                std::exp(logarithms / static_cast<double>(ratios.size())),
                std::ranges::min(ratios));
}
