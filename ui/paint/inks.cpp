#include "ui/paint/inks.h"

#include <algorithm>
#include <cmath>

namespace nonet {
namespace {

double luminanceOf(const QColor& colour)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
        + 0.0722 * linear(colour.blueF());
}

/// As much of a hue on a cell's ground as leaves digits that contrast, times `share`.
QColor dilute(QRgb hue, const Theme& theme, double contrast, float share = 1)
{
    const auto mixed = [&](float strength) {
        QColor tint(hue);
        tint.setAlphaF(strength);
        return blend(theme.surface, tint);
    };
    float strength = 0;
    for (int halving = 1; halving <= 7; ++halving) {
        const float more = strength + std::ldexp(1.0F, -halving);
        const QColor colour = mixed(more);
        if (std::min(contrastBetween(colour, theme.note), contrastBetween(colour, theme.entry))
            >= contrast)
            strength = more;
    }
    return mixed(strength * share).rgb();
}

} // namespace

double contrastBetween(const QColor& one, const QColor& other)
{
    const auto [dark, light] = std::minmax({luminanceOf(one), luminanceOf(other)});
    return (light + 0.05) / (dark + 0.05);
}

QColor gridTintOf(const Theme& theme)
{
    const auto depthOf = [&](const QColor& line) {
        return line.lightnessF() - theme.surface.lightnessF();
    };
    QColor tint = theme.heavyLine;
    tint.setAlphaF(std::max(depthOf(theme.thinLine) / depthOf(tint), 0.28F));
    return tint;
}

QColor fogColourOf(const Theme& theme) { return dilute(0x76829C, theme, 5); }
QColor hatchColourOf(const Theme& theme) { return dilute(0x76829C, theme, 5, 0.5F); }

QColor colourOf(Ink ink, const Theme& theme)
{
    constexpr QRgb grey = 0x8A8E98;
    constexpr QRgb red = 0xFF4A50;
    constexpr QRgb yellow = 0xE0BE10;
    constexpr QRgb green = 0x2EC44A;
    constexpr QRgb blue = 0x2A9CFF;
    constexpr QRgb purple = 0xC055F5;
    const auto pale = [&](QRgb hue) { return dilute(hue, theme, 4.6); };
    const auto wash = [&](QRgb hue) { return dilute(hue, theme, 4.6, 0.45F); };
    switch (ink) {
    case Ink::None:
        break;
    case Ink::Paper:
        return theme.surface;
    case Ink::Text:
        return theme.text;
    case Ink::Pencil:
        return theme.note;
    case Ink::Black:
        return Qt::black;
    case Ink::White:
        return Qt::white;
    case Ink::Wire:
        return dilute(grey, theme, 3.05);
    case Ink::Grey:
        return pale(grey);
    case Ink::Red:
        return pale(red);
    case Ink::Orange:
        return pale(0xFF8A1E);
    case Ink::Yellow:
        return pale(yellow);
    case Ink::Green:
        return pale(green);
    case Ink::Teal:
        return pale(0x10BDB8);
    case Ink::Blue:
        return pale(blue);
    case Ink::Purple:
        return pale(purple);
    case Ink::GreyWash:
        return wash(grey);
    case Ink::RedWash:
        return wash(red);
    case Ink::YellowWash:
        return wash(yellow);
    case Ink::GreenWash:
        return wash(green);
    case Ink::BlueWash:
        return wash(blue);
    case Ink::PurpleWash:
        return wash(purple);
    }
    return Qt::transparent;
}

} // namespace nonet
