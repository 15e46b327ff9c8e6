#include "core/formats/layouts.h"
#include "core/formats/maps.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/special_grids.h"

namespace nonet {
namespace {

/// The numbers of a line. "r2c3" gives 2 and 3, and so does "B3".
std::vector<int> numbersOfCageLine(std::string_view text)
{
    const bool hasRowsAndColumns = std::ranges::count(ascii::lowered(text), 'r') > 0;
    std::vector<int> numbers;
    while (!text.empty()) {
        ascii::takeWhile(text, std::not_fn(ascii::isAlphanumeric));
        const std::string_view letters = ascii::takeWhile(text, ascii::isLetter);
        const std::string_view digits = ascii::takeWhile(text, ascii::isDigit);
        const std::string word = ascii::lowered(letters);
        if (digits.size() > 3
            || (word.size() > 1 && word != "cage" && word != "sum" && word != "cells"))
            return {};
        if (letters.size() == 1 && !digits.empty() && !hasRowsAndColumns)
            numbers.push_back(ascii::toLower(letters.front()) - 'a' + 1);
        if (!digits.empty())
            numbers.push_back(*ascii::toNumber(digits));
    }
    return numbers;
}

/// One way to write a cage. Only one can cover the grid with sums that come to its total.
struct CageNotation {
    enum Cells : std::uint8_t { RowAndColumn, TwoDigits, Index };
    Cells cells = RowAndColumn;
    bool isSumFirst = true;
    /// The number of cells follows the sum.
    bool hasCount = false;
    int base = 0;

    std::optional<Cage> cageOf(std::span<const int> numbers, int side) const
    {
        Cage cage{isSumFirst ? numbers.front() : numbers.back()};
        numbers = isSumFirst ? numbers.subspan(1) : numbers.first(numbers.size() - 1);
        const int count = numbers.front();
        numbers = numbers.subspan(hasCount ? 1 : 0);
        const std::size_t step = cells == RowAndColumn ? 2 : 1;
        for (; numbers.size() >= step; numbers = numbers.subspan(step)) {
            const std::optional<Cell> cell = cellOfSquare(locationOf(numbers, side), side);
            if (!cell)
                return std::nullopt;
            cage.cells.push_back(*cell);
        }
        const bool isWhole = numbers.empty() && (!hasCount || count == std::ssize(cage.cells));
        return isWhole && !cage.cells.empty() ? std::optional(cage) : std::nullopt;
    }

    Location locationOf(std::span<const int> numbers, int side) const
    {
        if (cells == RowAndColumn)
            return {numbers[0] - base, numbers[1] - base};
        if (cells == TwoDigits)
            return {numbers[0] / 10 - base, numbers[0] % 10 - base};
        return {(numbers[0] - base) / side, (numbers[0] - base) % side};
    }

    MaybeCages cagesOf(std::span<const std::vector<int>> lines, int side) const
    {
        std::vector<Cage> cages;
        CellSet covered;
        for (const std::vector<int>& numbers : lines) {
            const std::optional<Cage> cage = cageOf(numbers, side);
            if (!cage || covered.intersects(CellSet(cage->cells)))
                return std::nullopt;
            covered |= CellSet(cage->cells);
            cages.push_back(*cage);
        }
        return covered.count() == side * side ? MaybeCages(cages) : std::nullopt;
    }
};

std::optional<Layout> layoutOfCageLines(std::span<const std::vector<int>> lines, bool isSumFirst,
                                        int total)
{
    const auto* const side = std::ranges::find(classicSizes, total, totalOfSums);
    if (side == classicSizes.end())
        return std::nullopt;
    for (const auto cells :
         {CageNotation::RowAndColumn, CageNotation::TwoDigits, CageNotation::Index}) {
        for (const int variant : {0, 1, 2, 3}) {
            const CageNotation notation{cells, isSumFirst, variant >= 2, variant % 2};
            if (MaybeCages cages = notation.cagesOf(lines, *side))
                return Layout{.size = *side, .clues = cluesOf(*std::move(cages))};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<GridReading> readCageList(LineWindow& window, std::size_t start)
{
    constexpr std::size_t longestCageLine = 200;
    std::vector<std::vector<int>> lines;
    std::array<int, 2> totals{};
    std::size_t widestLine = 0;
    std::size_t narrowestLine = longestCageLine;
    for (std::size_t index = start;; ++index) {
        const Line* line = window.at(index);
        if (!line || (line->kind != LineKind::Row && line->kind != LineKind::Prose)
            || line->text.size() > longestCageLine || !line->puzzles.empty()
            || ascii::contains(line->text, "."))
            break;
        const std::vector<int>& numbers = lines.emplace_back(numbersOfCageLine(line->text));
        widestLine = std::max(widestLine, numbers.size());
        narrowestLine = std::min(narrowestLine, numbers.size());
        // Many lines that are all alike are a table or a grid.
        if (narrowestLine < 2
            || (lines.size() > 20 && widestLine == narrowestLine && widestLine > 9))
            break;
        totals = {totals[0] + numbers.front(), totals[1] + numbers.back()};
        for (const int end : {0, 1}) {
            if (std::optional<Layout> layout = layoutOfCageLines(lines, end == 0, totals[end]))
                return GridReading{{foundRules(*std::move(layout))}, index + 1};
        }
    }
    return std::nullopt;
}

} // namespace nonet
