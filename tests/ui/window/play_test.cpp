#include "tests/ui/support/player.h"

#include <QAbstractButton>

using namespace nonet;
using test::Player;

class TestPlay : public QObject {
    Q_OBJECT

    static constexpr std::string_view small = "1..4.4.22.4..3.1";

private slots:
    void aFirstLaunchShowsAPuzzleWithTheBoardFocused()
    {
        Player player;
        QVERIFY(filledCount(player.document().game().puzzle().givens) >= 28);
        QVERIFY(player.board().hasFocus());
        QCOMPARE(player.board().scene().selection, Selection::only(player.cell(1, 1)));
    }

    void keysWriteOnEachLayer()
    {
        Player player(small);
        Player::press(Qt::Key_Right);
        Player::press(Qt::Key_2, Qt::ControlModifier);
        Player::press(Qt::Key_3, Qt::ShiftModifier);
        Player::press(Qt::Key_9, Qt::ControlModifier | Qt::ShiftModifier);
        Player::press(Qt::Key_2);
        QCOMPARE(player.at(1, 2), (CellState{2, {2}, {3}, {9}}));
        for (const int key : {Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_0})
            Player::press(key);
        QCOMPARE(player.at(1, 2), CellState{.colours = {9}});

        for (const int key : {Qt::Key_Space, Qt::Key_1, Qt::Key_Space, Qt::Key_2, Qt::Key_Space,
                              Qt::Key_3, Qt::Key_Space, Qt::Key_4})
            Player::press(key);
        QCOMPARE(player.at(1, 2), (CellState{4, {1}, {2}, {3, 9}}));
    }

    void lettersAreValuesOnLargeBoards()
    {
        Player player(std::string(625, '.'));
        Player::press(Qt::Key_H, Qt::ShiftModifier);
        Player::press(Qt::Key_P);
        QCOMPARE(player.at(1, 1), (CellState{.value = 25, .corner = {17}}));
        Player::press(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(player.document().selection().cells.count(), 625);
    }

    void digitsPlayWhereverTheFocusIs()
    {
        Player player(small);
        Player::press(Qt::Key_Right);
        Player::press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget(), test::findButton(player.window(), "Digit"));
        Player::press(Qt::Key_2);
        QCOMPARE(player.at(1, 2).value, 2);
    }

    void givensCannotBeChanged()
    {
        Player player(small);
        Player::press(Qt::Key_3);
        Player::press(Qt::Key_Delete);
        QCOMPARE(player.at(1, 1).value, 1);
        QVERIFY(!player.document().game().canUndo());
    }

    void aConflictIsMarkedAtBothEndsAndSaid()
    {
        Player player(small);
        player.enter(player.cell(1, 3), 1);
        QCOMPARE(player.board().scene().conflicts, (CellSet{player.cell(1, 1), player.cell(1, 3)}));
        QCOMPARE(player.said("conflict"), "Row 1 already has a 1.");
        Player::press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(player.board().scene().conflicts.empty());
        QCOMPARE(player.said("conflict"), "");
    }

    void cagesShowTheirConflictsCombinationsAndSums()
    {
        Player player;
        const Layout layout{
            .clues = cluesOf({{7, {toCell(0), toCell(1)}}, {17, {toCell(2), toCell(3)}}})};
        player.open({emptyPuzzle(*Shape::make(layout))});
        player.click(1, 1);
        QTRY_COMPARE(player.said().left(17), "About this puzzle");
        Player::press(Qt::Key_Escape);
        QCOMPARE(player.said("combinations"), "The 7 cage can be:");
        for (int times = 0; times < 3; ++times)
            Player::press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(player.said("sums"),
                 "These 4 cells add up to 24. That leaves 21 for the rest of row 1.");

        player.enter(player.cell(1, 1), 8);
        QCOMPARE(player.said("conflict"), "The 7 cage already adds up to 8, and is not yet full.");
        QCOMPARE(player.said("combinations"), "No combination is left for the 7 cage.");
        Player::press(Qt::Key_2);
        player.enter(player.cell(1, 2), 4);
        QCOMPARE(player.said("conflict"), "The 7 cage is full, but adds up to 6.");
        QCOMPARE(player.board().scene().conflicts, (CellSet{player.cell(1, 1), player.cell(1, 2)}));
    }

    void selectsSeveralCells()
    {
        Player player(small);
        const auto selected = [&] { return player.document().selection().cells; };
        Player::press(Qt::Key_Right, Qt::ShiftModifier);
        Player::press(Qt::Key_Down, Qt::ControlModifier);
        player.click(4, 4, Qt::ShiftModifier);
        player.click(1, 1, Qt::ControlModifier);
        QCOMPARE(selected(), (CellSet{player.cell(1, 2), player.cell(2, 2), player.cell(4, 4)}));

        QTest::mousePress(&player.board(), Qt::LeftButton, {}, player.centreOf(player.cell(1, 1)));
        QTest::mouseMove(&player.board(), player.centreOf(player.cell(3, 3)));
        QTest::mouseRelease(&player.board(), Qt::LeftButton, {},
                            player.centreOf(player.cell(3, 3)));
        QCOMPARE(selected(), (CellSet{player.cell(1, 1), player.cell(2, 2), player.cell(3, 3)}));

        QTest::mouseDClick(&player.board(), Qt::LeftButton, {}, player.centreOf(player.cell(1, 4)));
        QCOMPARE(selected(), (CellSet{player.cell(1, 4), player.cell(2, 2), player.cell(3, 3)}));
    }

    void oneActionIsOneUndo()
    {
        Player player(small);
        Player::press(Qt::Key_F, Qt::ControlModifier);
        const Board noted = player.document().game().board();
        QCOMPARE(player.at(1, 2).centre, Digits{2});
        Player::press(Qt::Key_A, Qt::ControlModifier);
        Player::press(Qt::Key_3);
        const Board filled = player.document().game().board();
        player.choose("Restart");
        QCOMPARE(player.document().game().board(), startingBoard(test::puzzleOf(small)));

        Player::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.document().game().board(), filled);
        Player::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.document().game().board(), noted);
        Player::press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(player.document().game().board(), filled);
    }

    void theMouseAlonePlaysToTheNextGame()
    {
        Player player(small);
        QCOMPARE(test::findButton(player.window(), "3")->accessibleDescription().left(1), "3");
        player.click(1, 2);
        player.push("Note");
        player.push("3");
        QCOMPARE(player.at(1, 2).centre, Digits{3});
        player.push("Clear");
        player.push("Undo");
        player.push("Redo");
        QCOMPARE(player.at(1, 2), CellState());

        player.push("Digit");
        const Grid solution = test::solutionOf(test::puzzleOf(small));
        for (const Cell cell : player.document().game().position().emptyCells().toVector()) {
            player.click(cell);
            player.push(QString::number(solution[cell]));
        }
        QCOMPARE(test::findButton(player.window(), "3")->accessibleDescription().left(1), "0");
        QVERIFY2(player.said().contains("all on your own"), qPrintable(player.said()));
        QVERIFY(!player.document().isClockRunning());
        player.push("Next game");
        QTRY_COMPARE(player.document().game().shape().size(), 9);
        QVERIFY(player.board().hasFocus());
    }

    void pausingHidesTheBoardAndStopsTheClock()
    {
        Player player(small);
        player.click(1, 2);
        QVERIFY(player.document().isClockRunning());
        player.push("Pause");
        QVERIFY(player.board().scene().hidden && !player.document().isClockRunning());
        Player::press(Qt::Key_2);
        QCOMPARE(player.at(1, 2).value, noDigit);
        player.click(1, 2);
        QVERIFY(!player.board().scene().hidden && player.document().isClockRunning());
    }

    void theClockRestsWhileMinimised()
    {
        Player player(small);
        player.window().showMinimized();
        QTRY_VERIFY(!player.document().isClockRunning());
        player.window().showNormal();
        QTRY_VERIFY(player.document().isClockRunning());
    }

    void aLaterLaunchResumesTheGame()
    {
        Player player(small);
        player.enter(player.cell(1, 2), 2);
        player.enter(player.cell(1, 3), 3, Qt::ControlModifier);
        Player::press(Qt::Key_Z, Qt::ControlModifier);
        const Record before = player.document().record();
        player.relaunch();
        QCOMPARE(player.document().record().moves, before.moves);
        QVERIFY(player.document().elapsed() >= before.elapsed);
        Player::press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(player.at(1, 3).centre, Digits{3});
    }

    void aPuzzleNamedAtLaunchKeepsTheGameThatWasOpen()
    {
        Player player(small);
        player.enter(player.cell(1, 2), 2);
        const QString before = player.document().id();
        player.relaunch();
        player.window().showWith(QString::fromUtf8(test::mediumLine));
        QTRY_COMPARE(player.document().game().puzzle(), test::puzzleOf(test::mediumLine));
        QTRY_COMPARE(player.document().game().record().details.level, Level::Medium);

        player.desktop().session.resume(before);
        QTRY_COMPARE(player.document().id(), before);
        QCOMPARE(player.at(1, 2).value, 2);
    }

    void zoomKeepsTheSelectionInView()
    {
        Player player(std::string(625, '.'));
        const double pitch = player.board().boardGeometry().pitch();
        for (int times = 0; times < 3; ++times)
            Player::press(Qt::Key_Plus, Qt::ControlModifier);
        QVERIFY(player.board().boardGeometry().pitch() > 2 * pitch);
        Player::press(Qt::Key_Left);
        Player::press(Qt::Key_Up);
        QVERIFY(player.board().rect().contains(player.centreOf(player.cell(25, 25))));
    }
};

NONET_TEST(TestPlay, QApplication)
#include "play_test.moc"
