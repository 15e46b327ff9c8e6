#include "core/play/input.h"
#include "core/play/note_doubt.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

using namespace nonet;

class TestNoteJudge : public QObject {
    Q_OBJECT

    using Script = std::function<void(Game&)>;

    const Puzzle puzzle_ = test::puzzleOf(test::mediumLine);
    const Position start_{puzzle_};
    const Grid solution_ = test::solutionOf(puzzle_);
    /// It has at least three candidates, and is neither the first empty cell nor the last.
    const Cell cell_ = [this] {
        const std::vector<Cell> cells = start_.emptyCells().toVector();
        return *std::find_if(cells.begin() + 9, cells.end(),
                             [&](Cell cell) { return start_.candidates(cell).count() >= 3; });
    }();
    const Digit truth_ = solution_[cell_];
    const Digit false_ = start_.candidates(cell_).without(truth_).first();

    static void type(Game& game, Cell cell, Digits digits)
    {
        for (const Digit digit : digits)
            game.play(moves::Write{Layer::Centre, {cell}, digit});
    }

    void typeAllBut(Game& game, Digits omitted) const
    {
        for (const Cell cell : start_.emptyCells())
            type(game, cell, start_.candidates(cell) - (cell == cell_ ? omitted : Digits()));
    }

    void strike(Game& game, Digit digit) const
    {
        game.play(moves::Erase{Layer::Centre, {cell_}, digit});
    }

    void enterElsewhere(Game& game) const
    {
        const Cell cell =
            (start_.emptyCells() - CellSet{cell_} - start_.shape().peers(cell_)).first();
        game.play(moves::Write{Layer::Value, {cell}, solution_[cell]});
    }

    moves::Import gridWithout(Digit digit) const
    {
        Position position = start_;
        position.remove({cell_, digit});
        return importOf(position);
    }

    /// What the notes come to in that cell.
    QString outcomeOf(const Game& game, NoteHabit habit = NoteHabit::Judged) const
    {
        const Diagnosis diagnosis = *diagnose(game, {}, habit);
        if (!diagnosis.mistakes.empty())
            return "mistake";
        return correctedPosition(game, diagnosis).has({cell_, false_}) ? "nothing" : "ruled out";
    }

private slots:
    void tellsCompleteNotesFromReminders_data()
    {
        QTest::addColumn<Script>("script");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* name, const QString& outcome, const Script& script) {
            QTest::newRow(name) << script << outcome;
        };
        const Digits all = start_.candidates(cell_);
        row("a false reminder", "nothing", [this](Game& game) { type(game, cell_, {false_}); });
        row("a true reminder", "nothing", [this](Game& game) { type(game, cell_, {truth_}); });
        row("an imported reminder", "nothing", [this](Game& game) {
            game.play(moves::Import{.centre = {{cell_, false_}}});
        });
        row("a grid of candidates", "ruled out",
            [this](Game& game) { game.play(gridWithout(false_)); });
        row("a wrong grid of candidates", "mistake",
            [this](Game& game) { game.play(gridWithout(truth_)); });
        row("one cell in full, then struck", "ruled out", [=, this](Game& game) {
            type(game, cell_, all);
            strike(game, false_);
        });
        row("one cell in full, then wrongly struck", "mistake", [=, this](Game& game) {
            type(game, cell_, all);
            strike(game, truth_);
        });
        row("all in full, less a deduction", "ruled out",
            [this](Game& game) { typeAllBut(game, {false_}); });
        row("all in full, with an oversight", "mistake",
            [this](Game& game) { typeAllBut(game, {truth_}); });
        row("an old reminder amid full notes", "nothing", [=, this](Game& game) {
            type(game, cell_, {false_});
            typeAllBut(game, all);
        });
        row("automatic, then struck", "ruled out", [this](Game& game) {
            game.play(
                *moveForDigit(game, {cell_}, Layer::Centre, false_, {.automaticNotes = true}));
        });
        row("filled in, then struck", "ruled out", [this](Game& game) {
            game.play(moves::FillNotes{});
            strike(game, false_);
        });
        row("filled in, cleared, and a reminder", "nothing", [this](Game& game) {
            game.play(moves::FillNotes{});
            game.play(moves::Erase{Layer::Centre, {cell_}});
            type(game, cell_, {false_});
            enterElsewhere(game);
        });
        row("filled in, cleared, and renoted", "ruled out", [=, this](Game& game) {
            game.play(moves::FillNotes{});
            game.play(moves::Erase{Layer::Centre, {cell_}});
            type(game, cell_, all.without(false_));
            enterElsewhere(game);
        });
        row("filled in, undone, and a reminder", "nothing", [this](Game& game) {
            game.play(moves::FillNotes{});
            game.undo();
            type(game, cell_, {false_});
        });
        row("filled in, restarted, and a reminder", "nothing", [this](Game& game) {
            game.play(moves::FillNotes{});
            game.play(moves::Restart{});
            type(game, cell_, {false_});
        });
    }

    void tellsCompleteNotesFromReminders()
    {
        QFETCH(Script, script);
        Game game(puzzle_);
        script(game);
        QTEST(outcomeOf(game), "outcome");
    }

    void anEntryThatHasGoneAgainRulesNothingOut()
    {
        Game game(puzzle_);
        game.play(moves::FillNotes{});
        game.play(moves::Write{Layer::Value, {cell_}, false_});
        game.play(moves::Erase{Layer::Value, {cell_}});
        QVERIFY(correctedPosition(game, *diagnose(game)).places(false_) == start_.places(false_));
    }

    void aStatedHabitSettlesAllButWhatNonetFilledIn()
    {
        Game sparse(puzzle_);
        type(sparse, cell_, {false_});
        QCOMPARE(outcomeOf(sparse, NoteHabit::Complete), "mistake");
        Game full(puzzle_);
        typeAllBut(full, {truth_});
        QCOMPARE(outcomeOf(full, NoteHabit::Reminders), "nothing");
        full.play(moves::FillNotes{});
        strike(full, false_);
        QCOMPARE(outcomeOf(full, NoteHabit::Reminders), "ruled out");
    }

    void thereIsDoubtOnlyWhereTheHintDependsOnIt()
    {
        const auto doubt = [](const Game& game, NoteHabit habit = NoteHabit::Judged) {
            return noteDoubtOf(game, *diagnose(game, {}, habit));
        };
        Game game(puzzle_);
        QCOMPARE(doubt(game), NoteDoubt::None);
        type(game, cell_, {false_});
        QCOMPARE(doubt(game), NoteDoubt::TakenAsReminders);
        QCOMPARE(doubt(game, NoteHabit::Reminders), NoteDoubt::None);
        QCOMPARE(doubt(game, NoteHabit::Complete), NoteDoubt::TakenAsComplete);
        type(game, cell_, start_.candidates(cell_));
        QCOMPARE(doubt(game), NoteDoubt::None);
        strike(game, truth_);
        QCOMPARE(doubt(game), NoteDoubt::TakenAsComplete);
        game.play(moves::FillNotes{});
        strike(game, truth_);
        QCOMPARE(doubt(game), NoteDoubt::None);
    }

    void remindersDoNotHideTheLastCorrectPosition()
    {
        Game game(puzzle_);
        type(game, cell_, {false_});
        enterElsewhere(game);
        game.play(moves::Write{Layer::Value, {cell_}, false_});
        QCOMPARE(movesSinceCorrect(game, solution_), 1);
        QCOMPARE(movesSinceCorrect(game, solution_, NoteHabit::Complete), 3);
    }
};

NONET_TEST(TestNoteJudge)
#include "note_judge_test.moc"
