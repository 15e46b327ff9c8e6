#include "core/play/diagnosis.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

using namespace nonet;

class TestDiagnosis : public QObject {
    Q_OBJECT

    const Puzzle puzzle_ = test::puzzleOf(test::easyLine);
    const Grid solution_ = test::solutionOf(puzzle_);

    Digit wrongFor(Cell cell) const { return solution_[cell] % 9 + 1; }

private slots:
    void tellsHowManySolutions_data()
    {
        QTest::addColumn<std::string_view>("line");
        QTest::addColumn<Solvability>("expected");
        QTest::newRow("none") << test::impossibleLine << Solvability::None;
        QTest::newRow("one") << test::easyLine << Solvability::One;
        QTest::newRow("loose") << test::looseLine << Solvability::OneWhenLoose;
        QTest::newRow("several") << std::string_view("1...............") << Solvability::Several;
    }

    void tellsHowManySolutions()
    {
        QFETCH(std::string_view, line);
        QFETCH(Solvability, expected);
        QCOMPARE(diagnose(Game(test::puzzleOf(line)))->solvability, expected);
    }

    void listsEntriesBeforeNotesAndTheOldestFirst()
    {
        Game game(puzzle_);
        const std::vector<Cell> empty = Position(puzzle_).emptyCells().toVector();
        game.play(moves::Write{Layer::Value, {empty[3]}, solution_[empty[3]]});
        game.play(moves::Write{Layer::Centre, {empty[0]}, wrongFor(empty[0])});
        game.play(moves::Write{Layer::Value, {empty.back()}, wrongFor(empty.back())});
        game.play(moves::Write{Layer::Value, {empty[20]}, wrongFor(empty[20])});

        using enum Mistake::Kind;
        const Diagnosis diagnosis = *diagnose(game, {}, NoteHabit::Complete);
        QCOMPARE(
            diagnosis.mistakes,
            (std::vector<Mistake>{{Value, empty.back()}, {Value, empty[20]}, {Notes, empty[0]}}));
        QCOMPARE(movesSinceCorrect(game, solution_, NoteHabit::Complete), 3);
        const Position corrected = correctedPosition(game, diagnosis);
        QCOMPARE(filledCount(corrected.values()), filledCount(puzzle_.givens) + 1);
        QVERIFY(corrected.has({empty[0], solution_[empty[0]]}));
    }

    void missingNotesAndCornerNotesAreNoMistake()
    {
        Game game(puzzle_);
        game.play(moves::Write{Layer::Centre, {toCell(0)}, solution_[toCell(0)]});
        game.play(moves::Write{Layer::Corner, {toCell(1)}, wrongFor(toCell(1))});
        QVERIFY(diagnose(game)->mistakes.empty());
    }

    void eitherFillingOfALoosePuzzleIsRight()
    {
        const Puzzle puzzle = test::puzzleOf(test::looseLine);
        const Grid one = test::solutionOf(puzzle);
        const Cell cell = toCell(static_cast<int>(std::ranges::find(one, 6) - one.begin()));
        for (const Digit digit : Digits{6, 9}) {
            Game game(puzzle);
            game.play(moves::Write{Layer::Value, {cell}, digit});
            const Diagnosis diagnosis = *diagnose(game);
            QVERIFY(diagnosis.mistakes.empty());
            game.play(moves::Solve{diagnosis.solution});
            QCOMPARE(game.board()[cell].value, digit);
            QVERIFY(game.isFinished());
        }
    }

    void withSeveralSolutionsTheEntryThatSpoilsThemAllIsWrong()
    {
        Game game(test::puzzleOf("................"));
        for (const auto& [cell, digit] : {std::pair{7, 4}, {1, 2}, {2, 3}, {0, 1}})
            game.play(moves::Write{Layer::Value, {toCell(cell)}, static_cast<Digit>(digit)});
        QCOMPARE(diagnose(game)->mistakes,
                 (std::vector<Mistake>{{Mistake::Kind::Value, toCell(0)}}));
    }

    void givesNothingOnceStopped()
    {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!diagnose(Game(puzzle_), source.get_token()));
    }
};

NONET_TEST(TestDiagnosis)
#include "diagnosis_test.moc"
