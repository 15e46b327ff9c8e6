#include "ui/paint/art/pigment.h"

#include "ui/paint/inks.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace nonet {
namespace {

using Use = Pigment::Use;

QColor onWhite(const QColor& colour) { return blend(Qt::white, colour); }
bool isGrey(const QColor& colour) { return colour.hsvSaturationF() * colour.valueF() < 0.05F; }

QColor mixed(const QColor& ground, QColor colour, float share)
{
    colour.setAlphaF(std::clamp(share, 0.0F, 1.0F));
    return blend(ground, colour);
}

/// Brighter and then paler, until it has this contrast with a dark ground.
QColor lifted(QColor colour, const QColor& ground, double contrast)
{
    constexpr float step = 0.03F;
    while (contrastBetween(colour, ground) < contrast && colour.lightness() < 250) {
        const float value = colour.valueF() + step;
        const float saturation = colour.hsvSaturationF() - (value > 1 ? step : 0);
        colour.setHsvF(colour.hsvHueF(), std::max(saturation, 0.0F), std::min(value, 1.0F));
    }
    return colour.toRgb();
}

QColor greyInTheDark(const QColor& grey, Use use, const Theme& theme)
{
    // Equal steps show less on a dark ground than on a light one.
    const float darkness = std::pow(1 - grey.lightnessF(), 0.68F);
    return mixed(theme.surface, theme.text, darkness * (use == Use::Wash ? 0.62F : 0.92F));
}

/// Pale colours stay paler than strong ones, so that pink is no purple and peach no brown.
QColor hueInTheDark(const QColor& colour, Use use, const Theme& theme)
{
    const float hue = colour.hsvHueF();
    const float saturation = colour.hsvSaturationF();
    if (use == Use::Wash) {
        const float strength = std::sqrt(saturation);
        return QColor::fromHsvF(hue, 0.16F + 0.58F * strength,
                                std::min(0.22F + 0.66F * strength, 0.68F)
                                    * std::sqrt(colour.valueF()));
    }
    const QColor deeper = QColor::fromHsvF(hue, std::pow(saturation, 0.8F), colour.valueF());
    // What is faint on white is faint here too.
    const float depth = 1 - colour.valueF() * (1 - saturation);
    return mixed(theme.surface, deeper,
                 std::min(0.25F + 2.4F * depth, use == Use::Band ? 0.86F : 1));
}

/// What looks like `target` on the ground, and is as near to this opacity as can be.
QColor tintFor(const QColor& target, const QColor& ground, float alpha)
{
    const std::array wanted{target.redF(), target.greenF(), target.blueF()};
    const std::array under{ground.redF(), ground.greenF(), ground.blueF()};
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        if (const float rise = wanted[i] - under[i]; rise != 0)
            alpha = std::max(alpha, rise > 0 ? rise / (1 - under[i]) : -rise / under[i]);
    }
    const auto part = [&](int i) {
        return std::clamp(under[i] + (wanted[i] - under[i]) / alpha, 0.0F, 1.0F);
    };
    return QColor::fromRgbF(part(0), part(1), part(2), std::min(alpha, 1.0F));
}

} // namespace

bool Pigment::isBlack() const { return onWhite(colour).valueF() < 0.26F; }
bool Pigment::isWhite() const { return isVisible() && onWhite(colour).lightnessF() > 0.985F; }

QColor colourOf(const Pigment& pigment, const Theme& theme)
{
    if (!theme.isDark || !pigment.isVisible() || pigment.use == Use::AsChosen)
        return pigment.colour;
    if (pigment.isWhite())
        return tintFor(theme.surface, theme.surface, pigment.colour.alphaF());
    const QColor seen = onWhite(pigment.colour);
    const QColor colour = isGrey(seen) ? greyInTheDark(seen, pigment.use, theme)
                                       : hueInTheDark(seen, pigment.use, theme);
    // Nothing is fainter than the grid, which a theme of high contrast makes strong.
    double least = std::min(contrastBetween(theme.thinLine, theme.surface), 3.0);
    if (pigment.use == Use::Wash)
        least = std::sqrt(least);
    else if (!isGrey(seen))
        least = std::max(least, pigment.use == Use::Ink ? 3.0 : 2.0);
    return tintFor(lifted(colour, theme.surface, least), theme.surface, pigment.colour.alphaF());
}

QColor colourOf(const Pigment& text, const Pigment& ground, const Theme& theme)
{
    if (!theme.isDark || !text.isVisible())
        return text.colour;
    const QColor paper = onWhite(ground.colour);
    const double meant = std::min(contrastBetween(blend(paper, text.colour), paper), 4.5);
    const QColor under = blend(theme.surface, colourOf(ground, theme));
    const QColor turned = blend(theme.surface, colourOf(text, theme));
    if (meant < 1.05) // The setter hid it.
        return Qt::transparent;
    for (const QColor& colour : {turned, onWhite(text.colour), lifted(turned, under, meant)}) {
        if (contrastBetween(colour, under) >= meant)
            return colour;
    }
    return Qt::black;
}

} // namespace nonet
