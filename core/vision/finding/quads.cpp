#include "core/vision/finding/quads.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <optional>

namespace nonet::vision {
namespace {

constexpr int shortestSide = 9;

/// All but the lines and the print.
cv::Mat paperOf(const cv::Mat_<uchar>& grey, Lines lines)
{
    cv::Mat smooth;
    cv::Mat around;
    cv::GaussianBlur(grey, smooth, {3, 3}, 0);
    cv::blur(grey, around, {15, 15});
    return lines == Lines::Dark ? smooth > cv::Mat(around * 0.985 - 1)
                                : smooth < cv::Mat(around + 2);
}

std::optional<Corners> quadOf(const std::vector<cv::Point>& outline)
{
    const cv::Rect bounds = cv::boundingRect(outline);
    if (std::min(bounds.width, bounds.height) < shortestSide)
        return {};
    std::vector<cv::Point> hull;
    std::vector<cv::Point> corners;
    cv::convexHull(outline, hull);
    cv::approxPolyDP(hull, corners, 0.04 * cv::arcLength(hull, true), true);
    if (corners.size() != 4 || cv::contourArea(corners) < 0.85 * cv::contourArea(hull))
        return {};
    const Corners quad = inOrder({corners[0], corners[1], corners[2], corners[3]});
    const auto [shortest, longest] =
        std::minmax({cv::norm(quad[0] - quad[1]), cv::norm(quad[1] - quad[2]),
                     cv::norm(quad[2] - quad[3]), cv::norm(quad[3] - quad[0])});
    const bool isSquarish = shortest >= shortestSide && longest < 1.9 * shortest
        && cv::contourArea(quad) > 0.7 * shortest * shortest;
    return isSquarish ? std::optional(quad) : std::nullopt;
}

} // namespace

std::vector<Corners> findQuads(const Pyramid& pyramid, int level, Lines lines)
{
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(paperOf(pyramid[level], lines), outlines, cv::RETR_LIST,
                     cv::CHAIN_APPROX_SIMPLE);
    std::vector<Corners> quads;
    for (const auto& outline : outlines) {
        if (std::optional<Corners> quad = quadOf(outline)) {
            for (cv::Point2f& corner : *quad)
                corner *= 1 << level;
            quads.push_back(*quad);
        }
    }
    std::ranges::stable_sort(quads, std::greater(),
                             [](const Corners& quad) { return cv::contourArea(quad); });
    return quads;
}

Corners inOrder(Corners corners)
{
    const cv::Point2f centre = (corners[0] + corners[1] + corners[2] + corners[3]) / 4;
    std::ranges::sort(corners, {}, [&](cv::Point2f corner) {
        return std::atan2(corner.y - centre.y, corner.x - centre.x);
    });
    std::ranges::rotate(corners, std::ranges::min_element(corners, {}, [](cv::Point2f corner) {
                            return corner.x + corner.y;
                        }));
    return corners;
}

} // namespace nonet::vision
