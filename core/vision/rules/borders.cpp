#include "core/vision/rules/borders.h"

#include <opencv2/core.hpp>

namespace nonet::vision {
namespace {

Border borderOf(const Sheet& sheet, Cell before, Cell after, const cv::Mat_<cv::Vec3b>& pixels)
{
    Border border{before, after, 0, pixels};
    constexpr int widestLine = 4;
    for (int row = Border::depth - widestLine; row < Border::depth + widestLine; ++row) {
        std::vector<float> inks;
        for (int along = 20; along < Sheet::cellSide - 14; along += 3)
            inks.push_back(sheet.lineInk(row < Border::depth ? before : after, pixels(row, along)));
        border.weight += std::max(quantile(inks, 0.3F), 0.F);
    }
    return border;
}

} // namespace

std::vector<Border> bordersOf(const Sheet& sheet)
{
    const cv::Rect top(0, -Border::depth, Sheet::cellSide, 2 * Border::depth);
    const cv::Rect left(top.y, top.x, top.height, top.width);
    std::vector<Border> borders;
    for (const Cell cell : sheet.cells()) {
        const auto [row, column] = sheet.locationOf(cell);
        if (row > 0)
            borders.push_back(
                borderOf(sheet, sheet.cellAt(row - 1, column), cell, sheet.pixels(cell, top)));
        if (column > 0)
            borders.push_back(
                borderOf(sheet, sheet.cellAt(row, column - 1), cell, sheet.pixels(cell, left).t()));
    }
    return borders;
}

Areas::Areas(const Sheet& sheet) : owner_(sheet.cells().size()), areas_(sheet.cells().size())
{
    for (const Cell cell : sheet.cells()) {
        owner_[cell] = cell;
        areas_[cell] = {cell};
    }
}

void Areas::join(const Border& border)
{
    const Cell kept = std::min(owner_[border.before], owner_[border.after]);
    const Cell lost = std::max(owner_[border.before], owner_[border.after]);
    if (kept == lost)
        return;
    for (const Cell cell : std::exchange(areas_[lost], {})) {
        owner_[cell] = kept;
        areas_[kept].push_back(cell);
    }
    std::ranges::sort(areas_[kept]);
}

std::vector<std::vector<Cell>> Areas::all() const
{
    std::vector<std::vector<Cell>> areas(areas_.begin(), areas_.end());
    std::erase(areas, std::vector<Cell>());
    return areas;
}

} // namespace nonet::vision
