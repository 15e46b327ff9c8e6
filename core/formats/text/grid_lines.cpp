#include "core/formats/text/grid_lines.h"

#include "core/formats/text/ascii.h"
#include "core/formats/text/cells.h"

namespace nonet {

std::optional<std::string_view> signOf(const GridRow& row)
{
    const bool isUniform =
        std::ranges::adjacent_find(row.cells, std::not_equal_to()) == row.cells.end();
    return isUniform ? std::optional(row.cells.empty() ? "" : row.cells.front()) : std::nullopt;
}

const GridRow& GridLines::rowAt(std::size_t index)
{
    while (rows_.size() <= index)
        rows_.push_back(splitRow(*window_.at(rows_.size()), style_));
    return rows_[index];
}

/// Learns the width and the sign for an empty cell from the first rows.
void GridLines::sample()
{
    std::vector<const GridRow*> first;
    int shortLines = 0;
    for (std::size_t i = 0; first.size() < 4 && i < 60 && isGridLine(window_.at(i)); ++i) {
        const LineKind kind = window_.at(i)->kind;
        const GridRow& row = rowAt(i);
        if (kind == LineKind::Row && row.cells.size() < minSize && ++shortLines > mostTitleLines)
            break;
        const bool isDots = kind == LineKind::Signs && signOf(row) == ".";
        if ((kind == LineKind::Row || isDots) && row.cells.size() >= minSize
            && (!row.isRuler || style_.labels == GridStyle::None))
            first.push_back(&row);
    }
    const auto votes = [&](const GridRow* row) {
        const auto width = static_cast<int>(row->cells.size());
        const auto isAsWide = [&](const GridRow* other) {
            return std::ssize(other->cells) == width;
        };
        return std::tuple(std::ranges::count_if(first, isAsWide), width == 9, width);
    };
    if (!first.empty())
        width_ = static_cast<int>(std::ranges::max(first, {}, votes)->cells.size());
    for (const GridRow* row : first) {
        widest_ = std::max(widest_, static_cast<int>(row->cells.size()));
        const auto isCell = [](std::string_view cell) {
            return isValueText(cell) || ascii::toNumber(cell);
        };
        if (std::ssize(row->cells) == width_
            && 2 * std::ranges::count_if(row->cells, isCell) > width_)
            score_ +=
                row->label.has_value() == (style_.labels == GridStyle::RowsAndColumns) ? 2 : 0;
    }
    if (score_ > 0 && Shape::classic(width_))
        score_ += width_ == 9 ? 2 : 1;
}

bool GridLines::isEmptySign(std::string_view sign)
{
    for (std::size_t i = 0; i < 40 && isGridLine(window_.at(i)); ++i) {
        if (window_.at(i)->kind == LineKind::Row && std::ranges::count(rowAt(i).cells, sign) > 0)
            return true;
    }
    return false;
}

LineRole GridLines::roleOfSigns(const GridRow& row, int size)
{
    const std::optional<std::string_view> sign = signOf(row);
    const auto width = static_cast<int>(row.cells.size());
    if (style_.cells == GridStyle::Places) {
        if (sign == "." && size == samuraiSide)
            return LineRole::Solid;
        return sign == "" && row.bars != 0 ? LineRole::Spare : LineRole::Decoration;
    }
    if (sign == "")
        return width >= minSize ? LineRole::Spare : LineRole::Decoration;
    const bool isDots =
        std::ranges::all_of(row.cells, [](auto cell) { return cell == "." || cell.empty(); });
    if (isDots && std::abs(width - width_) <= 2)
        return LineRole::Solid;
    return sign && width == width_ && isEmptyMark(*sign) && isEmptySign(*sign)
        ? LineRole::Spare
        : LineRole::Decoration;
}

LineRole GridLines::roleAt(std::size_t index, int size)
{
    const Line* line = index == pastWindow ? nullptr : window_.at(index);
    if (!isGridLine(line))
        return LineRole::End;
    if (line->kind == LineKind::Blank || line->kind == LineKind::Comment)
        return LineRole::Gap;
    const GridRow& row = rowAt(index);
    if (line->kind == LineKind::Signs)
        return roleOfSigns(row, size);
    if (row.isRuler && style_.labels != GridStyle::None)
        return LineRole::Decoration;
    // A number on a line of its own is a title.
    const int fewest = style_.separator == '\t' ? 2 : size / 2 + 1;
    const bool isShort = std::ssize(row.cells) < fewest && style_.cells != GridStyle::Places;
    if (!isShort)
        return LineRole::Solid;
    return line->puzzles.empty() ? LineRole::Gap : LineRole::End;
}

} // namespace nonet
