#include "app/cli/support/step_report.h"

#include "app/cli/support/step_transcript.h"
#include "core/explain/grammar.h"
#include "core/explain/hints/long_hint.h"
#include "core/logic/hint.h"
#include "core/play/note_doubt.h"
#include "core/solve/solve.h"

#include <QJsonObject>

namespace nonet::cli {
namespace {

class StepReport {
    Q_DECLARE_TR_FUNCTIONS(StepReport)

public:
    StepReport(const Game& game, Notation notation, NoteHabit habit, bool json)
        : game_(game), habit_(habit), position_(game.position(habit)), notation_(notation),
          transcript_(position_.shape(), json)
    {}

    void compile(const StepSearch& search, const std::stop_token& stop)
    {
        examine(stop);
        if (solutionCount_ == 0 || !mistakes_.empty())
            return;
        // A net would try everything before it gave up on a puzzle that logic cannot finish.
        const Technique hardest =
            solutionCount_ == 1 ? Technique::ForcingNet : Technique::DeathBlossom;
        using Aim = StepSearch::Aim;
        Position reached = position_;
        search.run(position_, {.hardest = hardest, .stop = stop}, [&](const Step& step) {
            word(step, reached, stop);
            if (search.aim != Aim::Instances)
                apply(step, reached);
            return !stop.stop_requested();
        });
        if (search.aim == Aim::Digit)
            warnOfLength();
        if (search.aim == Aim::Solution && solutionCount_ == 1 && stepCount_ > 0
            && !reached.isFull())
            remarks_ << tr("Logic cannot finish this puzzle within the search that Nonet allows.");
        if (stepCount_ > 0)
            return;
        if (search.aim == Aim::Digit && solutionCount_ == 1 && !position_.isFull())
            giveDigitAway();
        else
            remarks_ << (position_.isFull() ? tr("The puzzle is solved.") : tr("No step applies."));
    }

    bool isFine() const { return solutionCount_ == 1 && mistakes_.empty(); }

    void print(Reply& reply) const
    {
        if (noteDoubt_ != NoteDoubt::None) {
            reply.remark(joinSentences({noteRemark(noteDoubt_, habit_).text(),
                                        tr("The option --notes says how to take them.")}));
        }
        for (const QString& remark : remarks_)
            reply.line(remark.toStdString());
        transcript_.print(reply);
        reply.line("");
    }

    QJsonObject json() const
    {
        const Shape& shape = position_.shape();
        QJsonObject report{{"steps", transcript_.json()},
                           {"solution_count", solutionCount_},
                           {"mistakes", jsonOf(mistakes_, shape)}};
        if (solverDigit_)
            report.insert("solver_digit", jsonOf(std::array{*solverDigit_}, shape).first());
        if (longHintDigit_)
            report.insert("long_hint_digit", jsonOf(std::array{*longHintDigit_}, shape).first());
        if (noteDoubt_ != NoteDoubt::None) {
            report.insert("notes_taken_as",
                          noteDoubt_ == NoteDoubt::TakenAsComplete ? "complete" : "reminders");
        }
        return report;
    }

private:
    void examine(const std::stop_token& stop)
    {
        Solutions solutions = solve(position_.puzzle(), {.keep = 1, .stop = stop});
        position_.setUnique(solutions.count == 1);
        if (solutions.count == 1)
            adoptSolution(std::move(solutions.grids.front()), stop);
        else if (solutions.count > 1)
            solutions = solve(remainderOf(position_), {.keep = 0, .stop = stop});
        solutionCount_ = static_cast<int>(solutions.count);
        if (solutionCount_ == 0)
            remarks_ << tr("This puzzle has no solution.");
        if (solutionCount_ > 1)
            remarks_ << tr("This puzzle has several solutions, so logic cannot finish it.");
    }

    void adoptSolution(Grid solution, const std::stop_token& stop)
    {
        solution_ = std::move(solution);
        const std::vector<Mistake> mistakes = mistakesIn(game_, solution_, habit_);
        noteDoubt_ = noteDoubtOf(game_, {Solvability::One, solution_, mistakes, habit_}, {}, stop);
        for (const auto [kind, cell] : mistakes) {
            const QString where = Names(position_.shape(), notation_).cell(cell);
            const Digit entered = position_.values()[cell];
            mistakes_.push_back({cell, kind == Mistake::Kind::Value ? entered : solution_[cell]});
            if (kind == Mistake::Kind::Value) {
                remarks_ << polished(
                    tr("The %1 entered at %2 is wrong.").arg(Names::digit(entered), where));
                continue;
            }
            const QString remark = position_.candidates(cell).empty()
                ? tr("No candidate is left at %1: its true digit has been struck out.")
                : tr("The notes at %1 leave out its true digit.");
            remarks_ << polished(remark.arg(where));
        }
    }

    void word(const Step& step, const Position& position, const std::stop_token& stop)
    {
        const Explanation explanation = explain(step, position, notation_, stop);
        if (stop.stop_requested())
            return;
        transcript_.add(tr("%1. %2").arg(++stepCount_).arg(explanation.title), step, explanation);
        sentenceCount_ += sentenceCountOf(explanation.pages);
        lastPlaced_ = step.placed;
    }

    void warnOfLength()
    {
        if (!isTooLong(sentenceCount_) || lastPlaced_.empty())
            return;
        longHintDigit_ = lastPlaced_.front();
        remarks_ << polished(
            tr("The reasoning that follows is very long. It shows that %1 holds %2.")
                .arg(Names(position_.shape(), notation_).cell(longHintDigit_->cell),
                     Names::aDigit(longHintDigit_->digit)));
    }

    void giveDigitAway()
    {
        solverDigit_ = digitToGiveAway(position_, solution_);
        remarks_ << polished(
            tr("Nonet finds no short way to the next digit by logic. The solver gives %1 at %2.")
                .arg(Names::aDigit(solverDigit_->digit),
                     Names(position_.shape(), notation_).cell(solverDigit_->cell)));
    }

    const Game& game_;
    NoteHabit habit_;
    NoteDoubt noteDoubt_ = NoteDoubt::None;
    Position position_;
    /// Empty unless there is just one.
    Grid solution_;
    std::optional<Candidate> solverDigit_;
    std::optional<Candidate> longHintDigit_;
    Notation notation_;
    int solutionCount_ = 0;
    std::vector<Candidate> mistakes_;
    QStringList remarks_;
    StepTranscript transcript_;
    int stepCount_ = 0;
    int sentenceCount_ = 0;
    std::vector<Candidate> lastPlaced_;
};

NoteHabit noteHabitIn(const Arguments& arguments)
{
    if (arguments.text("--notes") == "complete")
        return NoteHabit::Complete;
    return arguments.text("--notes") == "reminders" ? NoteHabit::Reminders : NoteHabit::Judged;
}

} // namespace

Option notationOption()
{
    return {.names = "--notation",
            .value = "KIND",
            .help = "Name cells in words (the default), or as r7c5 for experts",
            .choices = {"words", "expert"}};
}

Option notesOption()
{
    return {.names = "--notes",
            .value = "KIND",
            .help = "Have Nonet judge the centre notes (the default), or take them as complete or "
                    "as reminders",
            .choices = {"judge", "complete", "reminders"}};
}

void reportSteps(const Record& record, const Arguments& arguments, const StepSearch& search,
                 Reply& reply)
{
    // The readers have already refused any record whose moves break the rules.
    const Game game = *Game::replay(record);
    StepReport report(game,
                      arguments.text("--notation") == "expert" ? Notation::Expert : Notation::Words,
                      noteHabitIn(arguments), arguments.json);
    report.compile(search, reply.stop());
    if (reply.stop().stop_requested())
        return;
    if (arguments.json)
        reply.json(record.puzzle, report.json());
    else
        report.print(reply);
    if (!report.isFine())
        reply.raise(Status::No);
}

} // namespace nonet::cli
