#include "core/vision/digits/blots.h"

#include <opencv2/imgproc.hpp>

namespace nonet::vision {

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

Look lookOf(const Sheet& sheet, Cell cell)
{
    const cv::Rect inside(9, 7, Sheet::cellSide - 18, Sheet::cellSide - 14);
    const cv::Rect middle(15, 17, inside.width - 30, inside.height - 34);
    const Ink ink = sheet.ink(cell, inside);
    const float peak = peakOf(ink(middle));
    const std::vector<Blot> blots = blotsIn(ink, peak / 2);
    const auto digit = std::ranges::max_element(
        blots, {}, [&](const Blot& blot) { return cv::countNonZero(blot.mask(middle)); });
    if (digit == blots.end() || peak <= 0)
        return {sheet.paper(cell), 0.5F, 0.05F};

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
    return {Colour(colour[0], colour[1], colour[2]), float(digit->bounds.height) / Sheet::cellSide,
            static_cast<float>(width / Sheet::cellSide)};
}

} // namespace nonet::vision
