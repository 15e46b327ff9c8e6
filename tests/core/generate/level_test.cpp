#include "core/logic/path.h"
#include "tests/core/generate/audit.h"
#include "tests/core/solve/boards.h"
#include "tests/support/test.h"

using namespace nonet;

class TestGeneratedLevels : public QObject {
    Q_OBJECT

    static void verify(const Request& request)
    {
        const auto made = generate(request);
        QVERIFY(made);
        QVERIFY(test::isSound(*made));
        QVERIFY(test::isSymmetric(made->puzzle, request.symmetry));
        QCOMPARE(levelOf(made->puzzle), *request.level);
        // The path is the definition, but it cannot tell the two levels of hidden singles apart.
        QCOMPARE(std::max(levelOf(test::hardestOf(made->puzzle)), Level::Easy),
                 std::max(*request.level, Level::Easy));
    }

private slots:
    void everySizeHasTheLevelsItOffers_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<Level>("level");
        for (const int size : classicSizes) {
            for (const Level level : levelsFor(Variant{}, size))
                QTest::addRow("%d %s", size, idOf(level).data()) << size << level;
        }
    }

    void everySizeHasTheLevelsItOffers()
    {
        QFETCH(int, size);
        QFETCH(Level, level);
        verify({Shape::classic(size), level, Symmetry::Rotate, 1});
    }

    void everySizeHasEverySymmetry()
    {
        for (const int size : classicSizes) {
            for (const Symmetry symmetry : allSymmetries)
                verify({Shape::classic(size), Level::Beginner, symmetry, 2});
        }
    }

    void nineByNineKeepsItsPromises_data()
    {
        QTest::addColumn<Level>("level");
        QTest::addColumn<int>("fewestGivens");
        QTest::newRow("beginner") << Level::Beginner << 36;
        QTest::newRow("easy") << Level::Easy << 28;
        for (const Level level : std::span(allLevels).subspan(2))
            QTest::newRow(idOf(level).data()) << level << 17;
    }

    void nineByNineKeepsItsPromises()
    {
        QFETCH(Level, level);
        QFETCH(int, fewestGivens);
        for (std::uint64_t seed = 0; seed < 25; ++seed) {
            const Request request{
                .level = level, .symmetry = allSymmetries[seed % 5], .seed = seed};
            verify(request);
            const Puzzle puzzle = generate(request)->puzzle;
            QVERIFY(filledCount(puzzle.givens) >= fewestGivens);
            QVERIFY(rate(puzzle)->rating < Rating{85});
        }
    }

    void otherRulesNeedNothingSpecial()
    {
        const Layout diagonal{.fallingDiagonal = true, .risingDiagonal = true};
        const Layout twoGrids{.grids = {{0, 0}, {6, 6}}};
        for (const Layout& layout : {diagonal, twoGrids}) {
            for (const Level level : {Level::Beginner, Level::Easy, Level::Medium, Level::Master})
                verify({*Shape::make(layout), level, Symmetry::Rotate, 3});
        }
    }

    void cagesAreObeyed()
    {
        Random random(4);
        const ShapePtr plain = Shape::classic(6);
        const ShapePtr caged =
            test::withCages(*plain, test::randomSolution(plain, random), 3, random);
        verify({caged, Level::Beginner, Symmetry::None, 4});
    }
};

NONET_TEST(TestGeneratedLevels)
#include "level_test.moc"
