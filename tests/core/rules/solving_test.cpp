#include "core/formats/one_line.h"
#include "core/model/symbols.h"
#include "core/model/validator.h"
#include "core/solve/solve.h"
#include "core/solve/trace/trace.h"
#include "tests/core/rules/plain_checker.h"
#include "tests/core/rules/random_clues.h"
#include "tests/core/solve/boards.h"
#include "tests/support/test.h"

#include <set>

using namespace nonet;

namespace {

std::set<std::string> solutionsBy(SolveMethod method, const Puzzle& puzzle)
{
    std::set<std::string> lines;
    const auto note = [&](const Grid& grid) {
        if (!lines.insert(toLine(grid)).second)
            lines.insert("twice");
    };
    solve(puzzle, {.maxSolutions = 0, .keep = 0, .onSolution = note, .method = method});
    return lines;
}

const std::vector<Layout> frames{{.size = 4},
                                 {.size = 5, .regions = {0, 0, 0, 1, 1, 0, 0, 2, 1, 1, 3, 2, 2,
                                                         2, 1, 3, 3, 2, 4, 4, 3, 3, 4, 4, 4}},
                                 {.size = 6},
                                 {.size = 9},
                                 {.size = 12}};

/// Few enough givens that the houses alone leave a good many solutions, and not too many to list.
Puzzle withLooseGivens(const ShapePtr& frame, const Grid& solution, Random& random)
{
    Puzzle puzzle =
        test::withGivens(frame, solution, frame->cellCount() * frame->size() / 36, random);
    while (solve(puzzle, {.maxSolutions = 300, .keep = 0}).count == 300) {
        const Cell cell = random.pick(frame->cells());
        puzzle.givens[cell] = solution[cell];
    }
    return puzzle;
}

} // namespace

class TestSolving : public QObject {
    Q_OBJECT

    int kept_ = 0;
    int dropped_ = 0;

    /// The plain checker sifts the solutions of the bare frame; everything else must agree with it.
    void compare(const Layout& frame, const test::CluedBoard& board, Random& random)
    {
        const Puzzle bare = withLooseGivens(*Shape::make(frame), board.solution, random);
        const Puzzle puzzle{board.shape, bare.givens};
        const std::string line = toOneLine(puzzle);
        std::set<std::string> expected;
        for (const Grid& grid : solve(bare, {.maxSolutions = 0, .keep = 300}).grids) {
            const bool isKept = test::keepsAllClues(*board.shape, grid);
            QVERIFY2(isSolved(*board.shape, grid) == isKept, line.c_str());
            ++(isKept ? kept_ : dropped_);
            if (isKept)
                expected.insert(toLine(grid));
        }
        QVERIFY2(expected.contains(toLine(board.solution)), line.c_str());
        QVERIFY2(cellsInConflict(*board.shape, puzzle.givens).empty(), line.c_str());
        for (const SolveMethod method : {SolveMethod::General, SolveMethod::Clauses})
            QVERIFY2(solutionsBy(method, puzzle) == expected, line.c_str());

        const std::uint64_t loose =
            solve(puzzle, {.maxSolutions = 0, .keep = 0, .loose = true}).count;
        std::uint64_t swaps = 1;
        for (int count = interchangeableDigits(puzzle).count(); count > 1; --count)
            swaps *= count;
        QCOMPARE(loose * swaps, expected.size());

        trace::Trace watched(puzzle,
                             {.order = trace::Order::Fewest, .propagates = random.below(2) == 0});
        while (!watched.isOver())
            watched.step();
        QVERIFY2(expected.contains(toLine(watched.snapshot().values)), line.c_str());
    }

private slots:
    void eachRuleAgreesWithThePlainChecker_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const Rule* rule : allRules())
            QTest::newRow(std::string(rule->kind.id).c_str()) << index++;
    }

    void eachRuleAgreesWithThePlainChecker()
    {
        QFETCH(int, index);
        Random random(index);
        kept_ = dropped_ = 0;
        for (const Layout& frame : frames) {
            for (int round = 0; round < (frame.size < 9 ? 4 : 1); ++round) {
                if (const auto board = test::randomCluedBoard(frame, {allRules()[index]},
                                                              1 + frame.size / 3, random))
                    compare(frame, *board, random);
            }
        }
        QVERIFY(kept_ > 0 && dropped_ > 0);
    }

    void rulesCombine()
    {
        Random random(100);
        kept_ = dropped_ = 0;
        for (int round = 0; round < 120; ++round) {
            const Layout& frame = frames[round % 4];
            std::vector<const Rule*> rules;
            while (rules.size() < 4) {
                // Several rules for the whole board seldom leave a solution, and are slow to say
                // so.
                const Rule* rule = random.pick(allRules());
                if (rules.empty() || rule->kind.anchor != Anchor::Nowhere)
                    rules.push_back(rule);
            }
            if (const auto board = test::randomCluedBoard(frame, rules, 1, random))
                compare(frame, *board, random);
        }
        QVERIFY(kept_ > 500 && dropped_ > 500);
    }

    /// Enough sums, and few enough givens, that the search derives sums of its own.
    void impliedSumsLoseNoSolution()
    {
        Random random(7);
        std::uint64_t guesses = 0;
        for (int round = 0; round < 20; ++round) {
            const std::vector rules{findRule("killer"), findRule("arrow"),
                                    findRule("little-killer"), findRule("region-sum"),
                                    findRule("xv")};
            const auto board = test::randomCluedBoard(
                {.size = 6}, {random.pick(rules), random.pick(rules)}, 4, random);
            bool isFound = false;
            const auto note = [&](const Grid& grid) {
                isFound |= grid == board->solution;
                QVERIFY(test::keepsAllClues(*board->shape, grid));
            };
            const Puzzle puzzle = test::withGivens(board->shape, board->solution, 3, random);
            guesses +=
                solve(puzzle,
                      {.maxSolutions = 0, .onSolution = note, .method = SolveMethod::General})
                    .guesses;
            QVERIFY2(isFound, toOneLine(puzzle).c_str());
        }
        QVERIFY(guesses > 2000);
    }

    void narrowingKeepsTheSolution()
    {
        Random random(8);
        int narrowed = 0;
        for (const Rule* rule : allRules()) {
            const auto board = test::randomCluedBoard(
                {.size = rule->kind.anchor == Anchor::Nowhere || random.below(2) == 0 ? 9 : 12},
                {rule}, 4, random);
            for (int round = 0; round < 40; ++round) {
                CellMap<Digits> options(board->shape->cellCount());
                for (const Cell cell : board->shape->cells()) {
                    const auto bits = static_cast<std::uint32_t>(
                        random.next() & (round % 2 == 0 ? random.next() : ~0ULL));
                    options[cell] = (Digits::fromBits(bits) & board->shape->digits())
                        | Digits{board->solution[cell]};
                }
                for (const Constraint& constraint : board->shape->constraints()) {
                    narrowed += narrowOnBoard(constraint, options) == Narrowing::Narrowed ? 1 : 0;
                    for (const Cell cell : constraint.cells)
                        QVERIFY2(options[cell].has(board->solution[cell]),
                                 toOneLine(emptyPuzzle(board->shape)).c_str());
                }
            }
        }
        QVERIFY(narrowed > 1000);
    }
};

NONET_TEST(TestSolving)
#include "solving_test.moc"
