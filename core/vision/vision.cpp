#include "core/vision/vision.h"

#include <opencv2/imgproc.hpp>

namespace nonet::vision {

std::vector<Sighting> readGrids(const cv::Mat&, const Progress&) { return {}; }

std::optional<Sighting> readGridAt(const cv::Mat&, const Corners&) { return {}; }

cv::Mat straighten(const cv::Mat& picture, const Corners& corners, int side)
{
    const auto far = static_cast<float>(side);
    const Corners square{{{0, 0}, {far, 0}, {far, far}, {0, far}}};
    cv::Mat result;
    cv::warpPerspective(picture, result, cv::getPerspectiveTransform(corners.data(), square.data()),
                        {side, side});
    return result;
}

} // namespace nonet::vision
