#include "core/model/fog_cover.h"
#include "core/recognise/open_questions.h"
#include "core/rules/rule.h"
#include "tests/core/recognise/setter.h"
#include "tests/support/test.h"

namespace nonet::test {

class RecogniseTest : public QObject {
    Q_OBJECT

    static constexpr auto renbanText = "Normal rules apply. Purple lines are renbans.";

    static Published claiming(const Puzzle& puzzle, std::string text)
    {
        Published published = drawingOf(puzzle, std::move(text));
        published.claimed = puzzle.shape->layout().clues;
        return published;
    }

    static Puzzle unfinished(const std::string& rules)
    {
        Layout layout = dealt(rules).puzzle.shape->layout();
        layout.clues.resize(1);
        return emptyPuzzle(*Shape::make(layout));
    }

private slots:
    void recoversDealtPuzzles_data()
    {
        QTest::addColumn<QString>("text");
        const std::initializer_list<std::pair<const char*, const char*>> rows{
            {"killer", "A cage's digits are different and add up to its total."},
            {"jigsaw", "Each row, column and region has every digit once."},
            {"diagonal", "Nothing repeats along a marked diagonal."},
            {"windoku", "Each grey area has every digit once."},
            {"thermo", "Digits grow from the bulb."},
            {"whispers", "Green lines are German whispers."},
            {"renban", "A purple line holds a consecutive set."},
            {"palindrome", "Lines read the same from both ends."},
            {"between", "A line's digits lie between its circles."},
            {"entropic", "Peach lines are entropic."},
            {"arrow", "An arrow adds up to its circle."},
            {"region-sum", "A blue line has the same sum in each box."},
            {"zipper", "Lavender lines are zippers."},
            {"kropki", "White dots are consecutive; black dots are double."},
            {"xv", "An X sums to 10, a V to 5."},
            {"quadruple", "A circle's digits are among the four cells round it."},
            {"odd-even", "Circles are odd, and squares are even."},
            {"little-killer", "Clues give the sums of diagonals."},
            {"sandwich", "These are sandwich sums."},
            {"x-sum", "These are X-sums."},
            {"skyscraper", "These are skyscraper clues."},
            {"anti-knight", "Equal digits are never a knight's move apart."},
            {"non-consecutive", "Neighbours are not consecutive."},
            {"whispers+renban", "Green lines are whispers, and purple lines are renbans."},
        };
        for (const auto& [rules, text] : rows)
            QTest::newRow(rules) << QString::fromUtf8(text);
    }

    void recoversDealtPuzzles()
    {
        QFETCH(QString, text);
        const auto& [puzzle, solution] = dealt(QTest::currentDataTag());
        const Published published = drawingOf(puzzle, text.toStdString());
        QVERIFY(opened(published) == puzzle);
        QVERIFY(opened(withSolution(published, solution)) == puzzle);
        QVERIFY(opened(claiming(puzzle, text.toStdString())) == puzzle);
    }

    void followsCustomWhereNothingIsSaid()
    {
        for (const char* rules : {"thermo", "arrow", "renban", "kropki", "x-sum"})
            QVERIFY2(opened(drawingOf(dealt(rules).puzzle, "")) == dealt(rules).puzzle, rules);
    }

    void textOutranksColourAndKey()
    {
        const Puzzle& puzzle = dealt("renban").puzzle;
        Published published = drawingOf(puzzle, "Green lines are renbans.", setterGreen);
        QVERIFY(opened(published) == puzzle);
        for (const Clue& clue : puzzle.shape->clues())
            published.claimed.push_back({&findRule("palindrome")->kind, clue.cells});
        QVERIFY(opened(published) == puzzle);
    }

    void joinsLinesDrawnInPieces()
    {
        const Puzzle& puzzle = dealt("renban").puzzle;
        Published published = drawingOf(puzzle, renbanText);
        published.artwork.clear();
        for (const Clue& clue : puzzle.shape->clues()) {
            for (std::size_t i = 0; i + 1 < clue.cells.size(); ++i)
                published.artwork.push_back(
                    lineThrough(*puzzle.shape, std::span(clue.cells).subspan(i, 2), setterPurple));
        }
        QVERIFY(opened(published) == puzzle);
    }

    void findsTheBoardInsideAMargin()
    {
        const Puzzle& puzzle = dealt("sandwich").puzzle;
        Published published = withMargin(drawingOf(puzzle, "These are sandwich sums."));
        QVERIFY(opened(published) == puzzle);
        QVERIFY(recognise(published)->origin == Location(1, 1));

        published.regions.clear();
        for (const double y : {1, 3, 5, 7})
            published.artwork.push_back({art::Line{{{1, y}, {7, y}}, 0.06, setterBlack}});
        for (const double x : {1, 4, 7})
            published.artwork.push_back({art::Line{{{x, 1}, {x, 7}}, 0.06, setterBlack}});
        QVERIFY(opened(published) == puzzle);
    }

    void trustsNoRuleInDoubt_data()
    {
        QTest::addColumn<bool>("keepsClues");
        QTest::newRow("Purple lines are renbans. Primes never touch.") << true;
        QTest::newRow("Purple lines are renbans. One of them is wrong.") << false;
        QTest::newRow("Purple lines are renbans. Doublers count twice.") << false;
        QTest::newRow("A purple line has a product of 60.") << false;
    }

    void trustsNoRuleInDoubt()
    {
        QFETCH(bool, keepsClues);
        const auto& [puzzle, solution] = dealt("renban");
        const Published published = drawingOf(puzzle, QTest::currentDataTag());
        for (const Published& link : {published, withSolution(published, solution)}) {
            const ShapePtr shape = opened(link).shape;
            QVERIFY(shape->asDrawn() && shape->hasHouses());
            QVERIFY(shape->asDrawn()->artwork == published.artwork);
            QCOMPARE(shape->hasOnlyHouses(), !keepsClues);
        }
    }

    void guessesNoLineThatTheTextPassesOver()
    {
        const auto& [puzzle, solution] = dealt("renban");
        const Published published =
            drawingOf(puzzle, "A marked diagonal has two different digits.");
        QVERIFY(opened(published).shape->asDrawn());
        QVERIFY(opened(withSolution(published, solution)).shape->asDrawn());
    }

    void trustsNoKeyThatTheAnswerBreaks()
    {
        Generated made = dealt("thermo");
        for (Grid* grid : {&made.puzzle.givens, &made.solution}) {
            for (Digit& digit : *grid)
                digit = digit == noDigit ? noDigit : static_cast<Digit>(7 - digit);
        }
        const ShapePtr shape = opened(withSolution(claiming(made.puzzle, ""), made.solution)).shape;
        QVERIFY(shape->asDrawn() && shape->hasOnlyHouses());
    }

    void setsAsideAnAnswerThatBreaksTheStatedRules()
    {
        const auto& [puzzle, solution] = dealt("killer");
        Published published = withSolution(drawingOf(puzzle, "Cages show their sums."), solution);

        std::ranges::reverse(published.solution);
        for (const Cell cell : puzzle.shape->cells()) {
            if (puzzle.givens[cell] != noDigit)
                published.solution[indexOf(cell)] = std::to_string(solution[cell]);
        }
        const auto recognised = recognise(published);
        QVERIFY(recognised->dropsAnswer);
        QVERIFY(*recognised->puzzle.shape == *puzzle.shape);
    }

    void namesWhatItLeavesOut()
    {
        const auto& [puzzle, solution] = dealt("renban");
        Published published = drawingOf(puzzle, renbanText);
        QVERIFY(!recognise(published)->dropsDrawings);
        published.artwork.push_back(textAt({-2, -2}, "Happy birthday"));
        QVERIFY(recognise(published)->dropsDrawings);
        const Published keyed = withSolution(claiming(puzzle, "Primes never touch."), solution);
        QCOMPARE(recognise(keyed)->droppedSentence, "Primes never touch.");
    }

    void keysThatProveOutAloneOutlastASentenceInDoubt()
    {
        const Puzzle& puzzle = dealt("thermo").puzzle;
        const std::string doubt = "All thermometers are given, and the first is the most odd.";
        const Recognised recognised = *recognise(claiming(puzzle, doubt));
        QVERIFY(recognised.puzzle == puzzle);
        QVERIFY(opened(claiming(unfinished("thermo"), doubt)).shape->asDrawn());
    }

    void opensAnUnfinishedPuzzleOnlyWithoutSignOfAnotherRule()
    {
        const Puzzle plain = emptyPuzzle(Shape::classic(6));
        QVERIFY(opened(drawingOf(plain, "Normal sudoku rules apply. Enjoy!")) == plain);
        QVERIFY(opened(drawingOf(plain, "Every cell is happy.")).shape->asDrawn());

        QVERIFY(opened(drawingOf(unfinished("killer"), "")).shape->asDrawn());
        const Puzzle puzzle = unfinished("thermo");
        QVERIFY(opened(drawingOf(puzzle, "")).shape->asDrawn());
        QVERIFY(opened(claiming(puzzle, "")) == puzzle);
        QVERIFY(opened(claiming(puzzle, statementsOf(*puzzle.shape).front().text.toStdString()))
                == puzzle);
        Published described = claiming(puzzle, "A draft: the product of a wet Sunday.");
        QVERIFY(opened(described).shape->asDrawn());
        described.isFromNonet = true;
        QVERIFY(opened(described) == puzzle);
    }

    void keepsOnlyHousesThatHold()
    {
        const Puzzle empty = emptyPuzzle(Shape::classic(4));
        Published published = drawingOf(empty, "Every cell is happy.");
        published.solution = {"1", "2", "3", "4", "2", "3", "4", "1",
                              "3", "4", "1", "2", "4", "1", "2", "3"};
        QVERIFY(opened(published).shape->isLatinSquare());
        QVERIFY(!opened(published).shape->asDrawn()->artwork.empty());
        published.solution[0] = "7";
        QVERIFY(!opened(published).shape->hasHouses());
        QCOMPARE(opened(published).shape->size(), 7);

        QVERIFY(!opened(drawingOf(empty, "Each box has a Schrödinger cell.")).shape->hasHouses());
        published = drawingOf(empty, "");
        published.deniesRowsAndColumns = true;
        QVERIFY(!opened(published).shape->hasHouses());
    }

    void fogKeepsAProvedPuzzleAsDrawn()
    {
        const auto& [puzzle, solution] = dealt("renban");
        Published published = drawingOf(puzzle, renbanText);
        published.fog = Fog{{toCell(0)}};
        const ShapePtr shape = opened(published).shape;
        QVERIFY(shape->asDrawn()->isProved && shape->hasOnlyHouses());
        QVERIFY(shape->asDrawn()->answer == solution);
        const std::vector<Clue> hidden = withFogLifted(shape->layout()).clues;
        for (const Clue& line : puzzle.shape->clues())
            QCOMPARE(std::ranges::count(hidden, line), 1);
    }

    void thePlayerCanTellWhatLinesMean()
    {
        const std::string text = "Black lines are made of primes.";
        const auto& [puzzle, solution] = dealt("renban");
        const Puzzle drawn = opened(withSolution(drawingOf(puzzle, text, setterBlack), solution));
        const OpenQuestions questions = openQuestionsOf(drawn, text);
        QCOMPARE(questions.uncheckedSentences, QStringList{QString::fromStdString(text)});
        QCOMPARE(questions.kinds.size(), 1U);
        const DrawingKind& lines = questions.kinds.front();
        QCOMPARE(lines.name, "Lines (black)");
        QCOMPARE(lines.elements.size(), puzzle.shape->clues().size());
        QVERIFY(!lines.isChecked && !lines.guess);

        const auto tell = [&](std::string_view rule) {
            const auto sense = std::ranges::find(lines.senses, findRule(rule), &Sense::rule);
            return proveTelling(drawn, text, {{static_cast<int>(sense - lines.senses.begin())}});
        };
        QVERIFY(*tell("renban") == puzzle);
        QVERIFY(tell("palindrome").error() == Disproof::BreaksAnswer
                || tell("palindrome").error() == Disproof::NoSolution);
        QVERIFY(proveTelling(drawn, text, {{std::nullopt}}).error() == Disproof::SeveralSolutions);
    }

    void trustsNothingOnceStopped()
    {
        std::stop_source source;
        source.request_stop();
        QVERIFY(recognise(drawingOf(dealt("renban").puzzle, renbanText), source.get_token())
                    ->puzzle.shape->asDrawn());
    }
};

} // namespace nonet::test

NONET_TEST(nonet::test::RecogniseTest)
#include "recognise_test.moc"
