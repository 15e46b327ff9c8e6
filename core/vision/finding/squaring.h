#pragma once

#include "core/vision/finding/line_probe.h"

#include <optional>

namespace nonet::vision {

/// The exact mesh of a grid that is level and even, as in a screenshot or a PDF. Tracing alone may
/// follow the outline of a cage or the rim of a tile.
std::optional<Mesh> squaredUp(const Mesh& mesh, const LineProbe& probe);

} // namespace nonet::vision
