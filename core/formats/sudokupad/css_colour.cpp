#include "core/formats/sudokupad/css_colour.h"

#include "core/formats/text/ascii.h"

#include <QByteArray>

#include <algorithm>
#include <array>
#include <cmath>

namespace nonet::sudokupad {
namespace {

constexpr std::string_view namedColours =
    " aliceblue#f0f8ff antiquewhite#faebd7 aqua#00ffff aquamarine#7fffd4 azure#f0ffff beige#f5f5dc "
    "bisque#ffe4c4 black#000000 blanchedalmond#ffebcd blue#0000ff blueviolet#8a2be2 brown#a52a2a "
    "burlywood#deb887 cadetblue#5f9ea0 chartreuse#7fff00 chocolate#d2691e coral#ff7f50 "
    "cornflowerblue#6495ed cornsilk#fff8dc crimson#dc143c cyan#00ffff darkblue#00008b "
    "darkcyan#008b8b darkgoldenrod#b8860b darkgray#a9a9a9 darkgreen#006400 darkgrey#a9a9a9 "
    "darkkhaki#bdb76b darkmagenta#8b008b darkolivegreen#556b2f darkorange#ff8c00 "
    "darkorchid#9932cc darkred#8b0000 darksalmon#e9967a darkseagreen#8fbc8f darkslateblue#483d8b "
    "darkslategray#2f4f4f darkslategrey#2f4f4f darkturquoise#00ced1 darkviolet#9400d3 "
    "deeppink#ff1493 deepskyblue#00bfff dimgray#696969 dimgrey#696969 dodgerblue#1e90ff "
    "firebrick#b22222 floralwhite#fffaf0 forestgreen#228b22 fuchsia#ff00ff gainsboro#dcdcdc "
    "ghostwhite#f8f8ff gold#ffd700 goldenrod#daa520 gray#808080 green#008000 greenyellow#adff2f "
    "grey#808080 honeydew#f0fff0 hotpink#ff69b4 indianred#cd5c5c indigo#4b0082 ivory#fffff0 "
    "khaki#f0e68c lavender#e6e6fa lavenderblush#fff0f5 lawngreen#7cfc00 lemonchiffon#fffacd "
    "lightblue#add8e6 lightcoral#f08080 lightcyan#e0ffff lightgoldenrodyellow#fafad2 "
    "lightgray#d3d3d3 lightgreen#90ee90 lightgrey#d3d3d3 lightpink#ffb6c1 lightsalmon#ffa07a "
    "lightseagreen#20b2aa lightskyblue#87cefa lightslategray#778899 lightslategrey#778899 "
    "lightsteelblue#b0c4de lightyellow#ffffe0 lime#00ff00 limegreen#32cd32 linen#faf0e6 "
    "magenta#ff00ff maroon#800000 mediumaquamarine#66cdaa mediumblue#0000cd mediumorchid#ba55d3 "
    "mediumpurple#9370db mediumseagreen#3cb371 mediumslateblue#7b68ee mediumspringgreen#00fa9a "
    "mediumturquoise#48d1cc mediumvioletred#c71585 midnightblue#191970 mintcream#f5fffa "
    "mistyrose#ffe4e1 moccasin#ffe4b5 navajowhite#ffdead navy#000080 oldlace#fdf5e6 olive#808000 "
    "olivedrab#6b8e23 orange#ffa500 orangered#ff4500 orchid#da70d6 palegoldenrod#eee8aa "
    "palegreen#98fb98 paleturquoise#afeeee palevioletred#db7093 papayawhip#ffefd5 "
    "peachpuff#ffdab9 peru#cd853f pink#ffc0cb plum#dda0dd powderblue#b0e0e6 purple#800080 "
    "rebeccapurple#663399 red#ff0000 rosybrown#bc8f8f royalblue#4169e1 saddlebrown#8b4513 "
    "salmon#fa8072 sandybrown#f4a460 seagreen#2e8b57 seashell#fff5ee sienna#a0522d silver#c0c0c0 "
    "skyblue#87ceeb slateblue#6a5acd slategray#708090 slategrey#708090 snow#fffafa "
    "springgreen#00ff7f steelblue#4682b4 tan#d2b48c teal#008080 thistle#d8bfd8 tomato#ff6347 "
    "turquoise#40e0d0 violet#ee82ee wheat#f5deb3 white#ffffff whitesmoke#f5f5f5 yellow#ffff00 "
    "yellowgreen#9acd32 ";

/// From a share between 0 and 1.
std::uint8_t byteOf(double share)
{
    return share > 0 ? static_cast<std::uint8_t>(std::lround(255 * std::min(share, 1.))) : 0;
}

std::optional<art::Colour> fromHex(std::string_view digits)
{
    const std::size_t width = digits.size() > 4 ? 2 : 1;
    if (digits.size() < 3 || digits.size() > 8 || digits.size() % width != 0)
        return std::nullopt;
    std::array<std::uint8_t, 4> parts{0, 0, 0, 255};
    for (std::size_t i = 0; i < digits.size() / width; ++i) {
        const std::optional<int> part = ascii::toNumber(digits.substr(i * width, width), 16);
        if (!part)
            return std::nullopt;
        parts[i] = static_cast<std::uint8_t>(width == 1 ? *part * 17 : *part);
    }
    return art::Colour{parts[0], parts[1], parts[2], parts[3]};
}

/// The arguments of rgb() or hsl(), each as a share of its whole.
std::optional<std::array<double, 4>> sharesIn(std::string_view text, std::array<double, 4> wholes)
{
    const std::vector<std::string_view> words = ascii::words(text, "(), /");
    if (words.size() != 3 && words.size() != 4)
        return std::nullopt;
    std::array<double, 4> shares{0, 0, 0, 1};
    for (std::size_t i = 0; i < words.size(); ++i) {
        bool isNumber = false;
        const double number = QByteArrayView(ascii::trimmed(words[i], "%deg")).toDouble(&isNumber);
        if (!isNumber)
            return std::nullopt;
        shares[i] = number / (words[i].ends_with('%') ? 100 : wholes[i]);
    }
    return shares;
}

std::optional<art::Colour> fromRgb(std::string_view arguments)
{
    const auto shares = sharesIn(arguments, {255, 255, 255, 1});
    if (!shares)
        return std::nullopt;
    const auto [red, green, blue, alpha] = *shares;
    return art::Colour{byteOf(red), byteOf(green), byteOf(blue), byteOf(alpha)};
}

std::optional<art::Colour> fromHsl(std::string_view arguments)
{
    const auto shares = sharesIn(arguments, {360, 100, 100, 1});
    if (!shares)
        return std::nullopt;
    const double hue = (*shares)[0] - std::floor((*shares)[0]);
    const double lightness = (*shares)[2];
    const double swing = (*shares)[1] * std::min(lightness, 1 - lightness);
    const auto part = [&](int phase) {
        const double hour = std::fmod(phase + 12 * hue, 12);
        return byteOf(lightness - swing * std::max(-1., std::min({hour - 3, 9 - hour, 1.})));
    };
    return art::Colour{part(0), part(8), part(4), byteOf((*shares)[3])};
}

std::optional<art::Colour> fromName(const std::string& name)
{
    const std::size_t at = namedColours.find(' ' + name + '#');
    if (at == ascii::npos)
        return std::nullopt;
    return fromHex(namedColours.substr(at + name.size() + 2, 6));
}

} // namespace

art::Colour cssColour(std::string_view text)
{
    constexpr art::Colour grey{128, 128, 128, 255};
    const std::string lowered = ascii::lowered(ascii::trimmed(text));
    std::string_view rest = lowered;
    if (rest.empty() || rest == "none" || rest == "transparent")
        return {};
    if (ascii::skip(rest, "rgba") || ascii::skip(rest, "rgb"))
        return fromRgb(rest).value_or(grey);
    if (ascii::skip(rest, "hsla") || ascii::skip(rest, "hsl"))
        return fromHsl(rest).value_or(grey);
    ascii::skip(rest, "#");
    const std::optional<art::Colour> colour = fromHex(rest);
    return colour ? *colour : fromName(lowered).value_or(grey);
}

art::Colour faded(art::Colour colour, double opacity)
{
    colour.alpha = byteOf(colour.alpha / 255. * std::min(opacity, 1.));
    return colour;
}

} // namespace nonet::sudokupad
