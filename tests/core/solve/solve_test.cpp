#include "core/model/symbols.h"
#include "core/model/validator.h"
#include "core/solve/solve.h"
#include "tests/core/solve/boards.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

#include <thread>

using namespace nonet;

Q_DECLARE_METATYPE(nonet::SolveMethod)

class TestSolve : public QObject {
    Q_OBJECT

    static void addMethods()
    {
        QTest::addColumn<SolveMethod>("method");
        QTest::newRow("auto") << SolveMethod::Auto;
        QTest::newRow("backtrack") << SolveMethod::Backtrack;
        QTest::newRow("general") << SolveMethod::General;
        QTest::newRow("clauses") << SolveMethod::Clauses;
        QTest::newRow("patterns") << SolveMethod::Patterns;
    }

    static auto sharedRows(const QString& name)
    {
        return test::readTable(test::sharedPath("data/solve/" + name).toStdString());
    }

private slots:
    void countsSmallBoards_data() { addMethods(); }
    void countsSmallBoards()
    {
        QFETCH(SolveMethod, method);
        const auto count = [&](const Layout& layout, bool loose = false) {
            const SolveOptions options{.maxSolutions = 0, .loose = loose, .method = method};
            return solve(emptyPuzzle(*Shape::make(layout)), options).count;
        };
        QCOMPARE(count({.size = 4}), 288U);
        QCOMPARE(count({.size = 4}, true), 12U);
        QCOMPARE(count({.size = 4, .fallingDiagonal = true, .risingDiagonal = true}), 48U);
        // Two of the twelve ways to fill two cells of a row make 3, and none makes 3 twice.
        const Cage left{.sum = 3, .cells = {toCell(0), toCell(1)}};
        const Cage right{.sum = 3, .cells = {toCell(2), toCell(3)}};
        QCOMPARE(count({.size = 4, .clues = cluesOf({left})}), 48U);
        QCOMPARE(count({.size = 4, .clues = cluesOf({left})}, true), 48U);
        QCOMPARE(count({.size = 4, .clues = cluesOf({left, right})}), 0U);
    }

    void givensThatClashHaveNoSolution_data() { addMethods(); }
    void givensThatClashHaveNoSolution()
    {
        QFETCH(SolveMethod, method);
        const ShapePtr shape = Shape::classic(9);
        for (const Cell cell : {toCell(0), toCell(40), toCell(80)}) {
            for (const Cell peer : shape->peerList(cell)) {
                Puzzle puzzle = emptyPuzzle(shape);
                puzzle.givens[cell] = puzzle.givens[peer] = 7;
                const Solutions solutions = solve(puzzle, {.method = method});
                QCOMPARE(solutions.count, 0U);
                QCOMPARE(solutions.guesses, 0U);
            }
        }
    }

    void aFullGridIsItsOwnSolutionIfRight_data() { addMethods(); }
    void aFullGridIsItsOwnSolutionIfRight()
    {
        QFETCH(SolveMethod, method);
        Random random(1);
        const ShapePtr shape = Shape::classic(9);
        Puzzle puzzle{shape, test::randomSolution(shape, random)};
        QCOMPARE(solve(puzzle, {.method = method}).grids, std::vector{puzzle.givens});
        std::swap(puzzle.givens[toCell(0)], puzzle.givens[toCell(1)]);
        QCOMPARE(solve(puzzle, {.method = method}).count, 0U);
    }

    void obeysItsLimits_data() { addMethods(); }
    void obeysItsLimits()
    {
        QFETCH(SolveMethod, method);
        std::vector<Grid> seen;
        const Solutions solutions = solve(emptyPuzzle(Shape::classic(9)),
                                          {.maxSolutions = 7,
                                           .keep = 3,
                                           .onSolution = [&](const Grid& g) { seen.push_back(g); },
                                           .method = method});
        QCOMPARE(solutions.count, 7U);
        QVERIFY(!solutions.stopped);
        QCOMPARE(seen.size(), 7U);
        QCOMPARE(solutions.grids, std::vector(seen.begin(), seen.begin() + 3));
    }

    void givesUpAfterItsGuesses()
    {
        for (const int size : {9, 16}) {
            const Solutions solutions = solve(emptyPuzzle(Shape::classic(size)), {.maxGuesses = 5});
            QVERIFY(solutions.stopped);
            QCOMPARE(solutions.guesses, 5U);
            QCOMPARE(solutions.count, 0U);
        }
    }

    void anotherThreadCanStopAnEndlessSearch_data() { addMethods(); }
    void anotherThreadCanStopAnEndlessSearch()
    {
        QFETCH(SolveMethod, method);
        Solutions solutions;
        std::jthread worker([&](const std::stop_token& stop) {
            solutions = solve(emptyPuzzle(Shape::classic(9)),
                              {.maxSolutions = 0, .stop = stop, .method = method});
        });
        QTest::qSleep(20);
        worker.request_stop();
        worker.join();
        QVERIFY(solutions.stopped);
    }

    void looseJoinsSwappedSolutions_data() { addMethods(); }
    void looseJoinsSwappedSolutions()
    {
        QFETCH(SolveMethod, method);
        const Puzzle puzzle = test::puzzleOf(test::looseLine);
        QCOMPARE(solve(puzzle, {.method = method}).count, 2U);
        const Solutions loose = solve(puzzle, {.loose = true, .method = method});
        QCOMPARE(loose.count, 1U);
        QVERIFY(toLine(loose.grids[0]).starts_with("691378425"));
        QCOMPARE(solve(emptyPuzzle(puzzle.shape), {.loose = true, .method = method}).count, 2U);
    }

    void interchangeableDigitsAreThoseNothingTellsApart()
    {
        QCOMPARE(interchangeableDigits(test::puzzleOf("12..............")), (Digits{3, 4}));
        QCOMPARE(interchangeableDigits(test::puzzleOf("123.............")), Digits());

        Puzzle sukaku = emptyPuzzle(Shape::classic(4));
        sukaku.allowed = CellMap<Digits>(16, Digits::upTo(4));
        sukaku.allowed[toCell(5)].remove(1);
        QCOMPARE(interchangeableDigits(sukaku), (Digits{2, 3, 4}));

        const auto withCage = [](int sum) {
            const Cage cage{.sum = sum, .cells = {toCell(0), toCell(15)}};
            return emptyPuzzle(*Shape::make({.size = 4, .clues = cluesOf({cage})}));
        };
        QCOMPARE(interchangeableDigits(withCage(0)), Digits::upTo(4));
        QCOMPARE(interchangeableDigits(withCage(5)), Digits());
    }

    void fillsAnEmptyBoardOfEachSize()
    {
        for (const int size : classicSizes) {
            const Puzzle empty = emptyPuzzle(Shape::classic(size));
            for (const bool loose : {false, true}) {
                const Solutions solutions = solve(empty, {.loose = loose});
                QCOMPARE(solutions.count, 2U);
                QVERIFY(isSolved(*empty.shape, solutions.grids[1]));
            }
        }
    }

    void trapsNeedFewGuessesInAnyGuise()
    {
        NONET_NEEDS_SHARED();
        Random random(1);
        const auto rows = sharedRows("traps.tsv");
        QCOMPARE(rows.size(), 4U);
        for (int copy = 0; copy < 400; ++copy) {
            const auto& row = rows[copy % rows.size()];
            const Puzzle puzzle = test::disguised(test::puzzleOf(row[0]), random);
            const Solutions solutions = solve(puzzle, {.maxGuesses = 200});
            QVERIFY(!solutions.stopped);
            QCOMPARE(solutions.count, row[1] == "many" ? 2 : std::stoull(row[1]));
        }
    }

    void provesLargePuzzlesUnique()
    {
        NONET_NEEDS_SHARED();
        bool handedOver = false;
        for (const char* name : {"16x16-unique.tsv", "25x25-unique.tsv"}) {
            for (const auto& row : sharedRows(name)) {
                const Solutions solutions = solve(test::puzzleOf(row[0]));
                QCOMPARE(solutions.count, 1U);
                QCOMPARE(toLine(solutions.grids[0]), row[1]);
                handedOver = handedOver || solutions.learnedClauses;
            }
        }
        QVERIFY(handedOver);
    }
};

NONET_TEST(TestSolve)
#include "solve_test.moc"
