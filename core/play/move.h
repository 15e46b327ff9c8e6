#pragma once

#include "core/model/puzzle.h"
#include "core/play/board.h"

namespace nonet {

/// What a digit key writes.
enum class Layer : std::uint8_t { Value, Centre, Corner, Colour };

/// The highest digit that can be written there.
inline int highestOn(Layer layer, const Shape& shape)
{
    return layer == Layer::Colour ? colourCount : shape.size();
}

// A move says exactly what it does, and never "toggle": saved games replay the same for ever.
namespace moves {

/// A value also clears that digit from the notes of the cell's peers. A colour takes the place of
/// all that the cell has.
struct Write {
    Layer layer{};
    std::vector<Cell> cells;
    Digit digit = noDigit;
    bool operator==(const Write&) const = default;
};

/// Takes one digit off a layer, or with noDigit all of them.
struct Erase {
    Layer layer{};
    std::vector<Cell> cells;
    Digit digit = noDigit;
    bool operator==(const Erase&) const = default;
};

/// Sets the centre notes of every empty cell to its legal digits.
struct FillNotes {
    bool operator==(const FillNotes&) const = default;
};

/// The conclusion of a hint.
struct Hint {
    std::vector<Candidate> placed;
    std::vector<Candidate> removed;
    bool operator==(const Hint&) const = default;
};

struct Solve {
    Grid solution;
    bool operator==(const Solve&) const = default;
};

struct Restart {
    bool operator==(const Restart&) const = default;
};

/// Progress made elsewhere: the entries (never the givens) and notes that came with a puzzle.
struct Import {
    std::vector<Candidate> values;
    std::vector<Candidate> centre;
    std::vector<Candidate> corner;
    bool operator==(const Import&) const = default;
};

/// Replaces the centre notes of each cell that it names.
struct SetNotes {
    std::vector<Candidate> centre;
    bool operator==(const SetNotes&) const = default;
};

/// Puts a colour beside those that the cells have.
struct AddColour {
    std::vector<Cell> cells;
    int colour = 0;
    bool operator==(const AddColour&) const = default;
};

/// With colour 0, takes theirs off.
struct ColourNotes {
    std::vector<Candidate> notes;
    int colour = 0;
    bool operator==(const ColourNotes&) const = default;
};

/// Takes the place of any link between the two. Without a strength, leaves none.
struct Link {
    Candidate from;
    Candidate to;
    std::optional<LinkStrength> strength;
    bool operator==(const Link&) const = default;
};

/// A line from each cell to the next, in place of any that is there. Colour 0 leaves none.
struct Line {
    std::vector<Cell> cells;
    int colour = 0;
    bool operator==(const Line&) const = default;
};

/// Takes off the marks that lie in these cells or end in them. Digits, notes and struck
/// combinations stay.
struct Wipe {
    enum class Kind : std::uint8_t { All, Colours, Links, Lines };
    Kind kind{};
    std::vector<Cell> cells;
    bool operator==(const Wipe&) const = default;
};

/// Strikes a combination out, or restores it.
struct Strike {
    SumCombination combination;
    bool isStruck = true;
    bool operator==(const Strike&) const = default;
};

/// The last cells of houses, filled for the player after the move before.
struct FillLast {
    std::vector<Candidate> placed;
    bool operator==(const FillLast&) const = default;
};

} // namespace moves

using Move = std::variant<moves::Write, moves::Erase, moves::FillNotes, moves::Hint, moves::Solve,
                          moves::Restart, moves::Import, moves::SetNotes, moves::AddColour,
                          moves::ColourNotes, moves::Link, moves::Line, moves::Wipe, moves::Strike,
                          moves::FillLast>;

Board startingBoard(const Puzzle& puzzle);

/// Empty when refused: it would change a given, or names a cell, a digit or a colour out of range.
[[nodiscard]] std::optional<Board> applyMove(const Puzzle& puzzle, Board board, const Move& move);

} // namespace nonet
