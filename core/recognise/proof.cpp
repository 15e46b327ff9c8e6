#include "core/recognise/proof.h"

#include "core/model/validator.h"
#include "core/recognise/houses.h"
#include "core/solve/solve.h"

namespace nonet::recognition {

namespace {

/// Whether digits on the board break a house or a clue.
bool isBrokenBy(const Shape& shape, const Grid& grid)
{
    if (grid.empty())
        return false;
    return isFull(grid) ? !isSolved(shape, grid) : !cellsInConflict(shape, grid).empty();
}

} // namespace

std::optional<Puzzle> Facts::under(std::span<const Clue> clues) const
{
    const auto shape = Shape::make(withClues(houses, clues));
    return shape ? std::optional(Puzzle{*shape, givens, allowed}) : std::nullopt;
}

bool Facts::agreesWith(std::span<const Clue> clues) const
{
    const std::optional<Puzzle> puzzle = under(clues);
    return puzzle && !isBrokenBy(*puzzle->shape, answer);
}

Result<Proved, Disproof> prove(const Facts& facts, std::span<const Clue> clues, Patience patience,
                               const std::stop_token& stop)
{
    std::optional<Puzzle> puzzle = facts.under(clues);
    if (!puzzle)
        return Disproof::NoSolution;
    if (isBrokenBy(*puzzle->shape, facts.answer))
        return Disproof::BreaksAnswer;

    // A guess costs about as much as the board has cells.
    const std::uint64_t guesses =
        static_cast<std::uint64_t>(patience) * 81 / std::max(81, facts.givens.size());
    Solutions solutions = solve(*puzzle, {.stop = stop, .maxGuesses = guesses});
    if (solutions.count > 1)
        return Disproof::SeveralSolutions;
    if (solutions.stopped)
        return Disproof::Undecided;
    if (solutions.count == 0)
        return Disproof::NoSolution;
    if (!facts.answer.empty() && !keepsEveryDigit(facts.answer, solutions.grids.front()))
        return Disproof::BreaksAnswer;
    return Proved{*std::move(puzzle), std::move(solutions.grids.front())};
}

} // namespace nonet::recognition
