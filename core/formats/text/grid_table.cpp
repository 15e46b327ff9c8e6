#include "core/formats/text/grid_table.h"

#include "core/formats/layouts.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/cells.h"
#include "core/formats/unstated.h"
#include "core/formats/wording.h"
#include "core/model/named_layouts.h"

#include <set>

namespace nonet {
namespace {

using TableRows = std::span<const GridRow* const>;
using TableCells = Result<std::vector<std::string_view>, ReadError>;

bool isBlankRow(const GridRow* row)
{
    return std::ranges::all_of(row->cells, [](std::string_view cell) { return cell.empty(); });
}

ReadError faultInRow(TableRows rows, int index, std::size_t count, int needed)
{
    ReadError error = wrongRowLength(index, count, needed);
    error.line = rows[index]->line;
    return error;
}

TableCells plainCells(TableRows rows, int width)
{
    std::vector<std::string_view> cells;
    for (int i = 0; i < std::ssize(rows); ++i) {
        if (std::ssize(rows[i]->cells) != width)
            return faultInRow(rows, i, rows[i]->cells.size(), width);
        cells.insert(cells.end(), rows[i]->cells.begin(), rows[i]->cells.end());
    }
    return cells;
}

/// Editors and mail strip the tabs of empty cells from the end of every line.
bool lostTrailingTabs(TableRows rows, GridStyle style)
{
    const auto startsBlank = [](const GridRow* row) { return row->cells.front().empty(); };
    const auto endsBlank = [](const GridRow* row) { return row->cells.back().empty(); };
    return style.separator == '\t' && std::ranges::any_of(rows, startsBlank)
        && std::ranges::none_of(rows, endsBlank);
}

/// A sheet can have margins, spacers and notes in columns beside those of the grid.
TableCells fieldCells(TableRows rows, GridStyle style)
{
    const auto size = static_cast<int>(rows.size());
    std::vector<std::size_t> widths;
    for (const GridRow* row : rows) {
        if (!isBlankRow(row))
            widths.push_back(row->cells.size());
    }
    std::ranges::sort(widths);
    const bool mayBeShort = lostTrailingTabs(rows, style);
    std::size_t width = size;
    if (!widths.empty())
        width = std::max(width, mayBeShort ? widths.back() : widths[widths.size() / 2]);

    std::vector<bool> isSpare(width, true);
    for (int i = 0; i < size; ++i) {
        const std::vector<std::string_view>& fields = rows[i]->cells;
        if (fields.size() != width && !mayBeShort && !isBlankRow(rows[i]))
            return faultInRow(rows, i, fields.size(), static_cast<int>(width));
        for (std::size_t column = 0; column < std::min(width, fields.size()); ++column) {
            const std::string_view field = fields[column];
            if (!field.empty() && (isValueText(field) || ascii::toNumber(field)))
                isSpare[column] = false;
        }
    }
    const auto columns = chooseLines(isSpare, size, usualBox(size).columns);
    if (!columns)
        return faultInRow(rows, 0, width, size);
    std::vector<std::string_view> cells;
    for (const GridRow* row : rows) {
        for (const int column : *columns)
            cells.push_back(column < std::ssize(row->cells) ? row->cells[column] : "");
    }
    return cells;
}

bool haveIrregularBars(TableRows rows)
{
    std::set<std::string> patterns;
    for (const GridRow* row : rows) {
        std::string bars(row->text.substr(0, row->text.rfind('|') + 1));
        std::ranges::replace_if(
            bars, [](char c) { return c != '|'; }, ' ');
        patterns.insert(std::move(bars));
    }
    return patterns.size() >= 3 && rows.size() != samuraiSide;
}

TableCells placedCells(TableRows rows)
{
    if (haveIrregularBars(rows))
        return irregularBars();
    // A gap in a grid that has a sign for its empty cells is a slip, unless it is a samurai's gap.
    const auto hasEmptySign = [](const GridRow* row) {
        return row->text.find_first_of("._-*+\t,") != ascii::npos
            || std::ranges::count(row->cells, "0") > 1;
    };
    if (rows.size() == samuraiSide || std::ranges::none_of(rows, hasEmptySign)) {
        if (std::optional<std::vector<std::string_view>> cells = cellsByPlace(rows))
            return *std::move(cells);
    }
    return ReadError{Formats::tr("The digits do not line up in columns. Write a dot in each empty "
                                 "cell.")};
}

/// Bars say how wide the boxes are.
Result<Layout, ReadError> layoutOfBars(TableRows rows)
{
    const auto size = static_cast<int>(rows.size());
    const auto barsEvery = [&](int step) {
        std::uint64_t bars = 0;
        for (int column = step; column < size; column += step)
            bars |= std::uint64_t{1} << column;
        return bars;
    };
    const auto innerBars = [&](const GridRow* row) { return row->bars & barsEvery(1); };
    for (int width = 2; width < size && size != samuraiSide; ++width) {
        const auto matches = [&](const GridRow* row) { return innerBars(row) == barsEvery(width); };
        if (size % width == 0 && width != usualBox(size).columns
            && std::ranges::all_of(rows, matches))
            return Layout{.size = size, .regions = regionsOfBoxes({size / width, width})};
    }
    const auto isIrregular = [&](const GridRow* row) {
        return innerBars(row) != innerBars(rows.front()) && innerBars(row) != barsEvery(1)
            && (innerBars(row) & ~barsEvery(usualBox(size).columns)) != 0;
    };
    if (std::ranges::count_if(rows, isIrregular) >= 3)
        return irregularBars();
    return Layout{.size = size};
}

Found readMarkBlocks(std::span<const std::string_view> cells)
{
    std::vector<std::string> groups(81);
    for (int i = 0; i < std::ssize(cells); ++i) {
        if (!isEmptyMark(cells[i]))
            groups[i / markBlockSide / 3 * 9 + i % markBlockSide / 3] += cells[i];
    }
    const std::vector<std::string_view> texts(groups.begin(), groups.end());
    Found found = readCells(texts, {}, Form::Drawing);
    return found.entry ? found : Found{sideTooLarge(markBlockSide)};
}

Found readSquareOf(TableRows rows, std::span<const std::string_view> cells, bool barsAreKnown)
{
    const auto size = static_cast<int>(rows.size());
    if (size == markBlockSide)
        return readMarkBlocks(cells);
    const Result<Layout, ReadError> layout =
        barsAreKnown ? layoutOfBars(rows) : Layout{.size = size};
    if (!layout)
        return {layout.error()};
    std::vector<qint64> lines(rows.size());
    std::ranges::transform(rows, lines.begin(), &GridRow::line);
    Found found = readCells(cells, *layout, Form::Drawing, lines);
    if ((rows.front()->bars >> usualBox(size).columns & 3) != 1)
        fitBoxes(found);
    return found;
}

/// Rows of values alone do not say at which cell a bar stands, but an even spacing does.
std::vector<GridRow> withEvenBars(TableRows rows)
{
    const auto size = static_cast<int>(rows.size());
    const auto stretches = std::ssize(ascii::split(ascii::trimmed(rows.front()->text, "|"), '|'));
    const auto isFramed = ascii::trimmed(rows.front()->text).starts_with('|');
    std::vector<GridRow> barred;
    for (const GridRow* row : rows) {
        GridRow& copy = barred.emplace_back(GridRow{.line = row->line});
        for (int i = 1; isFramed && size % stretches == 0 && i < stretches; ++i)
            copy.bars |= std::uint64_t{1} << (i * size / stretches);
    }
    return barred;
}

} // namespace

ReadError irregularBars()
{
    return {Formats::tr("The bars mark irregular regions or cages, which Nonet cannot read from "
                        "this drawing.")};
}

std::vector<Found> readTable(TableRows rows, GridStyle style, int across)
{
    const auto size = static_cast<int>(rows.size());
    if (style.cells == GridStyle::Places) {
        const TableCells cells = placedCells(rows);
        const std::vector<GridRow> barred = withEvenBars(rows);
        std::vector<const GridRow*> pointers;
        pointers.reserve(barred.size());
        for (const GridRow& row : barred)
            pointers.push_back(&row);
        return {cells ? readSquareOf(pointers, *cells, true) : Found{cells.error()}};
    }
    const TableCells cells = style.cells == GridStyle::Fields ? fieldCells(rows, style)
                                                              : plainCells(rows, size * across);
    if (!cells)
        return {{cells.error()}};
    std::vector<Found> puzzles;
    for (int grid = 0; grid < across; ++grid) {
        std::vector<std::string_view> square(size * size);
        for (int i = 0; i < size * size; ++i)
            square[i] = (*cells)[(i / size * across + grid) * size + i % size];
        puzzles.push_back(readSquareOf(rows, square, across == 1));
    }
    return puzzles;
}

} // namespace nonet
