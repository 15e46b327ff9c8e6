#include "core/formats/text/encoding.h"

#include "core/formats/text/ascii.h"

#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <map>

namespace nonet {
namespace {

std::string fromWindows1252(std::string_view bytes)
{
    std::string text;
    icu::UnicodeString(bytes.data(), static_cast<int>(bytes.size()), "windows-1252")
        .toUTF8String(text);
    return text;
}

using GarbledSigns = std::map<std::string, char16_t, std::less<>>;

GarbledSigns listGarbledSigns()
{
    constexpr std::u16string_view wide = u"０１２３４５６７８９．，＊＿－−＋｜・·　│─┃━┼□";
    constexpr std::u16string_view boxes = u"│─┌┐└┘├┤┬┴┼║═╔╗╚╝╠╣╦╩╬╟╢╤╧╪╫";
    GarbledSigns signs;
    for (const auto& [codePage, meant] :
         {std::pair("Shift_JIS", wide), std::pair("GBK", wide), std::pair("IBM437", boxes)}) {
        for (const char16_t sign : meant) {
            std::array<char, 8> bytes{};
            icu::UnicodeString(sign).extract(0, 1, bytes.data(), bytes.size(), codePage);
            signs.emplace(fromWindows1252(bytes.data()), sign);
        }
    }
    // These are signs in their own right.
    signs.erase("×");
    signs.erase("»");
    return signs;
}

} // namespace

std::optional<QStringConverter::Encoding> unicodeFormOf(std::string_view head)
{
    if (const auto marked = QStringConverter::encodingForData(head))
        return marked;
    // The detector judges by the first few characters, so it is shown cells rather than a frame.
    const std::size_t start = std::min(head.find_first_of("123456789"), head.size()) / 4 * 4;
    head = head.substr(start + 16 <= head.size() ? start : 0, 1024);
    if (!ascii::contains(head, {"\0", 1}))
        return std::nullopt;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), head.data(), static_cast<int>(head.size()), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    if (!match || ucsdet_getConfidence(match, &status) < 50)
        return std::nullopt;
    const std::string_view name = ucsdet_getName(match, &status);
    return name.starts_with("UTF-16") || name.starts_with("UTF-32")
        ? QStringConverter::encodingForName(name.data())
        : std::nullopt;
}

std::string asUtf8(std::string_view bytes)
{
    return QByteArrayView(bytes).isValidUtf8() ? std::string(bytes) : fromWindows1252(bytes);
}

std::optional<char16_t> takeGarbledSign(std::string_view& text)
{
    static const GarbledSigns signs = listGarbledSigns();
    constexpr std::size_t longest = 6;
    for (std::size_t length = std::min(longest, text.size()); length >= 2; --length) {
        if (const auto found = signs.find(text.substr(0, length)); found != signs.end()) {
            text.remove_prefix(length);
            return found->second;
        }
    }
    return std::nullopt;
}

} // namespace nonet
