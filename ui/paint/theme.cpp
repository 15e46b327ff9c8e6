#include "ui/paint/theme.h"

#include <QPalette>

namespace nonet {
namespace {

QColor veil(QRgb colour, int percent)
{
    QColor veiled(colour);
    veiled.setAlphaF(static_cast<float>(percent) / 100);
    return veiled;
}

/// Each as strong as the digits on it allow.
std::array<QColor, colourCount> paintsAt(const std::array<int, colourCount>& percents)
{
    constexpr std::array<QRgb, colourCount> hues{0xF0524F, 0xF5902C, 0xF2CE1B, 0x6DC43C, 0x1FBFAE,
                                                 0x3A9BF5, 0x9170F2, 0xEE62C0, 0x8A909C};
    std::array<QColor, colourCount> paints;
    std::ranges::transform(hues, percents, paints.begin(), veil);
    return paints;
}

} // namespace

const Theme& lightTheme()
{
    static const Theme theme{
        .window = 0xF6F5F1,
        .surface = 0xFFFFFF,
        .control = 0xE9E8E4,
        .controlHover = 0xDEDDD8,
        .outline = 0xDDDCD7,
        .text = 0x1C2130,
        .quietText = 0x596175,
        .disabledText = 0xA9ADB6,
        .accent = 0x2457CB,
        .onAccent = 0xFFFFFF,
        .thinLine = 0xD3D6DD,
        .heavyLine = 0x252B3B,
        .entry = 0x1D4CB8,
        .note = 0x4D5568,
        .shade = veil(0x6B6450, 11),
        .houseTint = veil(0x4A6AB0, 7),
        .sameValueTint = veil(0x3A76F0, 20),
        .selectionTint = veil(0x3A76F0, 13),
        .tones = {{{0x1C2130, veil(0x596175, 12)},
                   {0x12704B, veil(0x22A86F, 14)},
                   {0x865A00, veil(0xF5BE28, 18)},
                   {0x1D4CB8, veil(0x3A8BF0, 15)},
                   {0x6832B4, veil(0x9560E8, 15)},
                   {0xB91F2B, veil(0xF0444F, 14)}}},
        .paints = paintsAt({38, 40, 44, 40, 40, 38, 38, 38, 38}),
    };
    return theme;
}

const Theme& darkTheme()
{
    static const Theme theme{
        .isDark = true,
        .window = 0x17181D,
        .surface = 0x20242C,
        .control = 0x2B2F3A,
        .controlHover = 0x373C4A,
        .outline = 0x333845,
        .text = 0xE9EBF0,
        .quietText = 0xA3ABBB,
        .disabledText = 0x5C6373,
        .accent = 0x86AEFF,
        .onAccent = 0x141A28,
        .thinLine = 0x383E4B,
        .heavyLine = 0x8F98AA,
        .entry = 0x93B8FF,
        .note = 0xB4BCCB,
        .shade = veil(0xC8C0A8, 10),
        .houseTint = veil(0x9DB4E6, 7),
        .sameValueTint = veil(0x4F86F5, 25),
        .selectionTint = veil(0x4F86F5, 17),
        .tones = {{{0xE9EBF0, veil(0xA3ABBB, 13)},
                   {0x62D6A2, veil(0x2DBE80, 17)},
                   {0xEBC25E, veil(0xE6B030, 15)},
                   {0x93B8FF, veil(0x4F8FF5, 21)},
                   {0xC9A9FF, veil(0xA070F5, 21)},
                   {0xFF9598, veil(0xE0303C, 22)}}},
        .paints = paintsAt({32, 28, 21, 26, 28, 31, 32, 30, 30}),
    };
    return theme;
}

const Theme& highContrastTheme()
{
    static const Theme theme{
        .isDark = true,
        .window = Qt::black,
        .surface = Qt::black,
        .control = Qt::black,
        .controlHover = 0x262626,
        .controlEdge = 0xC8C8C8,
        .outline = 0xC8C8C8,
        .text = 0xFFFFFF,
        .quietText = 0xE4E4E4,
        .disabledText = 0x8C8C8C,
        .accent = 0xFFE14D,
        .onAccent = Qt::black,
        .thinLine = 0x808080,
        .heavyLine = 0xFFFFFF,
        .entry = 0x8FEAFF,
        .entryWeight = QFont::Normal,
        .note = 0xF0F0F0,
        .shade = veil(0xD8C890, 15),
        .houseTint = veil(0xFFFFFF, 11),
        .sameValueTint = veil(0x2F6BFF, 42),
        .selectionTint = veil(0xFFE14D, 12),
        .tones = {{{0xFFFFFF, veil(0xFFFFFF, 17)},
                   {0x7DFFB8, veil(0x00D070, 27)},
                   {0xFFDD70, veil(0xFFB800, 25)},
                   {0x8FEAFF, veil(0x2F8BFF, 35)},
                   {0xEBD6FF, veil(0xA060FF, 35)},
                   {0xFFC0C0, veil(0xFF2030, 36)}}},
        .paints = paintsAt({44, 37, 30, 35, 36, 42, 46, 42, 42}),
        .showsPatterns = true,
    };
    return theme;
}

const Theme& paperTheme()
{
    static const Theme theme = [] {
        Theme paper = lightTheme();
        paper.window = Qt::white;
        paper.text = paper.heavyLine = Qt::black;
        paper.thinLine = 0x9A9EA6;
        // It may come out in black and white.
        paper.showsPatterns = true;
        return paper;
    }();
    return theme;
}

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.control, theme.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.disabledText);
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::PlaceholderText, theme.quietText);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

const Theme& themeOf(const QPalette& palette)
{
    // By the text, since a style sheet may give a widget a ground of its own.
    const QColor& text = palette.color(QPalette::Active, QPalette::Text);
    if (text == highContrastTheme().text)
        return highContrastTheme();
    return text.lightness() > 128 ? darkTheme() : lightTheme();
}

QColor blend(const QColor& ground, const QColor& tint)
{
    const auto mix = [&](float under, float over) {
        return under + (over - under) * tint.alphaF();
    };
    return QColor::fromRgbF(mix(ground.redF(), tint.redF()), mix(ground.greenF(), tint.greenF()),
                            mix(ground.blueF(), tint.blueF()));
}

QFont boardFont(int pixelSize, QFont::Weight weight)
{
    QFont font;
    font.setFamilies({QStringLiteral("Inter"), font.family()});
    font.setPixelSize(std::max(pixelSize, 1));
    font.setWeight(weight);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace nonet
