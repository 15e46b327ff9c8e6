#pragma once

// Squares of text taken as they stand, before it is known whether they hold digits.

#include "core/formats/maps.h"
#include "core/formats/text/line.h"

namespace nonet {

enum class Cut : std::uint8_t {
    Words,
    /// Between commas, semicolons or tabs, and perhaps blank.
    Fields,
    Characters,
    /// A star or a plus sign goes with the digit after it, or before it.
    MarkThenDigit,
    DigitThenMark,
};
inline constexpr std::array plainCuts{Cut::Words, Cut::Fields, Cut::Characters};

/// Empty if the text cannot be cut that way.
std::vector<std::string_view> cutRow(std::string_view text, Cut cut);

/// Whether the line lies between rows: a blank, a comment or a rule. A line of signs is a row only
/// if it is as wide as one, and of a sign that the rows near it have.
bool isBetweenRows(LineWindow& window, std::size_t index, Cut cut, std::size_t width);

struct SheetReading {
    /// Several where they stand side by side.
    std::vector<Sheet> sheets;
    /// The index of the line after them.
    std::size_t end = 0;
};
using SheetTest = std::function<bool(const std::vector<Sheet>&)>;

/// The first way to read a square from this line on that passes the test.
std::optional<SheetReading> findSheets(LineWindow& window, std::size_t start,
                                       std::span<const Cut> cuts, const SheetTest& accept);
/// The words of the text that are each a whole square, or else the square that all of it is.
std::vector<Sheet> sheetsInLine(std::string_view text);

/// The sheet as the cells of a puzzle with these rules.
Found readSheet(const Sheet& sheet, Layout layout);

} // namespace nonet
