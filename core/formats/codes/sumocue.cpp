#include "core/formats/codes/codes.h"
#include "core/formats/layouts.h"
#include "core/formats/text/ascii.h"

namespace nonet {
namespace {

/// "=12" starts a cage with that sum, "+4" joins the cage of cell 4, and "J2" adds a region.
struct SumoCell {
    bool startsCage = false;
    int number = 0;
    std::optional<int> region;
};

std::optional<SumoCell> takeSumoCell(std::string_view& text)
{
    const bool startsCage = text.front() == '=';
    text.remove_prefix(1);
    const std::optional<int> number = ascii::toNumber(ascii::takeWhile(text, ascii::isDigit));
    if (!number)
        return std::nullopt;
    SumoCell cell{startsCage, *number};
    if (ascii::skip(text, "j"))
        cell.region = ascii::toNumber(ascii::takeWhile(text, ascii::isDigit)).value_or(-1);
    return cell;
}

Entry recordOfSumoCells(const std::vector<SumoCell>& cells, int side)
{
    Layout layout{.size = side};
    std::vector<Cage> cages(cells.size());
    for (int i = 0; i < std::ssize(cells); ++i) {
        const int first = cells[i].startsCage ? i : cells[i].number;
        if (first >= std::ssize(cells) || !cells[first].startsCage)
            return damaged("SumoCue", '+' + std::to_string(first));
        cages[first].sum = cells[first].number;
        cages[first].cells.push_back(toCell(i));
        if (cells[i].region)
            layout.regions.push_back(*cells[i].region);
    }
    if (std::ranges::count(layout.regions, 0) == 0)
        std::ranges::for_each(layout.regions, [](int& region) { --region; });
    Grid givens(side * side);
    for (const Cage& cage : cages) {
        if (cage.cells.size() > 1 || cage.sum > side)
            layout.clues.push_back(clueOf(cage));
        else if (!cage.cells.empty())
            givens[cage.cells.front()] = static_cast<Digit>(cage.sum);
    }
    const Result<Puzzle, ReadError> blank = blankPuzzle(std::move(layout));
    return blank ? Entry(Record{{blank->shape, givens}}) : blank.error();
}

} // namespace

std::optional<Entry> readSumoCue(CodeWord code, Leftovers& leftovers)
{
    std::string_view word = code.text;
    const std::string_view whole = word;
    if (!ascii::skip(word, "sumocuev1"))
        return std::nullopt;
    if (!ascii::takeWhile(word, ascii::isLetter).empty())
        leftovers.add(Leftover::Text, Leftover::Rule, whole.substr(0, whole.size() - word.size()));
    std::vector<SumoCell> cells;
    for (word = ascii::trimmed(word, ".,;"); !word.empty();) {
        const std::string_view rest = word;
        const auto cell = ascii::isOneOf(word.front(), "=+") ? takeSumoCell(word) : std::nullopt;
        if (!cell)
            return damaged("SumoCue", rest);
        cells.push_back(*cell);
    }
    const int side = sideOf(cells.size()).value_or(0);
    if (side < minSize)
        return wrongCellCount(cells.size());
    return side > maxSize ? Entry(sideTooLarge(side)) : recordOfSumoCells(cells, side);
}

} // namespace nonet
