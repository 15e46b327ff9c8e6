#include "core/formats/text/folding.h"

#include "core/formats/text/ascii.h"
#include "core/formats/text/encoding.h"

#include <QChar>

#include <array>

namespace nonet {
namespace {

bool isAsciiByte(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

std::optional<std::string_view> foldedPunctuation(char16_t character)
{
    struct Fold {
        std::u16string_view from;
        std::string_view to;
    };
    static constexpr std::array folds{
        Fold{u"·•∙⋅‧․・･。◦○□▢☐◻◽⬜⬛■▪▫∅", "."},
        Fold{u"…⋯", "..."},
        Fold{u"‥", ".."},
        Fold{u"−ー", "-"},
        Fold{u"×✕✖хХ", "x"},
        Fold{u"∗", "*"},
        Fold{u"¦‖∣￨", "|"},
        Fold{u"─━═┄┅┈┉╌╍¯‾", "="},
        Fold{u"“”„«»", "\""},
        Fold{u"‘’‚", "'"},
        Fold{u"、،", ","},
        Fold{u"←", "<-"},
        // What makes a digit a keycap emoji.
        Fold{u"\uFE0F\u20E3", ""},
    };
    for (const Fold& fold : folds) {
        if (fold.from.find(character) != std::u16string_view::npos)
            return fold.to;
    }
    return std::nullopt;
}

/// False if the character stays as it is.
bool appendFolded(char32_t code, std::string& out)
{
    constexpr char32_t fullWidthOffset = 0xFEE0;
    constexpr std::u16string_view numerals = u"〇一二三四五六七八九";
    const QChar::Category category = QChar::category(code);
    const char16_t unit = code < 0x10000 ? static_cast<char16_t>(code) : u'\0';
    if (code >= U'！' && code <= U'～')
        out += static_cast<char>(code - fullWidthOffset);
    else if (category == QChar::Number_DecimalDigit || (code >= U'①' && code <= U'⑨'))
        out += static_cast<char>('0' + QChar::digitValue(code));
    else if (const std::size_t value = numerals.find(unit); value != ascii::npos)
        out += static_cast<char>('0' + value);
    else if (const std::optional<std::string_view> text = foldedPunctuation(unit))
        out += *text;
    else if (category == QChar::Separator_Space)
        out += ' ';
    else if (category == QChar::Punctuation_Dash)
        out += '-';
    else if (code >= U'─' && code <= U'╿')
        out += '|';
    else
        return category == QChar::Other_Format;
    return true;
}

bool skipTag(std::string_view& text)
{
    static constexpr std::array tags{"code", "pre", "quote", "b",    "i",     "u",  "tt",
                                     "p",    "br",  "span",  "font", "color", "div"};
    const char closer = text.front() == '<' ? '>' : ']';
    std::string_view rest = text.substr(1, 200);
    ascii::skip(rest, "/");
    const std::string_view name = ascii::takeWhile(rest, ascii::isLetter);
    const std::size_t end = rest.find(closer);
    // <B> and [I] are cells of a large grid.
    const bool mayBeCell = name.size() == 1 && ascii::isUpper(name.front());
    if (end == ascii::npos || mayBeCell || (end > 0 && !ascii::isOneOf(rest.front(), " =/"))
        || std::ranges::find(tags, ascii::lowered(name)) == tags.end())
        return false;
    text.remove_prefix(rest.data() - text.data() + end + 1);
    return true;
}

void skipTerminalColour(std::string_view& text)
{
    text.remove_prefix(1);
    if (ascii::skip(text, "[")) {
        ascii::takeWhile(text, [](char c) { return ascii::isDigit(c) || c == ';'; });
        text.remove_prefix(text.empty() ? 0 : 1);
    }
}

/// Folds a character, or a piece of markup.
void foldNext(std::string_view& text, std::string& out)
{
    switch (text.front()) {
    case '<':
    case '[':
        if (skipTag(text))
            return;
        break;
    case '&':
        if (ascii::skip(text, "&nbsp;") || ascii::skip(text, "&#160;")) {
            out += ' ';
            return;
        }
        if (ascii::skip(text, "&amp;")) {
            out += '&';
            return;
        }
        break;
    case '\\':
        if (text.size() > 1 && ascii::isOneOf(text[1], "_*.-+|"))
            text.remove_prefix(1);
        break;
    case '\x1B':
        skipTerminalColour(text);
        return;
    case '`':
    case '\x1A':
        text.remove_prefix(1);
        return;
    default:
        break;
    }
    foldCharacter(text, out);
}

/// Drops a mail's quoting, a code fence with its language, and a forum's caption.
std::string_view withoutLeadIn(std::string_view line)
{
    for (std::string_view rest = line;; line = rest) {
        ascii::takeWhile(rest, [](char c) { return c == ' '; });
        if (ascii::skip(rest, ">") || ascii::skip(rest, "&gt;")
            || ascii::skip(rest, "code: select all")) {
            ascii::skip(rest, " ");
        } else if (ascii::skip(rest, "```") && std::ranges::all_of(rest, ascii::isLetter)) {
            return rest.substr(rest.size());
        } else {
            return line;
        }
    }
}

} // namespace

void foldCharacter(std::string_view& text, std::string& out)
{
    if (isAsciiByte(text.front())) {
        out += text.front();
        text.remove_prefix(1);
        return;
    }
    if (const std::optional<char16_t> sign = takeGarbledSign(text)) {
        appendFolded(*sign, out);
        return;
    }
    const auto lead = static_cast<unsigned char>(text.front());
    const std::string_view bytes = text.substr(0, std::countl_one(lead));
    char32_t code = lead & (0x7F >> std::countl_one(lead));
    for (const char byte : bytes.substr(1))
        code = code << 6 | (byte & 0x3F);
    if (code > QChar::LastValidCodePoint || !appendFolded(code, out))
        out += bytes;
    text.remove_prefix(bytes.size());
}

std::string folded(std::string_view line)
{
    std::string out;
    out.reserve(line.size());
    line = withoutLeadIn(line);
    while (true) {
        out += ascii::takeWhile(line, [](char c) { return (c >= '\'' && c <= ';') || c == ' '; });
        if (line.empty())
            return out;
        foldNext(line, out);
    }
}

std::string_view unfoldedRest(std::string_view line, std::size_t length)
{
    std::string out;
    line = withoutLeadIn(line);
    // Markup that folds to nothing is passed too.
    for (std::string_view rest = line; !rest.empty(); line = rest) {
        foldNext(rest, out);
        if (out.size() > length)
            break;
    }
    return line;
}

} // namespace nonet
