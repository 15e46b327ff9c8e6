#include "core/reasoning/sums/clue_notes.h"

#include "core/model/candidates.h"
#include "core/reasoning/clashes.h"
#include "core/reasoning/sums/combination_lists.h"

#include <functional>
#include <utility>

namespace nonet {
namespace {

/// The constraints of each clue, but those of a rule for the whole board each alone.
std::vector<std::vector<const Constraint*>> constraintsByClue(const Shape& shape)
{
    std::vector<std::vector<const Constraint*>> groups;
    for (const Constraint& constraint : shape.constraints()) {
        if (groups.empty() || groups.back().front()->clue != constraint.clue
            || shape.clues()[constraint.clue].kind->anchor == Anchor::Nowhere)
            groups.emplace_back();
        groups.back().push_back(&constraint);
    }
    return groups;
}

/// Empty if the list says nothing about each of its cells.
Digits digitsStillListed(const CombinationList& list, const Overlay& overlay)
{
    Digits digits;
    for (const SumCombination& combination : list.combinations) {
        if (overlay.isStruck(combination))
            continue;
        if (combination.digits.size() < list.cells.size())
            return {};
        for (const Digit digit : combination.digits)
            digits.add(digit);
    }
    return digits;
}

} // namespace

moves::SetNotes notesWithinClues(const Puzzle& puzzle, const Board& board)
{
    const Shape& shape = *puzzle.shape;
    const Grid values = valuesOf(board);
    CellMap<Digits> legal = legalCandidates(puzzle, values);
    for (const Cell cell : shape.cells())
        legal[cell] = values[cell] == noDigit ? legal[cell] - board[cell].ruledOut
                                              : Digits::only(values[cell]);

    CellMap<Digits> kept = legal;
    for (const std::vector<const Constraint*>& group : constraintsByClue(shape)) {
        if (CellMap<Digits> agreed = legal; settle(group, agreed))
            std::ranges::transform(kept, agreed, kept.begin(), std::bit_and<>());
    }
    for (int clue = 0; clue < std::ssize(shape.clues()); ++clue) {
        for (const CombinationList& list : combinationsOf(puzzle, values, clue)) {
            const Digits digits = digitsStillListed(list, board.overlay);
            for (const Cell cell : list.cells)
                kept[cell] &= digits.empty() ? shape.digits() : digits;
        }
    }

    moves::SetNotes move;
    for (const Cell cell : shape.cells()) {
        if (values[cell] != noDigit)
            continue;
        for (const Digit digit : kept[cell].empty() ? legal[cell] : kept[cell])
            move.centre.push_back({cell, digit});
    }
    return move;
}

Move moveToFillNotes(const Puzzle& puzzle, const Board& board, bool respectsClues)
{
    if (respectsClues && !puzzle.shape->hasOnlyHouses())
        return notesWithinClues(puzzle, board);
    return moves::FillNotes{};
}

} // namespace nonet
