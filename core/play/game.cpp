#include "core/play/game.h"

#include "core/model/validator.h"

#include <ranges>

namespace nonet {

Game::Game(Puzzle puzzle, Details details)
    : record_{std::move(puzzle), std::move(details)}, board_(startingBoard(record_.puzzle))
{}

Result<Game, Game::RefusedMove> Game::replay(Record record)
{
    Game game(record.puzzle);
    for (const TimedMove& timed : record.moves) {
        const std::optional<Board> next = applyMove(game.puzzle(), game.board_, timed.move);
        if (!next)
            return RefusedMove{static_cast<int>(game.changes_.size()) + 1};
        game.swapIn(game.changes_.emplace_back(game.changeTo(*next)));
    }
    const int undone = std::exchange(record.undone, 0);
    game.record_ = std::move(record);
    while (game.record_.undone < undone && game.canUndo())
        game.undo();
    return game;
}

std::optional<Game::RefusedMove> Game::firstRefusedMove(const Record& record)
{
    std::optional<Board> board = startingBoard(record.puzzle);
    for (int index = 0; index < std::ssize(record.moves); ++index) {
        board = applyMove(record.puzzle, std::move(*board), record.moves[index].move);
        if (!board)
            return RefusedMove{index + 1};
    }
    return std::nullopt;
}

bool Game::checkpointsFit(const Record& record)
{
    const std::vector<int>& marks = record.checkpoints;
    return marks.empty()
        || (marks.front() >= 0 && marks.back() <= std::ssize(record.moves)
            && std::ranges::adjacent_find(marks, std::greater_equal()) == marks.end());
}

bool Game::detoursFit(const Record& record)
{
    // Whether a move is refused depends on the puzzle alone, and not on the moves before it.
    const Board start = startingBoard(record.puzzle);
    const auto isLegal = [&](const TimedMove& timed) {
        return applyMove(record.puzzle, start, timed.move).has_value();
    };
    std::ptrdiff_t lineLength = std::ssize(record.moves);
    for (const auto& detour : record.detours | std::views::reverse) {
        if (detour.from < 0 || detour.from >= lineLength || detour.moves.empty()
            || !std::ranges::all_of(detour.moves, isLegal))
            return false;
        lineLength = detour.from + std::ssize(detour.moves);
    }
    return true;
}

bool Game::isFinished() const
{
    const Grid grid = values();
    if (const AsDrawn* drawn = shape().asDrawn(); drawn && !drawn->answer.empty()) {
        const auto agrees = [](Digit entry, Digit answer) {
            return answer == noDigit || entry == answer;
        };
        // On an open board, a cell that is not checked is seldom meant to be filled.
        return std::ranges::equal(grid, drawn->answer, agrees)
            && (!shape().hasHouses() || isSolved(shape(), grid));
    }
    const auto isAllowed = [&](Cell cell) { return puzzle().allowedIn(cell).has(grid[cell]); };
    return isSolved(shape(), grid) && std::ranges::all_of(shape().cells(), isAllowed);
}

Position Game::position(NoteHabit habit) const
{
    Position position(puzzle());
    const NoteReading notes = readNotes(*this, habit);
    for (const Cell cell : shape().cells()) {
        const CellState& state = board_[cell];
        if (state.value == noDigit) {
            for (const Digit digit : notes.struck[cell] | state.ruledOut)
                position.remove({cell, digit});
        } else if (!isGiven(cell)) {
            position.place({cell, state.value});
        }
    }
    return position;
}

bool Game::play(Move move)
{
    const std::optional<Board> next = applyMove(puzzle(), board_, move);
    if (!next || *next == board_)
        return false;
    leaveRedoTail();
    record_.moves.push_back({std::move(move), record_.elapsed});
    swapIn(changes_.emplace_back(changeTo(*next)));
    return true;
}

bool Game::playInstead(Move move)
{
    const std::size_t detourCount = record_.detours.size();
    const bool isPlayed = play(std::move(move));
    record_.detours.resize(detourCount);
    return isPlayed;
}

std::vector<Cell> Game::undo()
{
    if (!canUndo())
        return {};
    ++record_.undone;
    return swapIn(changes_[movesPlayed()]);
}

std::vector<Cell> Game::redo()
{
    if (!canRedo())
        return {};
    --record_.undone;
    return swapIn(changes_[movesPlayed() - 1]);
}

bool Game::isAtCheckpoint() const
{
    return std::ranges::binary_search(record_.checkpoints, movesPlayed());
}

void Game::toggleCheckpoint()
{
    std::vector<int>& marks = record_.checkpoints;
    if (std::erase(marks, movesPlayed()) == 0)
        marks.insert(std::ranges::lower_bound(marks, movesPlayed()), movesPlayed());
}

std::optional<int> Game::movesSinceCheckpoint() const
{
    const auto later = std::ranges::lower_bound(record_.checkpoints, movesPlayed());
    if (later == record_.checkpoints.begin())
        return std::nullopt;
    return movesPlayed() - *std::prev(later);
}

CellSet Game::cellsOnTrial() const
{
    const int count = isAtCheckpoint() ? 0 : movesSinceCheckpoint().value_or(0);
    Grid before = values();
    for (int back = 1; back <= count; ++back) {
        for (const auto& [cell, state] : changes_[movesPlayed() - back].cells)
            before[cell] = state.value;
    }
    CellSet cells;
    for (const Cell cell : shape().cells()) {
        if (board_[cell].value != noDigit && board_[cell].value != before[cell])
            cells.add(cell);
    }
    return cells;
}

void Game::leaveRedoTail()
{
    if (!canRedo())
        return;
    const int played = movesPlayed();
    record_.detours.push_back({played, {record_.moves.begin() + played, record_.moves.end()}});
    std::erase_if(record_.checkpoints, [played](int mark) { return mark > played; });
    record_.moves.resize(played);
    changes_.resize(played);
    record_.undone = 0;
}

Game::Change Game::changeTo(const Board& next) const
{
    Change change{.overlay = board_.overlay ^ next.overlay};
    for (const Cell cell : shape().cells()) {
        if (next[cell] != board_[cell])
            change.cells.emplace_back(cell, next[cell]);
    }
    return change;
}

std::vector<Cell> Game::swapIn(Change& change)
{
    std::vector<Cell> cells;
    for (auto& [cell, state] : change.cells) {
        std::swap(board_[cell], state);
        cells.push_back(cell);
    }
    if (change.overlay != Overlay())
        board_.overlay = board_.overlay ^ change.overlay;
    return cells;
}

moves::Import importOf(const Position& position)
{
    moves::Import progress;
    for (const Cell cell : position.shape().cells()) {
        if (!position.isGiven(cell) && position.values()[cell] != noDigit)
            progress.values.push_back({cell, position.values()[cell]});
        for (const Digit digit : position.candidates(cell))
            progress.centre.push_back({cell, digit});
    }
    return progress;
}

} // namespace nonet
