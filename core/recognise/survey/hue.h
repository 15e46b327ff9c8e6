#pragma once

#include "core/model/artwork.h"
#include "core/recognise/enum_set.h"

namespace nonet::recognition {

/// The colours that setters tell apart by name.
enum class Hue : std::uint8_t {
    Black,
    Grey,
    White,
    Red,
    Orange,
    Yellow,
    Green,
    Teal,
    Blue,
    Lavender,
    Purple,
    Pink,
};

using Hues = EnumSet<Hue>;

/// As it looks on white paper, so no colour at all is white.
Hue hueOf(art::Colour colour);
bool lookAlike(art::Colour one, art::Colour other);
inline bool isColourless(Hue hue) { return hue <= Hue::White; }
inline bool showsOnPaper(art::Colour colour) { return hueOf(colour) != Hue::White; }

} // namespace nonet::recognition
