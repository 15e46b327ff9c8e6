#include "core/model/breach.h"
#include "core/model/cage_totals.h"
#include "tests/support/test.h"

using namespace nonet;

class TestCageCheck : public QObject {
    Q_OBJECT

    // An L of three cells whose ends share no house, and a pair in the last row.
    const std::vector<Cell> bend_{toCell(2), toCell(3), toCell(12)};
    const std::vector<Cell> pair_{toCell(72), toCell(73)};
    const Puzzle puzzle_ = emptyPuzzle(*Shape::make({.clues = cluesOf({{10, bend_}, {9, pair_}})}));

    Grid withBend(const QList<int>& values) const
    {
        Grid grid(81);
        for (int i = 0; i < values.size(); ++i)
            grid[bend_[i]] = values[i];
        return grid;
    }

private slots:
    void findsEachKindOfConflict_data()
    {
        using Found = std::vector<Breach>;
        QTest::addColumn<QList<int>>("values");
        QTest::addColumn<Found>("expected");
        QTest::newRow("under way") << QList{2, 7} << Found();
        QTest::newRow("only out of reach") << QList{8} << Found();
        QTest::newRow("right") << QList{2, 7, 1} << Found();
        QTest::newRow("repeat") << QList{2, 0, 2} << Found{{0, {bend_[0], bend_[2]}, 2}};
        QTest::newRow("no room left")
            << QList{3, 7} << Found{{0, {bend_[0], bend_[1]}, noDigit, true}};
        QTest::newRow("full and short") << QList{1, 2, 3} << Found{{0, bend_, noDigit, true}};
    }

    void findsEachKindOfConflict()
    {
        QFETCH(QList<int>, values);
        QTEST(findBreaches(*puzzle_.shape, withBend(values)), "expected");
    }

    void listsTheCombinationsThatAreStillOpen()
    {
        using Sets = std::vector<Digits>;
        const Cage& cage = puzzle_.shape->cages()[0];
        QCOMPARE(openCombinations(puzzle_, withBend({}), cage, 9),
                 (Sets{{1, 2, 7}, {1, 3, 6}, {1, 4, 5}, {2, 3, 5}}));
        QCOMPARE(openCombinations(puzzle_, withBend({}), cage, 1).size(), 1U);
        Grid grid = withBend({5});
        QCOMPARE(openCombinations(puzzle_, grid, cage, 9), (Sets{{1, 4, 5}, {2, 3, 5}}));
        grid[toCell(4)] = 4;
        QCOMPARE(openCombinations(puzzle_, grid, cage, 9), (Sets{{2, 3, 5}}));
    }

    void sumsValuesAndWholeCages()
    {
        const Grid grid = withBend({5});
        QCOMPARE(knownSum(*puzzle_.shape, grid, {bend_[0], pair_[0], pair_[1]}), 14);
        QCOMPARE(knownSum(*puzzle_.shape, grid, CellSet(bend_)), 10);
        QVERIFY(!knownSum(*puzzle_.shape, grid, {bend_[0], pair_[0]}));
    }
};

NONET_TEST(TestCageCheck)
#include "cage_totals_test.moc"
