#include "core/formats/text/grid.h"

#include "core/formats/faults.h"
#include "core/formats/layout_fault.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/cells.h"
#include "core/formats/text/grid_table.h"
#include "core/formats/text/remarks.h"
#include "core/formats/wording.h"
#include "core/model/validator.h"

namespace nonet {
namespace {

constexpr int mostTitleLines = 2;
constexpr std::size_t pastWindow = 1'000'000;

/// The part that a line plays in a grid of some size.
enum class Role : std::uint8_t {
    Solid,
    /// An empty row, or only a rule or padding that looks like one.
    Spare,
    Decoration,
    Gap,
    End,
};

/// Tries one style on the lines ahead.
class GridAttempt {
public:
    GridAttempt(LineWindow& window, GridStyle style) : window_(window), style_(style) { sample(); }

    /// How well the style suits the lines, so that the likeliest one gets to name the fault.
    int score() const { return score_; }

    std::optional<GridReading> read()
    {
        for (const int size : likelySizes()) {
            const int across = isFixedWidth() && size == 9 ? width_ / 9 : 1;
            std::optional<Extent> extent = findExtent(size);
            if (!extent || !labelsCount(extent->rows))
                continue;
            GridReading reading{readTable(extent->rows, style_, across), extent->end};
            const Entry& entry = reading.puzzles.front().entry;
            if (entry && (extent->isCertain || looksRight(*entry, extent->rows))) {
                noteLinesBeside(*extent, reading.puzzles.front().leftovers);
                return reading;
            }
            if (!entry && !fault_ && (size == 9 || width_ != 9))
                fault_ = std::move(reading);
        }
        return std::nullopt;
    }

    /// Empty if the lines are too little like a grid to call them a faulty one.
    std::optional<GridReading> fault()
    {
        if (fault_ || width_ < minSize)
            return fault_;
        const int size =
            style_.cells == GridStyle::Fields && width_ < 12 && width_ > 9 ? 9 : width_;
        const Extent extent = gatherAbout(size);
        const auto count = static_cast<int>(extent.rows.size());
        const auto isWhole = [&](const GridRow* row) { return std::ssize(row->cells) == width_; };
        if (std::ranges::count_if(extent.rows, isWhole) < (size == 9 ? 2 : 3))
            return std::nullopt;
        if (size > maxSize && count > 9)
            return GridReading{{{oversizeFault(extent)}}, extent.end};
        if (std::optional<GridReading> garbled = garbledRowAfter(extent, size))
            return garbled;
        const int needed = count == 9 ? 9 : size;
        const std::size_t end = needed == count ? extent.end : gatherAbout(size, false).end;
        for (int i = 0; i < count && needed == count; ++i) {
            if (std::ssize(extent.rows[i]->cells) != needed) {
                ReadError error = wrongRowLength(i, extent.rows[i]->cells.size(), needed);
                error.line = extent.rows[i]->line;
                return GridReading{{{error}}, end};
            }
        }
        return GridReading{{{count == size ? squareFault(size) : wrongRowCount(count, size)}}, end};
    }

private:
    struct Extent {
        std::vector<const GridRow*> rows;
        /// The number of lines that it takes.
        std::size_t end = 0;
        /// Whether the lines themselves show where the grid ends.
        bool isCertain = true;
    };

    /// A style can take a first cell for a label, so only rows and columns that agree give a side.
    ReadError oversizeFault(const Extent& extent) const
    {
        const auto count = static_cast<int>(extent.rows.size());
        const bool isLabelled = style_.labels == GridStyle::RowsAndColumns;
        if (count == width_ || (isLabelled && count == width_ + 1))
            return sideTooLarge(count);
        return {Formats::tr("The grid's rows are longer than the limit of %1 cells.").arg(maxSize)};
    }

    /// For as many rows as columns, which no style could read.
    static ReadError squareFault(int size)
    {
        if (!Shape::classic(size))
            return {describe({}, {LayoutError::Cause::NoBoxes, size})};
        return {Formats::tr("Nonet cannot tell this grid's cells from its labels and rules. Write "
                            "only the cells, with a dot in each empty one.")};
    }

    void noteLinesBeside(const Extent& extent, Leftovers& leftovers)
    {
        for (std::size_t index = 0; index < extent.end; ++index) {
            const GridRow& row = rowAt(index);
            if (window_.at(index)->kind == LineKind::Row && !row.isRuler
                && std::ranges::count(extent.rows, &row) == 0)
                noteRemark(row.text, leftovers);
        }
    }

    bool isFixedWidth() const
    {
        return style_.cells == GridStyle::Words || style_.cells == GridStyle::Characters;
    }

    const GridRow& rowAt(std::size_t index)
    {
        while (rows_.size() <= index)
            rows_.push_back(splitRow(*window_.at(rows_.size()), style_));
        return rows_[index];
    }

    /// Learns the width and the sign for an empty cell from the first rows.
    void sample()
    {
        std::vector<const GridRow*> first;
        int shortLines = 0;
        for (std::size_t i = 0; first.size() < 4 && i < 60 && isGridLine(window_.at(i)); ++i) {
            const LineKind kind = window_.at(i)->kind;
            const GridRow& row = rowAt(i);
            if (kind == LineKind::Row && row.cells.size() < minSize
                && ++shortLines > mostTitleLines)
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

    std::vector<int> likelySizes() const
    {
        if (isFixedWidth()) {
            std::vector<int> sizes;
            if (Shape::classic(width_) || width_ == markBlockSide)
                sizes.push_back(width_);
            if (width_ == 2 * 9 || width_ == 3 * 9)
                sizes.push_back(9);
            return sizes;
        }
        if (style_.cells == GridStyle::Places)
            return {9, 16, 25, samuraiSide, markBlockSide, 12, 10, 8, 6, 4};
        // 9 comes first, because a 9x9 grid with a margin is as wide and as tall as a 10x10 one.
        std::vector<int> sizes{9, width_, 25, 16, 12, 10, 8, 6, 4};
        const int room = style_.separator == '\t' && widest_ >= minSize ? maxSize : width_;
        std::erase_if(sizes, [&](int size) { return size > room || !Shape::classic(size); });
        return sizes;
    }

    /// The text of its cells, if it is the same in all.
    static std::optional<std::string_view> signOf(const GridRow& row)
    {
        const bool isUniform =
            std::ranges::adjacent_find(row.cells, std::not_equal_to()) == row.cells.end();
        return isUniform ? std::optional(row.cells.empty() ? "" : row.cells.front()) : std::nullopt;
    }

    bool isEmptySign(std::string_view sign)
    {
        for (std::size_t i = 0; i < 40 && isGridLine(window_.at(i)); ++i) {
            if (window_.at(i)->kind == LineKind::Row
                && std::ranges::count(rowAt(i).cells, sign) > 0)
                return true;
        }
        return false;
    }

    Role roleOfSigns(const GridRow& row, int size)
    {
        const std::optional<std::string_view> sign = signOf(row);
        const auto width = static_cast<int>(row.cells.size());
        if (style_.cells == GridStyle::Places) {
            if (sign == "." && size == samuraiSide)
                return Role::Solid;
            return sign == "" && row.bars != 0 ? Role::Spare : Role::Decoration;
        }
        if (sign == "")
            return width >= minSize ? Role::Spare : Role::Decoration;
        const bool isDots =
            std::ranges::all_of(row.cells, [](auto cell) { return cell == "." || cell.empty(); });
        if (isDots && std::abs(width - width_) <= 2)
            return Role::Solid;
        return sign && width == width_ && isEmptyMark(*sign) && isEmptySign(*sign)
            ? Role::Spare
            : Role::Decoration;
    }

    Role roleAt(std::size_t index, int size)
    {
        const Line* line = index == pastWindow ? nullptr : window_.at(index);
        if (!isGridLine(line))
            return Role::End;
        if (line->kind == LineKind::Blank || line->kind == LineKind::Comment)
            return Role::Gap;
        const GridRow& row = rowAt(index);
        if (line->kind == LineKind::Signs)
            return roleOfSigns(row, size);
        if (row.isRuler && style_.labels != GridStyle::None)
            return Role::Decoration;
        // A number on a line of its own is a title.
        const int fewest = style_.separator == '\t' ? 2 : size / 2 + 1;
        const bool isShort = std::ssize(row.cells) < fewest && style_.cells != GridStyle::Places;
        if (!isShort)
            return Role::Solid;
        return line->puzzles.empty() ? Role::Gap : Role::End;
    }

    /// Adds the rows up to the next gap.
    void takeParagraph(Extent& extent, std::vector<bool>& isSpare, int size)
    {
        for (Role role{}; (role = roleAt(extent.end, size)) < Role::Gap; ++extent.end) {
            if (role != Role::Decoration) {
                extent.rows.push_back(&rowAt(extent.end));
                isSpare.push_back(role == Role::Spare);
            }
        }
    }

    /// More short lines than a title has are a grid in another style, and so the end of this one.
    std::size_t pastGap(std::size_t index, int size)
    {
        for (int shortLines = 0; roleAt(index, size) == Role::Gap; ++index) {
            if (window_.at(index)->kind == LineKind::Row && ++shortLines > mostTitleLines)
                return pastWindow;
        }
        return index;
    }

    std::optional<Extent> findExtent(int size)
    {
        Extent extent{.end = pastGap(0, size)};
        std::vector<bool> isSpare;
        std::size_t widestGap = 0;
        bool crossedWiderGap = false;
        // A frame's first line may have a blank line under it, like every other.
        takeParagraph(extent, isSpare, size);
        if (extent.rows.empty())
            extent.end = pastGap(extent.end, size);
        for (bool isFirst = true;; isFirst = false) {
            takeParagraph(extent, isSpare, size);
            const std::size_t next = pastGap(extent.end, size);
            const bool isLast = roleAt(next, size) == Role::End;
            if (extent.rows.empty())
                return std::nullopt;
            dropCaptions(extent.rows, isSpare, size);
            if (const auto chosen = chooseLines(isSpare, size, usualBox(size).rows)) {
                if (crossedWiderGap && !isLast)
                    return std::nullopt;
                return Extent{rowsAmong(extent.rows, *chosen), extent.end};
            }
            if (std::ranges::count(isSpare, false) >= size)
                return isFirst ? firstOfStack(extent, isSpare, size) : std::nullopt;
            if (isLast)
                return std::nullopt;
            crossedWiderGap |= !isFirst && next - extent.end > widestGap;
            widestGap = std::max(widestGap, next - extent.end);
            extent.end = next;
        }
    }

    /// A date or a time straight above or below a whole grid is as long as a row, or nearly.
    void dropCaptions(std::vector<const GridRow*>& rows, std::vector<bool>& isSpare, int size) const
    {
        const int above = std::ssize(rows.front()->cells) != width_ ? 1 : 0;
        const int below = std::ssize(rows.back()->cells) != width_ ? 1 : 0;
        if (isFixedWidth() && std::ssize(rows) == above + size + below) {
            rows = {rows.begin() + above, rows.end() - below};
            isSpare = {isSpare.begin() + above, isSpare.end() - below};
        }
    }

    static std::vector<const GridRow*> rowsAmong(std::span<const GridRow* const> rows,
                                                 std::span<const int> chosen)
    {
        std::vector<const GridRow*> result;
        for (const int index : chosen)
            result.push_back(rows[index]);
        return result;
    }

    /// Grids can follow one another with only spare rows between them, or with nothing.
    std::optional<Extent> firstOfStack(const Extent& stack, const std::vector<bool>& isSpare,
                                       int size)
    {
        const auto count = static_cast<int>(isSpare.size());
        const bool isPadded =
            style_.cells == GridStyle::Fields && std::ranges::count(isSpare, true) > 0;
        const int first =
            isPadded ? static_cast<int>(std::ranges::find(isSpare, false) - isSpare.begin()) : 0;
        const int end = first + size;
        const bool fillsWindow = stack.end > 200;
        if (end >= count || style_.cells == GridStyle::Places
            || (isFixedWidth() && width_ > maxSize))
            return std::nullopt;
        if (isPadded ? isSpare[end - 1] || !isSpare[end] : count % size != 0 && !fillsWindow)
            return std::nullopt;
        Extent extent{.rows = {stack.rows.begin() + first, stack.rows.begin() + end}};
        while (&rowAt(extent.end++) != extent.rows.back()) {
        }
        extent.isCertain = !fillsWindow && !isPadded && !extent.rows.front()->isRuler;
        return extent;
    }

    /// Rows of two different grids hardly ever go together without a clash.
    static bool looksRight(const Record& record, std::span<const GridRow* const> rows)
    {
        const Puzzle& puzzle = record.puzzle;
        return findConflicts(*puzzle.shape, puzzle.givens).empty()
            && (!rows.front()->isRuler || isFull(puzzle.givens));
    }

    bool labelsCount(std::span<const GridRow* const> rows) const
    {
        if (style_.labels != GridStyle::RowsAndColumns)
            return true;
        // A bullet looks like an empty first cell, so only the usual size may have them.
        if (std::ranges::count(rows, bulletLabel, &GridRow::label) == 9)
            return rows.size() == 9;
        const int first = rows.front()->label == 0 ? 0 : 1;
        for (int i = 0; i < std::ssize(rows); ++i) {
            // Rows lettered from A often skip I.
            if (rows[i]->label != first + i && (i < 8 || rows[i]->label != first + i + 1))
                return false;
        }
        return true;
    }

    /// Empty cells, but for one that holds some other sign.
    bool isSpoiltEmptyRow(const GridRow& row) const
    {
        return std::ssize(row.cells) == width_
            && std::ranges::count_if(row.cells, isEmptyMark) >= width_ - 1 && !signOf(row);
    }

    /// The paragraphs that come nearest to a grid of this size, for naming a fault.
    Extent gatherAbout(int size, bool withShortRows = true)
    {
        Extent extent;
        for (std::size_t index = 0; roleAt(index, size) != Role::End;) {
            Extent more = extent;
            for (; isGridLine(window_.at(index)) && window_.at(index)->kind != LineKind::Blank
                 && window_.at(index)->kind != LineKind::Comment;
                 ++index) {
                const Role role = roleAt(index, size);
                if (role < Role::Decoration || (role == Role::Gap && withShortRows)
                    || isSpoiltEmptyRow(rowAt(index)))
                    more.rows.push_back(&rowAt(index));
            }
            more.end = index;
            if (!extent.rows.empty() && std::ssize(more.rows) > size + 1)
                break;
            extent = std::move(more);
            if (std::ssize(extent.rows) >= size)
                break;
            index += roleAt(index, size) == Role::End ? 0 : 1;
        }
        return extent;
    }

    /// One line of words amid the rows, where a row is missing, is that row.
    std::optional<GridReading> garbledRowAfter(const Extent& extent, int size)
    {
        const Line* garbled = window_.at(extent.end);
        if (!garbled || garbled->kind != LineKind::Prose)
            return std::nullopt;
        std::size_t end = extent.end + 1;
        auto count = std::ssize(extent.rows) + 1;
        for (; isGridLine(window_.at(end)) && window_.at(end)->kind != LineKind::Blank; ++end)
            count += window_.at(end)->kind == LineKind::Row ? 1 : 0;
        if (count != size || end == extent.end + 1)
            return std::nullopt;
        const QString cause = Formats::tr("Row %1 is not a row of cells: “%2”.")
                                  .arg(extent.rows.size() + 1)
                                  .arg(excerpt(garbled->raw));
        return GridReading{{{ReadError{cause, garbled->number}}}, end};
    }

    LineWindow& window_;
    GridStyle style_;
    std::deque<GridRow> rows_;
    int width_ = 0;
    int widest_ = 0;
    int score_ = 0;
    std::optional<GridReading> fault_;
};

} // namespace

std::optional<GridReading> readGrid(LineWindow& window)
{
    std::deque<GridAttempt> attempts;
    for (const GridStyle style : likelyStyles(window)) {
        if (std::optional<GridReading> reading = attempts.emplace_back(window, style).read())
            return reading;
    }
    const auto likeliest = std::ranges::max_element(attempts, {}, &GridAttempt::score);
    if (likeliest == attempts.end() || likeliest->score() == 0)
        return std::nullopt;
    return likeliest->fault();
}

} // namespace nonet
