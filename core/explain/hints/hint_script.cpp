#include "core/explain/hints/hint_script.h"

#include "core/explain/as_drawn_words.h"
#include "core/explain/board_words.h"
#include "core/explain/hints/given_digit.h"
#include "core/explain/hints/long_hint.h"
#include "core/explain/hints/mistake_hint.h"
#include "core/logic/hint.h"

namespace nonet {
namespace {

class HintWriter {
    Q_DECLARE_TR_FUNCTIONS(Hint)

public:
    HintWriter(const Game& game, const Diagnosis& diagnosis, HintOptions options)
        : game_(game), diagnosis_(diagnosis), options_(std::move(options)),
          names_(Names::pointing(game.shape(), options_.notation))
    {
        options_.search.hardest =
            std::min(options_.search.hardest, hardestWorthTrying(diagnosis.solvability));
    }

    HintScript write() const
    {
        if (diagnosis_.solvability == Solvability::None)
            return {{remarkStep(tr("No solution"),
                                {BoardWords::solvability(game_.puzzle(), Solvability::None)})}};
        if (!diagnosis_.mistakes.empty())
            return {{mistakeHint(game_, diagnosis_, options_)},
                    movesSinceCorrect(game_, diagnosis_.solution, diagnosis_.habit)};
        if (game_.isFinished())
            return {{remarkStep(tr("Finished"), {verdictOnFinish()})}};

        Position position = correctedPosition(game_, diagnosis_, options_.shown);
        const Footing footing = footingOf(position, diagnosis_, options_.search.stop);
        if (footing == Footing::DeadEnd)
            return {{deadEndHint(position)}};
        const std::vector<Step> steps = options_.digitOnly || footing == Footing::NoRules
            ? std::vector<Step>()
            : stepsToNextDigit(position, options_.search);
        if (steps.empty())
            return {{givenDigitHint(position, diagnosis_, options_)}};

        HintScript script;
        for (const Step& step : steps) {
            if (options_.search.stop.stop_requested())
                break;
            script.steps.push_back(
                {slidesOf(step, position, options_.notation, true, options_.search.stop),
                 moves::Hint{step.placed, step.removed}, labelOf(step)});
            apply(step, position);
        }
        if (const std::optional<Sentence> caveat = caveatOnSteps(); caveat && !script.steps.empty())
            script.steps[0].slides[0].page.paragraphs.push_back({*caveat});
        if (longWayThrough(script.steps))
            script.shortcut = shortcutTo(steps.back());
        return script;
    }

    static QString remarkOn(NoteDoubt doubt, NoteHabit habit)
    {
        const bool isComplete = doubt == NoteDoubt::TakenAsComplete;
        if (habit == NoteHabit::Judged) {
            return isComplete
                ? tr("Nonet took your notes to list every digit that a cell can hold.")
                : tr("Nonet took your notes as reminders, which rule nothing out.");
        }
        return isComplete
            ? tr("As you chose, your notes are taken to list every digit that a cell can hold.")
            : tr("As you chose, your notes are taken as reminders, which rule nothing out.");
    }

private:
    Sentence verdictOnFinish() const
    {
        return game_.shape().canConfirmAnswer()
            ? Sentence::fromMarkup(tr("Every cell is filled, and all of them are right."))
            : BoardWords::solvability(game_.puzzle(), diagnosis_.solvability);
    }

    std::optional<Sentence> caveatOnSteps() const
    {
        if (game_.shape().asDrawn())
            return Sentence::plain(AsDrawnWords::grounds(game_.shape()));
        if (diagnosis_.solvability != Solvability::Several)
            return std::nullopt;
        return Sentence::fromMarkup(tr("This puzzle has several solutions, and this step holds "
                                       "in all that are still open to you."));
    }

    QString labelOf(const Step& step) const
    {
        if (step.placed.size() == 1)
            return placeLabel(step.placed[0].digit);
        if (!step.placed.empty())
            return tr("Place them");
        const auto isNoted = [&](Candidate note) {
            const CellState& state = game_.board()[note.cell];
            return (state.centre | state.corner).has(note.digit);
        };
        // Without notes there is nothing to see of it: Nonet remembers it for the player.
        if (!options_.automaticNotes && std::ranges::none_of(step.removed, isNoted))
            return tr("Next step");
        return step.removed.size() == 1 ? tr("Rule it out") : tr("Rule them out");
    }

    HintStep shortcutTo(const Step& last) const
    {
        const Candidate digit = last.placed.front();
        const Sentence answer =
            Sentence::fromMarkup(tr("The reasoning shows that %1 holds <g>%2</g>.")
                                     .arg(names_.cell(digit.cell), Names::aDigit(digit.digit)));
        return {{{tr("The next digit"), {{{answer}}, marksOfDigit(digit)}}},
                moves::Hint{.placed = {digit}},
                placeLabel(digit.digit)};
    }

    const Game& game_;
    const Diagnosis& diagnosis_;
    HintOptions options_;
    Names names_;
};

} // namespace

std::optional<HintScript> scriptHint(const Game& game, const HintOptions& options)
{
    const std::optional<Diagnosis> diagnosis =
        diagnose(game, options.search.stop, options.noteHabit);
    if (!diagnosis)
        return std::nullopt;
    HintScript script = HintWriter(game, *diagnosis, options).write();
    if (!options.digitOnly)
        script.noteDoubt = noteDoubtOf(game, *diagnosis, options.shown, options.search.stop);
    if (options.search.stop.stop_requested())
        return std::nullopt;
    return script;
}

Sentence noteRemark(NoteDoubt doubt, NoteHabit habit)
{
    return Sentence::fromMarkup(HintWriter::remarkOn(doubt, habit));
}

} // namespace nonet
