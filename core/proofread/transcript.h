#pragma once

#include "core/play/record.h"
#include "core/proofread/layout_draft.h"

namespace nonet {

/// A puzzle as it is being copied in: cell after cell, as one types a line of text.
class Transcript {
public:
    explicit Transcript(Puzzle puzzle) : Transcript(LayoutDraft(std::move(puzzle)), {}) {}
    Transcript(LayoutDraft sketch, Details details) : now_{std::move(sketch), std::move(details)} {}

    const LayoutDraft& sketch() const { return now_.sketch; }
    const Puzzle& puzzle() const { return now_.sketch.puzzle(); }
    const Details& details() const { return now_.details; }
    Cell cursor() const { return now_.cursor; }

    /// Fills the cell, or with noDigit leaves it blank, and goes on to the next. After the last
    /// cell there is nowhere to type.
    void type(Digit digit);
    /// Clears the cell at the cursor, or if that is blank already the one before it.
    void backspace();
    void erase();
    /// Leaves the rules, and returns to the first cell.
    void clearGivens();
    void moveTo(Cell cell);
    /// Ends the row that was being typed, whether full, cut short or empty, and starts the next.
    /// False if that was the last.
    bool endRow();
    /// The cursor returns to the start of a blank or another board.
    void replace(Puzzle puzzle);
    /// Both are undone at once.
    void replace(Puzzle puzzle, Details details);
    /// Changes that follow each other, as when a title is typed, are undone at once.
    void describe(Details details);
    /// The same board, with other givens or rules.
    void redraw(LayoutDraft sketch);

    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }
    void undo();
    void redo();

private:
    struct State {
        LayoutDraft sketch;
        Details details;
        Cell cursor{};
        /// The last key filled the last cell of a row, and the cursor has gone on if it could.
        bool hasFilledRow = false;
    };

    bool isPastEnd() const;
    void remember();
    void swapWith(std::vector<State>& from, std::vector<State>& to);

    State now_;
    std::vector<State> past_;
    std::vector<State> future_;
    /// The last change was to the details alone.
    bool isDescribing_ = false;
};

} // namespace nonet
