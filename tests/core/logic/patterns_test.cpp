// Each pattern on a board that holds nothing else.

#include "core/logic/path.h"
#include "tests/core/logic/samples.h"
#include "tests/core/logic/sketches.h"
#include "tests/support/test.h"

using namespace nonet;
using test::sketched;

namespace {

QStringList resultsOf(const Position& position, const QString& technique)
{
    QStringList results;
    for (const Step& step : allSteps(position, *techniqueFromId(technique.toStdString())))
        results << test::resultOf(step, position.shape());
    return results;
}

} // namespace

class TestPatterns : public QObject {
    Q_OBJECT

private slots:
    void finds_data()
    {
        QTest::addColumn<QString>("sketch");
        QTest::addColumn<QString>("results");
        const auto row = [](const char* name, const char* sketch, const char* results) {
            QTest::newRow(name) << sketch << results;
        };
        row("full-house", "r1c1=1 r1c2=2 r1c3=3 r1c4=4 r1c5=5 r1c6=6 r1c7=7 r1c9=9", "r1c8=8");
        row("hidden-single", "r1c4=5 r2c7=5 r4c1=5 r7c2=5", "r3c3=5");
        row("naked-single", "r5c5:4", "r5c5=4");
        row("pointing", "box1/5:12", "r1c4-5 r1c5-5 r1c6-5 r1c7-5 r1c8-5 r1c9-5");
        row("claiming", "row1/5:12", "r2c1-5 r2c2-5 r2c3-5 r3c1-5 r3c2-5 r3c3-5");
        row("naked-pair", "r1c1:12 r1c9:12 row1/1:159 row1/2:169", "r1c5-1 r1c6-2");
        row("naked-pair in two houses", "r1c1:12 r1c2:12 row1/1:129 row1/2:12 box1/1:12 box1/2:129",
            "r1c9-1 r3c3-2");
        row("naked-triple", "r1c1:12 r1c4:23 r1c7:13 row1/1:179 row1/2:14 row1/3:47", "r1c9-1");
        row("naked-quad",
            "r1c1:12 r1c2:23 r1c4:34 r1c7:14 row1/1:179 row1/2:12 row1/3:24 row1/4:47", "r1c9-1");
        row("hidden-pair", "row1/1:15 row1/2:15 r1c1:123 r1c5:124", "r1c1-3 r1c5-4");
        row("hidden-triple", "row1/1:15 row1/2:59 row1/3:19 r1c1:137 r1c5:12 r1c9:23", "r1c1-7");
        row("hidden-quad",
            "row1/1:12 row1/2:25 row1/3:59 row1/4:19 r1c1:147 r1c2:12 r1c5:23 r1c9:34", "r1c1-7");
        row("x-wing", "row1/5:17 row4/5:17 col1/5:149 col7/5:124", "r2c7-5 r9c1-5");
        row("swordfish", "row1/5:14 row4/5:47 row7/5:17 col1/5:137 col4/5:145 col7/5:479",
            "r3c1-5 r5c4-5 r9c7-5");
        row("finned-x-wing", "row1/5:17 row4/5:178", "r5c7-5 r6c7-5");
        row("finned-x-wing sashimi", "row1/5:17 row4/5:189", "r5c7-5 r6c7-5");
        row("finned-x-wing siamese", "row1/5:17 row4/5:18",
            "r2c8-5 r3c8-5|r2c8-5 r3c8-5 r5c7-5 r6c7-5|r5c7-5 r6c7-5");
        row("finned-swordfish", "row1/5:14 row4/5:47 row7/5:1789", "r8c7-5 r9c7-5");
        row("skyscraper", "row1/5:17 row4/5:18", "r2c8-5 r3c8-5 r5c7-5 r6c7-5");
        row("two-string-kite", "row1/5:27 col1/5:38", "r8c7-5");
        row("turbot-fish", "box1/5:15 row7/5:27", "r1c7-5");
        row("empty-rectangle", "box1/5:2347 col7/5:18", "r8c1-5");
        row("xy-wing", "r1c1:12 r1c7:13 r7c1:23", "r7c7-3");
        row("xyz-wing", "r1c1:123 r1c7:13 r2c2:23", "r1c2-3 r1c3-3");
        row("w-wing", "r1c1:12 r5c7:12 row9/1:17", "r1c7-2 r5c1-2");
        row("unique-rectangle 1", "r1c1:12 r1c4:12 r2c1:12", "r2c4-1 r2c4-2");
        row("unique-rectangle 2", "r1c1:12 r1c4:12 r2c1:123 r2c4:123 row2/3:149", "r2c9-3");
        row("unique-rectangle 3", "r1c1:12 r1c4:12 r2c1:123 r2c4:124 r2c7:34 row2/3:179 row2/4:47",
            "r2c9-3");
        row("unique-rectangle 4", "r1c1:12 r1c4:12 row2/1:14", "r2c1-2 r2c4-2");
        row("unique-rectangle 6", "r1c1:12 r2c4:12 row1/1:14 row2/1:14", "r1c4-1 r2c1-1");
        row("unique-rectangle in four boxes", "r1c1:12 r1c4:12 r4c1:12", "");
        row("hidden-rectangle", "r1c1:12 row2/1:14 col4/1:12", "r2c4-2");
        row("avoidable-rectangle 1", "r1c1=1 r1c4=2 r2c1=2", "r2c4-1");
        row("avoidable-rectangle 2", "r1c1=1 r1c4=2 r2c1:23 r2c4:13 row2/3:149", "r2c9-3");
        row("unique-loop", "r1c1:12 r1c4:12 r2c4:12 r2c7:12 r3c7:12", "r3c1-1 r3c1-2");
    }

    void finds()
    {
        QFETCH(QString, sketch);
        QFETCH(QString, results);
        const Position position = sketched(emptyPuzzle(Shape::classic(9)), sketch);
        QStringList found =
            resultsOf(position, QString(QTest::currentDataTag()).section(u' ', 0, 0));
        found.sort();
        QCOMPARE(found.join(u'|'), results);
    }

    void aRectangleNeedsRulesThatAllowTheSwap_data()
    {
        QTest::addColumn<Layout>("layout");
        QTest::addColumn<bool>("allowed");
        const auto cage = [](int one, int other) { return Cage{0, {toCell(one), toCell(other)}}; };
        QTest::newRow("classic") << Layout{} << true;
        QTest::newRow("a corner on a diagonal") << Layout{.fallingDiagonal = true} << false;
        QTest::newRow("no corner on the diagonal") << Layout{.risingDiagonal = true} << true;
        QTest::newRow("one corner in a cage") << Layout{.clues = cluesOf({cage(0, 1)})} << false;
        QTest::newRow("two corners in a cage") << Layout{.clues = cluesOf({cage(0, 9)})} << true;
    }

    void aRectangleNeedsRulesThatAllowTheSwap()
    {
        QFETCH(Layout, layout);
        QFETCH(bool, allowed);
        const Position position =
            sketched(emptyPuzzle(*Shape::make(layout)), "r1c1:12 r1c4:12 r2c1:12");
        QCOMPARE(resultsOf(position, "unique-rectangle").size(), allowed ? 1 : 0);
    }

    void aDigitAlreadyOnADiagonalIsNotLockedInTheCorners()
    {
        const Puzzle small = emptyPuzzle(*Shape::make({.size = 6, .fallingDiagonal = true}));
        QCOMPARE(resultsOf(sketched(small, "r1c1=1 r4c5:12 r5c4:12"), "unique-rectangle"),
                 QStringList());
    }

    void aRectangleNeedsAPuzzleThatAllowsTheSwap()
    {
        const Puzzle empty = emptyPuzzle(Shape::classic(9));
        Position ambiguous = sketched(empty, "r1c1:12 r1c4:12 r2c1:12");
        ambiguous.setUnique(false);
        QVERIFY(resultsOf(ambiguous, "unique-rectangle").isEmpty());

        Puzzle sukaku = empty;
        sukaku.allowed = CellMap<Digits>(81, Digits::upTo(9));
        sukaku.allowed[toCell(12)].remove(2);
        QVERIFY(
            resultsOf(sketched(sukaku, "r1c1:12 r1c4:12 r2c1:12"), "unique-rectangle").isEmpty());

        Puzzle withGiven = empty;
        withGiven.givens[toCell(0)] = 1;
        QVERIFY(resultsOf(sketched(withGiven, "r1c4=2 r2c1=2"), "avoidable-rectangle").isEmpty());
    }

    void findsInCages_data()
    {
        QTest::addColumn<QString>("cages");
        QTest::addColumn<QString>("sketch");
        QTest::addColumn<QString>("results");
        const auto row = [](const char* name, const char* cages, const char* sketch,
                            const char* results) {
            QTest::newRow(name) << cages << sketch << results;
        };
        row("cage-combination last cell", "9:0,1", "r1c1=4", "r1c2=5");
        row("cage-combination by sum", "17:0,1", "r1c1:789 r1c2:189", "r1c1-7 r1c2-1");
        row("cage-combination by candidates", "10:0,1", "r1c1:12 r1c2:189", "r1c2-1");
        row("cage-value held", "8:2,3,4", "row1/1:3459 r1c3:1235 r1c4:1234 r1c5:12345", "r1c9-1");
        row("cage-value forced", "10:2,3", "row1/1:34 r1c3:149 r1c4:169", "r1c3-4 r1c4-6");
        row("innie-outie innie", "20:0,1,2,3 18:4,5,6,7", "r9c9:12", "r1c9=7");
        row("innie-outie outie", "20:0,1,2,3 28:4,5,6,7,8,17", "r9c9:12", "r2c9=3");
        row("innie-outie two rows", "40:0,1,2,3,9,10,11,12 45:4,5,6,7,8,13,14,15,16", "r9c9:12",
            "r2c9=5");
        row("innie-outie-sum", "41:0,1,2,3,4,5,6", "r1c8:123 r1c9:134", "r1c8-2 r1c9-4");
        row("cage-bounds least", "9:0,1,2", "r1c1:17 r1c2:1239 r1c3:234", "r1c1-7 r1c2-9");
        row("cage-bounds greatest", "20:0,1,2", "r1c1:249 r1c2:78 r1c3:78", "r1c1-2 r1c1-4 r1c1-9");
        row("cage-overlap", "5:0,1 7:3,4",
            "r1c1:14 r1c2:14 r1c4:2345 r1c5:2345 row1/1:12 row1/4:1245 box1/1:12 box1/4:12 "
            "row1/2:45 row1/5:45 box2/2:12 box2/5:12",
            "r1c4-3 r1c4-4 r1c5-3 r1c5-4");
        row("innie-outie-difference", "20:0,1,2,3 26:4,5,6,7,16", "r1c9:1289 r2c8:239", "r1c9-9");
    }

    void findsInCages()
    {
        QFETCH(QString, cages);
        QFETCH(QString, sketch);
        const Position position = sketched(test::withCages(cages), sketch);
        const QString technique = QString(QTest::currentDataTag()).section(u' ', 0, 0);
        QTEST(resultsOf(position, technique).join(u'|'), "results");
    }

    void leftoversMatch()
    {
        // The first region is row 1 but for its last cell, and r2c1 instead.
        const Layout layout{.size = 4, .regions = {0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3}};
        const Puzzle puzzle = emptyPuzzle(*Shape::make(layout));
        QCOMPARE(resultsOf(sketched(puzzle, "r1c4:12"), "law-of-leftovers"),
                 QStringList{"r2c1-3 r2c1-4"});
        QVERIFY(resultsOf(sketched(puzzle, "r1c4=3"), "law-of-leftovers").contains("r2c1=3"));
    }

    void aDiagonalCarriesAClaimRoundACorner()
    {
        const Puzzle puzzle = emptyPuzzle(*Shape::make({.fallingDiagonal = true}));
        QCOMPARE(resultsOf(sketched(puzzle, "row1/5:17"), "claiming"), QStringList{"r7c7-5"});
    }
};

NONET_TEST(TestPatterns)
#include "patterns_test.moc"
