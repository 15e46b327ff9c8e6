#include "core/formats/text/grid_fault.h"

#include "core/formats/faults.h"
#include "core/formats/layout_fault.h"
#include "core/formats/text/cells.h"
#include "core/formats/text/grid_extent.h"
#include "core/formats/wording.h"

namespace nonet {
namespace {

/// A style can take a first cell for a label, so only rows and columns that agree give a side.
ReadError oversizeFault(GridLines& lines, const GridExtent& extent)
{
    const auto count = static_cast<int>(extent.rows.size());
    const bool isLabelled = lines.style().labels == GridStyle::RowsAndColumns;
    if (count == lines.width() || (isLabelled && count == lines.width() + 1))
        return sideTooLarge(count);
    return {Formats::tr("The grid’s rows are longer than the limit of %1 cells.").arg(maxSize)};
}

/// For as many rows as columns, which no style could read.
ReadError squareFault(int size)
{
    if (!Shape::classic(size))
        return {describe({}, {LayoutError::Cause::NoBoxes, size})};
    return {Formats::tr("Nonet cannot tell this grid’s cells from its labels and rules. Write "
                        "only the cells, with a dot in each empty one.")};
}

/// Empty cells, but for one that holds some other sign.
bool isSpoiltEmptyRow(GridLines& lines, const GridRow& row)
{
    return std::ssize(row.cells) == lines.width()
        && std::ranges::count_if(row.cells, isEmptyMark) >= lines.width() - 1 && !signOf(row);
}

/// The paragraphs that come nearest to a grid of this size, for naming a fault.
GridExtent gatherAbout(GridLines& lines, int size, bool withShortRows = true)
{
    GridExtent extent;
    for (std::size_t index = 0; lines.roleAt(index, size) != LineRole::End;) {
        GridExtent more = extent;
        for (; isGridLine(lines.window().at(index))
             && lines.window().at(index)->kind != LineKind::Blank
             && lines.window().at(index)->kind != LineKind::Comment;
             ++index) {
            const LineRole role = lines.roleAt(index, size);
            if (role < LineRole::Decoration || (role == LineRole::Gap && withShortRows)
                || isSpoiltEmptyRow(lines, lines.rowAt(index)))
                more.rows.push_back(&lines.rowAt(index));
        }
        more.end = index;
        if (!extent.rows.empty() && std::ssize(more.rows) > size + 1)
            break;
        extent = std::move(more);
        if (std::ssize(extent.rows) >= size)
            break;
        index += lines.roleAt(index, size) == LineRole::End ? 0 : 1;
    }
    return extent;
}

/// One line of words amid the rows, where a row is missing, is that row.
std::optional<GridReading> garbledRowAfter(GridLines& lines, const GridExtent& extent, int size)
{
    const Line* garbled = lines.window().at(extent.end);
    if (!garbled || garbled->kind != LineKind::Prose)
        return std::nullopt;
    std::size_t end = extent.end + 1;
    auto count = std::ssize(extent.rows) + 1;
    for (; isGridLine(lines.window().at(end)) && lines.window().at(end)->kind != LineKind::Blank;
         ++end)
        count += lines.window().at(end)->kind == LineKind::Row ? 1 : 0;
    if (count != size || end == extent.end + 1)
        return std::nullopt;
    const QString cause = Formats::tr("Row %1 is not a row of cells: “%2”.")
                              .arg(extent.rows.size() + 1)
                              .arg(excerpt(garbled->raw));
    return GridReading{{{ReadError{cause, garbled->number}}}, end};
}

} // namespace

std::optional<GridReading> gridFaultOf(GridLines& lines)
{
    if (lines.width() < minSize)
        return std::nullopt;
    const int size =
        lines.style().cells == GridStyle::Fields && lines.width() < 12 && lines.width() > 9
        ? 9
        : lines.width();
    const GridExtent extent = gatherAbout(lines, size);
    const auto count = static_cast<int>(extent.rows.size());
    const auto isWhole = [&](const GridRow* row) {
        return std::ssize(row->cells) == lines.width();
    };
    if (std::ranges::count_if(extent.rows, isWhole) < (size == 9 ? 2 : 3))
        return std::nullopt;
    if (size > maxSize && count > 9)
        return GridReading{{{oversizeFault(lines, extent)}}, extent.end};
    if (std::optional<GridReading> garbled = garbledRowAfter(lines, extent, size))
        return garbled;
    const int needed = count == 9 ? 9 : size;
    const std::size_t end = needed == count ? extent.end : gatherAbout(lines, size, false).end;
    for (int i = 0; i < count && needed == count; ++i) {
        if (std::ssize(extent.rows[i]->cells) != needed) {
            ReadError error = wrongRowLength(i, extent.rows[i]->cells.size(), needed);
            error.line = extent.rows[i]->line;
            return GridReading{{{error}}, end};
        }
    }
    return GridReading{{{count == size ? squareFault(size) : wrongRowCount(count, size)}}, end};
}

} // namespace nonet
