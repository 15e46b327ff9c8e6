#pragma once

#include "core/formats/found.h"

#include <span>
#include <string_view>

namespace nonet {

/// Whether a cell's text says that it is empty. `0` and `x` can also be values.
bool isEmptyMark(std::string_view text);
/// Whether the text could be a value, or an empty cell, in some grid.
bool isValueText(std::string_view text);

/// The line of the input that each row stands in, for an error. Empty where rows have none.
using RowLines = std::span<const qint64>;

/// The values of a square of cells, in whichever alphabet covers them.
Result<Grid, ReadError> readValues(std::span<const std::string_view> cells, int size,
                                   RowLines lines = {});

/// The same as a puzzle, where the cells may also hold pencil marks.
Found readCells(std::span<const std::string_view> cells, Layout layout, Form form,
                RowLines lines = {});

/// A samurai is drawn on a square of this side.
inline constexpr int samuraiSide = 21;
/// From its cells in reading order, without the gaps.
Entry readSamurai(std::span<const std::string_view> cells);

} // namespace nonet
