#include "core/logic/path.h"
#include "core/solve/solve.h"
#include "tests/core/chains/auditor.h"
#include "tests/core/chains/proofreader.h"
#include "tests/core/solve/boards.h"
#include "tests/support/test.h"

#include <set>

using namespace nonet;

class TestKillers : public QObject {
    Q_OBJECT

private slots:
    void aKillerWithoutNeedlessGivensIsFinished_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<int>("largestCage");
        QTest::addColumn<int>("count");
        const int scale = std::max(1, qEnvironmentVariableIntValue("NONET_TEST_SCALE"));
        QTest::newRow("6x6") << 6 << 5 << 12 * scale;
        QTest::newRow("9x9") << 9 << 5 << 3 * scale;
    }

    void aKillerWithoutNeedlessGivensIsFinished()
    {
        QFETCH(int, size);
        QFETCH(int, largestCage);
        QFETCH(int, count);
        const ShapePtr plain = Shape::classic(size);
        Random random(size + largestCage);
        for (int round = 0; round < count; ++round) {
            const Grid solution = test::randomSolution(plain, random);
            Position position(
                madeUnique(test::withCages(*plain, solution, largestCage, random), solution));
            int number = 0;
            while (const std::optional<Step> step = nextStep(position)) {
                if (step->technique >= Technique::RemotePair)
                    QCOMPARE(flawOf(*step, position), QString());
                // Simpler techniques finish most killers, so these are also asked for outright.
                if (++number % 24 == 0) {
                    for (const Technique sought :
                         {Technique::ForcingChain, Technique::ForcingNet}) {
                        for (const Step& found : allSteps(position, sought))
                            QCOMPARE(flawOf(found, position), QString());
                    }
                }
                apply(*step, position);
            }
            QCOMPARE(position.values(), solution);
        }
    }

    void chainsAndNetsUsedTheSums()
    {
        QVERIFY(seen_.contains({Technique::ForcingChain, LinkReason::CageSum}));
        for (const LinkReason rule :
             {LinkReason::CageSum, LinkReason::CageNeeds, LinkReason::HouseSum})
            QVERIFY(seen_.contains({Technique::ForcingNet, rule}));
    }

private:
    QString flawOf(const Step& step, const Position& position)
    {
        for (const Link& link : step.reasoning.links)
            seen_.emplace(step.technique, link.rule);
        return test::firstGapIn(step, position) + test::firstBlemishIn(step, position);
    }

    /// Adds a given wherever two solutions differ, until there is one.
    static Puzzle madeUnique(const ShapePtr& shape, const Grid& solution)
    {
        Puzzle puzzle = emptyPuzzle(shape);
        for (Solutions found = solve(puzzle); found.count > 1; found = solve(puzzle)) {
            const Cell cell = *std::ranges::find_if(shape->cells(), [&](Cell each) {
                return found.grids[0][each] != found.grids[1][each];
            });
            puzzle.givens[cell] = solution[cell];
        }
        return puzzle;
    }

    std::set<std::pair<Technique, LinkReason>> seen_;
};

NONET_TEST(TestKillers)
#include "killers_test.moc"
