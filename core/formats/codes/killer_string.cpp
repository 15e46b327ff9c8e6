#include "core/formats/codes/codes.h"
#include "core/formats/layouts.h"
#include "core/formats/text/ascii.h"
#include "core/formats/wording.h"

#include <map>

namespace nonet {

std::optional<Entry> readKillerString(CodeWord whole, Leftovers&)
{
    std::string_view word = whole.text;
    constexpr int sumStep = 256;
    if (!ascii::skip(word, "3x3:"))
        return std::nullopt;
    const std::string flags = ascii::lowered(ascii::takeWhile(word, ascii::isLetter));
    if (!ascii::skip(word, ":k:"))
        return std::nullopt;
    if (!flags.empty() && flags != "d")
        return ReadError{
            Formats::tr("Nonet knows no option “%1” of a killer string.").arg(excerpt(flags))};
    const std::vector<std::string_view> codes = ascii::words(ascii::trimmed(word, ".,;"), ":");
    if (codes.size() != 81)
        return wrongCellCount(codes.size());

    // The cells of a cage have the same number: its sum, and its id below that.
    std::map<int, Cage> cages;
    for (int i = 0; i < 81; ++i) {
        const std::optional<int> code = ascii::toNumber(codes[i]);
        if (!code)
            return badCell({i / 9, i % 9}, codes[i], 9);
        if (*code >= sumStep) {
            cages[*code].sum = *code / sumStep;
            cages[*code].cells.push_back(toCell(i));
        }
    }
    Layout layout{.fallingDiagonal = flags == "d", .risingDiagonal = flags == "d"};
    for (auto& [code, cage] : cages)
        layout.clues.push_back(clueOf(std::move(cage)));
    std::ranges::sort(layout.clues, {}, &Clue::cells);
    Result<Puzzle, ReadError> puzzle = blankPuzzle(std::move(layout));
    return puzzle ? Entry(Record{*std::move(puzzle)}) : puzzle.error();
}

} // namespace nonet
