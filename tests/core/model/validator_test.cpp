#include "core/model/random.h"
#include "core/model/validator.h"
#include "tests/support/test.h"

using namespace nonet;

class TestValidator : public QObject {
    Q_OBJECT

private slots:
    void acceptsBoardsWithoutDuplicates_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::newRow("empty") << QByteArray(81, '.');
        QTest::newRow("no solution") << QByteArray("123....4........");
        QTest::newRow("full") << QByteArray("1234341221434321");
    }

    void acceptsBoardsWithoutDuplicates()
    {
        QFETCH(QByteArray, line);
        const Puzzle puzzle = test::puzzleOf(line.toStdString());
        QVERIFY(findConflicts(*puzzle.shape, puzzle.givens).empty());
    }

    void findsADuplicateThatOnlyItsBoxShows_data()
    {
        QTest::addColumn<int>("box");
        for (int box = 0; box < 9; ++box)
            QTest::addRow("box %d", box + 1) << box;
    }

    void findsADuplicateThatOnlyItsBoxShows()
    {
        QFETCH(int, box);
        const ShapePtr shape = Shape::classic(9);
        const Cell first = test::cellAt(*shape, box / 3 * 3 + 1, box % 3 * 3 + 1);
        const Cell last = test::cellAt(*shape, box / 3 * 3 + 3, box % 3 * 3 + 3);
        Grid grid(81);
        grid[first] = grid[last] = 7;

        const std::vector<Conflict> conflicts = findConflicts(*shape, grid);
        QCOMPARE(conflicts.size(), 1U);
        QCOMPARE(conflicts[0].digit, 7);
        QCOMPARE(conflicts[0].cells, (std::vector{first, last}));
        QCOMPARE(shape->house(conflicts[0].house).kind, HouseKind::Box);
        QCOMPARE(shape->house(conflicts[0].house).number, box);
    }

    void agreesWithComparingEveryPair()
    {
        Random random(1);
        for (const int size : classicSizes) {
            const ShapePtr shape = Shape::classic(size);
            Grid grid(shape->cellCount());
            for (int i = 0; i < 3 * size; ++i)
                grid[random.pick(shape->cells())] = random.below(size) + 1;

            CellSet reported;
            for (const Conflict& conflict : findConflicts(*shape, grid))
                reported |= CellSet(conflict.cells);
            const BoxSize box = usualBox(size);
            const auto clash = [&](Cell one, Cell other) {
                const Location a = shape->locationOf(one);
                const Location b = shape->locationOf(other);
                const bool sameBox = a.row / box.rows == b.row / box.rows
                    && a.column / box.columns == b.column / box.columns;
                return one != other && grid[one] != noDigit && grid[one] == grid[other]
                    && (a.row == b.row || a.column == b.column || sameBox);
            };
            for (const Cell cell : shape->cells()) {
                QCOMPARE(reported.has(cell), std::ranges::any_of(shape->cells(), [&](Cell other) {
                             return clash(cell, other);
                         }));
            }
        }
    }

    void solvedNeedsEveryCageSum()
    {
        const Grid full = test::puzzleOf("1234341221434321").givens;
        const auto withSum = [](int sum) {
            return *Shape::make({.size = 4, .clues = cluesOf({{sum, {toCell(0), toCell(1)}}})});
        };
        QVERIFY(isSolved(*withSum(3), full));
        QVERIFY(!isSolved(*withSum(4), full));
        QVERIFY(!isSolved(*withSum(3), Grid(16)));
    }
};

NONET_TEST(TestValidator)
#include "validator_test.moc"
