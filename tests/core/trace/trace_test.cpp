#include "core/model/symbols.h"
#include "core/model/validator.h"
#include "core/solve/overlay/patterns.h"
#include "core/solve/solve.h"
#include "core/solve/trace/comparison.h"
#include "core/solve/trace/state_space.h"
#include "core/solve/trace/trace.h"
#include "tests/support/test.h"

#include <cmath>

using namespace nonet;
using namespace nonet::trace;

namespace {

constexpr auto hardLine =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// In reading order a 2 and a 4 follow the 1, and then nothing fits the end of the row.
constexpr auto trapLine = "1......3....3..4";

Snapshot after(Trace& trace, int steps)
{
    for (int i = 0; i < steps; ++i)
        trace.step();
    return trace.snapshot();
}

Snapshot finish(const Puzzle& puzzle, Strategy strategy)
{
    Trace trace(puzzle, strategy);
    while (!trace.isOver())
        trace.step();
    return trace.snapshot();
}

/// Some of a solution, and every other time one wrong value.
Puzzle randomPuzzle(const ShapePtr& shape, Grid grid, int blanks, Random& random)
{
    std::vector<Cell> cells(shape->cells().begin(), shape->cells().end());
    random.shuffle(cells);
    for (int i = 0; i < blanks; ++i)
        grid[cells[i]] = noDigit;
    Puzzle puzzle{shape, grid};
    if (random.below(2) == 0) {
        for (int i = 0; i < blanks && puzzle.givens == grid; ++i) {
            if (const Digits legal = legalDigits(puzzle, grid, cells[i]); legal.count() > 1)
                puzzle.givens[cells[i]] = legal.last();
        }
    }
    return puzzle;
}

Layout killerLayout()
{
    const Grid grid = solve(emptyPuzzle(Shape::classic(6))).grids.front();
    Layout layout{.size = 6};
    for (int i = 0; i < 36; i += 2) {
        const Cell left = toCell(i);
        const Cell right = toCell(i + 1);
        layout.clues.push_back(clueOf({grid[left] + grid[right], {left, right}}));
    }
    return layout;
}

} // namespace

class TestTrace : public QObject {
    Q_OBJECT

private slots:
    void everyStrategyAgreesWithTheSolver_data()
    {
        QTest::addColumn<Layout>("layout");
        QTest::addColumn<int>("blanks");
        QTest::newRow("4x4") << Layout{.size = 4} << 9;
        QTest::newRow("9x9") << Layout{} << 34;
        QTest::newRow("16x16") << Layout{.size = 16} << 50;
        QTest::newRow("diagonal") << Layout{.fallingDiagonal = true, .risingDiagonal = true} << 36;
        QTest::newRow("jigsaw")
            << Layout{.size = 4, .regions = {0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3}} << 12;
        QTest::newRow("killer") << killerLayout() << 28;
        QTest::newRow("overlapping") << Layout{.size = 4, .grids = {{0, 0}, {2, 2}}} << 18;
    }

    void everyStrategyAgreesWithTheSolver()
    {
        QFETCH(Layout, layout);
        QFETCH(int, blanks);
        const ShapePtr shape = *Shape::make(layout);
        const Grid full = solve(emptyPuzzle(shape)).grids.at(0);
        Random random(7);
        int impossible = 0;
        for (int round = 0; round < 20; ++round) {
            const Puzzle puzzle = randomPuzzle(shape, full, blanks, random);
            const Solutions all = solve(puzzle, {.maxSolutions = 0, .keep = 100'000});
            impossible += all.count == 0;
            for (const Strategy strategy : strategiesFor(*shape)) {
                const Snapshot end = finish(puzzle, strategy);
                QCOMPARE(end.outcome, all.count == 0 ? Outcome::NoSolution : Outcome::Solved);
                QCOMPARE(std::ranges::count(all.grids, end.values), all.count == 0 ? 0 : 1);
            }
        }
        QVERIFY(impossible > 0 && impossible < 20);
    }

    void allowedDigitsAreObeyed()
    {
        Puzzle puzzle = test::puzzleOf(hardLine);
        const Grid solution = solve(puzzle).grids.at(0);
        puzzle.givens = Grid(81);
        puzzle.allowed = CellMap<Digits>(81);
        for (const Cell cell : puzzle.shape->cells())
            puzzle.allowed[cell] = {solution[cell], 5};
        for (const Strategy strategy : strategiesFor(*puzzle.shape))
            QCOMPARE(finish(puzzle, strategy).values, solution);
    }

    void brokenGivensEndTheSearchAtOnce()
    {
        Puzzle twice = emptyPuzzle(Shape::classic(9));
        twice.givens[toCell(3)] = twice.givens[toCell(8)] = 4;
        Puzzle sum = emptyPuzzle(*Shape::make({.clues = cluesOf({{5, {toCell(3), toCell(4)}}})}));
        sum.givens[toCell(3)] = 1;
        sum.givens[toCell(4)] = 2;
        for (const Puzzle& puzzle : {twice, sum}) {
            for (const Strategy strategy : strategiesFor(*puzzle.shape)) {
                const Snapshot end = finish(puzzle, strategy);
                QCOMPARE(end.outcome, Outcome::NoSolution);
                QCOMPARE(end.counts.states, 1U);
                QCOMPARE(std::get<DeadEnd>(end.verdict).cause, DeadEnd::Cause::BrokenGiven);
                QCOMPARE(std::get<DeadEnd>(end.verdict).cell, toCell(3));
            }
        }
    }

    void depthFirstRetreatsToTheLastFork()
    {
        Trace trace(test::puzzleOf(trapLine), {});
        QCOMPARE(trace.snapshot().event, Event::None);
        const Snapshot first = after(trace, 1);
        QCOMPARE(std::get<Fork>(first.verdict).digits, Digits({2, 3, 4}));
        QCOMPARE(first.counts.waiting, 3);

        const Snapshot stuck = after(trace, 2);
        QCOMPARE(toLine(stuck.values), "124....3....3..4");
        QCOMPARE(std::get<DeadEnd>(stuck.verdict).cell, toCell(3));
        QCOMPARE(stuck.tried, CellSet{toCell(2)});
        QCOMPARE(stuck.guessed, CellSet{toCell(1)});
        QCOMPARE(stuck.counts.depth, 2);

        const Snapshot back = after(trace, 1);
        QCOMPARE(back.event, Event::Retreated);
        QCOMPARE(toLine(back.values), trapLine);
        QCOMPARE(back.takenBack, (std::vector<Candidate>{{toCell(1), 2}, {toCell(2), 4}}));
        QCOMPARE(back.prospects, (std::vector<Candidate>{{toCell(1), 3}, {toCell(1), 4}}));
        QCOMPARE(back.tiers.size(), 1U);
        QCOMPARE(back.tiers[0].fates, std::vector({Fate::Exhausted, Fate::Waiting, Fate::Waiting}));
        QCOMPARE(back.counts.states, 3U);
        QCOMPARE(back.counts.deadEnds, 1U);
        QCOMPARE(back.counts.depth, 0);
    }

    void eachTryIsTheOneThatWasShownAsNext()
    {
        const Puzzle puzzle = test::puzzleOf(hardLine);
        for (const Strategy strategy : strategiesFor(*puzzle.shape)) {
            Trace trace(puzzle, strategy);
            Snapshot before = after(trace, 1);
            for (int i = 0; i < 300 && !trace.isOver(); ++i) {
                const Snapshot now = after(trace, 1);
                const Pending& next = before.pending.front();
                if (now.event == Event::Tried) {
                    const Tier& tier = now.tiers.at(next.depth - 1);
                    QCOMPARE(now.counts.depth, next.depth);
                    QCOMPARE(tier.fork.choice(*tier.taken), next.choice);
                    QVERIFY(strategy.propagates || now.forced.empty());
                }
                if (strategy.method == Method::BreadthFirst)
                    QVERIFY(now.counts.depth >= before.counts.depth);
                QVERIFY(findConflicts(*puzzle.shape, now.values).empty());
                before = now;
            }
        }
    }

    void fewestOptionsPicksTheTightestCell()
    {
        const Puzzle puzzle = test::puzzleOf(hardLine);
        Trace trace(puzzle, {.order = Order::Fewest});
        const Fork fork = std::get<Fork>(after(trace, 1).verdict);
        QCOMPARE(fork.cell, test::cellAt(*puzzle.shape, 8, 7));
        QCOMPARE(fork.digits, Digits({3, 9}));
    }

    void layingAPatternThinsTheOthers()
    {
        Trace trace(emptyPuzzle(Shape::classic(9)), {Method::Patterns});
        QCOMPARE(after(trace, 1).patternCounts, std::vector(9, 46'656));
        const Snapshot laid = after(trace, 1);
        QCOMPARE(laid.laidDigits, Digits{1});
        QCOMPARE(laid.tried.count(), 9);
        QCOMPARE(laid.patternCounts[1], 17'972);
        QCOMPARE(laid.pending.at(1).count, 46'655);
    }

    void aFullQueueStopsTheSearch()
    {
        Trace trace(emptyPuzzle(Shape::classic(25)), {Method::BreadthFirst}, 1000);
        const Snapshot end = after(trace, 500);
        QCOMPARE(end.outcome, Outcome::QueueFull);
        QVERIFY(end.counts.waiting >= 1000 && end.counts.waiting < 1025);
        QCOMPARE(after(trace, 1).counts.steps, end.counts.steps);
    }

    void aScoreIsWhatWatchingWouldCount()
    {
        const Puzzle puzzle = test::puzzleOf(hardLine);
        const Strategy strategy{Method::DepthFirst, Order::Random, true};
        QCOMPARE(score(puzzle, strategy, 1'000'000).states, finish(puzzle, strategy).counts.states);

        const Score cut = score(puzzle, {}, 100);
        QCOMPARE(cut.states, 100U);
        QCOMPARE(cut.outcome, Outcome::Searching);

        const std::stop_source source;
        source.request_stop();
        QCOMPARE(score(puzzle, {}, 100, source.get_token()).states, 0U);
    }

    void patternsAreForClassicNineByNineOnly()
    {
        QCOMPARE(strategiesFor(*Shape::classic(9)).size(), 18U);
        QCOMPARE(strategiesFor(*Shape::classic(16)).size(), 12U);
        QCOMPARE(strategiesFor(**Shape::make({.risingDiagonal = true})).size(), 12U);
    }

    void stateSpacesMatchWhatCanBeCounted()
    {
        const auto whole = [](double logarithm) { return std::llround(std::pow(10, logarithm)); };
        const std::vector<StateSpace> spaces = stateSpaces();
        const Solutions grids = solve(emptyPuzzle(Shape::classic(4)), {.maxSolutions = 0});
        QCOMPARE(whole(spaces[0].grids), static_cast<long long>(grids.count));
        QCOMPARE(whole(spaces[0].fillings), 1LL << 32);

        // Relabelling makes every first row alike.
        const Puzzle firstRow = test::puzzleOf("123456" + std::string(30, '.'));
        QCOMPARE(whole(spaces[1].grids),
                 720 * static_cast<long long>(solve(firstRow, {.maxSolutions = 0}).count));
        QCOMPARE(whole(spaces[1].patterns), 288);
        QCOMPARE(whole(spaces[2].patterns), allPatterns().size());
        QCOMPARE(spaces.back().size, 25);
    }
};

NONET_TEST(TestTrace)
#include "trace_test.moc"
