// bench_window [--peer PATH]: launch time and memory beside a peer, idle processor time, and the
// time from a key to the repainted board.

#include "core/formats/read.h"
#include "core/generate/generate.h"
#include "tests/bench/launch/launch.h"
#include "tests/bench/support/measure.h"
#include "tests/support/disk.h"
#include "tests/support/virtual_desktop.h"
#include "ui/board/board_view.h"
#include "ui/window/desktop.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QThread>

#include <cstdio>

using namespace nonet;
using namespace nonet::bench;

namespace {

double processorMilliseconds(const QProcess& process)
{
    double nanoseconds = 0;
    for (const QFileInfo& thread :
         QDir(procPath(process) + "task").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        nanoseconds +=
            test::contentsOf(thread.filePath() + "/schedstat").split(' ').first().toDouble();
    return nanoseconds / 1e6;
}

void compareLaunches(const test::VirtualDesktop& desktop, const QString& peer)
{
    std::array<Launches, 2> both{{{programPath("nonet")}, {peer}}};
    for (int round = 0; round < 9; ++round) {
        for (Launches& launches : both)
            launch(desktop, launches);
    }
    for (const Launches& launches : both) {
        std::printf("%-14s launch %6.1f ms (median), peak %5.1f MiB\n",
                    qPrintable(QFileInfo(launches.program).fileName()), launches.median(),
                    launches.mebibytes);
    }
    std::printf("launch time, Nonet / peer: %.2f\n", both[0].median() / both[1].median());
}

void measureIdling(const test::VirtualDesktop& desktop)
{
    constexpr int seconds = 6;
    QProcess game;
    desktop.start(game, programPath("nonet"));
    desktop.focus(game);
    for (const char* state : {"clock running", "paused"}) {
        QThread::sleep(1);
        const double before = processorMilliseconds(game);
        QThread::sleep(seconds);
        std::printf("idle, %-13s %.2f ms of processor a second\n", state,
                    (processorMilliseconds(game) - before) / seconds);
        desktop.press({"Pause"});
    }
    game.kill();
    game.waitForFinished();
}

void measureKeys(Desktop& desktop, const char* name, const Puzzle& puzzle)
{
    desktop.session.put({.record = {.puzzle = puzzle,
                                    .details = {.level = Level::Easy},
                                    .moves = {{moves::FillNotes{}}}}});
    auto* board = desktop.window->findChild<BoardView*>();
    const auto timeKey = [&](Qt::Key key) {
        QElapsedTimer timer;
        timer.start();
        QKeyEvent event(QEvent::KeyPress, key, {});
        QCoreApplication::sendEvent(board, &event);
        // Paints, and waits until the X server has the picture.
        QGuiApplication::sync();
        return millisecondsOf(timer);
    };
    timeKey(Qt::Key_Right);
    std::vector<double> times;
    for (const Cell cell : desktop.document.game().position().emptyCells().toVector()) {
        desktop.document.select(Selection::only(cell));
        QGuiApplication::sync();
        times.push_back(timeKey(static_cast<Qt::Key>(Qt::Key_1 + indexOf(cell) % 9)));
        desktop.document.undo();
    }
    std::printf("key to board, %-26s median %.1f ms, 99th percentile %.1f ms\n", name,
                percentile(times, 0.5), percentile(times, 0.99));
}

/// The published puzzle whose clues cover the most cells, each counted once for every clue on it.
Puzzle busiestPublishedPuzzle()
{
    const auto busyness = [](const Puzzle& puzzle) {
        std::size_t cells = 0;
        for (const Clue& clue : puzzle.shape->clues())
            cells += clue.cells.size();
        return cells;
    };
    std::vector<Puzzle> puzzles;
    for (const QByteArray& line :
         test::contentsOf(sharedPath("data/variants/puzzles.tsv")).trimmed().split('\n')) {
        const QByteArrayList row = line.trimmed().split('\t');
        if (row.value(4) == "no")
            puzzles.push_back(readFirst(row[7])->puzzle);
    }
    if (puzzles.empty())
        qFatal("The published puzzles were not found.");
    return std::ranges::max(puzzles, {}, busyness);
}

} // namespace

int main(int argc, char** argv)
{
    const QString peer =
        argc == 3 && QByteArrayView(argv[1]) == "--peer" ? argv[2] : "/usr/games/gnome-sudoku";
    const test::VirtualDesktop screen;
    compareLaunches(screen, peer);
    measureIdling(screen);

    enter(screen);
    const QApplication application(argc, argv);
    Desktop desktop(screen.dataFolder(), screen.dataFolder() + "/settings.json");
    desktop.window->resize(1400, 1050);
    desktop.window->show();
    measureKeys(desktop, "9x9, all notes:", generate({.level = Level::Easy})->puzzle);
    measureKeys(desktop, "25x25, all notes:",
                generate({.shape = Shape::classic(25), .level = Level::Easy})->puzzle);
    measureKeys(desktop, "most clues, all notes:", busiestPublishedPuzzle());
    measureKeys(desktop, "empty 25x25, 15,625 notes:", emptyPuzzle(Shape::classic(25)));
}
