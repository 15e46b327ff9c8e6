#pragma once

#include "ui/print/exhibit.h"

#include <QImage>

namespace nonet {

// The puzzles side by side. One alone, of which nothing is said and which has no clues to explain,
// is a bare board. A stop leaves some of them out.
QImage imageOf(std::span<const Exhibit> exhibits, const std::stop_token& stop = {});
QByteArray svgOf(std::span<const Exhibit> exhibits, const QString& title = {},
                 const std::stop_token& stop = {});

/// Empty if stopped. The quality is as for QImage::save().
QByteArray pngOf(const QImage& image, const std::stop_token& stop, int quality = -1);

} // namespace nonet
