#include "core/logic/chains/links.h"
#include "core/logic/chains/premises.h"
#include "core/logic/chains/prober.h"
#include "core/logic/chains/shortest_dead_end.h"
#include "core/logic/hint.h"
#include "core/solve/solve.h"
#include "tests/core/chains/auditor.h"
#include "tests/core/chains/positions.h"
#include "tests/core/chains/proofreader.h"
#include "tests/core/solve/boards.h"

using namespace nonet;

class TestNets : public QObject {
    Q_OBJECT

private slots:
    void theProberCountsWhatATrialDraws_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<int>("givens");
        QTest::newRow("6x6") << 6 << 8;
        QTest::newRow("9x9") << 9 << 26;
        QTest::newRow("16x16") << 16 << 110;
        QTest::newRow("25x25") << 25 << 320;
    }

    /// Its counts decide which net is found, and what that has cost.
    void theProberCountsWhatATrialDraws()
    {
        QFETCH(int, size);
        QFETCH(int, givens);
        Random random(size);
        const ShapePtr shape = Shape::classic(size);
        QVERIFY(chains::Prober::suits(*shape));
        std::array<int, 2> outcomes{};
        for (int board = 0; board < 100 / size; ++board) {
            const Grid solution = test::randomSolution(shape, random);
            Position position(test::withGivens(shape, solution, givens, random));
            while (const auto step = nextStep(position, {.hardest = Technique::Claiming}))
                apply(*step, position);
            chains::Trial trial(position);
            chains::Prober prober(trial);
            prober.load();
            for (const Cell cell : position.emptyCells()) {
                for (const Digit digit : position.candidates(cell)) {
                    const auto [gain, fails] = prober.probe({cell, digit});
                    QCOMPARE(fails, !trial.suppose({cell, digit}));
                    QCOMPARE(gain, trial.gain());
                    trial.takeBack();
                    ++outcomes[fails ? 1 : 0];
                }
            }
        }
        QVERIFY(outcomes[0] > 0 && outcomes[1] > 0);
    }

    void theWordsOfANetEndWhenStopped()
    {
        Position position(test::puzzleOf(test::needsNestedNets));
        Step net;
        while (net.technique != Technique::ForcingNet) {
            apply(net, position);
            net = nextStep(position).value();
        }
        const std::stop_source source;
        source.request_stop();
        QVERIFY(explain(net, position, Notation::Words, source.get_token()).pages.size()
                < explain(net, position).pages.size());
    }

    void aNestedNetFoldsIntoItsBranches()
    {
        Position position(test::puzzleOf(test::needsNestedNets));
        Step step;
        std::ptrdiff_t branches = 0;
        while (branches == 0) {
            apply(step, position);
            QVERIFY(!position.isFull());
            step = nextStep(position).value();
            branches = std::ranges::count(step.reasoning.links, LinkReason::Refuted, &Link::rule);
        }

        const Explanation explanation = explain(step, position);
        QCOMPARE(explanation.title, "Nested forcing net");
        const auto forces = [](const Link& link) { return link.claim.holds; };
        QVERIFY(std::ssize(explanation.pages)
                > std::ranges::count_if(step.reasoning.links, forces));
        // Folded up: the supposition with where it leads, and the conclusion.
        QCOMPARE(std::ranges::count(explanation.pages, 0, &Page::depth), 2);
        const QString transcript = test::transcriptOf(explanation);
        QCOMPARE(transcript.count("That leads to a dead end"), branches + 1);
    }

    void theBoardKeepsEveryDigitThatANetHasForced()
    {
        Position position(test::puzzleOf(test::needsNestedNets));
        Step net;
        while (net.technique != Technique::ForcingNet
               || std::ranges::count(net.reasoning.links, LinkReason::Refuted, &Link::rule) > 0) {
            apply(net, position);
            net = nextStep(position).value();
        }

        const Explanation explanation = explain(net, position);
        const Marks& deadEnd =
            std::ranges::find(explanation.pages.rbegin(), explanation.pages.rend(), 1, &Page::depth)
                ->marks;
        for (const Link& link : net.reasoning.links) {
            const auto isPencilledIn = [&](const Marks::Badge& badge) {
                return badge.style == Marks::Badge::Style::Placed
                    && chains::claimOf(badge.candidate, true) == link.claim;
            };
            if (!link.claim.holds || link.claim.cells.size() > 1)
                continue;
            QVERIFY(std::ranges::any_of(deadEnd.badges, isPencilledIn));
            // So does the first page, which is all that a reader sees who leaves the net folded.
            QVERIFY(std::ranges::any_of(explanation.pages.front().marks.badges, isPencilledIn));
        }
        const QString supposed = Names(position.shape()).cell(net.removed.front().cell);
        for (const Page& page : explanation.pages)
            QCOMPARE(textOf(page.reminder).contains(supposed), page.depth > 0);
    }

    void theShortestDeadEndOfEachCandidateHolds()
    {
        const Position position = test::afterBasics(test::needsNestedNets);
        const Grid solution = solve(position.puzzle()).grids.front();
        Position later = position;
        const std::vector<Cell> empty = position.emptyCells().toVector();
        for (const Cell cell : std::span(empty).first(8))
            later.place({cell, solution[cell]});
        int found = 0;
        for (const Cell cell : later.emptyCells()) {
            for (const Digit digit : later.candidates(cell)) {
                const std::optional<Reasoning> reasoning =
                    chains::shortestDeadEnd({cell, digit}, later);
                QVERIFY(!reasoning || digit != solution[cell]);
                if (!reasoning)
                    continue;
                Step net{.technique = Technique::ForcingNet,
                         .removed = {{cell, digit}},
                         .reasoning = *reasoning};
                net.premises = chains::premisesOf(net, later);
                QCOMPARE(test::firstGapIn(net, later), QString());
                QCOMPARE(test::firstBlemishIn(net, later), QString());
                ++found;
            }
        }
        QVERIFY(found > 20);
    }

    void theStepsOfAHintHoldWithoutThoseItLeavesOut()
    {
        Position position(test::puzzleOf(test::needsNestedNets));
        while (!position.isFull()) {
            const std::vector<Step> plan = stepsToNextDigit(position);
            QVERIFY(!plan.empty());
            for (const Step& step : plan) {
                if (step.technique >= Technique::RemotePair) {
                    QCOMPARE(test::firstGapIn(step, position), QString());
                    QCOMPARE(test::firstBlemishIn(step, position), QString());
                }
                apply(step, position);
            }
        }
        QCOMPARE(position.values(), solve(position.puzzle()).grids.front());
    }

    void withSeveralSolutionsExactlyTheirCandidatesRemain()
    {
        const ShapePtr shape = Shape::classic(9);
        Random random(4);
        for (int board = 0; board < 12; ++board) {
            const Puzzle puzzle =
                test::withGivens(shape, test::randomSolution(shape, random), 31, random);
            CellMap<Digits> viable(shape->cellCount());
            const auto note = [&](const Grid& solution) {
                for (const Cell cell : shape->cells())
                    viable[cell].add(solution[cell]);
            };
            QVERIFY(solve(puzzle, {.maxSolutions = 0, .keep = 0, .onSolution = note}).count > 1);

            Position position(puzzle);
            for (const Step& step : solvePath(position).steps)
                apply(step, position);
            for (const Cell cell : position.emptyCells())
                QCOMPARE(position.candidates(cell), viable[cell]);
        }
    }

    void aPositionWithoutASolutionComesToAnEnd()
    {
        Position start(test::puzzleOf(test::needsNestedNets));
        const Grid solution = solve(start.puzzle()).grids.front();
        Random random(5);
        for (int round = 0; round < 6; ++round) {
            Position position = start;
            const Cell cell = random.pick(position.emptyCells().toVector());
            position.place({cell, position.candidates(cell).without(solution[cell]).first()});
            const Path path = solvePath(position);
            QVERIFY(!path.finished);
            for (const Step& step : path.steps) {
                QVERIFY(!explain(step, position).pages.empty());
                apply(step, position);
            }
        }
    }

    void anEmptyBoardGivesNothing()
    {
        for (const int size : {4, 9}) {
            const Position position(emptyPuzzle(Shape::classic(size)));
            QVERIFY(!nextStep(position));
        }
    }
};

NONET_TEST(TestNets)
#include "nets_test.moc"
