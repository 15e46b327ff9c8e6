#include "core/model/symbols.h"
#include "tests/ui/support/errands.h"
#include "ui/desk/card_view.h"
#include "ui/exchange/entry/entry_dialog.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QComboBox>

using namespace nonet;
using namespace nonet::test;

class TestEntry : public QObject {
    Q_OBJECT

    static EntryDialog& enterPuzzle(Player& player)
    {
        returnToWindow(player);
        Player::press(Qt::Key_E, Qt::ControlModifier);
        return awaitDialog<EntryDialog>(player);
    }

    static void type(const QString& keys) { QTest::keyClicks(QApplication::focusWidget(), keys); }
    static QString verdictOf(QDialog& dialog)
    {
        return dialog.findChild<CardView*>()->accessibleName();
    }
    static const Scene& sceneOf(QDialog& dialog) { return dialog.findChild<BoardView*>()->scene(); }

    static void dragOver(QDialog& dialog, const std::vector<int>& cells)
    {
        auto* board = dialog.findChild<BoardView*>();
        const auto at = [&](int cell) {
            return board->boardGeometry().cellRect(toCell(cell)).center().toPoint();
        };
        QTest::mousePress(board, Qt::LeftButton, {}, at(cells.front()));
        for (const int cell : cells)
            QTest::mouseMove(board, at(cell));
        QTest::mouseRelease(board, Qt::LeftButton, {}, at(cells.back()));
    }

private slots:
    void theVerdictFollowsTheTyping()
    {
        Player player(tiny.toStdString());
        EntryDialog& dialog = enterPuzzle(player);
        type("53 07");
        QTRY_VERIFY(verdictOf(dialog).startsWith("Several solutions"));
        type("5");
        QCOMPARE(sceneOf(dialog).conflicts, CellSet({toCell(0), toCell(5)}));
        QTRY_VERIFY(verdictOf(dialog).startsWith("No solution"));
        Player::press(Qt::Key_Backspace);
        Player::press(Qt::Key_Return);
        type(newspaper.mid(9));
        QTRY_VERIFY(verdictOf(dialog).startsWith("One solution"));
        Player::press(Qt::Key_Return);
        QTRY_COMPARE(givensOnTable(player), newspaper);
        QCOMPARE(filledCount(sceneOf(enterPuzzle(player)).puzzle.givens), 0);
    }

    void rowsEndedByEnterPlayExactlyThatPuzzle_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<bool>("cutsShort");
        QTest::addColumn<bool>("awaitsVerdicts");
        const auto withoutLastColumn = [](int size) {
            std::string line = toLine(solutionOf(emptyPuzzle(Shape::classic(size))));
            for (int row = 0; row < size; ++row)
                line[row * size + size - 1] = '.';
            return QString::fromStdString(line);
        };
        const QString solved = QString::fromStdString(toLine(solutionOf(puzzleOf(easyLine))));
        const QString blankRow(9, u'.');
        QTest::newRow("full rows") << newspaper << false << false;
        QTest::newRow("cut short") << newspaper << true << false;
        QTest::newRow("6x6") << withoutLastColumn(6) << true << true;
        QTest::newRow("an empty first row") << blankRow + solved.mid(9) << true << false;
        QTest::newRow("an empty row after a full one")
            << solved.left(36) + blankRow + solved.mid(45) << true << true;
        QTest::newRow("an empty last row") << solved.left(72) + blankRow << true << true;
        QTest::newRow("4x4") << tiny << true << false;
        QTest::newRow("12x12") << withoutLastColumn(12) << false << false;
    }

    void rowsEndedByEnterPlayExactlyThatPuzzle()
    {
        QFETCH(QString, line);
        QFETCH(bool, cutsShort);
        QFETCH(bool, awaitsVerdicts);
        const int size = puzzleOf(line.toStdString()).shape->size();
        Player player(mediumLine);
        EntryDialog& dialog = enterPuzzle(player);
        auto* boards = dialog.findChild<QComboBox*>();
        boards->setCurrentIndex(boards->findText(QString("%1×%1").arg(size), Qt::MatchEndsWith));
        for (int row = 0; row < size; ++row) {
            QVERIFY(dialog.isVisible());
            QString keys = line.mid(row * qsizetype{size}, size).toLower();
            while (cutsShort && keys.endsWith(u'.'))
                keys.chop(1);
            type(keys);
            if (awaitsVerdicts && row == size - 1)
                QTRY_VERIFY(verdictOf(dialog).startsWith("One solution"));
            Player::press(Qt::Key_Return);
        }
        QTRY_COMPARE(givensOnTable(player), line);
        QCOMPARE(player.document().game().movesPlayed(), 0);
    }

    void enterGoesOnThoughThePuzzleIsAlreadyUnique()
    {
        Player player(mediumLine);
        EntryDialog& dialog = enterPuzzle(player);
        QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_Home);
        type("1234\r3412\r2143");
        QTRY_VERIFY(verdictOf(dialog).startsWith("One solution"));
        type("\r43\r");
        QTRY_COMPARE(givensOnTable(player), "12343412214343..");
    }

    void theLastEnterLeavesAFlawedPuzzleToBeMended()
    {
        Player player(tiny.toStdString());
        EntryDialog& dialog = enterPuzzle(player);
        type("55" + QString(9, u'\r'));
        QTRY_VERIFY(verdictOf(dialog).startsWith("No solution"));
        type("\r");
        QVERIFY(dialog.isVisible());
    }

    void digitsReachTheBoardFromTheChoiceOfBoard()
    {
        Player player(tiny.toStdString());
        EntryDialog& dialog = enterPuzzle(player);
        dialog.findChild<QComboBox*>()->setFocus();
        type("6");
        type("4");
        QCOMPARE(toLine(sceneOf(dialog).puzzle.givens), "64" + std::string(79, '.'));
    }

    void theMouseAloneWillDo()
    {
        Player player(newspaper.toStdString());
        EntryDialog& dialog = enterPuzzle(player);
        QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_Home);
        for (const QChar cell : tiny)
            push(dialog, cell == u'.' ? QString("Blank") : QString(cell));
        QTRY_VERIFY(verdictOf(dialog).startsWith("One solution"));
        push(dialog, "&Play");
        QTRY_COMPARE(givensOnTable(player), tiny);
    }

    void aKillerIsDrawnCageByCage()
    {
        Player player(tiny.toStdString());
        EntryDialog& dialog = enterPuzzle(player);
        QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_Home);
        push(dialog, "&Cages");
        dragOver(dialog, {0, 1});
        type("9\r");
        QVERIFY2(verdictOf(dialog).contains("cannot add up to 9"), qPrintable(verdictOf(dialog)));
        type("3\r");
        Player::press(Qt::Key_Right, Qt::ShiftModifier);
        type("7\r");
        dragOver(dialog, {1, 5});
        type("6\r");
        QVERIFY(verdictOf(dialog).contains("Row 1, column 2 is in another cage"));
        dragOver(dialog, {4, 5, 6, 7});
        push(dialog, "1");
        push(dialog, "0");
        push(dialog, "Make cage");
        dragOver(dialog, {2});
        push(dialog, "Remove");
        QTRY_VERIFY(findButton(dialog, "&Play it as it is"));
        push(dialog, "&Play it as it is");
        const std::vector<Cage> expected{{3, {toCell(0), toCell(1)}},
                                         {10, {toCell(4), toCell(5), toCell(6), toCell(7)}}};
        QTRY_VERIFY(std::ranges::equal(player.document().game().shape().cages(), expected));
    }

    void aJigsawIsDrawnRegionByRegion()
    {
        Player player(tiny.toStdString());
        EntryDialog& dialog = enterPuzzle(player);
        QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_Home);
        push(dialog, "&Regions");
        dragOver(dialog, {0, 1, 2});
        type("\r");
        QVERIFY(verdictOf(dialog).contains("A region has 4 cells, and this one has 3."));
        for (const auto& region : {std::vector{4, 0, 1, 2}, {3, 7, 6, 5}, {8, 12, 13, 14}}) {
            QVERIFY(!findButton(dialog, "&Play")->isEnabled());
            dragOver(dialog, region);
            type("\r");
        }
        push(dialog, "&Givens");
        type("12344312.1");

        QTest::mouseClick(dialog.findChild<QAbstractButton*>("play"), Qt::LeftButton);
        const std::vector expected{0, 0, 0, 1, 0, 1, 1, 1, 2, 3, 3, 3, 2, 2, 2, 3};
        QTRY_COMPARE(player.document().game().shape().layout().regions, expected);
    }

    void otherRulesAreOffered()
    {
        Player player(tiny.toStdString());
        EntryDialog& dialog = enterPuzzle(player);
        QTest::keyClick(dialog.findChild<QCheckBox*>(), Qt::Key_Space);
        QCOMPARE(sceneOf(dialog).shape().houseCount(), 29);
        QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_End);
        QCOMPARE(sceneOf(dialog).shape().cellCount(), 369);
        QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_Up);
        QCOMPARE(sceneOf(dialog).shape().houseCount(), 31);
    }

    void closingKeepsWhatWasTyped()
    {
        Player player(tiny.toStdString());
        enterPuzzle(player);
        type("123");
        Player::press(Qt::Key_Z, Qt::ControlModifier);
        Player::press(Qt::Key_Escape);
        QVERIFY(!player.dialog<EntryDialog>());
        QCOMPARE(filledCount(sceneOf(enterPuzzle(player)).puzzle.givens), 2);
        QCOMPARE(givensOnTable(player), tiny);
    }

    void aPastedTypoIsFoundAndMended_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<int>("cell");
        QTest::addColumn<QString>("remedy");
        QTest::newRow("wrong digit") << "53..2...." << 4 << "Row 1, column 5: change 2 to 7";
        QTest::newRow("one cell off") << "53.7....." << 3 << "Row 1, column 4: move 7 right";
    }

    void aPastedTypoIsFoundAndMended()
    {
        QFETCH(QString, start);
        QFETCH(QString, remedy);
        Player player(tiny.toStdString());
        paste(player, start + newspaper.mid(9));
        QTRY_VERIFY(findButton(player.window(), "Find the typo"));
        player.push("Find the typo");
        auto& dialog = awaitDialog<EntryDialog>(player);
        QTRY_VERIFY2(findButton(dialog, remedy), qPrintable(verdictOf(dialog)));
        QTEST(indexOf(sceneOf(dialog).marks.frames.at(0).cell), "cell");
        push(dialog, remedy);
        QTRY_VERIFY(verdictOf(dialog).startsWith("One solution"));
        push(dialog, "&Play");
        QTRY_COMPARE(givensOnTable(player), newspaper);
    }

    void severalSolutionsAreMarkedAndCanBeSettledOrPlayed()
    {
        const QString open = "..343412..434321";
        Player player(tiny.toStdString());
        paste(player, open);
        QTRY_VERIFY(findButton(player.window(), "Show where"));
        player.push("Show where");
        auto& dialog = awaitDialog<EntryDialog>(player);
        QTRY_VERIFY(verdictOf(dialog).contains("differ"));
        QCOMPARE(CellSet(sceneOf(dialog).marks.tints.at(0).cells),
                 CellSet({toCell(0), toCell(1), toCell(8), toCell(9)}));
        push(dialog, "Row 1, column 1: add 1");
        QTRY_VERIFY(verdictOf(dialog).startsWith("One solution"));
        push(dialog, "Undo");
        QTRY_VERIFY(verdictOf(dialog).startsWith("Several solutions"));
        push(dialog, "&Play it as it is");
        QVERIFY(!player.dialog<EntryDialog>());
        QCOMPARE(givensOnTable(player), open);
    }
};

NONET_TEST(TestEntry, QApplication)
#include "entry_test.moc"
