#pragma once

#include "core/model/artwork.h"

#include <string_view>

namespace nonet::sudokupad {

/// From a name, hex digits, rgb() or hsl(). Any other notation is grey, so that its figure shows.
art::Colour cssColour(std::string_view text);
art::Colour faded(art::Colour colour, double opacity);

} // namespace nonet::sudokupad
