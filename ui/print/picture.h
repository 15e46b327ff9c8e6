#pragma once

#include "ui/print/exhibit.h"

#include <QImage>

namespace nonet {

// The puzzles side by side. One alone, of which nothing is said and which has no clues to explain,
// is a bare board.
QImage imageOf(std::span<const Exhibit> exhibits);
QByteArray svgOf(std::span<const Exhibit> exhibits, const QString& title = {});

} // namespace nonet
