#pragma once

#include "core/play/note_judge.h"
#include "core/play/record.h"

#include <stop_token>

namespace nonet {

struct CellChange {
    Cell cell{};
    CellState before;
    CellState after;
};

/// One thing that the player did: a move, or a run of undos.
struct Turn {
    /// Empty for an undo. A change to automatic notes is the Write or Erase that the player meant.
    std::optional<Move> move;
    /// How many moves an undo took back.
    int undone = 0;
    /// An undo is not timed: the time up to the next move counts for that move.
    Milliseconds at{};
    Milliseconds took{};
    /// It is the first entry after a checkpoint, or the player went back to a checkpoint from it.
    bool isOnTrial = false;
    std::vector<CellChange> changes;
    /// The move as the record has it, where that is not `move`.
    std::optional<Move> recorded;
    /// The marks that came or went.
    Overlay overlayChange;

    template <class Kind>
    const Kind* as() const
    {
        return move ? std::get_if<Kind>(&*move) : nullptr;
    }
    const Move& played() const { return recorded ? *recorded : *move; }
    /// Whether the player wrote a value.
    bool isEntry() const;
    void applyTo(Board& board) const;
};

/// A game in the order in which it was played, with the moves that were undone and played over.
class History {
public:
    /// The record must be one that Game accepts. Empty if stopped.
    static std::optional<History> of(const Record& record, const std::stop_token& stop = {});

    const Puzzle& puzzle() const { return puzzle_; }
    int size() const { return static_cast<int>(turns_.size()); }
    /// Counted from 1, so that turn n leads to boardAfter(n).
    const Turn& turn(int number) const { return turns_[number - 1]; }
    Board boardAfter(int count) const;
    /// The numbers of the turns whose moves lead to that board: those not undone by then.
    std::vector<int> lineAfter(int count) const;
    /// A judge who has followed them. It must not outlive the history.
    NoteJudge noteJudgeAfter(int count) const;
    Milliseconds clockAfter(int count) const
    {
        return count == 0 ? Milliseconds() : turn(count).at;
    }
    Milliseconds duration() const { return clockAfter(size()); }
    bool isTimed() const { return duration() > Milliseconds(); }

private:
    History(Puzzle puzzle, std::vector<Turn> turns)
        : puzzle_(std::move(puzzle)), turns_(std::move(turns))
    {}

    Puzzle puzzle_;
    std::vector<Turn> turns_;
};

} // namespace nonet
