#include "core/vision/sheet.h"

#include <opencv2/imgproc.hpp>

namespace nonet::vision {
namespace {

const cv::Rect middleOfTile(7, 7, tileSide - 14, tileSide - 14);

float inkOn(Colour paper, Colour colour, float sign)
{
    const Colour darkness = (paper - colour) * sign;
    // Red on grey differs in few channels, and noise in many.
    return (std::max({darkness[0], darkness[1], darkness[2]}) + brightness(darkness)) / 2;
}

Ink inkOf(const cv::Mat_<cv::Vec3b>& pixels, Colour paper, float sign)
{
    Ink ink(pixels.size());
    for (int y = 0; y < ink.rows; ++y) {
        for (int x = 0; x < ink.cols; ++x)
            ink(y, x) = inkOn(paper, pixels(y, x), sign);
    }
    return ink;
}

Tile scaled(const Ink& ink, cv::Rect middle, float least)
{
    const cv::Mat tile = ink / std::max(peakOf(ink(middle)), least);
    return cv::Mat(cv::max(cv::min(tile, 1.5), -1.5));
}

cv::Mat pressedFlat(const cv::Mat& picture, const Mesh& mesh)
{
    // Sampling alone would drop the thin lines of a large picture.
    const float scale = std::min(1.F, 1.2F * Sheet::cellSide / mesh.pitch());
    const Mesh around = mesh.part({-1, -1, mesh.columns() + 2, mesh.rows() + 2});
    cv::Rect area = cv::boundingRect(around.corners()) & cv::Rect({}, picture.size());
    if (std::min(area.width, area.height) * scale < 1)
        area = cv::Rect({}, picture.size());
    cv::Mat source = picture(area);
    if (scale < 1)
        cv::resize(source, source, {}, scale, scale, cv::INTER_AREA);

    const int side = mesh.rows() * Sheet::cellSide + 2 * Sheet::margin;
    const auto inCells = [](int pixel) { return (pixel - Sheet::margin + 0.5F) / Sheet::cellSide; };
    const cv::Point2f half(0.5F, 0.5F);
    cv::Mat_<cv::Point2f> places(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            places(y, x) =
                (mesh.at(inCells(y), inCells(x)) + half - cv::Point2f(area.tl())) * scale - half;
    }
    cv::Mat flat;
    cv::remap(source, flat, places, {}, cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    return flat;
}

} // namespace

float peakOf(const Ink& ink)
{
    double peak = 0;
    cv::minMaxIdx(ink, nullptr, &peak);
    return peak;
}

Sheet::Sheet(const cv::Mat& picture, const Mesh& mesh)
    : size_(mesh.rows()), pixels_(pressedFlat(picture, mesh)), paper_(size_ * size_),
      sign_(size_ * size_)
{
    for (int index = 0; index < size_ * size_; ++index)
        cells_.push_back(toCell(index));
    findPaperAndInk();
}

void Sheet::findPaperAndInk()
{
    std::vector<float> darkest;
    std::vector<float> lightest;
    std::vector<float> lines;
    for (const Cell cell : cells_) {
        const cv::Mat_<cv::Vec3b> small = shrunk(cell);
        const cv::Mat_<cv::Vec3b> middle = small(middleOfTile);
        // More than the middle, of which a bold 8 covers half.
        const cv::Mat_<cv::Vec3b> most = small({5, 5, tileSide - 10, tileSide - 10});
        paper_[cell] = median(std::vector<Colour>(most.begin(), most.end()));
        darkest.push_back(peakOf(inkOf(middle, paper_[cell], 1)));
        lightest.push_back(peakOf(inkOf(middle, paper_[cell], -1)));
        lines.push_back(std::max(peakOf(inkOf(small, paper_[cell], 1)),
                                 peakOf(inkOf(small, paper_[cell], -1))));
    }
    // A killer may have no digit to go by.
    const float least = std::max(median(lines) / 2, 10.F);
    std::vector<Colour> papers(paper_.begin(), paper_.end());
    const float dark = quantile(darkest, 0.85F);
    const float light = quantile(lightest, 0.85F);
    const bool isDarkOnLight =
        std::max(dark, light) > least ? dark > light : brightness(median(papers)) > 128;
    usualSign_ = isDarkOnLight ? 1 : -1;
    usualInk_ = std::max(isDarkOnLight ? dark : light, least);
    for (const Cell cell : cells_) {
        const float usual = (isDarkOnLight ? darkest : lightest)[indexOf(cell)];
        const float opposite = (isDarkOnLight ? lightest : darkest)[indexOf(cell)];
        sign_[cell] = opposite > std::max(2 * usual, usualInk_ / 2) ? -usualSign_ : usualSign_;
    }
}

cv::Mat Sheet::picture() const
{
    return pixels_({margin, margin, size_ * cellSide, size_ * cellSide}).clone();
}

cv::Mat_<cv::Vec3b> Sheet::pixels(Cell cell, cv::Rect part) const
{
    const auto [row, column] = locationOf(cell);
    return pixels_(part + cv::Point(margin + column * cellSide, margin + row * cellSide));
}

Ink Sheet::ink(Cell cell, cv::Rect part) const
{
    return inkOf(pixels(cell, part), paper_[cell], sign_[cell]);
}

float Sheet::lineInk(Cell cell, Colour colour) const
{
    return inkOn(paper_[cell], colour, usualSign_);
}

cv::Mat_<cv::Vec3b> Sheet::shrunk(Cell cell) const
{
    cv::Mat small;
    cv::resize(pixels(cell, {-margin, -margin, cellSide + 2 * margin, cellSide + 2 * margin}),
               small, {tileSide, tileSide}, 0, 0, cv::INTER_AREA);
    return small;
}

Tile Sheet::cellTile(Cell cell) const
{
    const Ink ink = inkOf(shrunk(cell), paper_[cell], sign_[cell]);
    return scaled(ink, middleOfTile, usualInk_ / 2);
}

Tile Sheet::cornerTile(Cell cell) const
{
    Ink small;
    cv::resize(ink(cell, {-3, -3, 48, 48}), small, {tileSide, tileSide}, 0, 0, cv::INTER_AREA);
    small -= median(std::vector<float>(small.begin(), small.end()));
    return scaled(small, {5, 5, 19, 19}, usualInk_ * 0.3F);
}

} // namespace nonet::vision
