#pragma once

#include "core/vision/finding/line_probe.h"

#include <optional>

namespace nonet::vision {

/// The mesh with each of its lines moved onto the nearest that the picture has.
Mesh snapped(Mesh mesh, const LineProbe& probe);

/// The finest grid whose lines all show within an outline. It may be a single cell.
std::optional<Mesh> gridWithin(const Corners& outline, const LineProbe& probe);

/// The mesh with rows and columns added for as long as its lines go on.
Mesh grown(Mesh mesh, const LineProbe& probe);

/// Whether a box of more cells stands against one of its sides.
bool isJoined(const Mesh& mesh, const LineProbe& probe);

} // namespace nonet::vision
