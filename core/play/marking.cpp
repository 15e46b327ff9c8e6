#include "core/play/marking.h"

#include "core/play/input.h"

namespace nonet {

CellMap<Digits> candidatesInPlay(const Puzzle& puzzle, const Board& board)
{
    CellMap<Digits> candidates(board.size());
    std::ranges::transform(
        withAutomaticNotes(puzzle, board), candidates.begin(), [](const CellState& state) {
            return state.value == noDigit ? state.centre | state.corner : Digits();
        });
    return candidates;
}

std::vector<DrawnLink> linksInPlay(const Puzzle& puzzle, const Board& board)
{
    std::vector<DrawnLink> links = board.overlay.links;
    if (links.empty())
        return links;
    const CellMap<Digits> inPlay = candidatesInPlay(puzzle, board);
    const auto hasGone = [&](Candidate end) { return !inPlay[end.cell].has(end.digit); };
    std::erase_if(links,
                  [&](const DrawnLink& link) { return hasGone(link.from) || hasGone(link.to); });
    return links;
}

std::optional<Move> moveForNoteColour(const Puzzle& puzzle, const Board& board,
                                      const CellSet& cells, Digit digit, int colour)
{
    const CellMap<Digits> inPlay = candidatesInPlay(puzzle, board);
    moves::ColourNotes move;
    for (const Cell cell : cells) {
        if (!inPlay[cell].has(digit))
            continue;
        move.notes.push_back({cell, digit});
        if (board[cell].noteColours.of(digit) != colour)
            move.colour = colour;
    }
    return move.notes.empty() ? std::nullopt : std::optional<Move>(std::move(move));
}

Move moveForLink(const Board& board, const DrawnLink& link)
{
    const bool isThere = board.overlay.linkBetween(link.from, link.to) == link.strength;
    return moves::Link{link.from, link.to, isThere ? std::nullopt : std::optional(link.strength)};
}

Move moveForLine(const Board& board, std::vector<Cell> path, int colour)
{
    const auto lacksIt = [&](Cell one, Cell next) {
        return board.overlay.lineBetween(one, next) != colour;
    };
    const bool isThere = std::ranges::adjacent_find(path, lacksIt) == path.end();
    return moves::Line{std::move(path), isThere ? 0 : colour};
}

} // namespace nonet
