#include "core/formats/progress.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/cells.h"
#include "core/formats/text/sheets.h"
#include "core/formats/text/special_grids.h"
#include "core/formats/uniqueness.h"
#include "core/formats/unstated.h"

#include <set>

namespace nonet {
namespace {

using Symbols = std::vector<std::string_view>;

/// Digits in any other order are a full row.
bool isAlphabet(const Symbols& symbols)
{
    const auto isSymbol = [](std::string_view text) {
        return ascii::toNumber(text) || (text.size() == 1 && ascii::isLetter(text.front()));
    };
    const auto rank = [](std::string_view text) { return std::pair(text.size(), text); };
    const auto isLetter = [](std::string_view text) { return ascii::isLetter(text.front()); };
    return Shape::classic(static_cast<int>(symbols.size()))
        && std::ranges::all_of(symbols, isSymbol)
        && std::set(symbols.begin(), symbols.end()).size() == symbols.size()
        && (std::ranges::is_sorted(symbols, {}, rank) || std::ranges::all_of(symbols, isLetter));
}

/// Empty unless every cell is a symbol or the one sign for an empty cell.
std::optional<Grid> givensBy(const Symbols& symbols, const Sheet& sheet)
{
    Grid givens(sheet.side * sheet.side);
    std::set<std::string_view> others;
    for (int i = 0; i < givens.size(); ++i) {
        const auto found = std::ranges::find(symbols, sheet.cells[i]);
        if (found == symbols.end())
            others.insert(sheet.cells[i]);
        else
            givens[toCell(i)] = static_cast<Digit>(found - symbols.begin() + 1);
    }
    const auto firsts = std::ranges::count(givens, 1);
    // Numbers for the columns may start at 0 as well.
    const bool isRuler = firsts > sheet.side || (firsts == 0 && symbols.front() == "0");
    const bool isBlank = others.size() == 1
        && (isEmptyMark(*others.begin()) || givens.size() - filledCount(givens) > sheet.side);
    return std::ssize(symbols) == sheet.side && isBlank && !isRuler && filledCount(givens) > 0
        ? std::optional(givens)
        : std::nullopt;
}

bool isStarred(std::string_view cell) { return cell.size() == 2; }

bool hasStars(const std::vector<Sheet>& sheets)
{
    const Sheet& sheet = sheets.front();
    const auto isStray = [](std::string_view cell) { return cell == "*" || cell == "+"; };
    const auto isBlank = [](std::string_view cell) { return cell == "0" || isEmptyMark(cell); };
    return sheets.size() == 1 && Shape::classic(sheet.side)
        && std::ranges::any_of(sheet.cells, isStarred) && std::ranges::none_of(sheet.cells, isStray)
        && (sheet.side == 9 || std::ranges::any_of(sheet.cells, isBlank));
}

/// The stars mark a player's entries, unless only another reading has a single solution.
Found splitByStars(const Puzzle& all, const Sheet& sheet)
{
    Puzzle plain = all;
    Puzzle starred = all;
    for (const Cell cell : all.shape->cells())
        (isStarred(sheet.cells[indexOf(cell)]) ? plain : starred).givens[cell] = noDigit;
    for (const Puzzle& puzzle : {plain, starred, all}) {
        if (hasOneSolution(puzzle))
            return {withProgress(puzzle, startingBoard(all)), Form::Drawing};
    }
    Found found{withProgress(plain, startingBoard(all)), Form::Drawing};
    found.leftovers.add(Leftover::Marks, Leftover::Rule,
                        *std::ranges::find_if(sheet.cells, isStarred));
    return found;
}

} // namespace

std::optional<GridReading> readGridUnderAlphabet(LineWindow& window, std::size_t start)
{
    const Line& line = *window.at(start);
    // "Symbols: …"
    const std::string_view text = std::string_view(line.text).substr(line.text.rfind(':') + 1);
    for (const Cut cut : {Cut::Words, Cut::Characters}) {
        const Symbols symbols = cutRow(text, cut);
        if (!isAlphabet(symbols) || (line.kind == LineKind::Prose && !window.hasArrived(start + 1)))
            continue;
        std::optional<Grid> givens;
        const auto reading = findSheets(window, start + 1, plainCuts, [&](const auto& sheets) {
            givens = sheets.size() == 1 ? givensBy(symbols, sheets.front()) : std::nullopt;
            return givens.has_value();
        });
        // If the rows go on, the line was the first of them.
        if (!reading || (window.at(reading->end) && window.at(reading->end)->kind == LineKind::Row))
            continue;
        Found found{Record{{Shape::classic(reading->sheets.front().side), *givens}}, Form::Drawing};
        fitBoxes(found);
        return GridReading{{std::move(found)}, reading->end};
    }
    return std::nullopt;
}

std::optional<GridReading> readStarredGrid(LineWindow& window, std::size_t start)
{
    static constexpr std::array cuts{Cut::MarkThenDigit, Cut::DigitThenMark};
    const Line& line = *window.at(start);
    if (line.kind == LineKind::Prose || (!line.puzzles.empty() && line.puzzles.front().entry))
        return std::nullopt;
    const std::optional<SheetReading> reading = findSheets(window, start, cuts, hasStars);
    if (!reading)
        return std::nullopt;
    const Sheet& sheet = reading->sheets.front();
    Sheet bare = sheet;
    for (std::string& cell : bare.cells)
        cell = std::string(ascii::trimmed(cell, "*+"));
    const Found all = readSheet(bare, {.size = sheet.side});
    if (!all.entry)
        return std::nullopt;
    return GridReading{{splitByStars(all.entry->puzzle, sheet)}, reading->end};
}

} // namespace nonet
