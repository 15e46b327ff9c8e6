#pragma once

#include "core/formats/pictures/scan.h"
#include "core/play/selection.h"

namespace nonet {

/// Print is a given, and pen is the player's entry.
enum class Hand : std::uint8_t { Print, Pen };

/// What was read from a picture, while a person compares it and mends it. Each change is to the
/// selected cells, and settles any doubt about them.
class ScanDraft {
public:
    /// The cursor starts on the first doubt.
    explicit ScanDraft(const ScannedGrid& grid);

    const Puzzle& puzzle() const { return now_.puzzle; }
    const Board& board() const { return now_.board; }
    const CellSet& doubts() const { return now_.doubts; }
    const Selection& selection() const { return now_.selection; }
    /// That of the digit at the cursor, or the one in which an empty cell would be written.
    Hand hand() const { return handAt(now_.selection.cursor); }
    Record record() const;

    void select(const Selection& selection) { now_.selection = selection; }
    /// Round the board, if need be.
    void goToNextDoubt();

    /// noDigit clears the notes too.
    void write(Digit digit);
    void toggleNote(Digit digit);
    void setHand(Hand hand);
    /// The cells are right as they stand. Goes on to the next doubt.
    void confirm();

    bool canUndo() const { return !past_.empty(); }
    void undo();

private:
    struct State {
        Puzzle puzzle;
        Board board;
        CellSet doubts;
        Selection selection;
    };

    Hand handAt(Cell cell) const;
    void put(Cell cell, Digit digit, Hand hand);
    /// Returns the cells to change.
    const CellSet& beginChange();

    State now_;
    std::vector<State> past_;
    Hand handForBlanks_ = Hand::Print;
};

} // namespace nonet
