#include "core/model/shape.h"
#include "tests/support/test.h"

using namespace nonet;

class TestShape : public QObject {
    Q_OBJECT

private slots:
    void classicBoards_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<int>("boxColumns");
        QTest::addColumn<int>("peers");
        QTest::newRow("4") << 4 << 2 << 7;
        QTest::newRow("6") << 6 << 3 << 12;
        QTest::newRow("8") << 8 << 4 << 17;
        QTest::newRow("9") << 9 << 3 << 20;
        QTest::newRow("10") << 10 << 5 << 22;
        QTest::newRow("12") << 12 << 4 << 28;
        QTest::newRow("16") << 16 << 4 << 39;
        QTest::newRow("25") << 25 << 5 << 64;
    }

    void classicBoards()
    {
        QFETCH(int, size);
        QFETCH(int, boxColumns);
        QFETCH(int, peers);
        const ShapePtr shape = Shape::classic(size);
        QVERIFY(shape->isClassic());
        QCOMPARE(shape->cellCount(), size * size);
        QCOMPARE(shape->houseCount(), 3 * size);
        QCOMPARE(shape->regionOf(toCell(boxColumns - 1)), 0);
        QCOMPARE(shape->regionOf(toCell(boxColumns)), 1);
        for (const Cell cell : shape->cells()) {
            QCOMPARE(shape->peers(cell).count(), peers);
            QCOMPARE(shape->cellAt(shape->locationOf(cell)), cell);
        }
    }

    void overlappingGridsShareTheirBoxes()
    {
        const ShapePtr samurai =
            *Shape::make({.grids = {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}});
        QCOMPARE(samurai->cellCount(), 369);
        QCOMPARE(samurai->houseCount(), 5 * 27 - 4);
        QVERIFY(!samurai->cellAt({0, 9}));
        QCOMPARE(samurai->cellAt({0, 12}), toCell(9));
        QCOMPARE(samurai->housesOf(*samurai->cellAt({6, 6})).size(), 5U);
    }

    void diagonalsAreHouses()
    {
        const ShapePtr shape = *Shape::make({.size = 4, .risingDiagonal = true});
        QVERIFY(!shape->isClassic());
        QVERIFY(shape->sees(toCell(3), toCell(12)));
        QVERIFY(!shape->sees(toCell(0), toCell(15)));
    }

    void regionsThatAreTheBoxesMakeAClassic()
    {
        const Layout layout{.size = 4, .regions = {3, 3, 0, 0, 3, 3, 0, 0, 1, 1, 2, 2, 1, 1, 2, 2}};
        QVERIFY((*Shape::make(layout))->isClassic());
    }

    void refusesBadLayouts_data()
    {
        using enum LayoutError::Cause;
        QTest::addColumn<Layout>("layout");
        QTest::addColumn<LayoutError>("error");
        const Cell a = toCell(0);
        const Cell b = toCell(1);
        QTest::newRow("too large") << Layout{.size = 36} << LayoutError{Size, 36};
        QTest::newRow("prime") << Layout{.size = 7} << LayoutError{NoBoxes, 7};
        QTest::newRow("grid off the boxes")
            << Layout{.grids = {{0, 0}, {1, 1}}} << LayoutError{Grids};
        QTest::newRow("short map") << Layout{.regions = {0, 1}} << LayoutError{RegionMap};
        QTest::newRow("one region")
            << Layout{.size = 4, .regions = std::vector(16, 0)} << LayoutError{RegionSize, 1};
        QTest::newRow("short house")
            << Layout{.extraHouses = {{a, b}}} << LayoutError{ExtraHouse, 1};
        QTest::newRow("cage outside") << Layout{.clues = cluesOf({{3, {toCell(81)}}})}
                                      << LayoutError{Clue, 1, ClueFault::NoCells};
        QTest::newRow("a cell twice") << Layout{.clues = cluesOf({{3, {a, b}}, {4, {b, b}}})}
                                      << LayoutError{Clue, 2, ClueFault::Repeat};
        QTest::newRow("sum") << Layout{.clues = cluesOf({{18, {a, b}}})}
                             << LayoutError{Clue, 1, ClueFault::Impossible};
    }

    void refusesBadLayouts()
    {
        QFETCH(Layout, layout);
        QFETCH(LayoutError, error);
        const auto shape = Shape::make(layout);
        QVERIFY(!shape);
        QCOMPARE(shape.error(), error);
    }
};

NONET_TEST(TestShape)
#include "shape_test.moc"
