#include "core/play/fog.h"
#include "tests/support/artwork.h"
#include "tests/support/drawn_puzzles.h"
#include "tests/support/test.h"
#include "tests/ui/print/web_suite.h"

#include <QGuiApplication>

using namespace nonet;

class TestWebAsDrawn : public test::WebSuite {
    Q_OBJECT

    QString labelOf(int index)
    {
        return browser()
            .evaluate(
                QString("document.querySelector('%1').getAttribute('aria-label')").arg(cell(index)))
            .toString();
    }

    /// Whether the artwork shows in the middle of a cell of a 4x4 board.
    bool isClear(int index)
    {
        return holds(QString("new OffscreenCanvas(1, 1).getContext('2d').isPointInPath(new Path2D("
                             "document.querySelector('#board clipPath path').getAttribute('d')), "
                             "%1.5, %2.5, 'evenodd')")
                         .arg(index % 4)
                         .arg(index / 4));
    }

private slots:
    void itFinishesByTheSettersSolution()
    {
        open({{test::purpleLinePuzzle(test::Answer::Given),
               {.description = "Purple is <b>odd</b>."}}});
        QCOMPARE(browser().text("#description"), "Purple is <b>odd</b>.");
        QVERIFY(browser().text("#rules").contains("Nonet checks: Rows, columns and boxes."));
        QVERIFY(labelOf(1).endsWith("In it is a line in purple, leading east."));
        const QString stroke = "getComputedStyle(document.querySelector('.artwork path')).stroke";
        QCOMPARE(browser().evaluate(stroke).toString(), "rgb(240, 103, 240)");
        browser().setDark(true);
        QVERIFY(browser().evaluate(stroke).toString() != "rgb(240, 103, 240)");

        for (const auto& [index, digit] : {std::pair(0, 2), {1, 1}, {8, 1}, {9, 2}})
            play(index, digit);
        QCOMPARE(browser().count(".conflict"), 0);
        QVERIFY(message().startsWith("The board is full, but something is wrong."));
        browser().click("#check");
        QCOMPARE(browser().count(".wrong"), 4);
        for (const auto& [index, digit] : {std::pair(0, 1), {1, 2}, {8, 2}, {9, 1}})
            play(index, digit);
        QVERIFY(message().startsWith("Solved in"));
    }

    void withoutASolutionItConfirmsNothing()
    {
        const Record record{test::purpleLinePuzzle(test::Answer::Withheld)};
        open({record, {test::openBoardPuzzle(test::Answer::Given)}});
        browser().click(".card");
        QTRY_COMPARE(browser().count("#board .cell"), 16);
        QCOMPARE(message(), "");
        QCOMPARE(browser().count("#reveal:disabled, #revealAll:disabled"), 2);
        browser().click("#check");
        QVERIFY(message().contains("cannot confirm your entries"));
        for (const auto& [index, digit] : {std::pair(0, 2), {1, 1}, {8, 1}, {9, 2}})
            play(index, digit);
        QVERIFY(message().contains("cannot confirm your answer"));
        browser().press("Escape");
        QTRY_VERIFY(browser().text(".status").endsWith("not confirmed"));
        QCOMPARE(browser().text("#tally"), "0 of 2 solved");
    }

    void anOpenBoardLeavesUncheckedCellsAlone()
    {
        open({{test::openBoardPuzzle(test::Answer::Given)}});
        QCOMPARE(browser().count("[data-left]"), 0);
        QCOMPARE(browser().text(".artwork text"), "5");
        QVERIFY(isInSight(".artwork text"));
        play(4, 4);
        browser().click("#reveal");
        QCOMPARE(valueIn(4), "4");
        browser().click("#check");
        QCOMPARE(browser().count(".wrong"), 0);
        browser().press("Delete");
        for (const auto& [index, digit] : {std::pair(0, 1), {1, 2}, {2, 2}, {3, 3}, {5, 1}})
            play(index, digit);
        QCOMPARE(message().left(9), "Solved in");
        QVERIFY(!message().contains("help"));
    }

    void fogClearsAsInTheWindow_data()
    {
        QTest::addColumn<bool>("hasTriggers");
        QTest::newRow("round each digit") << false;
        QTest::newRow("by triggers") << true;
    }

    void fogClearsAsInTheWindow()
    {
        QFETCH(bool, hasTriggers);
        Layout layout = test::foggedBoardWith(test::secretsInTheLowerHalf()).shape->layout();
        if (hasTriggers)
            layout.asDrawn->fog->triggers = {{{toCell(0), toCell(5)}, {toCell(14), toCell(3)}}};
        const Puzzle puzzle = emptyPuzzle(*Shape::make(layout));
        open({{puzzle}});
        Grid values(16);
        for (const auto& [index, digit] : {std::pair(0, 2), {0, 1}, {5, 4}, {15, 1}, {5, 3}}) {
            play(index, digit);
            values[toCell(index)] = digit;
            const CellSet fogged = fogOver(puzzle, values);
            for (int each = 0; each < 16; ++each) {
                QCOMPARE(isClear(each), !fogged.has(toCell(each)));
                QCOMPARE(labelOf(each).endsWith("; It is under fog."), fogged.has(toCell(each)));
            }
            QCOMPARE(labelOf(14).contains("secret"), !fogged.has(toCell(14)));
        }
        browser().reload();
        QVERIFY(isClear(15));
    }

    void aHiddenClueIsCheckedOnceItIsSeen()
    {
        const Clue cage = clueOf(Cage{3, {toCell(14), toCell(15)}});
        open({{test::foggedBoardWith({test::textAt({2.5, 2.5}, "4", 0.7)}, {cage})}});
        play(15, 3);
        QCOMPARE(browser().count(".conflict"), 0);
        QCOMPARE(browser().count(".artwork [hidden]"), 0);
        play(10, 4);
        QCOMPARE(browser().count("#cell-15.conflict"), 1);
        QCOMPARE(browser().count(".artwork [hidden]"), 1);
    }
};

NONET_TEST(TestWebAsDrawn, QGuiApplication)
#include "web_as_drawn_test.moc"
