#include "core/play/diagnosis.h"

#include "core/model/validator.h"
#include "core/play/fog.h"
#include "core/solve/solve.h"

namespace nonet {
namespace {

/// What the player says that the cell holds. With no value and no notes, that is anything.
Digits claimOf(const CellState& state)
{
    if (state.value != noDigit)
        return Digits::only(state.value);
    return state.centre.empty() ? Digits::upTo(maxSize) : state.centre;
}

/// For each cell, the number of the move that last changed its claim.
CellMap<int> claimAges(Game game)
{
    CellMap<int> ages(game.shape().cellCount());
    const Board now = game.board();
    while (game.canUndo()) {
        const int number = game.movesPlayed();
        for (const Cell cell : game.undo()) {
            if (ages[cell] == 0 && claimOf(game.board()[cell]) != claimOf(now[cell]))
                ages[cell] = number;
        }
    }
    return ages;
}

/// The cells that the player has made a claim about: entries before notes, and the oldest first.
std::vector<Cell> claimsInOrder(const Game& game, const Board& read)
{
    std::vector<Cell> cells;
    std::ranges::copy_if(game.shape().cells(), std::back_inserter(cells), [&](Cell cell) {
        return !game.isGiven(cell) && claimOf(read[cell]) != claimOf({});
    });
    const CellMap<int> ages = claimAges(game);
    std::ranges::stable_sort(cells, {}, [&](Cell cell) {
        return std::pair(game.board()[cell].value == noDigit, ages[cell]);
    });
    return cells;
}

/// Empty if there is no solution, or if stopped.
std::optional<Grid> firstSolution(const Puzzle& puzzle, const std::stop_token& stop)
{
    Solutions found = solve(puzzle, {.maxSolutions = 1, .stop = stop});
    if (found.grids.empty())
        return std::nullopt;
    return std::move(found.grids.front());
}

/// Takes the player's claims in turn, and keeps each that still leaves a solution.
Grid nearestSolution(const Game& game, const Board& read, Grid solution,
                     const std::stop_token& stop)
{
    Puzzle kept = game.puzzle();
    if (kept.allowed.empty())
        kept.allowed = CellMap<Digits>(game.shape().cellCount(), game.shape().digits());
    const std::vector<Cell> claims = claimsInOrder(game, read);

    Puzzle all = kept;
    for (const Cell cell : claims)
        all.allowed[cell] &= claimOf(read[cell]);
    if (std::optional<Grid> withAll = firstSolution(all, stop))
        return std::move(*withAll);

    for (const Cell cell : claims) {
        const Digits before = std::exchange(kept.allowed[cell], all.allowed[cell]);
        if (kept.allowed[cell].has(solution[cell]) || stop.stop_requested())
            continue;
        if (std::optional<Grid> nearer = firstSolution(kept, stop))
            solution = std::move(*nearer);
        else
            kept.allowed[cell] = before;
    }
    return solution;
}

Solvability solvabilityFrom(const Solutions& found, const Puzzle& puzzle,
                            const std::stop_token& stop)
{
    if (found.count < 2)
        return found.count == 0 ? Solvability::None : Solvability::One;
    const bool isLoose = !interchangeableDigits(puzzle).empty()
        && solve(puzzle, {.keep = 0, .loose = true, .stop = stop}).count == 1;
    return isLoose ? Solvability::OneWhenLoose : Solvability::Several;
}

Solvability solvabilityOf(const AsDrawn& drawn)
{
    return drawn.answer.empty() ? Solvability::Unknown : Solvability::BySetter;
}

/// All but the mistakes.
Diagnosis truthOf(const Game& game, const Board& read, const std::stop_token& stop)
{
    if (const AsDrawn* drawn = game.shape().asDrawn())
        return {solvabilityOf(*drawn), drawn->answer.empty() ? Grid(read.size()) : drawn->answer};
    const Solutions found = solve(game.puzzle(), {.stop = stop});
    Diagnosis diagnosis{solvabilityFrom(found, game.puzzle(), stop)};
    if (found.count > 0) {
        diagnosis.solution = found.count == 1
            ? found.grids.front()
            : nearestSolution(game, read, found.grids.front(), stop);
    }
    return diagnosis;
}

template <class Claims>
std::vector<Mistake> mistakesAmong(const Grid& values, const Grid& solution, Claims claimAt)
{
    std::vector<Mistake> mistakes;
    for (int index = 0; index < values.size(); ++index) {
        if (const Cell cell = toCell(index);
            solution[cell] != noDigit && !claimAt(cell).has(solution[cell])) {
            const bool isEntry = values[cell] != noDigit;
            mistakes.push_back({isEntry ? Mistake::Kind::Value : Mistake::Kind::Notes, cell});
        }
    }
    return mistakes;
}

} // namespace

std::optional<Solvability> solvabilityOf(const Puzzle& puzzle, const std::stop_token& stop)
{
    if (const AsDrawn* drawn = puzzle.shape->asDrawn())
        return solvabilityOf(*drawn);
    const Solvability solvability = solvabilityFrom(solve(puzzle, {.stop = stop}), puzzle, stop);
    return stop.stop_requested() ? std::nullopt : std::optional(solvability);
}

std::optional<Diagnosis> diagnose(const Game& game, const std::stop_token& stop, NoteHabit habit)
{
    const Board read = readNotes(game, habit).board;
    Diagnosis diagnosis = truthOf(game, read, stop);
    diagnosis.habit = habit;
    if (!diagnosis.solution.empty())
        diagnosis.mistakes = mistakesOn(read, diagnosis.solution);
    if (diagnosis.mistakes.size() > 1) {
        const CellMap<int> ages = claimAges(game);
        std::ranges::stable_sort(diagnosis.mistakes, {}, [&](Mistake mistake) {
            return std::pair(mistake.kind, ages[mistake.cell]);
        });
    }
    if (stop.stop_requested())
        return std::nullopt;
    return diagnosis;
}

std::vector<Mistake> mistakesOn(const Board& board, const Grid& solution)
{
    return mistakesAmong(valuesOf(board), solution,
                         [&](Cell cell) { return claimOf(board[cell]); });
}

std::vector<Mistake> mistakesIn(const Game& game, const Grid& solution, NoteHabit habit)
{
    const Position position = game.position(habit);
    const Board read = readNotes(game, habit).board;
    std::vector<Mistake> mistakes = mistakesAmong(position.values(), solution, [&](Cell cell) {
        return position.options(cell) & claimOf(read[cell]);
    });
    const auto isInNotes = [](Mistake mistake) { return mistake.kind == Mistake::Kind::Notes; };
    if (!std::ranges::all_of(mistakes, isInNotes))
        std::erase_if(mistakes, isInNotes);
    return mistakes;
}

int movesSinceCorrect(const Game& game, const Grid& solution, NoteHabit habit)
{
    NoteJudge judge(game.puzzle());
    const auto isCorrect = [&] {
        const std::vector<Mistake> suspects = mistakesOn(judge.board(), solution);
        return suspects.empty()
            || (std::ranges::count(suspects, Mistake::Kind::Value, &Mistake::kind) == 0
                && mistakesOn(judge.reading(habit).board, solution).empty());
    };
    int count = 0;
    for (const TimedMove& timed : std::span(game.record().moves).first(game.movesPlayed())) {
        judge.follow(timed.move);
        count = isCorrect() ? 0 : count + 1;
    }
    return count;
}

Position correctedPosition(const Game& game, const Diagnosis& diagnosis,
                           std::span<const Candidate> shown)
{
    return correctedPosition(game.puzzle(), readNotes(game, diagnosis.habit), diagnosis, shown);
}

Position correctedPosition(const Puzzle& puzzle, const NoteReading& notes,
                           const Diagnosis& diagnosis, std::span<const Candidate> shown)
{
    Position position(inSight(puzzle, valuesOf(notes.board)));
    position.setUnique(diagnosis.solvability == Solvability::One);
    for (const Cell cell : puzzle.shape->cells()) {
        const CellState& state = notes.board[cell];
        const Digit truth = diagnosis.solution[cell];
        if (position.isGiven(cell))
            continue;
        // Where the truth is not known, the player is taken at their word.
        const bool isKnown = truth != noDigit;
        if (state.value != noDigit && (state.value == truth || !isKnown)) {
            position.place({cell, state.value});
            continue;
        }
        Digits gone = isKnown ? state.ruledOut.without(truth) : state.ruledOut;
        if (state.value == noDigit && (!isKnown || state.centre.has(truth)))
            gone |= notes.struck[cell];
        for (const Digit digit : gone)
            position.remove({cell, digit});
    }
    for (const Candidate candidate : shown) {
        if (diagnosis.solution[candidate.cell] != candidate.digit)
            position.remove(candidate);
    }
    return position;
}

Puzzle remainderOf(const Position& position)
{
    Puzzle rest{position.puzzle().shape, position.values(),
                CellMap<Digits>(position.shape().cellCount(), position.shape().digits())};
    for (const Cell cell : position.emptyCells())
        rest.allowed[cell] = position.candidates(cell);
    return rest;
}

Footing footingOf(const Position& position, const Diagnosis& diagnosis, const std::stop_token& stop)
{
    const Shape& shape = position.shape();
    if (!shape.hasHouses())
        return Footing::NoRules;
    if (!shape.asDrawn() || isSolved(shape, diagnosis.solution))
        return Footing::Firm;
    const Solutions found =
        solve(remainderOf(position), {.maxSolutions = 1, .keep = 0, .stop = stop});
    return found.count > 0 ? Footing::Firm : Footing::DeadEnd;
}

} // namespace nonet
