#include "core/formats/text/grid.h"

#include "core/formats/text/cells.h"
#include "core/formats/text/grid_extent.h"
#include "core/formats/text/grid_fault.h"
#include "core/formats/text/grid_table.h"
#include "core/formats/text/remarks.h"
#include "core/model/validator.h"

namespace nonet {
namespace {

std::vector<int> likelySizes(const GridLines& lines)
{
    if (lines.isFixedWidth()) {
        std::vector<int> sizes;
        if (Shape::classic(lines.width()) || lines.width() == markBlockSide)
            sizes.push_back(lines.width());
        if (lines.width() == 2 * 9 || lines.width() == 3 * 9)
            sizes.push_back(9);
        return sizes;
    }
    if (lines.style().cells == GridStyle::Places)
        return {9, 16, 25, samuraiSide, markBlockSide, 12, 10, 8, 6, 4};
    // 9 comes first, because a 9x9 grid with a margin is as wide and as tall as a 10x10 one.
    std::vector<int> sizes{9, lines.width(), 25, 16, 12, 10, 8, 6, 4};
    const int room =
        lines.style().separator == '\t' && lines.widest() >= minSize ? maxSize : lines.width();
    std::erase_if(sizes, [&](int size) { return size > room || !Shape::classic(size); });
    return sizes;
}

/// Rows of two different grids hardly ever go together without a clash.
bool looksRight(const Record& record, std::span<const GridRow* const> rows)
{
    const Puzzle& puzzle = record.puzzle;
    return findConflicts(*puzzle.shape, puzzle.givens).empty()
        && (!rows.front()->isRuler || isFull(puzzle.givens));
}

bool labelsCount(const GridLines& lines, std::span<const GridRow* const> rows)
{
    if (lines.style().labels != GridStyle::RowsAndColumns)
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

void noteLinesBeside(GridLines& lines, const GridExtent& extent, Leftovers& leftovers)
{
    for (std::size_t index = 0; index < extent.end; ++index) {
        const GridRow& row = lines.rowAt(index);
        if (lines.window().at(index)->kind == LineKind::Row && !row.isRuler
            && std::ranges::count(extent.rows, &row) == 0)
            noteRemark(row.text, leftovers);
    }
}

/// Tries one style on the lines ahead.
class GridAttempt {
public:
    GridAttempt(LineWindow& window, GridStyle style) : lines_(window, style) {}

    int score() const { return lines_.score(); }

    std::optional<GridReading> read()
    {
        for (const int size : likelySizes(lines_)) {
            const int across = lines_.isFixedWidth() && size == 9 ? lines_.width() / 9 : 1;
            const std::optional<GridExtent> extent = findExtent(lines_, size);
            if (!extent || !labelsCount(lines_, extent->rows))
                continue;
            GridReading reading{readTable(extent->rows, lines_.style(), across), extent->end};
            const Entry& entry = reading.puzzles.front().entry;
            if (entry && (extent->isCertain || looksRight(*entry, extent->rows))) {
                noteLinesBeside(lines_, *extent, reading.puzzles.front().leftovers);
                return reading;
            }
            if (!entry && !fault_ && (size == 9 || lines_.width() != 9))
                fault_ = std::move(reading);
        }
        return std::nullopt;
    }

    std::optional<GridReading> fault() { return fault_ ? fault_ : gridFaultOf(lines_); }

private:
    GridLines lines_;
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
