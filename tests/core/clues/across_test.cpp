#include "core/explain/explanation.h"
#include "core/logic/across/weighted_sum.h"
#include "core/logic/finders.h"
#include "core/logic/hint.h"
#include "core/solve/solve.h"
#include "tests/core/chains/proofreader.h"
#include "tests/core/clues/clued_puzzles.h"
#include "tests/support/test.h"

using namespace nonet;

namespace {

constexpr std::array ideasAcross{
    Technique::ClueDigit,        Technique::EmptyNeighbour, Technique::ClueSubset,
    Technique::SharedDigit,      Technique::CompetingClues, Technique::ClueInnies,
    Technique::ClueCount,        Technique::ClueTotals,     Technique::ClueFish,
    Technique::ClueCombinations, Technique::ColourTrail};

/// Whether the solver can place a removed candidate on a board that has only the premises.
bool needsMoreThanItsPremises(const Step& step, const Position& position)
{
    Puzzle bare = emptyPuzzle(position.puzzle().shape);
    bare.allowed = CellMap<Digits>(position.shape().cellCount(), position.shape().digits());
    for (const auto [cell, digit] : step.premises)
        bare.allowed[cell] =
            position.values()[cell] == digit ? Digits{digit} : bare.allowed[cell].without(digit);
    return std::ranges::any_of(
        std::array{step.removed.front(), step.removed.back()}, [&](Candidate removed) {
            Puzzle tried = bare;
            tried.allowed[removed.cell] &= Digits{removed.digit};
            return solve(tried, {.maxSolutions = 1, .maxGuesses = 200}).count > 0;
        });
}

Position withNotes(Puzzle puzzle, const std::vector<std::pair<int, Digits>>& notes)
{
    Position position(std::move(puzzle));
    for (const auto& [index, digits] : notes) {
        for (const Digit digit : position.shape().digits() - digits)
            position.remove({toCell(index), digit});
    }
    return position;
}

bool removes(const Position& position, Technique technique, int index, Digit digit)
{
    return std::ranges::any_of(allSteps(position, technique), [&](const Step& step) {
        return std::ranges::count(step.removed, Candidate{toCell(index), digit}) > 0;
    });
}

Step stepThatRemoves(const Position& position, Technique technique, int index, Digit digit)
{
    std::vector<Step> steps = allSteps(position, technique);
    std::erase_if(steps, [&](const Step& step) {
        return std::ranges::count(step.removed, Candidate{toCell(index), digit}) == 0;
    });
    return steps.at(0);
}

QString wordsOf(const Step& step, const Position& position)
{
    return test::transcriptOf(explain(step, position, Notation::Expert))
        .section(u'\n', 1)
        .simplified();
}

Puzzle emptyWithClues(
    std::initializer_list<std::tuple<const char*, std::vector<int>, std::vector<int>>> clues)
{
    Layout layout;
    for (const auto& [rule, cells, numbers] : clues) {
        Clue& clue = layout.clues.emplace_back(Clue{&findRule(rule)->kind, {}, numbers});
        std::ranges::transform(cells, std::back_inserter(clue.cells), toCell);
    }
    return emptyPuzzle(*Shape::make(std::move(layout)));
}

} // namespace

class TestAcross : public QObject {
    Q_OBJECT

private slots:
    void aRenbanOfFiveHoldsAFive()
    {
        const Position position(test::emptyPuzzleWith("renban", {0, 1, 2, 3, 4}));
        QVERIFY(removes(position, Technique::ClueDigit, 8, 5));
        QVERIFY(!removes(position, Technique::ClueDigit, 8, 4));
    }

    void aDigitMustNotEmptyTheCellBesideIt()
    {
        // A 5 takes 4 and 6 from the cells at its sides, which are the row's only places for a 4.
        Position position(test::emptyPuzzleWith("non-consecutive"));
        for (const int column : {1, 3, 4, 5, 6, 7, 8})
            position.remove({toCell(column), 4});
        QVERIFY(removes(position, Technique::EmptyNeighbour, 1, 5));
        QVERIFY(!removes(position, Technique::EmptyNeighbour, 1, 7));
    }

    void aPairMayBeAKnightsMoveApart()
    {
        const Position position =
            withNotes(test::emptyPuzzleWith("anti-knight"), {{2, {1, 2}}, {13, {1, 2}}});
        QVERIFY(removes(position, Technique::ClueSubset, 3, 1));
        QVERIFY(!removes(position, Technique::ClueSubset, 8, 1));
    }

    void twoCluesCompete()
    {
        // With 1+4 on the V, the black dot beside it would have neither 1-2 nor 2-4.
        const Position position =
            withNotes(emptyWithClues({{"xv", {0, 1}, {5}}, {"kropki", {3, 4}, {0, 2}}}),
                      {{3, {1, 2, 4}}, {4, {1, 2, 4}}});
        QVERIFY(removes(position, Technique::CompetingClues, 0, 1));
    }

    void arrowsCountTowardsTheirRow()
    {
        // The shafts cover row 2 but for one cell, so their circles and that cell make 45.
        const Position position(emptyWithClues({{"arrow", {0, 9, 10}, {1}},
                                                {"arrow", {20, 11, 12}, {1}},
                                                {"arrow", {4, 13, 14}, {1}},
                                                {"xv", {15, 16}, {10}}}));
        QVERIFY(removes(position, Technique::ClueInnies, 17, 8));
        QVERIFY(!removes(position, Technique::ClueInnies, 17, 9));
    }

    void equalCellsShareTheirPeers()
    {
        // The palindrome's digit is in rows 1 and 2, so the third box has it in row 3.
        const Position position = withNotes(test::emptyPuzzleWith("palindrome", {2, 12}),
                                            {{24, {1, 2}}, {25, {2, 3}}, {26, {1, 3}}});
        QVERIFY(removes(position, Technique::SharedDigit, 2, 9));
        QVERIFY(!removes(position, Technique::SharedDigit, 2, 3));
    }

    void aWayThatFailsOnlyByARepeatIsFound()
    {
        const Position position(emptyPuzzle(Shape::classic(9)));
        const std::vector cells{toCell(0), toCell(1), toCell(80)};
        const std::optional<NearMiss> miss =
            nearMissWith({toCell(0), 1}, {cells, {1, 1, 2}, 4}, position);
        QVERIFY(miss && miss->twins == (std::array{toCell(0), toCell(1)}));
        QCOMPARE(miss->fill, (Fill{1, 1, 1}));
        QVERIFY(!nearMissWith({toCell(0), 1}, {cells, {1, 1, 2}, 5}, position));
    }

    void fourWhiteDotsTakeEveryEvenDigit()
    {
        const Position position(emptyWithClues({{"kropki", {0, 1}, {1, 1}},
                                                {"kropki", {2, 3}, {1, 1}},
                                                {"kropki", {4, 5}, {1, 1}},
                                                {"kropki", {6, 7}, {1, 1}}}));
        QVERIFY(removes(position, Technique::ClueCount, 8, 4));
        QVERIFY(!removes(position, Technique::ClueCount, 8, 5));
    }

    void threeArrowsInABoxAreAddedTogether()
    {
        // Six cells of a box make at least 21, and three of a column at most 24.
        const Position position(emptyWithClues({{"arrow", {3, 2, 1}, {1}},
                                                {"arrow", {12, 11, 10}, {1}},
                                                {"arrow", {21, 20, 19}, {1}}}));
        QVERIFY(removes(position, Technique::ClueTotals, 3, 3));
        QVERIFY(!removes(position, Technique::ClueTotals, 3, 4));
        QVERIFY(removes(position, Technique::ClueTotals, 0, 3));
        QVERIFY(!removes(position, Technique::ClueTotals, 0, 4));
    }

    void twoRenbansTakeTheFivesOfTwoRows()
    {
        const Position position(emptyWithClues(
            {{"renban", {18, 19, 20, 29, 28}, {}}, {"renban", {21, 22, 23, 32, 31}, {}}}));
        QVERIFY(removes(position, Technique::ClueFish, 26, 5));
        QVERIFY(removes(position, Technique::ClueFish, 35, 5));
        QVERIFY(!removes(position, Technique::ClueFish, 26, 4));
    }

    void theCombinationsOfARowMustFitTogether()
    {
        // Two Vs are 1+4 and 2+3, one way round or the other.
        const Position position(emptyWithClues({{"xv", {0, 1}, {5}}, {"xv", {3, 4}, {5}}}));
        QVERIFY(removes(position, Technique::ClueCombinations, 8, 3));
        QVERIFY(!removes(position, Technique::ClueCombinations, 8, 5));
    }

    void aRunOfDotsIsTakenAsOne()
    {
        // Four white dots in a row make five consecutive digits.
        const Position position(emptyWithClues({{"kropki", {0, 1}, {1, 1}},
                                                {"kropki", {1, 2}, {1, 1}},
                                                {"kropki", {2, 3}, {1, 1}},
                                                {"kropki", {3, 4}, {1, 1}}}));
        QVERIFY(removes(position, Technique::ClueCombinations, 8, 5));
        QVERIFY(removes(position, Technique::ClueCombinations, 2, 2));
        QVERIFY(!removes(position, Technique::ClueCombinations, 2, 3));
    }

    void aColourPointsFromTheNextBox()
    {
        // A 1 in the corner leaves box 2 only r2c4 and r3c4 for its own. That takes r4c4, and
        // row 4 has no other place but the one below the corner.
        Position position(test::emptyPuzzleWith("anti-knight"));
        for (const int index : {13, 14, 22, 23, 28, 29, 31, 32, 33, 34, 35})
            position.remove({toCell(index), 1});
        QVERIFY(removes(position, Technique::ColourTrail, 0, 1));
        QVERIFY(!removes(position, Technique::ColourTrail, 0, 2));
    }

    void aSupposedDigitActsThroughItsCluesOwnReason()
    {
        const Position position =
            withNotes(test::emptyPuzzleWith("zipper", {2, 3, 13}),
                      {{3, {7, 8}}, {13, {2, 3, 5, 6}}, {14, {5, 6}}, {17, {5, 6}}});
        const Step step = stepThatRemoves(position, Technique::EmptyNeighbour, 2, 2);
        const QString words = wordsOf(step, position);
        QVERIFY2(words.contains("r2c5 cannot be 2 or 3, since its partner at r1c3 is a 2."),
                 qPrintable(words));
    }

    void aZippersPairsAreNamedAndSoIsTheirClash()
    {
        // Beside a middle 6, a 1 at r6c1 would put a 5 into column 2 twice.
        const Position position = withNotes(test::emptyPuzzleWith("zipper", {46, 45, 54, 64, 73}),
                                            {{45, {1, 2, 4, 5}},
                                             {46, {1, 2, 5}},
                                             {54, {4, 5, 6, 9}},
                                             {64, {2, 3, 5}},
                                             {73, {1, 2, 3}},
                                             {27, {5, 8}},
                                             {28, {7, 8}},
                                             {29, {3, 7}},
                                             {36, {4, 6, 8}},
                                             {37, {8, 9}},
                                             {38, {4, 6}},
                                             {47, {2, 4, 5}}});
        const QString words =
            wordsOf(stepThatRemoves(position, Technique::EmptyNeighbour, 54, 6), position);
        QVERIFY2(words.contains("With 1+5 at r6c1 and r8c2, the pair at r6c2 and r9c2 would repeat "
                                "the 5 in column 2."),
                 qPrintable(words));
    }

    void aStepIsToldAfterItsClashHasGone()
    {
        // A 9 at r1c1 leaves three digits for four cells, through the cell that has them all.
        Position position = withNotes(emptyWithClues({{"xv", {0, 9}, {10}}}),
                                      {{2, {1, 2, 3, 9}}, {4, {1, 2}}, {6, {2, 3}}, {8, {1, 3}}});
        const Step step = stepThatRemoves(position, Technique::EmptyNeighbour, 0, 9);

        Position refused = position;
        refused.remove({toCell(9), 1});
        QVERIFY(
            wordsOf(step, refused)
                .contains("So r2c1 must be a 1. That rules out all that was still open to r2c1"));

        position.remove({toCell(2), 3});
        QVERIFY(wordsOf(step, position)
                    .contains("that leaves too few digits for the cells that it reaches. So r1c1 "
                              "cannot be a 9."));
    }

    void theRuleOfFortyFiveShowsItsWorking()
    {
        Puzzle puzzle =
            emptyWithClues({{"xv", {0, 1}, {10}}, {"xv", {2, 3}, {10}}, {"xv", {4, 5}, {10}}});
        puzzle.givens[toCell(6)] = 9;
        const Position position(puzzle);
        const QString words = wordsOf(firstStep(position, Technique::ClueInnies).value(), position);
        QVERIFY2(words.contains("Because of the X, ")
                     && words.contains("The clues account for 10+10+10 = 30.")
                     && words.contains("That leaves 45−30−9 = 6 for r1c8 and r1c9."),
                 qPrintable(words));
    }

    void stepsHoldFromTheirPremisesAndHintsAreWorded_data() { test::addRowForEachRule(); }

    void stepsHoldFromTheirPremisesAndHintsAreWorded()
    {
        auto [rule, random] = test::ruleOfRow();
        const auto sample =
            test::randomCluedPuzzle({.size = 6}, {&rule, random.pick(allRules())}, random);
        const test::CluedPuzzle clued = sample ? *sample : test::smallPuzzleOf(rule, random);
        Position position(clued.puzzle);
        position.setUnique(true);
        for (const Technique technique : ideasAcross) {
            const std::optional<Step> step = firstStep(position, technique);
            if (!step)
                continue;
            QVERIFY2(!needsMoreThanItsPremises(*step, position), idOf(technique).data());
            if (roleOf(technique) == Role::Teaches)
                QCOMPARE(test::firstBlemishIn(*step, position), QString());
        }
        for (int hints = 0; hints < 6 && !position.isFull(); ++hints) {
            for (const Step& step : stepsToNextDigit(position, {.hardest = Technique::Aic})) {
                if (std::ranges::count(ideasAcross, step.technique) > 0) {
                    QCOMPARE(test::firstBlemishIn(step, position), QString());
                    QVERIFY2(!needsMoreThanItsPremises(step, position),
                             idOf(step.technique).data());
                }
                apply(step, position);
            }
        }
    }
};

NONET_TEST(TestAcross)
#include "across_test.moc"
