#include "core/explain/hints/hint_script.h"
#include "core/explain/refusal.h"
#include "core/formats/read.h"
#include "core/generate/practice.h"
#include "core/logic/finders.h"
#include "core/logic/hint.h"
#include "core/proofread/ambiguity.h"
#include "core/proofread/typos.h"
#include "core/review/review.h"
#include "core/solve/solve.h"
#include "core/solve/trace/trace.h"
#include "tests/core/clues/clued_puzzles.h"
#include "tests/core/rules/plain_checker.h"
#include "tests/support/test.h"

using namespace nonet;

class TestClueHelp : public QObject {
    Q_OBJECT

    static QString textOn(const Page& page)
    {
        QStringList paragraphs;
        for (const Paragraph& paragraph : page.paragraphs)
            paragraphs << textOf(paragraph);
        return paragraphs.join(u' ');
    }

    static test::CluedPuzzle sampleOfRow()
    {
        auto [rule, random] = test::ruleOfRow();
        return test::smallPuzzleOf(rule, random);
    }

    static void enter(Game& game, int cell, Digit digit)
    {
        QVERIFY(game.play(moves::Write{Layer::Value, {toCell(cell)}, digit}));
    }

private slots:
    void hintsAloneFinishAPuzzle_data() { test::addRowForEachRule(); }

    void hintsAloneFinishAPuzzle()
    {
        const auto [puzzle, solution] = sampleOfRow();
        Game game(puzzle);
        if (filledCount(puzzle.givens) % 2 == 0)
            game.play(moves::FillNotes{});
        while (!game.isFinished()) {
            const HintScript script = scriptHint(game).value();
            for (const HintStep& step : script.steps) {
                QVERIFY(step.slides.back().technique);
                QVERIFY(game.play(step.move.value()));
            }
            QVERIFY(mistakesOn(game.board(), solution).empty());
        }
        const Review review = reviewOf(game.record()).value();
        QVERIFY(review.advice && std::ranges::none_of(review.moments, &Moment::isWrong));
    }

    void aStepIsToldWhenOthersHaveOvertakenItsReason()
    {
        Position position(
            readFirst(
                "....3....5......1...6....8....5........3.1........9....1....5...5......3....6...."
                "+skyscraper=3:0.1.2.3.4.5.6.7.8/3:0.9.18.27.36.45.54.63.72/2:1.10.19.28.37.46.55."
                "64.73/6:3.12.21.30.39.48.57.66.75/3:7.16.25.34.43.52.61.70.79/3:8.7.6.5.4.3.2.1.0"
                "/4:8.17.26.35.44.53.62.71.80/2:18.19.20.21.22.23.24.25.26/4:27.28.29.30.31.32.33."
                "34.35/2:35.34.33.32.31.30.29.28.27/2:45.46.47.48.49.50.51.52.53/2:53.52.51.50.49."
                "48.47.46.45/1:62.61.60.59.58.57.56.55.54/3:72.63.54.45.36.27.18.9.0/3:72.73.74.75"
                ".76.77.78.79.80/4:73.64.55.46.37.28.19.10.1/2:77.68.59.50.41.32.23.14.5/3:79.70.6"
                "1.52.43.34.25.16.7/3:80.71.62.53.44.35.26.17.8/4:80.79.78.77.76.75.74.73.72")
                ->puzzle);
        while (!position.emptyCells().empty()) {
            const std::vector<Step> steps = stepsToNextDigit(position);
            QVERIFY(!steps.empty());
            for (const Step& step : steps) {
                const Explanation told = explain(step, position);
                QVERIFY(!textOn(told.pages.front()).isEmpty());
                apply(step, position);
            }
        }
    }

    void aWrongDigitIsFoundRefutedAndSolvedOver_data() { test::addRowForEachRule(); }

    void aWrongDigitIsFoundRefutedAndSolvedOver()
    {
        const auto [puzzle, solution] = sampleOfRow();
        const Position start(puzzle);
        const auto choices = [&](Cell each) { return start.candidates(each).count(); };
        const Cell cell = std::ranges::max(start.emptyCells().toVector(), {}, choices);
        for (const Digit wrong : start.shape().digits().without(solution[cell])) {
            Game game(puzzle);
            game.play(moves::Write{Layer::Value, {cell}, wrong});
            const Diagnosis diagnosis = diagnose(game).value();
            QCOMPARE(diagnosis.mistakes, (std::vector<Mistake>{{Mistake::Kind::Value, cell}}));
            const QString why = textOn(scriptHint(game)->steps.front().slides.back().page);
            QVERIFY2(!why.contains("solver"), qPrintable(why));
            QVERIFY2(!start.shape().cages().empty() || !why.contains("cage"), qPrintable(why));
            QVERIFY(game.play(moves::Solve{diagnosis.solution}) && game.isFinished());
        }
    }

    void notesAndPositionsFollowEveryPeer_data() { test::addRowForEachRule(); }

    void notesAndPositionsFollowEveryPeer()
    {
        const auto [puzzle, solution] = sampleOfRow();
        Game game(puzzle);
        game.play(moves::FillNotes{});
        Position position(puzzle);
        for (const Cell next : CellSet(position.emptyCells())) {
            for (const Cell cell : position.emptyCells()) {
                const Digits legal = legalDigits(puzzle, position.values(), cell);
                QVERIFY(legal.has(solution[cell]));
                QCOMPARE(game.board()[cell].centre, legal);
                QCOMPARE(position.candidates(cell), legal);
            }
            enter(game, indexOf(next), solution[next]);
            position.place({next, solution[next]});
        }
        QVERIFY(game.isFinished());
    }

    void aMiscopiedGivenIsFound_data() { test::addRowForEachRule(); }

    void aMiscopiedGivenIsFound()
    {
        auto [puzzle, solution] = sampleOfRow();
        const Cell cell = Position(puzzle).emptyCells().first();
        const Correction slip{{cell, static_cast<Digit>(solution[cell] == 1 ? 2 : 1)},
                              Candidate{cell, solution[cell]}};
        puzzle.givens[cell] = slip.typed.digit;
        std::ptrdiff_t mended = 0;
        for (const Suspect& suspect : findTypos(puzzle).suspects) {
            mended += std::ranges::count(suspect.corrections, slip);
            for (const Correction& correction : suspect.corrections) {
                const Solutions found = solve(corrected(puzzle, correction));
                QCOMPARE(found.count, 1U);
                QVERIFY(test::keepsAllClues(*puzzle.shape, found.grids.front()));
            }
        }
        QCOMPARE(mended, 1);
    }

    void severalSolutionsAreShownAndEachIsRight_data() { test::addRowForEachRule(); }

    void severalSolutionsAreShownAndEachIsRight()
    {
        Puzzle puzzle = sampleOfRow().puzzle;
        for (const Cell cell : puzzle.shape->cells()) {
            if (solve(puzzle).count == 1)
                puzzle.givens[cell] = noDigit;
        }
        const Solutions all = solve(puzzle, {.maxSolutions = 0, .keep = 100'000});
        if (all.count == 1)
            QSKIP("The clues alone settle this puzzle.");
        CellSet differing;
        for (const Cell cell : puzzle.shape->cells()) {
            const auto differs = [&](const Grid& grid) { return grid[cell] != all.grids[0][cell]; };
            if (std::ranges::any_of(all.grids, differs))
                differing.add(cell);
        }
        QVERIFY(findAmbiguity(puzzle, all.grids[0], all.grids[1]).differing == differing);

        Game game(puzzle);
        const HintScript script = scriptHint(game).value();
        for (const HintStep& step : script.steps) {
            const bool isByLogic = step.slides.back().technique.has_value();
            for (const auto [cell, digit] : std::get<moves::Hint>(step.move.value()).removed) {
                for (const Grid& grid : all.grids)
                    QVERIFY(grid[cell] != digit);
            }
            for (const Candidate placed : std::get<moves::Hint>(step.move.value()).placed)
                QVERIFY(!isByLogic || !differing.has(placed.cell));
        }
        for (const Cell cell : differing)
            enter(game, indexOf(cell), all.grids.back()[cell]);
        QVERIFY(diagnose(game)->mistakes.empty());
    }

    void everyWatchedSearchFindsTheSolution_data() { test::addRowForEachRule(); }

    void everyWatchedSearchFindsTheSolution()
    {
        using namespace trace;
        auto [puzzle, solution] = sampleOfRow();
        std::copy_n(solution.begin(), solution.size() / 2, puzzle.givens.begin());
        QVERIFY(!appliesTo(Method::Patterns, *puzzle.shape));
        for (const Method method : {Method::DepthFirst, Method::BreadthFirst}) {
            for (const Order order : {Order::Reading, Order::Random, Order::Fewest}) {
                for (const bool propagates : {false, true}) {
                    Trace search(puzzle, {method, order, propagates});
                    while (!search.isOver())
                        search.step();
                    QVERIFY(search.snapshot().values == solution);
                }
            }
        }
    }

    void aReviewPutsDownToOneMistakeWhatAClueDrewFromIt()
    {
        Puzzle puzzle = test::emptyPuzzleWith("palindrome", {20, 30, 40});
        puzzle.givens = solve(puzzle, {.maxSolutions = 1}).grids.front();
        const Digit wrong = puzzle.givens[toCell(20)] == 1 ? 2 : 1;
        puzzle.givens[toCell(20)] = puzzle.givens[toCell(40)] = noDigit;
        Game game(puzzle);
        enter(game, 20, wrong);
        enter(game, 40, wrong);
        const Review review = reviewOf(game.record()).value();
        QCOMPARE(review.moments.size(), 1U);
        QCOMPARE(review.moments.front().followers, 1);
    }

    void aMistakeIsPutDownToTheClueThatItBreaks_data()
    {
        QTest::addColumn<Puzzle>("puzzle");
        QTest::addColumn<int>("digit");
        QTest::addColumn<QString>("why");
        QTest::newRow("a peer") << test::emptyPuzzleWith("anti-knight") << 4
                                << "There is a 4 in row 2, column 5, and the knight’s move rule "
                                   "does not allow another here.";
        QTest::newRow("a breach")
            << test::emptyPuzzleWith("thermo", {2, 3, 13}) << 6
            << "This thermometer must rise from its bulb, but the 6 comes before a 4.";
    }

    void aMistakeIsPutDownToTheClueThatItBreaks()
    {
        QFETCH(Puzzle, puzzle);
        QFETCH(int, digit);
        puzzle.givens[toCell(13)] = 4;
        Game game(puzzle);
        enter(game, 2, static_cast<Digit>(digit));
        QTEST(textOn(scriptHint(game)->steps.front().slides.back().page), "why");
    }

    void aTechniqueForCluesIsRefusedWithoutThem()
    {
        const Request request{.technique = Technique::ClueFit};
        QCOMPARE(explain(generate(request).error(), request),
                 "“Clue fit” needs clues such as lines or dots. The nearest rules are “arrow”.");
    }
};

NONET_TEST(TestClueHelp)
#include "clue_help_test.moc"
