#include "core/review/standing.h"

#include "core/model/validator.h"
#include "core/solve/solve.h"

namespace nonet {
namespace {

/// A move that the solver cannot judge in this many guesses has the benefit of the doubt.
constexpr std::uint64_t guessesToJudgeMove = 2000;

class Judge {
public:
    Judge(const History& history, Grid solution, bool isUnique, NoteHabit habit,
          const std::stop_token& stop)
        : history_(history), puzzle_(history.puzzle()), isUnique_(isUnique), habit_(habit),
          stop_(stop), board_(startingBoard(puzzle_)),
          reached_(std::make_shared<const Grid>(std::move(solution))), standing_{reached_}
    {}

    const Standing& standing() const { return standing_; }

    void follow(int number)
    {
        const Turn& turn = history_.turn(number);
        turn.applyTo(board_);
        if (!turn.move)
            notes_.reset();
        else if (notes_)
            notes_->follow(turn.played());
        const Standing before = standing_;
        bool clearsValue = false;
        for (const CellChange& change : turn.changes) {
            if (change.after.value != change.before.value) {
                standing_.wrongEntries.add(change.cell);
                clearsValue = clearsValue || change.before.value != noDigit;
            } else if (strikesTruth(turn, change) && areComplete(change.cell, number)) {
                standing_.wrongNotes.add(change.cell);
            }
        }
        acquit();
        if (!isUnique_) {
            lookForOtherSolution(before, clearsValue);
            acquit();
        }
        standing_.rightEntries =
            static_cast<int>(std::ranges::count_if(puzzle_.shape->cells(), [&](Cell cell) {
                return puzzle_.givens[cell] == noDigit && holdsTruth(cell);
            }));
    }

private:
    enum class Outcome : std::uint8_t { Found, None, Unknown };

    Digit truthOf(Cell cell) const { return (*standing_.solution)[cell]; }

    /// Where a setter's solution does not check a cell, any digit is right.
    bool holdsTruth(Cell cell) const
    {
        const Digit value = board_[cell].value;
        return value != noDigit && (value == truthOf(cell) || truthOf(cell) == noDigit);
    }

    bool strikesTruth(const Turn& turn, const CellChange& change) const
    {
        const auto* erase = turn.as<moves::Erase>();
        return erase && erase->layer == Layer::Centre && erase->digit != noDigit
            && erase->digit == truthOf(change.cell);
    }

    bool areComplete(Cell notes, int number)
    {
        if (!notes_)
            notes_ = history_.noteJudgeAfter(number);
        return !notes_->reading(habit_).board[notes].centre.empty();
    }

    /// Takes the cells that agree with the solution off the lists.
    void acquit()
    {
        for (const Cell cell : standing_.wrongEntries | standing_.wrongNotes) {
            const CellState& state = board_[cell];
            const bool isRight = holdsTruth(cell);
            if (isRight || state.value == noDigit)
                standing_.wrongEntries.remove(cell);
            if (isRight || state.centre.empty() || state.centre.has(truthOf(cell)))
                standing_.wrongNotes.remove(cell);
        }
    }

    void lookForOtherSolution(const Standing& before, bool clearsValue)
    {
        const CellSet suspects = standing_.wrongEntries | standing_.wrongNotes;
        const CellSet old = suspects & (before.wrongEntries | before.wrongNotes);
        // An old mistake is one no more if what it disagreed with has gone.
        if (clearsValue && !old.empty() && solveWithout({}) == Outcome::Found)
            return;
        if (suspects != old && solveWithout(old) == Outcome::Unknown) {
            standing_.wrongEntries &= old;
            standing_.wrongNotes &= old;
        }
    }

    /// Changes to a solution that keeps every entry and every struck note, but for those `spared`.
    Outcome solveWithout(const CellSet& spared)
    {
        Puzzle kept = puzzle_;
        kept.allowed = CellMap<Digits>(board_.size());
        bool fitsReached = true;
        for (const Cell cell : puzzle_.shape->cells()) {
            Digits& allowed = kept.allowed[cell] = puzzle_.allowedIn(cell);
            if (spared.has(cell))
                continue;
            if (board_[cell].value != noDigit)
                allowed &= Digits::only(board_[cell].value);
            else if (standing_.wrongNotes.has(cell))
                allowed &= board_[cell].centre;
            fitsReached = fitsReached && allowed.has((*reached_)[cell]);
        }
        if (fitsReached) {
            standing_.solution = reached_;
            return Outcome::Found;
        }
        Solutions found =
            solve(kept, {.maxSolutions = 1, .stop = stop_, .maxGuesses = guessesToJudgeMove});
        if (found.grids.empty())
            return found.stopped ? Outcome::Unknown : Outcome::None;
        standing_.solution = std::make_shared<const Grid>(std::move(found.grids.front()));
        return Outcome::Found;
    }

    const History& history_;
    const Puzzle& puzzle_;
    bool isUnique_;
    NoteHabit habit_;
    const std::stop_token& stop_;
    Board board_;
    /// The solution that the game ended in.
    std::shared_ptr<const Grid> reached_;
    Standing standing_;
    /// It cannot undo, so it is made anew when it is next needed.
    std::optional<NoteJudge> notes_;
};

std::optional<Grid> solutionReachedIn(const History& history, const std::stop_token& stop)
{
    const Puzzle& puzzle = history.puzzle();
    if (const AsDrawn* drawn = puzzle.shape->asDrawn())
        return drawn->answer;
    Grid last = valuesOf(history.boardAfter(history.size()));
    const auto isAllowed = [&](Cell cell) { return puzzle.allowedIn(cell).has(last[cell]); };
    if (isSolved(*puzzle.shape, last) && std::ranges::all_of(puzzle.shape->cells(), isAllowed))
        return last;
    Solutions found = solve(puzzle, {.maxSolutions = 1, .stop = stop});
    return found.grids.empty() ? std::nullopt : std::optional(std::move(found.grids.front()));
}

} // namespace

std::vector<Standing> standingsOf(const History& history, Solvability solvability,
                                  const std::stop_token& stop, NoteHabit habit)
{
    if (!hasSolution(solvability))
        return std::vector<Standing>(history.size() + 1);
    std::optional<Grid> solution = solutionReachedIn(history, stop);
    if (!solution)
        return {};
    Judge judge(history, std::move(*solution), isSettled(solvability), habit, stop);
    std::vector<Standing> standings{judge.standing()};
    for (int number = 1; number <= history.size(); ++number) {
        judge.follow(number);
        if (stop.stop_requested())
            return {};
        standings.push_back(judge.standing());
    }
    return standings;
}

} // namespace nonet
