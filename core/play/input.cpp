#include "core/play/input.h"

namespace nonet {
namespace {

Digits contentOf(const CellState& state, Layer layer)
{
    switch (layer) {
    case Layer::Value:
        return state.value == noDigit ? Digits() : Digits::only(state.value);
    case Layer::Centre:
        return state.centre;
    case Layer::Corner:
        return state.corner;
    case Layer::Colour:
        return state.colours;
    }
    return {};
}

/// Notes beneath a value cannot be seen, so keys leave them alone.
std::vector<Cell> editableCells(const Game& game, const CellSet& cells, Layer layer)
{
    std::vector<Cell> editable;
    std::ranges::copy_if(cells, std::back_inserter(editable), [&](Cell cell) {
        if (layer == Layer::Value)
            return !game.isGiven(cell);
        return layer == Layer::Colour || game.board()[cell].value == noDigit;
    });
    return editable;
}

/// Notes that were automatic become the player's own when one of them is changed.
Move toggleAutomaticNote(const Game& game, const std::vector<Cell>& cells, Digit digit)
{
    const Board seen = withAutomaticNotes(game);
    const bool allHaveIt =
        std::ranges::all_of(cells, [&](Cell cell) { return seen[cell].centre.has(digit); });
    moves::SetNotes move;
    for (const Cell cell : cells) {
        const Digits before = seen[cell].centre;
        const Digits after = allHaveIt ? before.without(digit) : before | Digits::only(digit);
        for (const Digit note : after == before ? Digits() : after)
            move.centre.push_back({cell, note});
    }
    return move;
}

} // namespace

std::optional<Move> moveForDigit(const Game& game, const CellSet& cells, Layer layer, Digit digit,
                                 InputStyle style)
{
    std::vector<Cell> targets = editableCells(game, cells, layer);
    if (targets.empty() || digit > highestOn(layer, game.shape()))
        return std::nullopt;
    if (layer == Layer::Centre && style.automaticNotes)
        return toggleAutomaticNote(game, targets, digit);
    const auto hasIt = [&](Cell cell) { return contentOf(game.board()[cell], layer).has(digit); };
    if ((layer != Layer::Value || style.valuesToggle) && std::ranges::all_of(targets, hasIt))
        return moves::Erase{layer, std::move(targets), digit};
    const auto hasOtherColour = [&](Cell cell) {
        return !game.board()[cell].colours.without(digit).empty();
    };
    // Where there is nothing to split, the game stays one that every version of Nonet opens.
    if (layer == Layer::Colour && std::ranges::any_of(targets, hasOtherColour))
        return moves::AddColour{std::move(targets), digit};
    return moves::Write{layer, std::move(targets), digit};
}

std::optional<Move> moveForClear(const Game& game, const CellSet& cells, Layer inUse)
{
    for (const Layer layer : {inUse, Layer::Value, Layer::Centre, Layer::Corner, Layer::Colour}) {
        std::vector<Cell> targets = editableCells(game, cells, layer);
        std::erase_if(targets,
                      [&](Cell cell) { return contentOf(game.board()[cell], layer).empty(); });
        if (!targets.empty())
            return moves::Erase{layer, std::move(targets)};
    }
    Move wipe = moves::Wipe{moves::Wipe::Kind::All, cells.toVector()};
    return applyMove(game.puzzle(), game.board(), wipe) == game.board()
        ? std::nullopt
        : std::optional(std::move(wipe));
}

Board withAutomaticNotes(const Game& game)
{
    return withAutomaticNotes(game.puzzle(), game.board());
}

Board withAutomaticNotes(const Puzzle& puzzle, Board board)
{
    const Board filled = *applyMove(puzzle, board, moves::FillNotes{});
    for (const Cell cell : puzzle.shape->cells()) {
        if (board[cell].centre.empty())
            board[cell].centre = filled[cell].centre;
    }
    return board;
}

int remainingCount(const Game& game, Digit digit)
{
    const auto placed =
        static_cast<int>(std::ranges::count(game.board(), digit, &CellState::value));
    return std::max(0, game.shape().cellCount() / game.shape().size() - placed);
}

} // namespace nonet
