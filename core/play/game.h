#pragma once

#include "core/logic/position.h"
#include "core/play/note_judge.h"
#include "core/play/record.h"

namespace nonet {

/// A record whose moves obey the rules, and the board that they lead to.
class Game {
public:
    explicit Game(Puzzle puzzle, Details details = {});

    struct RefusedMove {
        /// Counted from 1.
        int number = 0;
    };
    /// Plays the record's moves through the same rules as a player's.
    static Result<Game, RefusedMove> replay(Record record);
    /// The same check, without keeping what undo needs.
    static std::optional<RefusedMove> firstRefusedMove(const Record& record);

    /// Whether the checkpoints and detours fit the moves, and the detours obey the rules.
    static bool checkpointsFit(const Record& record);
    static bool detoursFit(const Record& record);

    const Record& record() const { return record_; }
    const Puzzle& puzzle() const { return record_.puzzle; }
    const Shape& shape() const { return *record_.puzzle.shape; }
    const Board& board() const { return board_; }
    Grid values() const { return valuesOf(board_); }
    bool isGiven(Cell cell) const { return puzzle().givens[cell] != noDigit; }
    /// A puzzle as drawn goes by its setter's solution, or else by its sure rules.
    bool isFinished() const;
    /// Whether the last move played is of this kind.
    template <class Kind>
    bool endsWith() const
    {
        return canUndo() && std::holds_alternative<Kind>(record_.moves[movesPlayed() - 1].move);
    }
    /// Whether Redo would play a move of this kind.
    template <class Kind>
    bool goesOnWith() const
    {
        return canRedo() && std::holds_alternative<Kind>(record_.moves[movesPlayed()].move);
    }
    /// The entries placed, and the candidates less what the player's notes and hints rule out.
    Position position(NoteHabit habit = NoteHabit::Judged) const;

    /// The redo tail becomes a detour. False, and nothing is recorded, if the move is refused or
    /// has no effect.
    bool play(Move move);
    /// The same, where the move just undone was only the first key of this one: it leaves no
    /// detour.
    bool playInstead(Move move);
    int movesPlayed() const { return static_cast<int>(record_.moves.size()) - record_.undone; }
    bool canUndo() const { return movesPlayed() > 0; }
    bool canRedo() const { return record_.undone > 0; }
    /// Both return the cells that changed.
    std::vector<Cell> undo();
    std::vector<Cell> redo();

    bool isAtCheckpoint() const;
    /// Marks the position, or takes its mark away.
    void toggleCheckpoint();
    /// How many moves to undo to reach the last checkpoint before this position, if there is one.
    std::optional<int> movesSinceCheckpoint() const;
    /// The cells whose value was entered after the last checkpoint at or before this position.
    CellSet cellsOnTrial() const;

    void setElapsed(Milliseconds elapsed) { record_.elapsed = elapsed; }
    void setLevel(Level level) { record_.details.level = level; }
    void countAssist() { ++record_.assists; }

private:
    /// Swapping it in undoes or redoes a move.
    struct Change {
        /// The other state of each cell that the move touches.
        std::vector<std::pair<Cell, CellState>> cells;
        /// The marks that come or go.
        Overlay overlay;
    };

    void leaveRedoTail();
    Change changeTo(const Board& next) const;
    std::vector<Cell> swapIn(Change& change);

    Record record_;
    Board board_;
    std::vector<Change> changes_;
};

/// The move that sets a position up: its values as entries, and its candidates as notes.
moves::Import importOf(const Position& position);

} // namespace nonet
