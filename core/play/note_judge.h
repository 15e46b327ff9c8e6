#pragma once

#include "core/play/move.h"

namespace nonet {

class Game;

/// What the centre notes that a player writes or brings along mean. Those that Nonet filled in, and
/// those that the puzzle gives, are complete whichever it is.
enum class NoteHabit : std::uint8_t { Judged, Complete, Reminders };

/// What one cell's centre notes are. All but reminders list everything that the cell can hold.
enum class NoteKind : std::uint8_t { Reminders, KeptInFull, Imported, Filled };

/// A board as hints, mistakes and reviews take it.
struct NoteReading {
    /// Without the centre notes that are only reminders.
    Board board;
    /// What the player has ruled out by leaving it out of complete notes. A note that an entry took
    /// with it is not here, since the entry may have gone again.
    CellMap<Digits> struck;
};

/// Follows a game's moves, and tells complete notes from reminders. In doubt they are reminders:
/// that costs the player a step which they knew, whereas the other error puts words in their mouth.
class NoteJudge {
public:
    /// The puzzle must outlive the judge.
    explicit NoteJudge(const Puzzle& puzzle);
    /// After the moves that have been played.
    explicit NoteJudge(const Game& game);

    /// The rules must accept the move.
    void follow(const Move& move);

    const Board& board() const { return board_; }
    CellMap<NoteKind> kinds() const;
    NoteReading reading(NoteHabit habit) const;

private:
    struct Entry {
        NoteKind kind = NoteKind::Reminders;
        Digits omitted;
        /// The move that last added a note by hand, counted from 1.
        int writtenAt = 0;
        /// Moves added to it one after the other, as when a cell's candidates are listed.
        bool isTypedInOneGo = false;
    };
    /// The last move that added a note by hand.
    struct Writing {
        int at = 0;
        CellSet cells;
        Digit digit = noDigit;
    };
    class Survey;

    void restart();
    Digits legalIn(Cell cell) const;
    void write(std::span<const Cell> cells, Digit digit);
    void strike(Candidate note);
    void rewrite(const moves::SetNotes& move);
    void takeImport(const moves::Import& move);
    void weighImport();

    bool goesByDigit() const { return leaning_ >= 0; }
    bool hasJustWritten() const { return last_.at > 0 && moveCount_ - last_.at <= 1; }
    /// The cells that the notes all over the board show to be complete.
    CellSet keptInFull() const;
    bool mayBeHalfTyped(Cell cell, Digits lacking) const;

    const Puzzle* puzzle_;
    Board board_;
    CellMap<Entry> entries_;
    int moveCount_ = 0;
    Writing last_;
    /// Above 0 if the player has lately taken a digit from cell to cell, and below if they have
    /// listed the digits of one cell after another.
    int leaning_ = 0;
    /// The first move since the last digit was entered.
    int sittingBegan_ = 1;
    /// The move that first went beyond two places in a box, and the first of its sitting.
    int beyondBoxAt_ = 0;
    int fullSince_ = 0;
    int importedAt_ = 0;
    CellSet imported_;
};

NoteReading readNotes(const Game& game, NoteHabit habit);

} // namespace nonet
