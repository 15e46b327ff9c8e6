#include "core/formats/one_line.h"

#include "core/formats/layouts.h"
#include "core/formats/text/ascii.h"
#include "core/formats/wording.h"
#include "core/model/named_layouts.h"
#include "core/model/symbols.h"
#include "core/rules/rule.h"

namespace nonet {
namespace {

template <class Range, class Spell>
std::string joined(const Range& range, char separator, Spell spell)
{
    std::string text;
    for (const auto& each : range)
        text += spell(each) + separator;
    text.pop_back();
    return text;
}

std::string cellListText(const std::vector<Cell>& cells)
{
    return joined(cells, '.', [](Cell cell) { return std::to_string(indexOf(cell)); });
}

/// Clues of one rule follow each other, and share a clause.
std::string clueClauses(std::span<const Clue> clues)
{
    std::string text;
    const ClueKind* kind = nullptr;
    for (const Clue& clue : clues) {
        if (std::exchange(kind, clue.kind) == clue.kind)
            text += '/';
        else
            text += '+' + std::string(kind->id) + (clue.cells.empty() ? "" : "=");
        if (!clue.numbers.empty())
            text +=
                joined(clue.numbers, '.', [](int number) { return std::to_string(number); }) + ':';
        if (!clue.cells.empty())
            text += cellListText(clue.cells);
    }
    return text;
}

std::string boardClauses(const Shape& shape)
{
    const Layout& layout = shape.layout();
    std::string text;
    if (layout.size == 9 && layout.grids == samuraiGrids()) {
        text += "+samurai";
    } else if (layout.grids.size() > 1) {
        text += "+size=" + std::to_string(layout.size)
            + "+grids=" + joined(layout.grids, '/', [](Location corner) {
                    return std::to_string(corner.row) + '.' + std::to_string(corner.column);
                });
    }
    if (layout.fallingDiagonal && layout.risingDiagonal)
        text += "+diagonals";
    else if (layout.fallingDiagonal || layout.risingDiagonal)
        text += layout.fallingDiagonal ? "+falling" : "+rising";
    if (!layout.regions.empty())
        text += "+regions=";
    for (const int region : layout.regions)
        text += symbolOf(static_cast<Digit>(region + 1));
    if (layout.size == 9 && layout.extraHouses == windokuWindows())
        text += "+windoku";
    else if (!layout.extraHouses.empty())
        text += "+houses=" + joined(layout.extraHouses, '/', cellListText);
    if (!shape.cages().empty()) {
        text += "+cages=" + joined(shape.cages(), '/', [](const Cage& cage) {
                    return std::to_string(cage.sum) + ':' + cellListText(cage.cells);
                });
    }
    return text + clueClauses(shape.cluesBesideCages());
}

/// Gathers the clauses of a one-line puzzle, which add up. What is not well formed, or contradicts
/// an earlier clause, makes it `damaged`.
struct Clauses {
    Layout layout;
    std::vector<Digits> allowed;
    bool hasGrids = false;
    bool damaged = false;

    /// False for an unknown name.
    bool take(std::string_view name, std::string_view value)
    {
        if (name == "diagonals" || name == "falling" || name == "rising") {
            layout.fallingDiagonal |= name != "rising";
            layout.risingDiagonal |= name != "falling";
            damaged |= !value.empty();
        } else if (name == "samurai") {
            layout.size = 9;
            addGrids(samuraiGrids());
            damaged |= !value.empty();
        } else if (name == "windoku") {
            addNew(layout.extraHouses, windokuWindows());
            damaged |= !value.empty();
        } else if (name == "size") {
            layout.size = number(value);
        } else if (name == "grids") {
            addGrids(list(value, '/', &Clauses::corner));
        } else if (name == "regions") {
            setRegions(value);
        } else if (name == "houses") {
            addNew(layout.extraHouses, list(value, '/', &Clauses::cells));
        } else if (name == "cages") {
            damaged |= !ascii::contains(value, ":");
            addClues(cageKind, value);
        } else if (name == "allowed") {
            narrowAllowed(list(value, '.', &Clauses::digits));
        } else if (const Rule* rule = findRule(name)) {
            addClues(rule->kind, value);
        } else {
            return false;
        }
        return true;
    }

private:
    /// What an earlier clause has said is not said again.
    template <class Item>
    static void addNew(std::vector<Item>& items, const std::vector<Item>& more)
    {
        const std::vector<Item> earlier = items;
        std::ranges::copy_if(more, std::back_inserter(items), [&](const Item& item) {
            return std::ranges::find(earlier, item) == earlier.end();
        });
    }

    void addGrids(const std::vector<Location>& corners)
    {
        if (!std::exchange(hasGrids, true))
            layout.grids.clear();
        addNew(layout.grids, corners);
    }

    void setRegions(std::string_view symbols)
    {
        std::vector<int> regions;
        for (const char symbol : symbols)
            regions.push_back(digit(symbol) - 1);
        damaged |= regions.empty() || (!layout.regions.empty() && layout.regions != regions);
        layout.regions = std::move(regions);
    }

    void narrowAllowed(std::vector<Digits> more)
    {
        damaged |= !allowed.empty() && allowed.size() != more.size();
        for (std::size_t i = 0; i < allowed.size() && !damaged; ++i)
            more[i] = more[i] & allowed[i];
        allowed = std::move(more);
    }

    template <class Item>
    std::vector<Item> list(std::string_view text, char separator,
                           Item (Clauses::*read)(std::string_view))
    {
        std::vector<Item> items;
        for (const std::string_view part : ascii::split(text, separator))
            items.push_back((this->*read)(part));
        return items;
    }

    int number(std::string_view text)
    {
        const int value = ascii::toNumber(text).value_or(maxCells);
        damaged |= value >= maxCells;
        return damaged ? 0 : value;
    }

    Digit digit(char symbol)
    {
        const Digit value = digitOf(symbol).value_or(noDigit);
        damaged |= value == noDigit;
        return damaged ? 1 : value;
    }

    Digits digits(std::string_view text)
    {
        Digits set;
        for (const char symbol : text == "0" ? "" : text)
            set.add(digit(symbol));
        damaged |= text.empty();
        return set;
    }

    Cell cell(std::string_view text) { return toCell(number(text)); }
    std::vector<Cell> cells(std::string_view text) { return list(text, '.', &Clauses::cell); }

    Location corner(std::string_view text)
    {
        const std::vector<int> numbers = list(text, '.', &Clauses::number);
        damaged |= numbers.size() != 2;
        return {numbers.front(), numbers.back()};
    }

    int clueNumber(std::string_view text)
    {
        const std::optional<int> value = ascii::toNumber(text);
        damaged |= !value;
        return value.value_or(0);
    }

    void addClues(const ClueKind& kind, std::string_view text)
    {
        if (text.empty()) {
            layout.clues.push_back({&kind});
            return;
        }
        for (const std::string_view each : ascii::split(text, '/')) {
            const std::vector<std::string_view> parts = ascii::split(each, ':');
            damaged |= parts.size() > 2;
            Clue& clue = layout.clues.emplace_back(Clue{&kind, cells(parts.back())});
            if (parts.size() > 1)
                clue.numbers = list(parts.front(), '.', &Clauses::clueNumber);
        }
    }
};

} // namespace

std::string toOneLine(const Puzzle& puzzle)
{
    std::string text = toLine(puzzle.givens);
    if (!puzzle.shape->isClassic())
        text += boardClauses(*puzzle.shape);
    if (!puzzle.allowed.empty()) {
        text += "+allowed=" + joined(puzzle.allowed, '.', [](Digits digits) {
                    return digits.empty() ? "0" : symbolsOf(digits);
                });
    }
    return text;
}

Result<Puzzle, ReadError> fromOneLine(std::string_view word)
{
    const std::vector<std::string_view> parts = ascii::split(word, '+');
    const std::string_view cells = parts.front();
    Clauses clauses{.layout = {.size = sideOf(cells.size()).value_or(0)}};
    for (std::string_view clause : std::span(parts).subspan(1)) {
        const std::string name = ascii::lowered(
            ascii::takeWhile(clause, [](char c) { return ascii::isLetter(c) || c == '-'; }));
        clauses.damaged = !clause.empty() && !ascii::skip(clause, "=");
        if (!clauses.take(name, clause))
            return ReadError{Formats::tr("Nonet knows no clause “+%1”.").arg(excerpt(name))};
        if (clauses.damaged)
            return ReadError{Formats::tr("The part after “+%1” is damaged.").arg(excerpt(name))};
    }
    if (clauses.layout.size == 0)
        return wrongCellCount(cells.size());
    Result<Puzzle, ReadError> puzzle = blankPuzzle(std::move(clauses.layout));
    if (!puzzle)
        return puzzle;

    const Shape& shape = *puzzle->shape;
    if (std::ssize(cells) != shape.cellCount())
        return wrongCellCount(cells.size(), shape.cellCount());
    for (const Cell cell : shape.cells()) {
        const std::string_view symbol = cells.substr(indexOf(cell), 1);
        const std::optional<Digit> digit = symbol == "0" ? noDigit : digitOf(symbol.front());
        if (!digit || *digit > shape.size())
            return badCell(shape.locationOf(cell), symbol, shape.size());
        puzzle->givens[cell] = *digit;
    }
    if (!clauses.allowed.empty()) {
        const auto fits = [&](Digits digits) { return shape.digits().hasAll(digits); };
        if (clauses.allowed.size() != cells.size() || !std::ranges::all_of(clauses.allowed, fits))
            return ReadError{Formats::tr("The part after “+%1” is damaged.").arg(u"allowed")};
        puzzle->allowed = CellMap<Digits>(shape.cellCount());
        std::ranges::copy(clauses.allowed, puzzle->allowed.begin());
    }
    return puzzle;
}

} // namespace nonet
