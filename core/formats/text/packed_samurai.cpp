#include "core/formats/faults.h"
#include "core/formats/layouts.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/cells.h"
#include "core/formats/text/sheets.h"
#include "core/formats/text/special_grids.h"

namespace nonet {
namespace {

using SamuraiRow = std::vector<std::string_view>;

bool isInSamurai(int row, int column) { return samuraiShape()->cellAt({row, column}).has_value(); }

int cellsInSamuraiRow(int row)
{
    int count = 0;
    for (int column = 0; column < samuraiSide; ++column)
        count += isInSamurai(row, column) ? 1 : 0;
    return count;
}

/// The cells of a row, whether its gaps were left out or filled with something.
std::optional<SamuraiRow> withoutGaps(const SamuraiRow& cells, int row)
{
    const bool isPacked = std::ssize(cells) == cellsInSamuraiRow(row);
    SamuraiRow whole;
    std::size_t next = 0;
    for (int column = 0; column < samuraiSide; ++column) {
        const bool isCell = isInSamurai(row, column);
        if (next == cells.size() && isCell)
            return std::nullopt;
        if (isCell) {
            whole.push_back(cells[next++]);
        } else if (!isPacked && next < cells.size()) {
            if (ascii::toNumber(cells[next++]).value_or(0) > 0)
                return std::nullopt;
        }
    }
    return next == cells.size() ? std::optional(whole) : std::nullopt;
}

std::optional<GridReading> readSamuraiRows(LineWindow& window, std::size_t index, Cut cut)
{
    constexpr int mostSlips = 2;
    std::vector<std::string_view> all;
    std::optional<ReadError> fault;
    int slips = 0;
    int row = 0;
    for (int gap = 0; row < samuraiSide && slips <= mostSlips && gap < 4; ++index) {
        const Line* line = window.at(index);
        if (!line || line->kind > LineKind::Puzzles)
            break;
        const SamuraiRow cells = cutRow(line->text, cut);
        const std::optional<SamuraiRow> whole = withoutGaps(cells, row);
        // A gap's filler may be "#", which also starts a comment.
        const bool isFilled = whole && line->kind == LineKind::Comment;
        if (!isFilled && isBetweenRows(window, index, cut, whole ? cells.size() : 0)) {
            ++gap;
            continue;
        }
        if (whole) {
            all.insert(all.end(), whole->begin(), whole->end());
        } else if (row == 0) {
            return std::nullopt;
        } else if (++slips == 1) {
            fault = wrongRowLength(row, cells.size(), cellsInSamuraiRow(row));
            fault->line = line->number;
        }
        gap = 0;
        ++row;
    }
    // Up to its tenth row, it is like two grids side by side.
    if (slips > mostSlips || row < 13)
        return std::nullopt;
    if (row < samuraiSide && !fault)
        fault = wrongRowCount(row, samuraiSide);
    Found found = fault ? Found{*fault} : Found{readSamurai(all), Form::Drawing};
    return GridReading{{std::move(found)}, index};
}

} // namespace

std::optional<GridReading> readPackedSamurai(LineWindow& window, std::size_t start)
{
    const Line& first = *window.at(start);
    if (first.kind == LineKind::Prose || !first.puzzles.empty() || first.text.size() < 18)
        return std::nullopt;
    for (const Cut cut : plainCuts) {
        if (std::optional<GridReading> reading = readSamuraiRows(window, start, cut))
            return reading;
    }
    return std::nullopt;
}

} // namespace nonet
