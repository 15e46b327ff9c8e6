#pragma once

#include "core/model/random.h"

#include <QImage>

#include <opencv2/core/mat.hpp>

namespace nonet::test {

/// How badly a photograph is taken. Each fault is as large as given, in a direction left to chance.
struct Camera {
    /// In degrees.
    double turn = 0;
    /// These two are shares of the page's height.
    double tilt = 0;
    double bend = 0;
    /// In pixels of the page.
    double blur = 0;
    /// The share of the light that the darkest corner, and a shadow, lose.
    double shade = 0;
    double noise = 0;
    double zoom = 1;
};

/// A hand-held picture, with every fault of a size left to chance.
Camera carelessCamera(Random& random);

/// The page on a table, after JPEG has had its way with it.
QImage photographed(const QImage& page, const Camera& camera, Random& random);

/// As core/vision takes it.
cv::Mat rgbOf(const QImage& image);

} // namespace nonet::test
