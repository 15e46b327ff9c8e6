#pragma once

#include "core/formats/text/grid_rows.h"

#include <deque>

namespace nonet {

/// The part that a line plays in a grid of some size.
enum class LineRole : std::uint8_t {
    Solid,
    /// An empty row, or only a rule or padding that looks like one.
    Spare,
    Decoration,
    Gap,
    End,
};

/// The lines ahead, as one style cuts them into cells.
class GridLines {
public:
    static constexpr int mostTitleLines = 2;
    /// An index at which every grid has ended.
    static constexpr std::size_t pastWindow = 1'000'000;

    GridLines(LineWindow& window, GridStyle style) : window_(window), style_(style) { sample(); }

    LineWindow& window() const { return window_; }
    GridStyle style() const { return style_; }
    bool isFixedWidth() const
    {
        return style_.cells == GridStyle::Words || style_.cells == GridStyle::Characters;
    }
    /// The number of cells that most of the first rows have, and the most that any of them has.
    int width() const { return width_; }
    int widest() const { return widest_; }
    /// How well the style suits the lines, so that the likeliest one gets to name the fault.
    int score() const { return score_; }

    const GridRow& rowAt(std::size_t index);
    LineRole roleAt(std::size_t index, int size);

private:
    void sample();
    bool isEmptySign(std::string_view sign);
    LineRole roleOfSigns(const GridRow& row, int size);

    LineWindow& window_;
    GridStyle style_;
    std::deque<GridRow> rows_;
    int width_ = 0;
    int widest_ = 0;
    int score_ = 0;
};

/// The text of its cells, if it is the same in all.
std::optional<std::string_view> signOf(const GridRow& row);

} // namespace nonet
