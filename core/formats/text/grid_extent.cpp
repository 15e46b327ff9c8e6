#include "core/formats/text/grid_extent.h"

namespace nonet {
namespace {

/// Adds the rows up to the next gap.
void takeParagraph(GridLines& lines, GridExtent& extent, std::vector<bool>& isSpare, int size)
{
    for (LineRole role{}; (role = lines.roleAt(extent.end, size)) < LineRole::Gap; ++extent.end) {
        if (role != LineRole::Decoration) {
            extent.rows.push_back(&lines.rowAt(extent.end));
            isSpare.push_back(role == LineRole::Spare);
        }
    }
}

/// More short lines than a title has are a grid in another style, and so the end of this one.
std::size_t pastGap(GridLines& lines, std::size_t index, int size)
{
    for (int shortLines = 0; lines.roleAt(index, size) == LineRole::Gap; ++index) {
        if (lines.window().at(index)->kind == LineKind::Row
            && ++shortLines > GridLines::mostTitleLines)
            return GridLines::pastWindow;
    }
    return index;
}

/// A date or a time straight above or below a whole grid is as long as a row, or nearly.
void dropCaptions(GridLines& lines, std::vector<const GridRow*>& rows, std::vector<bool>& isSpare,
                  int size)
{
    const int above = std::ssize(rows.front()->cells) != lines.width() ? 1 : 0;
    const int below = std::ssize(rows.back()->cells) != lines.width() ? 1 : 0;
    if (lines.isFixedWidth() && std::ssize(rows) == above + size + below) {
        rows = {rows.begin() + above, rows.end() - below};
        isSpare = {isSpare.begin() + above, isSpare.end() - below};
    }
}

std::vector<const GridRow*> rowsAmong(std::span<const GridRow* const> rows,
                                      std::span<const int> chosen)
{
    std::vector<const GridRow*> result;
    for (const int index : chosen)
        result.push_back(rows[index]);
    return result;
}

/// Grids can follow one another with only spare rows between them, or with nothing.
std::optional<GridExtent> firstOfStack(GridLines& lines, const GridExtent& stack,
                                       const std::vector<bool>& isSpare, int size)
{
    const auto count = static_cast<int>(isSpare.size());
    const bool isPadded =
        lines.style().cells == GridStyle::Fields && std::ranges::count(isSpare, true) > 0;
    const int first =
        isPadded ? static_cast<int>(std::ranges::find(isSpare, false) - isSpare.begin()) : 0;
    const int end = first + size;
    const bool fillsWindow = stack.end > 200;
    if (end >= count || lines.style().cells == GridStyle::Places
        || (lines.isFixedWidth() && lines.width() > maxSize))
        return std::nullopt;
    if (isPadded ? isSpare[end - 1] || !isSpare[end] : count % size != 0 && !fillsWindow)
        return std::nullopt;
    GridExtent extent{.rows = {stack.rows.begin() + first, stack.rows.begin() + end}};
    while (&lines.rowAt(extent.end++) != extent.rows.back()) {
    }
    extent.isCertain = !fillsWindow && !isPadded && !extent.rows.front()->isRuler;
    return extent;
}

} // namespace

std::optional<GridExtent> findExtent(GridLines& lines, int size)
{
    GridExtent extent{.end = pastGap(lines, 0, size)};
    std::vector<bool> isSpare;
    std::size_t widestGap = 0;
    bool crossedWiderGap = false;
    // A frame's first line may have a blank line under it, like every other.
    takeParagraph(lines, extent, isSpare, size);
    if (extent.rows.empty())
        extent.end = pastGap(lines, extent.end, size);
    for (bool isFirst = true;; isFirst = false) {
        takeParagraph(lines, extent, isSpare, size);
        const std::size_t next = pastGap(lines, extent.end, size);
        const bool isLast = lines.roleAt(next, size) == LineRole::End;
        if (extent.rows.empty())
            return std::nullopt;
        dropCaptions(lines, extent.rows, isSpare, size);
        if (const auto chosen = chooseLines(isSpare, size, usualBox(size).rows)) {
            if (crossedWiderGap && !isLast)
                return std::nullopt;
            return GridExtent{rowsAmong(extent.rows, *chosen), extent.end};
        }
        if (std::ranges::count(isSpare, false) >= size)
            return isFirst ? firstOfStack(lines, extent, isSpare, size) : std::nullopt;
        if (isLast)
            return std::nullopt;
        crossedWiderGap |= !isFirst && next - extent.end > widestGap;
        widestGap = std::max(widestGap, next - extent.end);
        extent.end = next;
    }
}

} // namespace nonet
