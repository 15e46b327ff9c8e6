#include "core/explain/explanation.h"
#include "core/explain/lesson.h"
#include "core/logic/hint.h"
#include "core/solve/solve.h"
#include "tests/core/logic/samples.h"
#include "tests/support/test.h"

#include <QRegularExpression>

#include <map>
#include <set>

using namespace nonet;

namespace {

QStringList sentencesOf(const std::vector<Paragraph>& paragraphs)
{
    QStringList texts;
    for (const Paragraph& paragraph : paragraphs) {
        if (paragraph.empty())
            texts << QString();
        for (const Sentence& sentence : paragraph)
            texts << sentence.text();
    }
    return texts;
}

QString wholeText(const Explanation& explanation)
{
    QStringList texts;
    for (const Page& page : explanation.pages)
        texts << sentencesOf(page.paragraphs);
    return texts.join(u' ');
}

bool isWellFormed(const QString& sentence)
{
    static const QRegularExpression form(R"(^[A-Z0-9“][^<>%]*[.?]$)");
    return form.match(sentence).hasMatch() && !sentence.contains("  ") && !sentence.contains(" .");
}

bool isMarked(const Explanation& explanation, Candidate candidate, Marks::Badge::Style style)
{
    return std::ranges::any_of(explanation.pages, [&](const Page& page) {
        return std::ranges::any_of(page.marks.badges, [&](const Marks::Badge& badge) {
            return badge.candidate == candidate && badge.style == style;
        });
    });
}

/// Empty if the step is worded in whole sentences that name and mark all that it changes.
QString faultInWords(const Step& step, const Position& position)
{
    static const QRegularExpression cellName(R"(r\d+c\d+)");
    const Explanation words = explain(step, position);
    QStringList sentences{words.nudge.text()};
    for (const Page& page : words.pages)
        sentences << sentencesOf(page.paragraphs);
    for (const QString& sentence : sentences) {
        if (!isWellFormed(sentence) || sentence.contains(cellName))
            return "Badly formed: " + sentence + " in " + wholeText(words);
    }

    const Explanation expert = explain(step, position, Notation::Expert);
    const QString text = wholeText(expert);
    if (expert.nudge.text().contains(cellName) || !expert.nudgeMarks.badges.empty())
        return "The nudge tells too much: " + expert.nudge.text();
    const auto isTold = [&](Candidate candidate, Marks::Badge::Style style) {
        const Shape& shape = position.shape();
        const Names names(shape, Notation::Expert);
        const auto isNamedHouse = [&](HouseId id) {
            return text.contains(names.house(id), Qt::CaseInsensitive);
        };
        const std::optional<int> cage = shape.cageOf(candidate.cell);
        const bool isNamed = text.contains(names.cell(candidate.cell))
            || (cage && text.contains(names.cage(*cage), Qt::CaseInsensitive))
            || (text.contains("no other cell")
                && std::ranges::any_of(shape.housesOf(candidate.cell), isNamedHouse));
        return isNamed && isMarked(words, candidate, style);
    };
    for (const Candidate candidate : step.removed) {
        if (!isTold(candidate, Marks::Badge::Style::Struck))
            return "A removal is missing: " + text;
    }
    for (const Candidate candidate : step.placed) {
        const bool isStated = prerequisiteOf(step.technique) == Prerequisite::Clues
            || text.contains("must be " + Names::aDigit(candidate.digit));
        if (!isStated || !isTold(candidate, Marks::Badge::Style::Placed))
            return "The digit is missing: " + text;
    }
    return {};
}

} // namespace

class TestExplanation : public QObject {
    Q_OBJECT

private slots:
    void wordsAPointingPairAndTheSingleThatItOpens()
    {
        Position position(test::puzzleOf("..9...84.78.5.4.9...4.89.75.9..4..38473618259"
                                         "..839..149.78....33.29...878..4739.."));
        const std::vector<Step> plan = stepsToNextDigit(position);
        const Explanation first = explain(plan.at(0), position);
        QCOMPARE(first.title, "Pointing pair");
        QCOMPARE(wholeText(first),
                 "The bottom middle box needs a 2, and it fits in only two cells. Both are in row "
                 "7, at columns 5 and 6. Whichever it is, that is the row’s 2, so row 7, column 8 "
                 "cannot be a 2.");
        apply(plan.at(0), position);
        QVERIFY(wholeText(explain(plan.at(1), position))
                    .contains("The 2 has already been ruled out at row 7, column 8."));
    }

    void explainsASingleFromTheDigitsOnTheBoard()
    {
        Position position(emptyPuzzle(Shape::classic(9)));
        const std::vector<Candidate> fives{
            {toCell(3), 5}, {toCell(15), 5}, {toCell(27), 5}, {toCell(55), 5}};
        apply({.placed = fives}, position);
        const Explanation words = explain(nextStep(position).value(), position);
        QCOMPARE(
            wholeText(words),
            "The top left box needs a 5. The 5s in rows 1 and 2 and columns 1 and 2 block all "
            "but one of its empty cells. That leaves only row 3, column 3, so it must be a 5.");
        for (const Candidate five : fives)
            QVERIFY(isMarked(words, five, Marks::Badge::Style::Ring));
    }

    void thePluralOfALetterDoesNotReadAsAWord()
    {
        Position position(emptyPuzzle(Shape::classic(12)));
        std::vector<Candidate> tens;
        for (const int index : {4, 20, 36, 73, 110})
            tens.push_back({toCell(index), 10});
        apply({.placed = tens}, position);
        const QString text = wholeText(explain(nextStep(position).value(), position));
        QVERIFY2(text.contains("The A’s in rows 1 and 2"), qPrintable(text));
    }

    void aGroupIsSaidToHoldBothOfItsForcedDigits()
    {
        const Lesson lesson = lessonFor(Technique::AlsXyWing);
        const QString text = wholeText(explain(lesson.step, lesson.position));
        QVERIFY2(text.contains("So it has 4 and 5, which fit only at"), qPrintable(text));
    }

    void fourGroupsHaveFourTones()
    {
        const Lesson lesson = lessonFor(Technique::AlsChain);
        QCOMPARE(lesson.step.evidence.groups.size(), 4U);
        std::map<Tone, std::set<std::vector<Cell>>> groupsByTone;
        for (const Page& page : explain(lesson.step, lesson.position).pages) {
            for (const Marks::Tint& tint : page.marks.tints)
                groupsByTone[tint.tone].insert(tint.cells);
        }
        QCOMPARE(groupsByTone.size(), 4U);
        for (const auto& [tone, groups] : groupsByTone)
            QCOMPARE(groups.size(), 1U);
    }

    void aFishShowsWhyItsLinesHaveNoOtherPlace()
    {
        for (const Technique technique :
             {Technique::XWing, Technique::Swordfish, Technique::Skyscraper}) {
            const Lesson lesson = lessonFor(technique);
            const Position& position = lesson.position;
            const Explanation words = explain(lesson.step, position);
            const Digit digit = lesson.step.evidence.digits.first();
            const auto blocks = [&](Cell peer) {
                return position.values()[peer] == digit
                    && isMarked(words, {peer, digit}, Marks::Badge::Style::Ring);
            };
            for (const HouseId id : lesson.step.evidence.baseHouses) {
                for (const Cell cell : position.shape().house(id).set& position.emptyCells()) {
                    QVERIFY(position.has({cell, digit})
                            || std::ranges::any_of(position.shape().peerList(cell), blocks)
                            || isMarked(words, {cell, digit}, Marks::Badge::Style::Struck));
                }
            }
        }
    }

    void everyPatternIsWordedOnEveryBoard()
    {
        Random random(8);
        for (const test::RuleSet& rules : test::ruleSets()) {
            for (int puzzle = 0; puzzle <= rules.puzzles / 8; ++puzzle) {
                Position position = test::randomSample(rules, random).position;
                const PathOptions patterns{.hardest = Technique::FinnedJellyfish};
                for (const Step& step : solvePath(position, patterns).steps) {
                    const bool isStall = step.placed.empty() && position.shape().size() < 12;
                    for (const Step& each :
                         isStall ? availableSteps(position, patterns) : std::vector{step})
                        QCOMPARE(faultInWords(each, position), QString());
                    apply(step, position);
                }
            }
        }
    }

    void everyStepOfAHintIsWorded()
    {
        Random random(9);
        for (const test::RuleSet& rules : test::ruleSets()) {
            for (int puzzle = 0; puzzle <= rules.puzzles / 8; ++puzzle) {
                Position position = test::randomSample(rules, random).position;
                for (std::vector<Step> hint{Step()}; !hint.empty();) {
                    hint = stepsToNextDigit(position, {.hardest = Technique::FinnedJellyfish});
                    for (const Step& step : hint) {
                        QCOMPARE(faultInWords(step, position), QString());
                        apply(step, position);
                    }
                }
            }
        }
    }

    void aSentenceStartsWithACapitalButNotationDoesNot()
    {
        QCOMPARE(Sentence::fromMarkup("<g>row 4</g> is full.").text(), "Row 4 is full.");
        QCOMPARE(Sentence::fromMarkup("<g>r4c7</g> is a 2.").text(), "r4c7 is a 2.");
    }

    void aToneWithinAnotherWins()
    {
        const Sentence sentence = Sentence::fromMarkup("So <g>then <a>group 1</a> is a 4</g>.");
        QCOMPARE(sentence.text(), "So then group 1 is a 4.");
        QCOMPARE(sentence.phrases().at(2).tone, Tone::Context);
        QCOMPARE(sentence.phrases().at(3).tone, Tone::Pattern);
    }

    void lessons_data()
    {
        QTest::addColumn<Technique>("technique");
        for (const Technique technique : allTechniques())
            QTest::newRow(idOf(technique).data()) << technique;
    }

    void lessons()
    {
        QFETCH(Technique, technique);
        const Lesson lesson = lessonFor(technique);
        QVERIFY(!lesson.idea.empty() && !lesson.howToSpot.empty());
        for (const QString& text : sentencesOf(lesson.idea) + sentencesOf(lesson.howToSpot))
            QVERIFY2(isWellFormed(text), qPrintable(text));
        QVERIFY(isWellFormed(summaryOf(technique)));

        const Solutions solutions = solve(lesson.position.puzzle());
        QCOMPARE(solutions.count, 1U);
        QCOMPARE(lesson.step.technique, technique);
        Position after = lesson.position;
        apply(lesson.step, after);
        for (const Cell cell : after.shape().cells()) {
            const Digit truth = solutions.grids.front()[cell];
            QVERIFY(after.values()[cell] == truth || after.has({cell, truth}));
        }
        QVERIFY(!explain(lesson.step, lesson.position).pages.empty());
        if (levelOf(technique) < Level::Grandmaster) {
            const Repertoire among =
                roleOf(technique) == Role::Grades ? Repertoire::Grading : Repertoire::Whole;
            QCOMPARE(nextStep(lesson.position, {.repertoire = among})->technique, technique);
            QCOMPARE(faultInWords(lesson.step, lesson.position), QString());
        }
    }
};

NONET_TEST(TestExplanation)
#include "explanation_test.moc"
