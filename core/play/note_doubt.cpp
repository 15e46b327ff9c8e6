#include "core/play/note_doubt.h"

#include "core/logic/hint.h"

namespace nonet {
namespace {

/// Compares the hints that a game gets when its notes are taken in one way or another.
class SecondOpinion {
public:
    SecondOpinion(const Game& game, const Diagnosis& diagnosis, std::span<const Candidate> shown,
                  const std::stop_token& stop)
        : game_(game), diagnosis_(diagnosis), shown_(shown), stop_(stop), judge_(game)
    {}

    bool hasImportedNotes() const
    {
        return std::ranges::count(judge_.kinds(), NoteKind::Imported) > 0;
    }

    bool differsWith(NoteHabit habit) const
    {
        const NoteReading taken = judge_.reading(diagnosis_.habit);
        const NoteReading other = judge_.reading(habit);
        if (taken.board == other.board)
            return false;
        const std::vector<Mistake> mistakes = mistakesOn(other.board, diagnosis_.solution);
        if (!diagnosis_.mistakes.empty())
            return std::ranges::count(mistakes, diagnosis_.mistakes.front()) == 0;
        return !mistakes.empty() || leadApart(positionOf(taken), positionOf(other));
    }

private:
    Position positionOf(const NoteReading& notes) const
    {
        return correctedPosition(game_.puzzle(), notes, diagnosis_, shown_);
    }

    /// Chains are too slow to seek twice, and seldom come out the same from other candidates.
    bool leadApart(const Position& one, const Position& other) const
    {
        if (std::ranges::all_of(game_.shape().cells(), [&](Cell cell) {
                return one.candidates(cell) == other.candidates(cell);
            }))
            return false;
        if (footingOf(one, diagnosis_, stop_) != Footing::Firm
            || footingOf(other, diagnosis_, stop_) != Footing::Firm)
            return game_.shape().hasHouses();
        const PathOptions patterns{.hardest = hardestQuickTechnique, .stop = stop_};
        const std::vector<Step> steps = stepsToNextDigit(one, patterns);
        const auto isSame = [](const Step& left, const Step& right) {
            return left.technique == right.technique && left.placed == right.placed
                && left.removed == right.removed;
        };
        return steps.empty()
            || !std::ranges::equal(steps, stepsToNextDigit(other, patterns), isSame);
    }

    const Game& game_;
    const Diagnosis& diagnosis_;
    std::span<const Candidate> shown_;
    const std::stop_token& stop_;
    NoteJudge judge_;
};

} // namespace

NoteDoubt noteDoubtOf(const Game& game, const Diagnosis& diagnosis,
                      std::span<const Candidate> shown, const std::stop_token& stop)
{
    if (diagnosis.solution.empty()
        || std::ranges::all_of(game.board(), &Digits::empty, &CellState::centre)
        || std::ranges::count(diagnosis.mistakes, Mistake::Kind::Value, &Mistake::kind) > 0)
        return NoteDoubt::None;
    const SecondOpinion opinion(game, diagnosis, shown, stop);
    switch (diagnosis.habit) {
    case NoteHabit::Judged:
        if (opinion.differsWith(NoteHabit::Reminders))
            return NoteDoubt::TakenAsComplete;
        if (opinion.differsWith(NoteHabit::Complete))
            return NoteDoubt::TakenAsReminders;
        break;
    case NoteHabit::Complete:
        if (!diagnosis.mistakes.empty() && opinion.differsWith(NoteHabit::Judged))
            return NoteDoubt::TakenAsComplete;
        break;
    case NoteHabit::Reminders:
        if (opinion.hasImportedNotes() && opinion.differsWith(NoteHabit::Judged))
            return NoteDoubt::TakenAsReminders;
        break;
    }
    return NoteDoubt::None;
}

} // namespace nonet
