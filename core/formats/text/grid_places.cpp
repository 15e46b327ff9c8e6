// Grids whose empty cells are spaces.

#include "core/formats/text/ascii.h"
#include "core/formats/text/grid_rows.h"

#include <map>
#include <utility>

namespace nonet {

namespace {

/// A value, and the column of text in which it ends.
struct PlacedValue {
    int row = 0;
    int offset = 0;
    std::string_view text;
};

std::vector<PlacedValue> valuesByPlace(std::span<const GridRow* const> rows)
{
    const auto hasOnlyNumbers = [&](const GridRow* row) {
        return std::ranges::all_of(ascii::words(row->text, cellSeparators), [&](auto word) {
            return ascii::toNumber(word).value_or(maxCells) <= std::ssize(rows);
        });
    };
    const bool inNumbers =
        rows.size() > 9 && rows.size() <= maxSize && std::ranges::all_of(rows, hasOnlyNumbers);
    std::vector<PlacedValue> values;
    for (int index = 0; index < std::ssize(rows); ++index) {
        GridRow row{.text = rows[index]->text};
        splitCells(row, inNumbers);
        for (const std::string_view cell : row.cells)
            values.push_back({index, static_cast<int>(&cell.back() - row.text.data()), cell});
    }
    return values;
}

/// Where each run of cells between bars starts, and their common width.
struct Stretches {
    std::vector<int> starts;
    int width = 0;
};

std::optional<Stretches> stretchesOf(std::span<const GridRow* const> rows,
                                     std::span<const PlacedValue> values)
{
    const auto barsOf = [](const GridRow* row) {
        std::vector<int> offsets;
        for (int i = 0; i < std::ssize(row->text); ++i) {
            if (isBar(row->text[i]))
                offsets.push_back(i);
        }
        return offsets;
    };
    const std::vector<int> bars = barsOf(rows.front());
    if (!std::ranges::all_of(rows, [&](const GridRow* row) { return barsOf(row) == bars; }))
        return std::nullopt;
    if (bars.empty()) {
        // Only if every row keeps its full width is it known where the columns lie.
        const std::size_t width = rows.front()->text.size();
        const auto isWhole = [&](const GridRow* row) { return row->text.size() == width; };
        if (!std::ranges::all_of(rows, isWhole)
            || (width != rows.size() && width != 2 * rows.size() - 1))
            return std::nullopt;
        return Stretches{{0}, static_cast<int>(width)};
    }
    Stretches stretches{.width = bars.size() > 1 ? bars[1] - bars[0] - 1 : bars[0]};
    const bool isFramed = std::ranges::none_of(values, [&](const PlacedValue& each) {
        return each.offset < bars.front() || each.offset > bars.back();
    });
    if (!isFramed)
        stretches.starts.push_back(bars.front() - stretches.width);
    for (const int bar : std::span(bars).first(bars.size() - (isFramed ? 1 : 0)))
        stretches.starts.push_back(bar + 1);
    return stretches;
}

/// For each offset at which values end, the grid's column.
bool assignColumns(std::map<int, int>& columns, const Stretches& stretches, int size)
{
    const auto count = static_cast<int>(stretches.starts.size());
    if (count == 0 || size % count != 0 || stretches.width < size / count)
        return false;
    int previous = -1;
    for (auto& [offset, column] : columns) {
        const auto stretch =
            std::ranges::upper_bound(stretches.starts, offset) - stretches.starts.begin() - 1;
        if (stretch < 0 || offset - stretches.starts[stretch] >= stretches.width)
            return false;
        const int within = (offset - stretches.starts[stretch]) * (size / count) / stretches.width;
        column = static_cast<int>(stretch) * (size / count) + within;
        if (std::exchange(previous, column) == column)
            return false;
    }
    return true;
}

} // namespace

std::optional<std::vector<std::string_view>> cellsByPlace(std::span<const GridRow* const> rows)
{
    const auto size = static_cast<int>(rows.size());
    const std::vector<PlacedValue> values = valuesByPlace(rows);
    std::map<int, int> columns;
    for (const PlacedValue& value : values)
        columns.emplace(value.offset, 0);
    if (std::ssize(columns) == size) {
        for (int next = 0; auto& [offset, column] : columns)
            column = next++;
    } else if (const auto stretches = stretchesOf(rows, values);
               !stretches || !assignColumns(columns, *stretches, size)) {
        return std::nullopt;
    }
    std::vector<std::string_view> cells(rows.size() * rows.size());
    for (const PlacedValue& value : values)
        cells[value.row * size + columns[value.offset]] = value.text;
    return cells;
}

} // namespace nonet
