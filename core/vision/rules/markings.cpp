#include "core/vision/rules/markings.h"

#include "core/vision/digits/blots.h"

namespace nonet::vision {
namespace {

constexpr float plainly = 24;

/// Whatever belongs to the grid runs evenly along a border. A marking breaks that, on both sides.
bool isMarked(const Border& border)
{
    for (const int row : {Border::depth - 3, Border::depth + 2}) {
        const cv::Mat_<cv::Vec3b> line = border.pixels({12, row, Sheet::cellSide - 24, 1});
        const Colour usual = median(std::vector<Colour>(line.begin(), line.end()));
        const auto unusual = std::count_if(line.begin() + 5, line.end() - 5, [&](Colour pixel) {
            return cv::norm(pixel - usual) > 1.7 * plainly;
        });
        if (unusual < 2)
            return false;
    }
    return true;
}

bool holdsShape(const Sheet& sheet, Cell cell)
{
    const Ink ink =
        cv::Mat(cv::abs(sheet.ink(cell, {12, 12, Sheet::cellSide - 24, Sheet::cellSide - 24})));
    // A filled circle is the cell's paper, and shows by the corners that it leaves.
    const int last = ink.rows - 1;
    if (std::min({ink(0, 0), ink(0, last), ink(last, 0), ink(last, last)}) > plainly * 0.7F)
        return true;
    return std::ranges::any_of(blotsIn(ink, plainly), [&](const Blot& blot) {
        return std::min(blot.bounds.width, blot.bounds.height) > Sheet::cellSide * 0.55;
    });
}

} // namespace

int countMarkedBorders(const std::vector<Border>& borders)
{
    return std::ranges::count_if(borders, isMarked);
}

int countMarkedCells(const Sheet& sheet, const Grid& values)
{
    return std::ranges::count_if(sheet.cells(), [&](Cell cell) {
        return values[cell] == noDigit && holdsShape(sheet, cell);
    });
}

bool hasCluesOutside(const cv::Mat& picture, const Mesh& mesh, float usualInk)
{
    const int size = mesh.rows();
    const Sheet wider(picture, mesh.part({-1, -1, size + 2, size + 2}));
    const auto hasWriting = [&](int row, int column) {
        return peakOf(wider.ink(wider.cellAt(row, column), {20, 20, 44, 44})) > usualInk / 2;
    };
    // A title and a caption stand only above and below.
    std::array<int, 4> sides{};
    for (int along = 1; along <= size; ++along) {
        sides[0] += hasWriting(0, along);
        sides[1] += hasWriting(along, 0);
        sides[2] += hasWriting(size + 1, along);
        sides[3] += hasWriting(along, size + 1);
    }
    return std::max(sides[0], sides[2]) >= 2 && std::max(sides[1], sides[3]) >= 2;
}

} // namespace nonet::vision
