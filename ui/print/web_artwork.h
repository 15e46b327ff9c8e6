#pragma once

#include "core/model/shape.h"

#include <QJsonObject>

namespace nonet {

class Plate;

/// The AsDrawn of resources/web/art_types.d.ts. `whole` is the shape with its fog lifted, which is
/// the one that the page is given.
QJsonObject webArtworkOf(const Shape& shape, const Shape& whole, const Plate& plate);

} // namespace nonet
