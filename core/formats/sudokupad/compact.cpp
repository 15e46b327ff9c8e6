#include "core/formats/codes/codes.h"
#include "core/formats/layouts.h"
#include "core/formats/sudokupad/sudokupad.h"
#include "core/formats/text/ascii.h"
#include "core/formats/wording.h"
#include "core/model/named_layouts.h"

namespace nonet::sudokupad {
namespace {

/// It ends at a single star; two stand for one.
std::string takeStarredText(std::string_view& id)
{
    std::string text;
    while (true) {
        text += ascii::takeWhile(id, [](char c) { return !ascii::isOneOf(c, "*<>\"]?"); });
        if (!ascii::skip(id, "**"))
            break;
        text += '*';
    }
    ascii::skip(id, "*");
    // The bracket of a link in Markdown.
    if (!ascii::contains(text, "("))
        text.erase(std::min(text.find(')'), text.size()));
    return std::string(ascii::trimmed(text));
}

} // namespace

/// Packed givens and perhaps a star, then a letter for each further rule, the title and the author.
Entry readCompactClassic(std::string_view id)
{
    const Result<Puzzle, ReadError> classic = takePackedGivens(id);
    if (!classic)
        return classic.error();
    Layout layout;
    Details details;
    while (!id.empty() && (ascii::isAlphanumeric(id.front()) || id.front() == '*')) {
        const char option = id.front();
        id.remove_prefix(1);
        if (option == 'x')
            layout.fallingDiagonal = layout.risingDiagonal = true;
        else if (option == 'w')
            layout.extraHouses = windokuWindows();
        else if (option == 't' || option == 'a')
            (option == 't' ? details.title : details.author) = takeStarredText(id);
        else if (option != '*')
            return unsupportedRule(Formats::tr("SudokuPad’s option “%1”").arg(QLatin1Char(option)));
    }
    return Record{{blankPuzzle(layout)->shape, classic->givens}, details};
}

} // namespace nonet::sudokupad
