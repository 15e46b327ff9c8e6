#include "tests/core/rules/plain_checker.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>
#include <numeric>
#include <set>

namespace nonet::test {
namespace {

/// A clue on a full grid.
struct Case {
    const Shape& shape;
    const Grid& grid;
    const Clue& clue;
    /// The digits in the clue's cells.
    std::vector<int> d;
    int size = shape.size();
    int length = static_cast<int>(d.size());
    int number = clue.numbers.empty() ? 0 : clue.numbers[0];
    bool isLoop = length > 2 && clue.cells.front() == clue.cells.back();

    int sum(int from, int to) const { return std::accumulate(d.begin() + from, d.begin() + to, 0); }
    int at(int row, int column) const
    {
        const std::optional<Cell> cell = shape.cellAt({row, column});
        return cell ? grid[*cell] : 0;
    }
    /// Of each cell once, sorted.
    std::vector<int> digitsOnce() const
    {
        std::vector<int> digits;
        for (const Cell cell : CellSet(clue.cells))
            digits.push_back(grid[cell]);
        std::ranges::sort(digits);
        return digits;
    }
    bool isMarked(std::string_view rule, const CellSet& cells) const
    {
        return std::ranges::any_of(shape.clues(), [&](const Clue& other) {
            return other.kind->id == rule && CellSet(other.cells) == cells;
        });
    }
};

using Fit = std::function<bool(int, int)>;

bool inTurn(const std::vector<int>& digits, const Fit& fit)
{
    return std::ranges::adjacent_find(digits, std::not_fn(fit)) == digits.end();
}

bool allInner(const Case& c, const std::function<bool(int digit, int low, int high)>& fit)
{
    const auto [low, high] = std::minmax(c.d.front(), c.d.back());
    for (int i = 1; i + 1 < c.length; ++i) {
        if (!fit(c.d[i], low, high))
            return false;
    }
    return true;
}

bool classesTakeTurns(const Case& c, const std::function<int(int)>& classOf)
{
    std::vector<int> digits = c.d;
    if (c.isLoop && c.length > 3)
        digits.push_back(c.d[1]);
    for (std::size_t i = 1; i < digits.size(); ++i) {
        if (classOf(digits[i]) == classOf(digits[i - 1])
            || (i > 1 && classOf(digits[i]) == classOf(digits[i - 2])))
            return false;
    }
    return true;
}

/// For each two cells whose rows and columns are so far apart, unless a clue of `exempt` joins
/// them.
bool everywhere(const Case& c, int near, int far, std::string_view exempt, const Fit& fit)
{
    for (const Cell one : c.shape.cells()) {
        for (const Cell other : c.shape.cells().first(indexOf(one))) {
            const int rows = std::abs(c.shape.locationOf(one).row - c.shape.locationOf(other).row);
            const int columns =
                std::abs(c.shape.locationOf(one).column - c.shape.locationOf(other).column);
            if (std::min(rows, columns) == near && std::max(rows, columns) == far
                && !fit(c.grid[one], c.grid[other]) && !c.isMarked(exempt, {one, other}))
                return false;
        }
    }
    return true;
}

bool beatsNeighbours(const Case& c, const Fit& beats)
{
    const auto [row, column] = c.shape.locationOf(c.clue.cells[0]);
    for (const Location side :
         {Location{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}) {
        const std::optional<Cell> cell = c.shape.cellAt(side);
        if (cell && !c.isMarked(c.clue.kind->id, {*cell}) && !beats(c.d[0], c.grid[*cell]))
            return false;
    }
    return true;
}

bool arrowAddsUp(const Case& c)
{
    int bulb = 0;
    for (int i = 0; i < c.number; ++i)
        bulb = bulb * 10 + c.d[i];
    return c.length == c.number || bulb == c.sum(c.number, c.length);
}

bool piecesAreEqual(const Case& c)
{
    std::vector<int> sums;
    for (int i = 0; i < c.length; ++i) {
        if (i == 0 || c.shape.regionOf(c.clue.cells[i]) != c.shape.regionOf(c.clue.cells[i - 1]))
            sums.push_back(0);
        sums.back() += c.d[i];
    }
    if (c.isLoop && sums.size() > 1) {
        sums.front() += sums.back() - c.d.back();
        sums.pop_back();
    }
    return inTurn(sums, std::equal_to());
}

bool zips(const Case& c)
{
    std::vector<int> sums;
    sums.reserve(c.length);
    for (int i = 0; i < c.length / 2; ++i)
        sums.push_back(c.d[i] + c.d[c.length - 1 - i]);
    if (c.length % 2 == 1)
        sums.push_back(c.d[c.length / 2]);
    return inTurn(sums, std::equal_to());
}

bool lacksHiddenRatios(const Case& c)
{
    std::set<int> ratios;
    for (const Clue& other : c.shape.clues()) {
        if (other.kind->id == "kropki" && other.numbers[0] == 0)
            ratios.insert(other.numbers[1]);
    }
    return std::ranges::all_of(ratios.empty() ? std::set{2} : ratios, [&](int ratio) {
        return everywhere(c, 0, 1, "kropki",
                          [=](int a, int b) { return a != b * ratio && b != a * ratio; });
    });
}

bool sandwichAddsUp(const Case& c)
{
    const auto placeOf = [&](int digit) {
        return static_cast<int>(std::ranges::find(c.d, digit) - c.d.begin());
    };
    const auto [first, last] = std::minmax({placeOf(1), placeOf(c.size)});
    return c.sum(first + 1, last) == c.number;
}

bool showsSkyscrapers(const Case& c)
{
    int seen = 0;
    for (auto digit = c.d.begin(); digit != c.d.end(); ++digit)
        seen += std::max_element(c.d.begin(), digit + 1) == digit ? 1 : 0;
    return seen == c.number;
}

bool groupsAreDisjoint(const Case& c)
{
    std::set<std::pair<int, int>> placesAndDigits;
    for (const House& region : c.shape.houses().first(c.size)) {
        for (int place = 0; place < c.size; ++place)
            placesAndDigits.emplace(place, c.grid[region.cells[place]]);
    }
    return std::ssize(placesAndDigits) == c.shape.cellCount();
}

bool indexesItsBox(const Case& c)
{
    const std::vector<Cell>& box = c.shape.house(c.shape.regionOf(c.clue.cells[0])).cells;
    return box[c.grid[box[c.d[0] - 1]] - 1] == c.clue.cells[0];
}

const std::map<std::string_view, bool (*)(const Case&)> plainRules{
    {"killer",
     [](const Case& c) {
         return inTurn(c.digitsOnce(), std::less())
             && (c.number == 0 || c.sum(0, c.length) == c.number);
     }},
    {"thermo", [](const Case& c) { return inTurn(c.d, std::less()); }},
    {"slow-thermo", [](const Case& c) { return inTurn(c.d, std::less_equal()); }},
    {"arrow", arrowAddsUp},
    {"double-arrow",
     [](const Case& c) { return c.d.front() + c.d.back() == c.sum(1, c.length - 1); }},
    {"whispers",
     [](const Case& c) {
         return inTurn(c.d, [&](int a, int b) { return std::abs(a - b) >= c.number; });
     }},
    {"renban",
     [](const Case& c) { return inTurn(c.digitsOnce(), [](int a, int b) { return b == a + 1; }); }},
    {"nabner",
     [](const Case& c) { return inTurn(c.digitsOnce(), [](int a, int b) { return b > a + 1; }); }},
    {"palindrome", [](const Case& c) { return std::equal(c.d.begin(), c.d.end(), c.d.rbegin()); }},
    {"between",
     [](const Case& c) {
         return allInner(c,
                         [](int digit, int low, int high) { return low < digit && digit < high; });
     }},
    {"lockout",
     [](const Case& c) {
         return c.length == 1
             || (std::abs(c.d.front() - c.d.back()) >= c.number
                 && allInner(
                     c, [](int digit, int low, int high) { return digit < low || high < digit; }));
     }},
    {"region-sum", piecesAreEqual},
    {"zipper", zips},
    {"entropic",
     [](const Case& c) {
         const std::map<int, std::string_view> bands{
             {4, " LMMH"}, {5, " LLMHH"}, {6, " LLMMHH"}, {9, " LLLMMMHHH"}, {12, " LLLLMMMMHHHH"}};
         return classesTakeTurns(c, [&](int digit) { return bands.at(c.size)[digit]; });
     }},
    {"modular",
     [](const Case& c) { return classesTakeTurns(c, [](int digit) { return digit % 3; }); }},
    {"parity-line",
     [](const Case& c) { return inTurn(c.d, [](int a, int b) { return a % 2 != b % 2; }); }},
    {"kropki",
     [](const Case& c) {
         const auto [low, high] = std::minmax(c.d[0], c.d[1]);
         return c.number == 0 ? high == low * c.clue.numbers[1] : high - low == c.number;
     }},
    {"negative-ratio", lacksHiddenRatios},
    {"non-consecutive",
     [](const Case& c) {
         return everywhere(c, 0, 1, "kropki", [](int a, int b) { return std::abs(a - b) != 1; });
     }},
    {"xv", [](const Case& c) { return c.sum(0, 2) == c.number; }},
    {"negative-xv",
     [](const Case& c) {
         return everywhere(c, 0, 1, "xv", [](int a, int b) { return a + b != 5 && a + b != 10; });
     }},
    {"greater-than", [](const Case& c) { return c.d[0] > c.d[1]; }},
    {"quadruple",
     [](const Case& c) { return std::ranges::includes(c.digitsOnce(), c.clue.numbers); }},
    {"odd-even", [](const Case& c) { return c.d[0] % 2 == c.number; }},
    {"pencil-marks", [](const Case& c) { return std::ranges::count(c.clue.numbers, c.d[0]) > 0; }},
    {"maximum", [](const Case& c) { return beatsNeighbours(c, std::greater()); }},
    {"minimum", [](const Case& c) { return beatsNeighbours(c, std::less()); }},
    {"clone",
     [](const Case& c) { return std::equal(c.d.begin() + c.length / 2, c.d.end(), c.d.begin()); }},
    {"extra-region", [](const Case& c) { return inTurn(c.digitsOnce(), std::less()); }},
    {"column-indexer",
     [](const Case& c) {
         const auto [row, column] = c.shape.locationOf(c.clue.cells[0]);
         return c.at(row, c.d[0] - 1) == column + 1;
     }},
    {"row-indexer",
     [](const Case& c) {
         const auto [row, column] = c.shape.locationOf(c.clue.cells[0]);
         return c.at(c.d[0] - 1, column) == row + 1;
     }},
    {"box-indexer", indexesItsBox},
    {"little-killer", [](const Case& c) { return c.sum(0, c.length) == c.number; }},
    {"sandwich", sandwichAddsUp},
    {"x-sum", [](const Case& c) { return c.sum(0, c.d[0]) == c.number; }},
    {"skyscraper", showsSkyscrapers},
    {"anti-knight", [](const Case& c) { return everywhere(c, 1, 2, "", std::not_equal_to()); }},
    {"anti-king", [](const Case& c) { return everywhere(c, 1, 1, "", std::not_equal_to()); }},
    {"disjoint", groupsAreDisjoint},
};

} // namespace

bool keeps(const Shape& shape, const Grid& grid, const Clue& clue)
{
    std::vector<int> digits;
    digits.reserve(clue.cells.size());
    for (const Cell cell : clue.cells)
        digits.push_back(grid[cell]);
    return plainRules.at(clue.kind->id)({shape, grid, clue, digits});
}

bool keepsAllClues(const Shape& shape, const Grid& grid)
{
    return std::ranges::all_of(shape.clues(),
                               [&](const Clue& clue) { return keeps(shape, grid, clue); });
}

} // namespace nonet::test
