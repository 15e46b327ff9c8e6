#pragma once

#include "core/formats/text/line.h"

#include <span>

namespace nonet {

inline constexpr std::string_view cellSeparators = " \t|!,;:[]{}()\"'&\\";

constexpr bool isBar(char c) { return c == '|' || c == '!'; }

/// One guess at how the lines of a grid are written.
struct GridStyle {
    enum Cells : std::uint8_t {
        /// Between separators, and perhaps blank.
        Fields,
        /// Between spaces, bars or commas.
        Words,
        Characters,
        /// Empty cells are spaces, so only a value's place says which cell it is in.
        Places,
    };
    enum Labels : std::uint8_t { None, Columns, RowsAndColumns };

    Cells cells = Characters;
    char separator = ' ';
    Labels labels = None;
};

/// Whether there is such a line, and it could be part of a grid.
bool isGridLine(const Line* line);
/// The styles worth trying on the lines ahead, the strictest first.
std::vector<GridStyle> likelyStyles(LineWindow& window);

/// The label of a row that is an item of a list with no numbers.
inline constexpr int bulletLabel = -1;

/// A line cut into cells according to a style.
struct GridRow {
    /// Without the label and the remark.
    std::string_view text;
    std::vector<std::string_view> cells;
    /// Bit i is set if a bar is drawn before cell i.
    std::uint64_t bars = 0;
    std::optional<int> label;
    /// It only counts the columns: "1 2 3 …", "A B C …", "c1 c2 c3 …".
    bool isRuler = false;
    qint64 line = 0;
};

GridRow splitRow(const Line& line, GridStyle style);
/// Cuts its text into words or into characters, and notes the bars.
void splitCells(GridRow& row, bool intoWords);

/// Chooses `size` of some rows or columns, of which the spare ones may be empty rows of the grid or
/// only padding. Empty if they do not fit, or fit in more than one way.
std::optional<std::vector<int>> chooseLines(const std::vector<bool>& isSpare, int size, int band);

/// Finds the cells of rows whose empty cells are spaces. Empty unless the values line up.
std::optional<std::vector<std::string_view>> cellsByPlace(std::span<const GridRow* const> rows);

} // namespace nonet
