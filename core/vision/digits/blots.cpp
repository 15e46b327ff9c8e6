#include "core/vision/digits/blots.h"

#include <opencv2/imgproc.hpp>

#include <optional>

namespace nonet::vision {
namespace {

/// The blot that most fills the middle, with any stroke that belongs above or below it.
std::optional<Blot> digitAmong(const std::vector<Blot>& blots, cv::Rect middle)
{
    const auto main = std::ranges::max_element(
        blots, {}, [&](const Blot& blot) { return cv::countNonZero(blot.mask(middle)); });
    if (main == blots.end())
        return {};
    Blot digit{main->bounds, main->area, main->mask.clone()};
    const cv::Rect near = main->bounds + cv::Size(4, 8) - cv::Point(2, 4);
    for (const Blot& blot : blots) {
        const bool isStroke = std::max(blot.bounds.width, blot.bounds.height) < Sheet::cellSide / 2;
        if (&blot != &*main && isStroke && !(blot.bounds & near).empty()
            && !(blot.bounds & middle).empty()) {
            digit.bounds |= blot.bounds;
            digit.area += blot.area;
            digit.mask |= blot.mask;
        }
    }
    return digit;
}

} // namespace

std::vector<Blot> blotsIn(const Ink& ink, float threshold)
{
    cv::Mat labels;
    cv::Mat_<int> stats;
    cv::Mat centres;
    const int count = cv::connectedComponentsWithStats(ink > threshold, labels, stats, centres);
    std::vector<Blot> blots;
    for (int label = 1; label < count; ++label) {
        const int* stat = stats[label];
        Blot blot{{stat[cv::CC_STAT_LEFT], stat[cv::CC_STAT_TOP], stat[cv::CC_STAT_WIDTH],
                   stat[cv::CC_STAT_HEIGHT]},
                  stat[cv::CC_STAT_AREA]};
        cv::dilate(labels == label, blot.mask, {});
        blots.push_back(blot);
    }
    return blots;
}

Tile enlarged(const Ink& ink, const Blot& blot, cv::Rect bounds)
{
    const cv::Rect around =
        cv::Rect(bounds.x - 1, 0, bounds.width + 2, ink.rows) & cv::Rect({}, ink.size());
    Ink own(ink.size(), 0);
    ink(around).copyTo(own(around), blot.mask(around));
    const float scale = float(tileSide) / bounds.height;
    const cv::Point2f centre = cv::Point2f(bounds.tl() + bounds.br()) / 2;
    const cv::Matx23f view(scale, 0, tileSide - centre.x * scale, 0, scale,
                           tileSide - centre.y * scale);
    Tile tile;
    cv::warpAffine(own, tile, view, {2 * tileSide, 2 * tileSide});
    cv::resize(tile, tile, {tileSide, tileSide}, 0, 0, cv::INTER_AREA);
    return cv::Mat(tile / std::max(peakOf(tile), 1.F));
}

Look lookOf(const Sheet& sheet, Cell cell)
{
    const cv::Rect inside(9, 7, Sheet::cellSide - 18, Sheet::cellSide - 14);
    const cv::Rect middle(15, 17, inside.width - 30, inside.height - 34);
    const Ink ink = sheet.ink(cell, inside);
    const float peak = peakOf(ink(middle));
    const std::vector<Blot> blots = blotsIn(ink, peak * 0.45F);
    const std::optional<Blot> digit = digitAmong(blots, middle);
    if (!digit || peak <= 0)
        return {sheet.paper(cell)};

    // A stroke's width is twice its area over the length of its outline.
    Ink own(ink.size(), 0);
    cv::Mat(cv::min(cv::max(ink / peak, 0), 1)).copyTo(own, digit->mask);
    Ink across;
    Ink down;
    Ink slope;
    cv::Sobel(own, across, CV_32F, 1, 0, 1, 0.5);
    cv::Sobel(own, down, CV_32F, 0, 1, 1, 0.5);
    cv::magnitude(across, down, slope);
    const double width = 2 * cv::sum(own)[0] / std::max(cv::sum(slope)[0], 1.0);
    const cv::Scalar colour = cv::mean(sheet.pixels(cell, inside), own > 0.8 * peakOf(own));
    const cv::Point centre = (digit->bounds.tl() + digit->bounds.br()) / 2;
    const bool isAlone = peak > 0.4F * sheet.usualInk() && middle.contains(centre)
        && cv::countNonZero(ink(middle + cv::Size(16, 16) - cv::Point(8, 8)) > peak * 0.45F)
            < 1.3 * digit->area;
    return {Colour(colour[0], colour[1], colour[2]),
            float(digit->bounds.height) / Sheet::cellSide,
            static_cast<float>(width / Sheet::cellSide),
            (centre.y - inside.height / 2.F) / Sheet::cellSide,
            isAlone,
            enlarged(ink, *digit, digit->bounds)};
}

} // namespace nonet::vision
