#pragma once

#include "core/model/shape.h"

#include <string_view>

namespace nonet {

/// What leaves the pattern of givens and clues as it is: nothing, a half turn, a quarter turn, a
/// flip from left to right, or a flip about the falling diagonal.
enum class Symmetry : std::uint8_t { None, Rotate, Quarter, Mirror, Diagonal };

inline constexpr std::array allSymmetries{Symmetry::None, Symmetry::Rotate, Symmetry::Quarter,
                                          Symmetry::Mirror, Symmetry::Diagonal};

/// The name in settings and on the command line, which is never translated.
std::string_view idOf(Symmetry symmetry);
std::optional<Symmetry> symmetryFromId(std::string_view id);

/// Empty where it falls into a gap of the board.
std::optional<Cell> imageOf(const Shape& shape, Cell cell, Symmetry symmetry);

/// Cells that a symmetry maps to each other: all of them are given, or none is.
class Orbit {
public:
    void add(Cell cell) { cells_[size_++] = cell; }
    int size() const { return size_; }
    Cell front() const { return cells_.front(); }
    const Cell* begin() const { return cells_.data(); }
    const Cell* end() const { return cells_.data() + size_; }

private:
    std::array<Cell, 4> cells_{};
    int size_ = 0;
};

/// Each cell is in exactly one of them.
std::vector<Orbit> orbitsOf(const Shape& shape, Symmetry symmetry);

} // namespace nonet
