#include "tests/studio/camera.h"

#include <QBuffer>

#include <opencv2/imgproc.hpp>

#include <numbers>

namespace nonet::test {
namespace {

double share(Random& random) { return random.below(1001) / 1000.0; }

cv::Mat bent(const cv::Mat& page, double bend, Random& random)
{
    const double phase = share(random) * 2 * std::numbers::pi;
    const double depth = bend * page.rows;
    cv::Mat_<cv::Point2f> places(page.size());
    for (int y = 0; y < page.rows; ++y) {
        for (int x = 0; x < page.cols; ++x) {
            places(y, x) = cv::Point2d(x + depth / 2 * std::cos(phase + 4.0 * y / page.rows),
                                       y + depth * std::sin(phase + 5.0 * x / page.cols));
        }
    }
    cv::Mat result;
    cv::remap(page, result, places, {}, cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    return result;
}

cv::Mat lit(const cv::Mat& page, double shade, Random& random)
{
    cv::Mat_<float> corners(2, 2);
    for (float& corner : corners)
        corner = 0.9 - shade * 0.6 * share(random);
    cv::Mat light;
    cv::resize(corners, light, page.size());
    cv::Mat shadow(page.size(), CV_32F, 1);
    cv::circle(shadow, {random.below(page.cols), page.rows}, page.rows / 2, 1 - shade * 0.5,
               cv::FILLED);
    cv::blur(shadow, shadow, {31, 31});
    light = light.mul(shadow);
    cv::Mat colours;
    cv::merge(std::vector<cv::Mat>{light, light * 0.97, light * (1 - 0.2 * share(random))},
              colours);
    cv::Mat result;
    cv::multiply(page, colours, result, 1, CV_8U);
    return result;
}

cv::Mat framed(const cv::Mat& page, const Camera& camera, Random& random)
{
    const cv::Point2f far(cv::Point(page.cols, page.rows));
    const std::vector<cv::Point2f> flat{{0, 0}, {far.x, 0}, far, {0, far.y}};
    std::vector<cv::Point2f> seen = flat;
    const int side = random.below(4);
    const cv::Point2f along = flat[(side + 1) % 4] - flat[side];
    seen[side] += along * camera.tilt;
    seen[(side + 1) % 4] -= along * camera.tilt;
    cv::transform(seen, seen, cv::getRotationMatrix2D(far / 2, -camera.turn, camera.zoom));
    const cv::Rect bounds = cv::boundingRect(seen);
    for (cv::Point2f& corner : seen)
        corner -= cv::Point2f(bounds.tl());
    cv::Mat result;
    cv::warpPerspective(page, result, cv::getPerspectiveTransform(flat, seen), bounds.size(),
                        cv::INTER_LINEAR, cv::BORDER_CONSTANT, {90, 70, 55});
    return result;
}

} // namespace

Camera carelessCamera(Random& random)
{
    return {.turn = 90 * random.below(4) + 40 * (share(random) - 0.5),
            .tilt = 0.14 * share(random),
            .bend = 0.022 * share(random),
            .blur = 0.6 + 2 * share(random) * share(random),
            .shade = 0.8 * share(random),
            .noise = 1 + 6 * share(random),
            .zoom = 0.55 + 0.7 * share(random)};
}

QImage photographed(const QImage& page, const Camera& camera, Random& random)
{
    cv::Mat picture = lit(bent(rgbOf(page), camera.bend, random), camera.shade, random);
    cv::GaussianBlur(picture, picture, {}, std::max(camera.blur, 0.3));
    picture = framed(picture, camera, random);
    cv::Mat grain(picture.size(), CV_16SC3);
    cv::RNG(random.next()).fill(grain, cv::RNG::NORMAL, 0, camera.noise);
    cv::add(picture, grain, picture, cv::noArray(), CV_8U);
    QBuffer file;
    QImage(picture.data, picture.cols, picture.rows, qsizetype(picture.step), QImage::Format_RGB888)
        .save(&file, "jpeg", 80);
    return QImage::fromData(file.data());
}

cv::Mat rgbOf(const QImage& image)
{
    QImage rgb = image.convertToFormat(QImage::Format_RGB888);
    return cv::Mat(rgb.height(), rgb.width(), CV_8UC3, rgb.bits(), rgb.bytesPerLine()).clone();
}

} // namespace nonet::test
