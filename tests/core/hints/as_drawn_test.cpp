// Hints and reviews for puzzles with a rule that Nonet does not know, or with fog.

#include "core/explain/as_drawn_words.h"
#include "core/explain/hints/hint_script.h"
#include "core/explain/review/summary_words.h"
#include "core/generate/generate.h"
#include "core/play/fog.h"
#include "core/rules/rule.h"
#include "core/solve/solve.h"
#include "tests/support/drawn_puzzles.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

using namespace nonet;

class TestHintsAsDrawn : public QObject {
    Q_OBJECT

    static QString everythingIn(const HintScript& script)
    {
        QStringList texts;
        for (const HintStep& step : script.steps) {
            for (const Slide& slide : step.slides) {
                texts << slide.title;
                for (const Paragraph& paragraph : slide.page.paragraphs)
                    texts << textOf(paragraph);
            }
        }
        return texts.join(u' ');
    }

    static QString hintFor(const Game& game) { return everythingIn(*scriptHint(game)); }

    static Puzzle dealt(std::string_view rules, std::uint64_t seed)
    {
        const Request request{.shape = Shape::classic(6),
                              .level = Level::Medium,
                              .seed = seed,
                              .variant = variantFromId(rules).value()};
        return generate(request)->puzzle;
    }

    template <class Test>
    static Puzzle withoutCluesThat(const Puzzle& puzzle, Test isDropped)
    {
        Layout layout = puzzle.shape->layout();
        std::erase_if(layout.clues, isDropped);
        return {*Shape::make(std::move(layout)), puzzle.givens};
    }

    static bool allows(Puzzle puzzle, Cell cell, Digits digits)
    {
        puzzle.allowed[cell] &= digits;
        return solve(puzzle, {.maxSolutions = 1, .keep = 0}).count > 0;
    }

    /// Whether the move holds in every solution that the sure rules leave to these values.
    static bool followsFrom(const Puzzle& sure, const Grid& values, const moves::Hint& move)
    {
        const Digits all = sure.shape->digits();
        const Puzzle rest{sure.shape, values, CellMap<Digits>(values.size(), all)};
        const auto isForced = [&](Candidate each) {
            return !allows(rest, each.cell, all.without(each.digit));
        };
        const auto isFalse = [&](Candidate each) {
            return !allows(rest, each.cell, Digits::only(each.digit));
        };
        return std::ranges::all_of(move.placed, isForced)
            && std::ranges::all_of(move.removed, isFalse);
    }

    static void enter(Game& game, int cell, Digit digit)
    {
        QVERIFY(game.play(moves::Write{Layer::Value, {toCell(cell)}, digit}));
    }

private slots:
    void everyStepFollowsFromTheSureRulesAlone()
    {
        int steps = 0;
        int digitsFromSetter = 0;
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            const Puzzle whole = dealt("thermo+renban", seed);
            const Puzzle sure =
                withoutCluesThat(whole, [](const Clue& clue) { return clue.kind->id == "renban"; });
            Game game(test::asDrawn(sure, test::solutionOf(whole)));
            while (!game.isFinished()) {
                const HintScript script = *scriptHint(game);
                const bool isReasoned = script.steps[0].slides.back().technique.has_value();
                QVERIFY(everythingIn(script).contains(isReasoned
                                                          ? "only the rules that Nonet checks"
                                                          : "from the setter’s solution"));
                for (const HintStep& step : script.steps) {
                    QVERIFY(!isReasoned
                            || followsFrom(sure, game.values(), std::get<moves::Hint>(*step.move)));
                    QVERIFY(game.play(*step.move));
                }
                ++(isReasoned ? steps : digitsFromSetter);
            }
            QCOMPARE(game.values(), test::solutionOf(whole));
        }
        QVERIFY(steps > 0 && digitsFromSetter > 0);
    }

    void whatLiesUnderFogMakesNoDifference()
    {
        int hintsUnderFog = 0;
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            const Puzzle whole = dealt("thermo+kropki", seed);
            const Grid answer = test::solutionOf(whole);
            const Fog fog{.clearAtFirst = whole.shape->clues().front().cells};
            Game game(test::asDrawn(whole, answer, fog));
            while (!game.isFinished()) {
                const CellSet fogged = fogOver(game.puzzle(), game.values());
                const auto isHidden = [&](const Clue& clue) {
                    return !(CellSet(clue.cells) & fogged).empty();
                };
                const Puzzle bare = withoutCluesThat(whole, isHidden);
                Record other = game.record();
                other.puzzle = test::asDrawn(bare, answer, fog);
                const HintScript script = *scriptHint(game);
                QCOMPARE(everythingIn(script), hintFor(*Game::replay(other)));
                QCOMPARE(AsDrawnWords::checked(inSight(game.puzzle(), game.values())),
                         AsDrawnWords::checked(inSight(other.puzzle, game.values())));
                hintsUnderFog += *bare.shape != *whole.shape ? 1 : 0;
                for (const HintStep& step : script.steps)
                    QVERIFY(game.play(*step.move));
            }
        }
        QVERIFY(hintsUnderFog > 4);
    }

    void aClueThatTheFogLetsOutIsUsed()
    {
        const Clue thermo{&findRule("thermo")->kind, {toCell(0), toCell(1)}};
        const Puzzle whole{*Shape::make({.size = 4, .clues = {thermo}}),
                           test::puzzleOf("..343.12..434321").givens};
        Game game(test::asDrawn(whole, test::solutionOf(whole), Fog()));
        QCOMPARE(AsDrawnWords::checked(game.puzzle()), QStringList("Rows, columns and boxes"));
        enter(game, 5, 4);
        QVERIFY2(hintFor(game).contains("thermometer"), qPrintable(hintFor(game)));
        QVERIFY(hintFor(game).contains("only the clues that you can see"));
    }

    void aMistakeGoesByTheSettersSolution()
    {
        Game game(test::purpleLinePuzzle(test::Answer::Given));
        enter(game, 0, 2);
        QVERIFY(hintFor(game).contains("the setter’s solution has another digit there"));
        enter(game, 1, 1);
        enter(game, 8, 1);
        enter(game, 9, 2);
        QVERIFY(!game.isFinished());
        const Review review = *reviewOf(game.record());
        QCOMPARE(review.standings.back().wrongEntries.count(), 4);
    }

    void withoutASolutionNothingIsCalledWrongOrGivenAway()
    {
        Game game(test::purpleLinePuzzle(test::Answer::Withheld));
        QVERIFY(!scriptHint(game)->steps[0].move);
        QVERIFY(hintFor(game).contains("no digit to give you"));
        enter(game, 0, 2);
        QVERIFY(diagnose(game)->mistakes.empty());
        QVERIFY(hintFor(game).contains("takes your entries to be right"));

        enter(game, 9, 1);
        QVERIFY(!scriptHint(game)->steps[0].move);
        QVERIFY(hintFor(game).contains("cannot tell which move is to blame"));
        const Review review = *reviewOf(game.record());
        QVERIFY(review.moments.empty());
        QVERIFY(textOf(summaryOf(review).back()).contains("nothing to judge the moves by"));
    }

    void aPartialSolutionGivesOnlyWhatItHas()
    {
        const Puzzle puzzle = test::purpleLinePuzzle(test::Answer::Withheld);
        const Game game(test::asDrawn(puzzle, puzzle.givens));
        QVERIFY(!scriptHint(game)->steps[0].move);
        QVERIFY(hintFor(game).contains("leaves out the cells that are still empty"));
    }

    void aBoardWithoutHousesGetsOnlyDigits()
    {
        Game game(test::openBoardPuzzle(test::Answer::Given));
        QVERIFY(game.play(moves::FillNotes{}));
        enter(game, 0, 4);
        enter(game, 4, 4);
        int hints = 0;
        for (; !game.isFinished(); ++hints) {
            const HintScript script = *scriptHint(game);
            QVERIFY(!script.steps[0].slides.back().technique);
            QVERIFY(game.play(script.steps[0].move.value()));
        }
        QCOMPARE(hints, 6);
        QCOMPARE(game.values()[toCell(4)], Digit(4));
        QVERIFY(reviewOf(game.record())->standings.back().isFlawless());
    }
};

NONET_TEST(TestHintsAsDrawn)
#include "as_drawn_test.moc"
