#pragma once

#include "core/rules/seating.h"

namespace nonet {

/// What lies on what, from the bottom up. The grid's lines come between Wire and Outline.
enum class Depth : std::uint8_t { Wash, Rim, Bulb, Token, Line, Wire, Outline, Mark };

/// The type of a cage's sum, in cells.
inline constexpr double usualSumSize = 0.2;

/// For a small board on paper, whose sums must be larger than usual.
ClueDrawing drawingOf(const Shape& shape, double sumSize);

/// A drawing in the making, as the rule of one clue sees it.
class Sketch {
public:
    Sketch(const Shape& shape, double sumSize);

    const Shape& shape() const { return shape_; }
    double sumSize() const { return sumSize_; }
    Spot middleOf(Cell cell) const { return nonet::middleOf(shape_, cell); }

    /// Makes a clue, or Stroke::noClue, the one in hand.
    void turnTo(int clue) { clue_ = clue; }
    const Track& track() const { return seats_[clue_].track; }
    const Berth& berth() const { return seats_[clue_].berth; }
    int nesting() const { return clue_ == Stroke::noClue ? 0 : seats_[clue_].nesting; }
    /// How many clues of its kind come before it, and how many there are.
    int rank() const;
    int countOfKind() const;
    /// Whether another of its kind has other numbers.
    bool numbersVary() const;

    void add(Depth depth, strokes::Figure figure);
    /// Takes `width` of the strip along the top of a cell, from its left or its right end, and
    /// returns how much was taken there before.
    double takeFromTop(Cell cell, bool atLeft, double width);
    double takenFromTop(Cell cell, bool atLeft) const { return taken_[cell][atLeft ? 0 : 1]; }
    void lineCellEdges() { linesCellEdges_ = true; }

    ClueDrawing finish() &&;

private:
    const Shape& shape_;
    double sumSize_;
    std::vector<Seat> seats_;
    int clue_ = Stroke::noClue;
    std::array<std::vector<Stroke>, static_cast<int>(Depth::Mark) + 1> strokes_;
    CellMap<std::array<double, 2>> taken_;
    bool linesCellEdges_ = false;
};

} // namespace nonet
