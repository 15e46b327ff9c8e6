// What the text reader makes of lines that hold no puzzle.

#include "core/formats/faults.h"
#include "core/formats/layouts.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/remarks.h"
#include "core/formats/text/runs.h"
#include "core/formats/text/sdk.h"
#include "core/formats/text/text_reader.h"
#include "core/formats/wording.h"

namespace nonet {
namespace {

/// "Difficulty: Easy", "SER = 6.8", "Hard ones:"
bool isCaption(std::string_view text)
{
    return text.find_first_of(":=") != ascii::npos && !ascii::contains(text, "://")
        && !ascii::isDigit(text.front()) && text.front() != '.';
}

std::string titleFrom(std::string_view raw)
{
    constexpr std::size_t longestTitle = 80;
    const std::string_view title = ascii::trimmed(raw, " \t,;\"*#");
    const bool isTitle = title.size() <= longestTitle
        && title.find_first_of(":=?,;\t[<`") == ascii::npos && !title.starts_with('>')
        && !title.ends_with('.');
    return std::string(isTitle ? title : "");
}

/// People pass on the best known short links without their scheme.
std::size_t linkStartIn(std::string_view text)
{
    return std::min(text.find("://"), text.find("tinyurl.com/"));
}

ReadError faultOfWords(const Line& line, bool isCells)
{
    // No service makes a short link this long.
    constexpr std::size_t longestShortLink = 100;
    const std::string_view text = ascii::trimmed(line.text);
    if (isCells && text.size() != plainCellCount)
        return wrongCellCount(text.size());
    const std::size_t link = linkStartIn(text);
    if (link == ascii::npos)
        return {Formats::tr("This is not a puzzle: “%1”.").arg(excerpt(line.raw))};
    if (std::min(text.find(' ', link), text.size()) - link <= longestShortLink)
        return linkWithoutPuzzle();
    return {Formats::tr("Nonet cannot read a puzzle from this link. Open it in a browser and copy "
                        "the puzzle from there.")};
}

} // namespace

void TextReader::takeWords(const Line& line)
{
    const std::string_view text = ascii::trimmed(line.text);
    const bool isSigns = line.kind == LineKind::Signs;
    const bool isCells = !text.empty() && line.kind != LineKind::Prose
        && std::ranges::all_of(text, isRunCharacter) && (!isSigns || text.front() == '.');
    const ReadError fault{faultOfWords(line, isCells).cause, line.number};
    const bool isInList =
        after_ == After::ListedPuzzle || (after_ == After::TitledPuzzle && isCells);

    if (readDetailLine(line.raw, details_)) {
        hasDetails_ = true;
        after_ = After::Words;
        if (!text.starts_with("Author: "))
            noteRemark(std::string_view(line.raw).substr(line.raw.find(' ')), leftovers_);
    } else if (isSigns && !isCells) {
        noteSigns(text, leftovers_);
        after_ = After::Nothing;
    } else if (takeHeading(text)) {
        after_ = After::Words;
    } else if (isInList && !isCaption(text) && !(isSigns && hasWords_)) {
        add({fault}, line.number);
    } else {
        if (!suspicion_ && ((isCells && text.size() > 2) || linkStartIn(text) != ascii::npos))
            suspicion_ = Found{fault};
        // Only a line that stands alone is a title.
        gridDetails_.title = after_ == After::Words ? "" : titleFrom(line.raw);
        after_ = After::Words;
        hasWords_ = true;
        noteRemark(line.raw, leftovers_);
    }
    window_.drop(1);
}

/// A row of dots in a log is no empty board. It counts as one only where the size is a usual one
/// and the text is a bare list, or where the text has nothing else.
bool TextReader::takeProgressDots(const Line& line)
{
    const std::size_t start = line.text.find("................");
    if (line.puzzles.size() != 1 || start == ascii::npos)
        return false;
    const std::string_view text = line.text;
    const std::size_t end = std::min(text.find_first_not_of('.', start), text.size());
    const std::size_t count = end - start;
    const Entry& entry = line.puzzles.front().entry;
    const auto isLong = [](std::string_view word) { return word.size() >= 16; };
    if (count == 16 || count == plainCellCount || (start > 0 && ascii::isDigit(text[start - 1]))
        || (end < text.size() && (ascii::isDigit(text[end]) || text[end] == '+'))
        || std::ranges::count_if(ascii::words(text), isLong) > 1
        || (entry && filledCount(entry->puzzle.givens) > 0))
        return false;
    const bool isUsual = std::ranges::count(classicSizes, sideOf(count).value_or(0)) > 0
        || (count + 2 >= plainCellCount && count <= plainCellCount + 2);
    if (isUsual && !hasWords_ && start == 0)
        return false;
    if (!suspicion_ || entry)
        suspicion_ = Found{entry ? entry : ReadError{entry.error().cause, line.number}, Form::Line,
                           line.number};
    after_ = After::Nothing;
    window_.drop(1);
    return true;
}

bool TextReader::takeHeading(std::string_view text)
{
    if (std::optional<PuzzleTable> table = PuzzleTable::ofHeader(text)) {
        table_ = table;
        tableHasRows_ = false;
        return true;
    }
    const std::string name = ascii::lowered(text.substr(0, 32));
    if (!name.starts_with('[') || !name.ends_with(']')
        || (section_ == Section::None && name != "[puzzle]"))
        return false;
    if (name == "[puzzle]")
        section_ = Section::Puzzle;
    else if (name == "[state]")
        section_ = Section::State;
    else
        section_ = name == "[pencilmarks]" ? Section::PencilMarks : Section::Other;
    if (section_ == Section::Other && !name.starts_with("[colo"))
        leftovers_.add(Leftover::Text, Leftover::Remark, text);
    return true;
}

void TextReader::takeComment(std::string_view raw)
{
    hasWords_ = true;
    const bool isHeader = readSdkHeader(raw, gridDetails_);
    if (!isHeader && raw.starts_with("# ") && after_ != After::Words)
        gridDetails_.title = titleFrom(raw);
    if (!isHeader || !raw.starts_with("#A"))
        noteRemark(raw.substr(isHeader ? 2 : 0), leftovers_);
}

} // namespace nonet
