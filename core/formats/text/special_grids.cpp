#include "core/formats/text/special_grids.h"

#include "core/formats/text/ascii.h"
#include "core/formats/text/sheets.h"

namespace nonet {
namespace {

/// "9 9", "6 3 2"
bool isSizeLine(const Line& line)
{
    if (line.kind != LineKind::Row)
        return false;
    const std::vector<std::string_view> words = ascii::words(line.text, " \t,;x");
    const auto isShort = [](std::string_view word) { return word.size() <= 2; };
    return words.size() < minSize && std::ranges::all_of(words, isShort)
        && cutRow(line.text, Cut::Fields).size() < minSize && !ascii::contains(line.text, "|");
}

/// Rows of letters come in groups of one length. This spares ordinary text a closer look.
bool isSentence(const Line& line)
{
    const std::string_view text = std::string_view(line.text).substr(line.text.rfind(':') + 1);
    if (line.kind != LineKind::Prose || text.find_first_of("0123456789") != ascii::npos)
        return false;
    const std::vector<std::string_view> words = ascii::words(text, " \t|");
    const auto [shortest, longest] =
        std::ranges::minmax_element(words, {}, &std::string_view::size);
    return words.empty() || (shortest->size() != longest->size() && longest->size() < 16);
}

/// Nine digits or dots, and no digit twice running. A full first row may be an alphabet.
bool isPlainRow(std::string_view text, bool isFirst)
{
    int count = 0;
    bool hasGap = false;
    char previous = '.';
    for (const char c : text) {
        if (c == ' ' || c == '|' || c == ',')
            continue;
        const bool isGap = c == '.' || c == '0';
        if (!isGap && (!ascii::isDigit(c) || c == previous))
            return false;
        hasGap |= isGap;
        previous = c;
        ++count;
    }
    return count == 9 && (hasGap || !isFirst);
}

/// This spares the grids of a long list a closer look.
bool isPlainGrid(LineWindow& window, std::size_t index)
{
    for (int rows = 0; rows < 9; ++index) {
        const Line* line = window.at(index);
        if (line && isPlainRow(line->text, rows == 0))
            ++rows;
        else if (!line || line->kind != LineKind::Signs || !ascii::contains(line->text, "--"))
            return false;
    }
    return true;
}

std::size_t pastSizeLines(LineWindow& window)
{
    constexpr std::size_t most = 4;
    std::size_t index = 0;
    while (index < most && window.at(index)
           && (isSizeLine(*window.at(index)) || window.at(index)->kind == LineKind::Blank))
        ++index;
    return index;
}

} // namespace

std::optional<GridReading> readSpecialGrid(LineWindow& window)
{
    const std::size_t start = pastSizeLines(window);
    const Line* line = window.at(start);
    if (!line || line->kind < LineKind::Signs || line->kind > LineKind::Puzzles
        || isSentence(*line))
        return std::nullopt;
    if (line->kind == LineKind::Puzzles)
        return readMaps(window, start);
    if (isPlainGrid(window, start))
        return readWalls(window, start);
    for (const auto read : {readWalls, readPackedSamurai, readMaps, readCageList,
                            readGridUnderAlphabet, readStarredGrid}) {
        if (std::optional<GridReading> reading = read(window, start))
            return reading;
    }
    return std::nullopt;
}

} // namespace nonet
