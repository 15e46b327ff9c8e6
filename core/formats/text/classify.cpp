#include "core/formats/codes/codes.h"
#include "core/formats/documents/json_text.h"
#include "core/formats/documents/markup.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/cells.h"
#include "core/formats/text/folding.h"
#include "core/formats/text/line.h"
#include "core/formats/text/runs.h"
#include "core/formats/text/sdk.h"

#include <bitset>

namespace nonet {
namespace {

constexpr std::size_t longestRow = 1024;
constexpr std::string_view emptySigns = "._-*+?";
constexpr std::string_view rowSeparators = " \t|!,;:[]{}()\"'";

bool isWordByte(char c) { return ascii::isLetter(c) || static_cast<unsigned char>(c) >= 0x80; }

/// Letters that stand for values do not repeat, and do not come in words of all lengths.
bool isLetteredRow(std::string_view text)
{
    std::bitset<128> seen;
    int cells = 0;
    int repeats = 0;
    for (const char c : text) {
        if (ascii::isLetter(c) && ascii::toLower(c) != 'x') {
            repeats += seen[ascii::toLower(c)] ? 1 : 0;
            seen.set(ascii::toLower(c));
        }
        if (ascii::isAlphanumeric(c) || ascii::isOneOf(c, emptySigns))
            ++cells;
        else if (!ascii::isOneOf(c, rowSeparators) && !ascii::isOneOf(c, "<>"))
            return false;
    }
    const bool isFramed = std::ranges::count(text, '|') >= 3;
    if (isFramed && std::ranges::none_of(text, ascii::isLower))
        return true;
    if (repeats > 1 || seen['z'] || (cells < 10 && !isFramed))
        return false;
    const std::vector<std::string_view> groups = ascii::words(text, rowSeparators);
    const auto isLikeFirst = [&](std::string_view group) {
        return group.size() == groups.front().size();
    };
    return isFramed || std::ranges::all_of(groups, isLikeFirst);
}

bool isProseWord(std::string_view word)
{
    // One letter over and over may be empty cells, or a region of a map.
    const auto isLikeFirst = [&](char c) { return ascii::toLower(c) == ascii::toLower(word[0]); };
    return word.size() >= 2 && !std::ranges::all_of(word, isLikeFirst) && !isEmptyMark(word);
}

/// Where the first word, or sign that opens a remark, begins.
std::size_t findWords(std::string_view text)
{
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t start = text.size() - rest.size();
        const bool standsAlone = start == 0 || ascii::isOneOf(text[start - 1], rowSeparators);
        const bool opensRemark = rest.starts_with("//") || rest.starts_with("<-")
            || (rest.size() > 1 && rest.front() == '#' && !ascii::isDigit(rest[1])
                && !rest.starts_with("#N/A"));
        const std::string_view word = ascii::takeWhile(rest, isWordByte);
        // Forums tag pencil marks with letters: "Ab38".
        const bool isTag = word.size() <= 2 && !rest.empty() && ascii::isDigit(rest.front());
        if (standsAlone && (opensRemark || (isProseWord(word) && !isTag)))
            return start;
        rest.remove_prefix(word.empty() ? 1 : 0);
    }
    return ascii::npos;
}

/// The length of a label such as "Row 5:", if the text starts with one.
std::size_t wordLabelLength(std::string_view text)
{
    std::string_view rest = text;
    ascii::takeWhile(rest, [](char c) { return ascii::isOneOf(c, " \t\"|"); });
    ascii::takeWhile(rest, isWordByte);
    ascii::takeWhile(rest, [](char c) { return c == ' ' || c == '_'; });
    const std::size_t digits = ascii::takeWhile(rest, ascii::isDigit).size();
    const bool isLabel =
        digits >= 1 && digits <= 2 && rest.size() > 4 && ascii::isOneOf(rest.front(), ":|,;\t \"");
    return isLabel ? text.size() - rest.size() : 0;
}

bool startsWithDate(std::string_view text)
{
    std::string pattern(text.substr(0, text.find_first_of(" \t,;")));
    const auto isYearAt = [&](std::size_t at) {
        return text.substr(at, 2) == "19" || text.substr(at, 2) == "20";
    };
    std::ranges::replace_if(pattern, ascii::isDigit, '0');
    std::ranges::replace_if(
        pattern, [](char c) { return c == '.' || c == '/'; }, '-');
    return (pattern == "0000-00-00" && isYearAt(0)) || (pattern == "00-00-0000" && isYearAt(6));
}

/// "[PencilMarks]" repeats no letter, and so could pass for a row.
bool isHeading(std::string_view text)
{
    return text.size() > 3 && text.front() == '[' && text.back() == ']' && ascii::isUpper(text[1])
        && ascii::isLower(text[2]);
}

/// A chat puts the time and the sender before a message's first line, which may be a row.
void blankSender(std::string& text)
{
    const std::size_t colon = text.rfind(": ");
    if (colon == ascii::npos || colon == 0 || !isWordByte(text[colon - 1])
        || findWords(text) > colon)
        return;
    const std::string_view row = std::string_view(text).substr(colon + 2);
    const auto count = [&](std::string_view set) {
        return std::ranges::count_if(row, [&](char c) { return ascii::isOneOf(c, set); });
    };
    if (count(".0_") >= 3 && count(".0_123456789") == 9 && 9 + count(" |") == std::ssize(row))
        std::fill_n(text.begin(), colon + 2, ' ');
}

/// Cells, but for one after the first that holds a word.
bool isSpoiltRow(std::string_view text)
{
    constexpr std::size_t fewestFields = minSize;
    const auto isCell = [](std::string_view field) {
        return isEmptyMark(field) || (field.size() <= 2 && ascii::toNumber(field));
    };
    const std::vector<std::string_view> fields = ascii::words(text, rowSeparators);
    return fields.size() >= fewestFields && isCell(fields.front()) && isCell(fields.back())
        && std::ranges::count_if(fields, isCell) + 1 == std::ssize(fields);
}

LineKind rowOrProse(Line& line)
{
    blankSender(line.text);
    const std::string_view text = line.text;
    const std::string_view bare = ascii::trimmed(text);
    if (text.size() > longestRow || startsWithDate(bare) || isSimpleSudokuProgress(bare)
        || isHeading(bare))
        return LineKind::Prose;
    std::size_t start = 0;
    std::size_t words = findWords(text);
    if (words != ascii::npos && isLetteredRow(text))
        return LineKind::Row;
    if (words < wordLabelLength(text)) {
        start = wordLabelLength(text);
        words = findWords(text.substr(start));
    }
    const std::string_view cells = text.substr(start, words);
    if (words != ascii::npos) {
        if (std::ranges::count_if(cells, [](char c) { return c != ' '; }) < 4)
            return start == 0 && isSpoiltRow(text) ? LineKind::Row : LineKind::Prose;
        line.remark = start + words;
    }
    if (std::ranges::any_of(line.cells(), ascii::isAlphanumeric))
        return LineKind::Row;
    // Words after the empty cells of a spreadsheet's row, or amid dashes, are a title.
    const bool isTitle = words != ascii::npos && ascii::trimmed(cells, " \t,;|").empty();
    return isTitle ? LineKind::Prose : LineKind::Signs;
}

bool isComment(std::string_view text)
{
    return text.starts_with('#') || text.starts_with("//") || text.starts_with("% ");
}

LineKind kindOf(Line& line)
{
    const std::string_view text = ascii::trimmed(line.text);
    if (text.empty())
        return std::ranges::count(line.text, '\t') >= 3 ? LineKind::Signs : LineKind::Blank;
    if (text.starts_with("{\\rtf"))
        return LineKind::RichText;
    if (startsMarkup(text))
        return LineKind::Markup;
    if (!isDetailLine(text) && findJsonStart(text) != ascii::npos)
        return LineKind::Json;
    if (line.isCut)
        return LineKind::TooLong;
    if (text.starts_with("SAVEFILE:"))
        return LineKind::SoloSave;
    if (isDetailLine(text))
        return LineKind::Prose;
    if (std::optional<Entry> entry = readGnomeCode(ascii::trimmed(line.raw))) {
        line.puzzles.push_back({*std::move(entry), Form::Code});
        return LineKind::Puzzles;
    }
    if (isComment(text))
        return LineKind::Comment;

    LinePuzzles found = findPuzzlesInLine(line.raw, line.text);
    line.puzzles = std::move(found.puzzles);
    if (line.puzzles.empty())
        return rowOrProse(line);
    return found.couldBeRow && rowOrProse(line) != LineKind::Prose ? LineKind::Row
                                                                   : LineKind::Puzzles;
}

} // namespace

void classify(Line& line)
{
    line.text = folded(line.raw);
    line.kind = kindOf(line);
}

} // namespace nonet
