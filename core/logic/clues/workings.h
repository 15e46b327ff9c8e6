#pragma once

#include "core/logic/clues/finding.h"

namespace nonet::reasons {

/// What is reasoned about at one time: a clue, or what a rule for the whole board says of one cell.
struct Piece {
    /// An index into Shape::clues().
    int clue = 0;
    std::optional<Cell> focus;
};

/// The scrap paper on which one piece is worked: what its cells can be, and why that has shrunk.
class Workings {
public:
    explicit Workings(const Shape& shape) : shape_(shape), options_(shape.cellCount()) {}

    /// Takes up another piece, whose cells have yet to be given their options.
    void turnTo(Piece piece);
    /// Forgets the findings, and asks for each cell's options.
    template <class OptionsOf>
    void start(OptionsOf optionsOf)
    {
        findings_.clear();
        isBroken_ = false;
        for (const Cell cell : cells_) {
            options_[cell] = optionsOf(cell);
            isBroken_ |= options_[cell].empty();
        }
    }

    const Shape& shape() const { return shape_; }
    int size() const { return shape_.size(); }
    Digits all() const { return shape_.digits(); }
    const Piece& piece() const { return piece_; }
    const Clue& clue() const { return shape_.clues()[piece_.clue]; }
    std::span<const Constraint* const> constraints() const { return constraints_; }
    /// Each once, in reading order.
    const std::vector<Cell>& cells() const { return cells_; }

    /// Never empty, unless the piece was broken from the start.
    Digits operator[](Cell cell) const { return options_[cell]; }
    const CellMap<Digits>& options() const { return options_; }
    /// All that any of the cells can be.
    Digits poolOf(std::span<const Cell> cells) const;

    /// Notes what the reason in hand leaves of a cell. Nothing changes until it is concluded.
    void limit(Cell cell, Digits allowed)
    {
        if (!allowed.hasAll(options_[cell]))
            pending_.push_back({cell, allowed & all(), options_[cell] - allowed});
    }
    /// Applies the limits. Returns their finding for its particulars, or null if there were none.
    Finding* conclude(Why why, std::span<const Cell> from = {})
    {
        return pending_.empty() ? nullptr : record(why, from);
    }
    /// One limit, for a reason that goes by one other cell.
    Finding* keep(Cell cell, Digits allowed, Why why, Cell from)
    {
        limit(cell, allowed);
        return conclude(why, {&from, 1});
    }

    /// Reasons to do without, for one cell or for all.
    using Ban = std::pair<Why, std::optional<Cell>>;
    std::vector<Ban>& bans() { return bans_; }

    std::vector<Finding>& findings() { return findings_; }
    /// Whether the last finding left a cell with nothing. No more are taken after that.
    bool isBroken() const { return isBroken_; }

private:
    Finding* record(Why why, std::span<const Cell> from);

    const Shape& shape_;
    Piece piece_;
    std::vector<const Constraint*> constraints_;
    std::vector<Cell> cells_;
    CellMap<Digits> options_;
    std::vector<Ban> bans_;
    std::vector<Limit> pending_;
    std::vector<Finding> findings_;
    bool isBroken_ = false;
};

/// Some of the cells that all see each other: as many as are quickly found.
std::vector<Cell> cellsInSight(const Shape& shape, std::span<const Cell> cells);

} // namespace nonet::reasons
