#pragma once

#include "core/explain/marks.h"
#include "core/play/move.h"
#include "core/play/selection.h"

namespace nonet {

class Position;

/// Which notes stand out, in tinted cells; the rest fade.
struct NoteFilter {
    Digit digit = noDigit;
    bool twoCandidateCells = false;

    bool passes(Digits notes, Digit note) const
    {
        return (digit == noDigit || digit == note) && (!twoCandidateCells || notes.count() == 2);
    }
    bool operator==(const NoteFilter&) const = default;
};

/// What the player is in the middle of marking.
struct MarkDraft {
    /// Where the next link starts.
    std::optional<Candidate> anchor;
    /// The cells of a line so far.
    std::vector<Cell> path;
    int colour = 1;
    /// The note that a click would take.
    std::optional<Candidate> aim;
    bool operator==(const MarkDraft&) const = default;
};

/// All that a picture of a board shows.
struct Scene {
    Puzzle puzzle;
    Board board;
    std::optional<Selection> selection;
    /// What is tinted along with the selection.
    bool showsPeers = true;
    bool showsSameValue = true;
    bool showsSameNotes = true;
    /// The digit in the player's hand, which stands out in place of the cursor's.
    Digit held = noDigit;
    CellSet conflicts;
    /// Entries that disagree with the solution.
    CellSet wrong;
    /// Entries made since the last checkpoint.
    CellSet onTrial;
    /// Clues that are lit up beside those of the selection: indices into Shape::clues().
    std::vector<int> litClues;
    /// Clues that the digits break. The digits to blame belong in `conflicts`.
    std::vector<int> brokenClues;
    /// Elements of a puzzle as drawn that are lit up: indices into AsDrawn::artwork.
    std::vector<int> litArtwork;
    Marks marks;
    NoteFilter filter;
    /// The numbers of rows and columns, which a BoardView draws if it has room for them.
    bool showsLabels = false;
    /// Paused: a blank sheet is drawn in its place.
    bool hidden = false;
    /// Dots, bars and peaks tell the colours apart. Some themes always have them.
    bool showsPatterns = false;
    MarkDraft draft;

    /// The givens alone.
    static Scene of(const Puzzle& puzzle);
    /// The givens, and the other values as entries.
    static Scene of(const Puzzle& puzzle, const Grid& values);
    /// With every candidate as a note.
    static Scene of(const Position& position);

    const Shape& shape() const { return *puzzle.shape; }
    CellSet amiss() const { return conflicts | wrong; }
    CellSet fogged() const;
    /// The empty cells in which an explanation's digit stands full size.
    CellSet pencilledIn() const;
    /// The empty cells that the filter picks.
    CellSet filtered() const;
    /// The value that stands out wherever it is, or noDigit.
    Digit sought() const
    {
        return held == noDigit && selection ? board[selection->cursor].value : held;
    }
    /// An explanation has the stage to itself: other tints would read as part of it.
    bool isExplaining() const
    {
        return !marks.tints.empty() || !marks.badges.empty() || !marks.frames.empty();
    }
};

} // namespace nonet
