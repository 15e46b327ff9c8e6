// bench_library [--peer PATH] [--games FOLDER]: what 10,000 stored games cost. With --games they
// are made in that folder, and used again by the next run.

#include "tests/bench/launch/launch.h"
#include "tests/bench/library/history.h"
#include "tests/bench/support/measure.h"
#include "ui/library/games/games_model.h"
#include "ui/library/games/games_view.h"
#include "ui/library/statistics/trend_chart.h"
#include "ui/window/desktop.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QMenuBar>
#include <QWindow>

#include <cstdio>

using namespace nonet;
using namespace nonet::bench;

namespace {

constexpr int gameCount = 10'000;

QString databaseIn(const QString& folder) { return folder + "/games.sqlite"; }

template <class Work>
double timed(Work work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return millisecondsOf(timer);
}

void report(const char* what, const std::vector<double>& times)
{
    std::printf("%-34s first %7.1f ms, median %7.1f ms\n", what, times.front(),
                percentile(times, 0.5));
}

void compareLaunches(const test::VirtualDesktop& full, const QString& peer)
{
    const test::VirtualDesktop bare;
    makeHistory(bare.dataFolder(), 1);
    Launches none{programPath("nonet")};
    Launches one = none;
    Launches many = none;
    Launches other{peer};
    const test::VirtualDesktop fresh;
    for (int round = 0; round < 15; ++round) {
        QDir(fresh.dataFolder()).removeRecursively();
        launch(fresh, none);
        launch(bare, one);
        launch(full, many);
        launch(bare, other);
    }
    const auto print = [&](const QString& name, const Launches& launches) {
        std::printf("launch, %-26s median %6.1f ms, peak %5.1f MiB; 10,000 games / this: %.2f\n",
                    qPrintable(name), launches.median(), launches.mebibytes,
                    many.median() / launches.median());
    };
    print("10,000 games", many);
    print("one game", one);
    print("no games", none);
    print(QFileInfo(peer).fileName(), other);
}

/// Runs the event loop until `isReady`, and then until the X server has the picture.
template <class Condition>
void awaitPicture(QWidget& widget, Condition isReady)
{
    while (!widget.window()->windowHandle()->isExposed() || !isReady())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QGuiApplication::sync();
}

void awaitRows(GamesView& view)
{
    const auto& model = static_cast<const GamesModel&>(*view.model());
    awaitPicture(view, [&] {
        const QRect area = view.viewport()->rect().adjusted(0, 0, 0, -1);
        const QModelIndex top = view.indexAt(area.topLeft());
        const QModelIndex bottom = view.indexAt(area.bottomLeft());
        bool isWhole = top.isValid() && bottom.isValid();
        for (int row = top.row(); isWhole && row <= bottom.row(); ++row)
            isWhole = model.summaryAt(row);
        return isWhole;
    });
}

void measureDialogs(const QString& folder)
{
    std::vector<double> lists;
    std::vector<double> jumps;
    std::vector<double> statistics;
    for (int round = 0; round < 9; ++round) {
        Desktop desktop(folder, folder + "/settings.json");
        QWidget& window = *desktop.window;
        window.show();
        awaitPicture(window, [] { return true; });
        const auto choose = [&](Qt::Key key) {
            for (QAction* action : desktop.window->menuBar()->findChildren<QAction*>()) {
                if (action->shortcut() == (Qt::CTRL | key))
                    action->trigger();
            }
        };
        lists.push_back(timed([&] {
            choose(Qt::Key_G);
            awaitRows(*window.findChild<GamesView*>());
        }));
        GamesView& view = *window.findChild<GamesView*>();
        jumps.push_back(timed([&] {
            view.scrollTo(view.model()->index(gameCount / 2, 0));
            awaitRows(view);
        }));
        view.window()->close();
        statistics.push_back(timed([&] {
            choose(Qt::Key_T);
            TrendChart& chart = *window.findChild<TrendChart*>();
            awaitPicture(chart, [&] { return chart.isVisible(); });
        }));
    }
    report("Games, until its rows are painted", lists);
    report("Games, a jump to the middle", jumps);
    report("Statistics, until it is painted", statistics);
}

void measureFiles(const QString& folder)
{
    const auto require = [](bool holds, const QString& problem) {
        if (!holds)
            qFatal("Not every game arrived. %s", qUtf8Printable(problem));
    };
    const auto print = [](const char* what, double milliseconds) {
        std::printf("%-34s %7.0f ms\n", what, milliseconds);
    };
    const QTemporaryDir scratch;
    const QString backup = scratch.filePath("backup");
    print("back up", timed([&] {
              const BackedUp backedUp = GameStore(folder).backUp(backup).result();
              require(backedUp.games == gameCount, backedUp.problem);
          }));
    GameStore empty(scratch.filePath("restored"));
    print("restore into an empty library", timed([&] {
              const Restored restored = empty.restore(backup).result();
              require(restored.added == gameCount, restored.problem);
          }));
    print("restore again", timed([&] {
              const Restored restored = empty.restore(backup).result();
              require(restored.known == gameCount, restored.problem);
          }));
    copyAsVersion1(folder, scratch.path());
    GameStore old(scratch.path());
    print("migrate from version 1", timed([&] {
              const GameStore::Loaded loaded = old.loadLast().result();
              require(loaded.game.has_value(), loaded.message);
          }));
    std::printf("database %.0f MiB, backup %.0f MiB\n",
                double(QFileInfo(databaseIn(folder)).size()) / (1 << 20),
                double(QFileInfo(backup).size()) / (1 << 20));
}

} // namespace

int main(int argc, char** argv)
{
    const QStringList arguments(argv + 1, argv + argc);
    const auto option = [&](const char* name, const QString& usual) {
        return arguments.contains(name) ? arguments.value(arguments.indexOf(name) + 1) : usual;
    };
    const test::VirtualDesktop screen;
    enter(screen);
    const QApplication application(argc, argv);

    const QTemporaryDir scratch;
    const QString games = option("--games", scratch.path());
    if (!QFile::exists(databaseIn(games)))
        makeHistory(games, gameCount);
    QDir(screen.dataFolder()).mkpath(".");
    QFile::copy(databaseIn(games), databaseIn(screen.dataFolder()));

    measureFiles(screen.dataFolder());
    compareLaunches(screen, option("--peer", "/usr/games/gnome-sudoku"));
    measureDialogs(screen.dataFolder());
}
