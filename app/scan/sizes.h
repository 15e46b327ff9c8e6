#pragma once

#include "core/formats/limits.h"
#include "core/formats/pictures/picture_kind.h"

#include <QSize>

#include <algorithm>
#include <cmath>

namespace nonet::scanning {

inline double pixelsIn(QSizeF size) { return size.width() * size.height(); }

inline bool hasTooManyPixels(QSize size)
{
    return pixelsIn(size) > limits::pictureMegapixels * 1e6;
}

/// The factor that leaves no more pixels than a 4K screen has.
inline double scaleToScreen(QSizeF size)
{
    return std::min(1.0, std::sqrt(pixelsIn({4096, 2304}) / pixelsIn(size)));
}

/// The factor by which a picture shrinks before it is read. A camera has far more pixels than its
/// lens fills, but a screenshot's cage sums need all of theirs. Cameras compress, and have squarer
/// frames than screens.
inline double scaleForReading(QSize size, PictureKind kind)
{
    constexpr double photographSide = 2000;
    const double longSide = std::max(size.width(), size.height());
    const bool isPhotograph =
        (kind == PictureKind::Jpeg || kind == PictureKind::Heif || kind == PictureKind::WebP)
        && (longSide < 1.52 * std::min(size.width(), size.height()) || scaleToScreen(size) < 1);
    const bool isWorthShrinking = isPhotograph && longSide > 1.4 * photographSide;
    if (!isWorthShrinking)
        return scaleToScreen(size);
    // By area, so that a long strip of a page is not ruined.
    return std::min(1.0, photographSide / std::sqrt(pixelsIn(size) * 4 / 3));
}

} // namespace nonet::scanning
