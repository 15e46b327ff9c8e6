#pragma once

#include "core/model/cell_set.h"

namespace nonet {

/// Finds the digits with which each of a few cells can help to make a total. Unlike those of a
/// cage, cells that do not see each other may repeat a digit.
class ShortSum {
public:
    static constexpr int mostCells = 4;
    using Options = std::array<Digits, mostCells>;

    /// `peers` is a set of cells of any kind.
    template <class Cells>
    void add(Cell cell, Digits options, const Cells& peers)
    {
        for (int earlier = 0; earlier < count_; ++earlier)
            differs_[earlier][count_] = peers.has(cells_[earlier]);
        cells_[count_] = cell;
        options_[count_++] = options;
    }

    std::span<const Cell> cells() const { return std::span(cells_).first(count_); }
    /// For each of those. All are empty if nothing makes the total.
    Options usableFor(int total) const;

private:
    bool fill(int next, const Options& open, int rest, Options& usable) const;

    int count_ = 0;
    std::array<Cell, mostCells> cells_{};
    Options options_{};
    /// By the earlier cell, and then the later.
    std::array<std::array<bool, mostCells>, mostCells> differs_{};
};

} // namespace nonet
