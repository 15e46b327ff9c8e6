#include "core/formats/write.h"
#include "tests/ui/support/errands.h"
#include "ui/exchange/entry/entry_dialog.h"
#include "ui/exchange/list/list_dialog.h"
#include "ui/exchange/list/list_view.h"

#include <ctime>

using namespace nonet;
using test::Player;

/// Work that nobody asked for ends.
class TestRest : public QObject {
    Q_OBJECT

    /// A 25x25 killer without givens, which keeps a solver busy for minutes.
    static Puzzle hardPuzzle()
    {
        constexpr int size = 25;
        std::vector<Cage> cages;
        for (int column = 0; column < size; ++column) {
            for (int first = 0; first < size; first += 5) {
                Cage& cage = cages.emplace_back();
                for (int step = 0; step < 5; ++step) {
                    const int row = first + step;
                    cage.cells.push_back(toCell(row * size + column));
                    cage.sum += (row * 5 + row / 5 + column) * 7 % size + 1;
                }
            }
        }
        return emptyPuzzle(*Shape::make({.size = size, .clues = cluesOf(cages)}));
    }

    /// Whether all threads together use next to no time, for longer than any lull between jobs.
    static bool isResting()
    {
        const std::clock_t before = std::clock();
        QTest::qWait(500);
        return std::clock() - before < CLOCKS_PER_SEC / 20;
    }

    static bool comesToRest() { return QTest::qWaitFor(isResting, 30'000); }

private slots:
    void afterOpeningAHardPuzzleAndAfterAMove()
    {
        Player player;
        player.prefer(&Preferences::mistakes, MistakeDisplay::AgainstSolution);
        player.open({hardPuzzle()});
        QTRY_VERIFY_WITH_TIMEOUT(player.said().startsWith("Only conflicts are marked"), 30'000);
        QVERIFY(comesToRest());
        player.enter(Cell{}, 1);
        QVERIFY(comesToRest());

        player.push("Keep searching");
        QTRY_VERIFY(!isResting());
        player.open({test::puzzleOf(test::easyLine)});
        QVERIFY(comesToRest());
    }

    void inAListOfPuzzles()
    {
        Player player;
        const std::vector<Record> records{{hardPuzzle()}, {test::puzzleOf(test::mediumLine)}};
        test::paste(player, writePuzzles(*findFormat("json"), records)->bytes);
        const auto* view = test::awaitDialog<ListDialog>(player).findChild<PuzzleListView*>();
        const auto levelAt = [&](int row) {
            return view->model()->index(row, 0).data(PuzzleListModel::LevelRole).toString();
        };
        QTRY_COMPARE_WITH_TIMEOUT(levelAt(0), "Not graded", 30'000);
        QTRY_COMPARE(levelAt(1), "Medium");
        QVERIFY(comesToRest());
    }

    void whileAPuzzleIsEnteredAndOnceItsDialogIsClosed()
    {
        Player player;
        EntryDialog dialog({hardPuzzle()}, {}, &player.window());
        dialog.open();
        QTRY_VERIFY_WITH_TIMEOUT(test::findButton(dialog, "Keep searching"), 30'000);
        QVERIFY(comesToRest());
        test::push(dialog, "Keep searching");
        QTRY_VERIFY(!isResting());
        test::push(dialog, "Cancel");
        QVERIFY(comesToRest());
    }
};

NONET_TEST(TestRest, QApplication)
#include "rest_test.moc"
