#include "core/proofread/layout_draft.h"
#include "core/rules/rule.h"
#include "tests/support/test.h"

using namespace nonet;
using Cause = DrawingFault::Cause;

class TestSketch : public QObject {
    Q_OBJECT

    static CellSet cellsOf(const QList<int>& indexes)
    {
        CellSet cells;
        for (const int index : indexes)
            cells.add(toCell(index));
        return cells;
    }

    static LayoutDraft blank() { return LayoutDraft(emptyPuzzle(Shape::classic(4))); }

private slots:
    void faults_data()
    {
        // The top row is a region and a cage already. A sum of -1 draws a region.
        QTest::addColumn<QList<int>>("cells");
        QTest::addColumn<int>("sum");
        QTest::addColumn<Cause>("cause");
        QTest::newRow("small region") << QList{4, 5, 6} << -1 << Cause::RegionSize;
        QTest::newRow("split region") << QList{4, 5, 10, 11} << -1 << Cause::Disconnected;
        QTest::newRow("region on region") << QList{3, 7, 11, 15} << -1 << Cause::RegionOverlap;
        QTest::newRow("large cage") << QList{4, 5, 6, 7, 8} << 10 << Cause::CageSize;
        QTest::newRow("cage round the edge") << QList{7, 8} << 3 << Cause::Disconnected;
        QTest::newRow("cage on cage") << QList{0, 4} << 3 << Cause::CageOverlap;
        QTest::newRow("low sum") << QList{4, 5} << 2 << Cause::CageSum;
        QTest::newRow("high sum") << QList{4, 5} << 8 << Cause::CageSum;
    }

    void faults()
    {
        QFETCH(QList<int>, cells);
        QFETCH(int, sum);
        const CellSet row = cellsOf({0, 1, 2, 3});
        const LayoutDraft sketch = *blank().withRegion(row)->withCage(row, 10);
        const auto drawn =
            sum < 0 ? sketch.withRegion(cellsOf(cells)) : sketch.withCage(cellsOf(cells), sum);
        QVERIFY(!drawn);
        QTEST(drawn.error().cause, "cause");
    }

    void regionsReplaceTheBoxesOnlyWhileTheyAreWhole()
    {
        const LayoutDraft two =
            *blank().withRegion(cellsOf({0, 1, 2, 4}))->withRegion(cellsOf({3, 5, 6, 7}));
        QVERIFY(two.lacksRegions() && two.puzzle().shape->isClassic());
        const LayoutDraft whole = *two.withRegion(cellsOf({8, 12, 13, 14}));
        QVERIFY(!whole.lacksRegions() && !whole.puzzle().shape->isClassic());
        QCOMPARE(LayoutDraft(whole.puzzle()), whole);
        QCOMPARE(whole.withoutRegionsAt(cellsOf({8, 15})), two);
    }

    void regionsThatNoClueCouldKeepAreRefused()
    {
        const Clue line{&findRule("region-sum")->kind, cellsOf({0, 1, 2, 3}).toVector()};
        const LayoutDraft lined(emptyPuzzle(*Shape::make({.size = 4, .clues = {line}})));
        const auto drawn = lined.withRegion(cellsOf({0, 1, 2, 4}))
                               ->withRegion(cellsOf({3, 5, 6, 7}))
                               ->withRegion(cellsOf({8, 12, 13, 14}));
        QVERIFY(!drawn);
        QCOMPARE(drawn.error().cause, Cause::RegionsBreakClue);
    }

    void theSameCellsGetANewSum()
    {
        const CellSet pair = cellsOf({0, 1});
        QCOMPARE(*blank().withCage(pair, 3)->withCage(pair, 5), *blank().withCage(pair, 5));
        QCOMPARE(blank().withCage(pair, 3)->withoutClues([](const Clue&) { return true; }),
                 blank());
    }
};

NONET_TEST(TestSketch)
#include "layout_draft_test.moc"
