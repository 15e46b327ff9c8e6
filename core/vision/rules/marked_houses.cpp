#include "core/vision/rules/marked_houses.h"

#include "core/model/cell_set.h"
#include "core/model/named_layouts.h"

namespace nonet::vision {
namespace {

/// How a cell's paper differs from that of the cells round it that are not in `marked`. A theme may
/// give filled cells other tiles, so like is compared with like.
std::optional<Colour> tintAgainstNeighbours(const Sheet& sheet, const Grid& values, Cell cell,
                                            const CellSet& marked)
{
    const Location here = sheet.locationOf(cell);
    std::vector<Colour> around;
    for (const Cell other : sheet.cells()) {
        const Location there = sheet.locationOf(other);
        if (std::abs(there.row - here.row) + std::abs(there.column - here.column) <= 3
            && !marked.has(other) && (values[other] == noDigit) == (values[cell] == noDigit))
            around.push_back(sheet.paper(other));
    }
    if (around.empty())
        return {};
    return sheet.paper(cell) - median(around);
}

/// Highlights hide some of the cells, so most will do.
bool isShaded(const Sheet& sheet, const Grid& values, const CellSet& cells, const CellSet& marked)
{
    std::vector<Colour> tints;
    for (const Cell cell : cells) {
        if (const std::optional<Colour> tint = tintAgainstNeighbours(sheet, values, cell, marked))
            tints.push_back(*tint);
    }
    const Colour usual = median(tints);
    const auto alike = std::ranges::count_if(
        tints, [&](Colour tint) { return tint.dot(usual) > 0.3F * usual.dot(usual); });
    return cv::norm(usual) > 7 && alike > 0.7 * cells.count();
}

/// Looks near the corners, which digits leave free.
bool isStruckThrough(const Sheet& sheet, const CellSet& cells, bool isRising)
{
    std::vector<float> ridges;
    for (const Cell cell : cells) {
        const Ink ink = sheet.ink(cell, {0, 0, Sheet::cellSide, Sheet::cellSide});
        const auto inkAt = [&](int x, int y) {
            return ink(y, isRising ? Sheet::cellSide - 1 - x : x);
        };
        for (const int start : {10, Sheet::cellSide - 22}) {
            float ridge = 0;
            for (int at = start; at < start + 12; ++at)
                ridge +=
                    (inkAt(at, at) - std::max(inkAt(at - 4, at + 4), inkAt(at + 4, at - 4))) / 12;
            ridges.push_back(ridge);
        }
    }
    return quantile(ridges, 0.3F) > 5;
}

} // namespace

Layout withMarkedHouses(Layout layout, const Sheet& sheet, const Grid& values)
{
    CellSet falling;
    CellSet rising;
    for (int row = 0; row < sheet.size(); ++row) {
        falling.add(sheet.cellAt(row, row));
        rising.add(sheet.cellAt(row, sheet.size() - 1 - row));
    }
    CellSet windows;
    for (const std::vector<Cell>& window : windokuWindows())
        windows |= CellSet(window);
    if (sheet.size() == 9 && isShaded(sheet, values, windows, windows))
        layout.extraHouses = windokuWindows();
    const CellSet both = falling | rising;
    const bool isCrossShaded = isShaded(sheet, values, both, both);
    layout.fallingDiagonal = isCrossShaded || isStruckThrough(sheet, falling, false);
    layout.risingDiagonal = isCrossShaded || isStruckThrough(sheet, rising, true);
    return layout;
}

} // namespace nonet::vision
