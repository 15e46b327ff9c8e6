#include "core/recognise/survey/hue.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <tuple>

namespace nonet::recognition {
namespace {

std::array<int, 3> onPaper(art::Colour colour)
{
    const auto mix = [&](int channel) { return 255 - (255 - channel) * colour.alpha / 255; };
    return {mix(colour.red), mix(colour.green), mix(colour.blue)};
}

/// On the colour wheel, from red at 0 to red at 360.
int degreesOf(int red, int green, int blue)
{
    const auto [least, most] = std::minmax({red, green, blue});
    const int spread = most - least;
    if (most == red)
        return (360 + 60 * (green - blue) / spread) % 360;
    return most == green ? 120 + 60 * (blue - red) / spread : 240 + 60 * (red - green) / spread;
}

} // namespace

Hue hueOf(art::Colour colour)
{
    const auto [red, green, blue] = onPaper(colour);
    const auto [least, most] = std::minmax({red, green, blue});
    if (most - least < 18) {
        if (least >= 247)
            return Hue::White;
        return most < 70 ? Hue::Black : Hue::Grey;
    }
    static constexpr auto arcs = std::to_array<std::pair<int, Hue>>({
        {15, Hue::Red},
        {44, Hue::Orange},
        {70, Hue::Yellow},
        {160, Hue::Green},
        {187, Hue::Teal},
        {250, Hue::Blue},
        {315, Hue::Purple},
        {345, Hue::Pink},
        {361, Hue::Red},
    });
    const int degrees = degreesOf(red, green, blue);
    const Hue hue =
        std::ranges::upper_bound(arcs, degrees, {}, &std::pair<int, Hue>::first)->second;
    return hue == Hue::Purple && least > 160 && degrees < 290 ? Hue::Lavender : hue;
}

bool lookAlike(art::Colour one, art::Colour other)
{
    const auto isClose = [](int a, int b) { return std::abs(a - b) <= 48; };
    // One of them may be drawn at half strength.
    const bool isFaded = one.isVisible() && other.isVisible()
        && std::tie(one.red, one.green, one.blue) == std::tie(other.red, other.green, other.blue);
    return isFaded
        || (hueOf(one) == hueOf(other)
            && std::ranges::equal(onPaper(one), onPaper(other), isClose));
}

} // namespace nonet::recognition
