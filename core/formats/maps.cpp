#include "core/formats/maps.h"

#include "core/formats/layouts.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/cells.h"
#include "core/formats/uniqueness.h"

#include <map>
#include <numeric>

namespace nonet {
namespace {

std::vector<int> areaSizes(const Areas& areas)
{
    std::vector<int> sizes(areaCount(areas));
    for (const int area : areas)
        ++sizes[area];
    return sizes;
}

struct Touches {
    int across = 0;
    int down = 0;
};

/// How often two cells of one area are neighbours.
Touches touchesIn(const Areas& areas, int side, int except)
{
    Touches touches;
    for (int i = 0; i < side * side; ++i) {
        if (areas[i] == except)
            continue;
        touches.across += i % side > 0 && areas[i] == areas[i - 1] ? 1 : 0;
        touches.down += i >= side && areas[i] == areas[i - side] ? 1 : 0;
    }
    return touches;
}

int sumIn(std::string_view text) { return ascii::toNumber(text).value_or(0); }

std::optional<Location> stepOfArrow(std::string_view text)
{
    static const std::map<std::string_view, Location> steps{
        {"<", {0, -1}}, {"<-", {0, -1}}, {"←", {0, -1}}, {">", {0, 1}},
        {"->", {0, 1}}, {"→", {0, 1}},   {"^", {-1, 0}}, {"↑", {-1, 0}},
        {"v", {1, 0}},  {"V", {1, 0}},   {"↓", {1, 0}}};
    const auto found = steps.find(text);
    return found == steps.end() ? std::nullopt : std::optional(found->second);
}

int totalOf(const std::vector<Cage>& cages)
{
    return std::accumulate(cages.begin(), cages.end(), 0,
                           [](int total, const Cage& cage) { return total + cage.sum; });
}

std::vector<Cage> cagesWithoutSums(const Areas& areas)
{
    std::vector<Cage> cages(areaCount(areas));
    for (int i = 0; i < std::ssize(areas); ++i)
        cages[areas[i]].cells.push_back(toCell(i));
    return cages;
}

/// "a 12 b 7 …"
MaybeCages cagesOfPairs(const Sheet& map, std::span<const std::string_view> words)
{
    std::vector<Cage> cages = cagesWithoutSums(areasByLabel(map));
    const auto labelOf = [&](const Cage& cage) { return map.cells[indexOf(cage.cells.front())]; };
    for (std::size_t i = 0; i < cages.size(); ++i) {
        if (2 * i + 1 >= words.size())
            return std::nullopt;
        const auto cage = std::ranges::find(cages, words[2 * i], labelOf);
        const int sum = sumIn(words[2 * i + 1]);
        if (cage == cages.end() || sum == 0 || std::exchange(cage->sum, sum) != 0)
            return std::nullopt;
    }
    return cages;
}

/// The first run of so many numbers that comes to the total.
std::vector<int> findSums(std::span<const std::string_view> words, std::size_t count, int total)
{
    for (; words.size() >= count; words = words.subspan(1)) {
        std::vector<int> sums;
        for (std::size_t i = 0; i < count && sumIn(words[i]) > 0 && sumIn(words[i]) <= total; ++i)
            sums.push_back(sumIn(words[i]));
        if (sums.size() == count && std::reduce(sums.begin(), sums.end()) == total)
            return sums;
    }
    return {};
}

/// The orders in which labels are counted: by their codes, small letters first, or as they come.
MaybeCages cagesInOrder(const Sheet& map, const Areas& areas,
                        std::span<const std::string_view> words)
{
    const std::vector<int> sums = findSums(words, areaCount(areas), totalOfSums(map.side));
    enum Order : std::uint8_t { ByCode, SmallFirst, AsTheyCome };
    for (const Order order : {ByCode, SmallFirst, AsTheyCome}) {
        if (sums.empty() || (order != AsTheyCome && areas != areasByLabel(map)))
            continue;
        std::vector<Cage> cages = cagesWithoutSums(areas);
        const auto rank = [&](const Cage& cage) {
            const std::string& label = map.cells[indexOf(cage.cells.front())];
            return std::tuple(label.size(), order == SmallFirst && ascii::isUpper(label[0]), label);
        };
        if (order != AsTheyCome)
            std::ranges::sort(cages, {}, rank);
        for (std::size_t i = 0; i < sums.size(); ++i)
            cages[i].sum = sums[i];
        const Result<Puzzle, ReadError> puzzle =
            blankPuzzle({.size = map.side, .clues = cluesOf(cages)});
        if (puzzle && quickUniqueness(*puzzle) != Uniqueness::None)
            return cages;
    }
    return std::nullopt;
}

} // namespace

int areaCount(const Areas& areas) { return std::ranges::max(areas) + 1; }

Areas areasOf(int side, const std::function<bool(int, int)>& joins)
{
    std::vector<int> joinedTo(side * side, -1);
    const auto firstOf = [&](int cell) {
        while (joinedTo[cell] >= 0)
            cell = joinedTo[cell];
        return cell;
    };
    for (int cell = 0; cell < side * side; ++cell) {
        for (const int before : {cell % side > 0 ? cell - 1 : -1, cell - side}) {
            if (before < 0 || !joins(before, cell))
                continue;
            const auto [low, high] = std::minmax({firstOf(before), firstOf(cell)});
            if (low != high)
                joinedTo[high] = low;
        }
    }
    Areas areas(side * side);
    for (int cell = 0, count = 0; cell < side * side; ++cell)
        areas[cell] = joinedTo[cell] < 0 ? count++ : areas[firstOf(cell)];
    return areas;
}

bool areRegions(const Areas& areas, int side)
{
    return areaSizes(areas) == std::vector<int>(side, side);
}

Areas areasByLabel(const Sheet& map)
{
    std::map<std::string_view, int> numbers;
    Areas areas;
    for (const std::string& label : map.cells)
        areas.push_back(numbers.emplace(label, std::ssize(numbers)).first->second);
    return areas;
}

Areas areasByTouch(const Sheet& map)
{
    return areasOf(map.side,
                   [&](int one, int other) { return map.cells[one] == map.cells[other]; });
}

bool isMap(const Sheet& sheet)
{
    const auto isLabel = [](const std::string& text) {
        return !text.empty() && std::ranges::all_of(text, ascii::isAlphanumeric);
    };
    if (!std::ranges::all_of(sheet.cells, isLabel))
        return false;
    const int side = sheet.side;
    const Areas labelled = areasByLabel(sheet);
    const std::vector<int> sizes = areaSizes(labelled);
    // The commonest label may stand for an empty cell.
    const auto commonest = static_cast<int>(std::ranges::max_element(sizes) - sizes.begin());
    const auto [across, down] = touchesIn(labelled, side, commonest);
    if (across == 0 || down == 0 || 4 * (across + down) < side * side)
        return false;
    const Areas touching = areasByTouch(sheet);
    const bool isEachInOnePiece = areaCount(touching) <= areaCount(labelled) + (side > 5 ? 2 : 0);
    return std::ranges::max(areaSizes(touching)) <= side + side / 3
        && (isEachInOnePiece || (side > 5 && 3 * (across + down) >= side * side));
}

bool isMapOfRegions(const Sheet& map)
{
    if (!isMap(map))
        return false;
    const Areas areas = areasByLabel(map);
    const int pieces = areaCount(areasByTouch(map));
    return (areRegions(areas, map.side) && pieces <= 3 * map.side)
        || (areaCount(areas) == map.side && pieces <= map.side + 2);
}

bool showsSums(const Sheet& sheet)
{
    const int side = sheet.side;
    int large = 0;
    int others = 0;
    for (const std::string& text : sheet.cells) {
        if (text == "0" || isEmptyMark(text) || stepOfArrow(text))
            ++others;
        else if (sumIn(text) == 0 || sumIn(text) > totalOfSums(side) / side)
            return false;
        large += sumIn(text) > side ? 1 : 0;
    }
    return 2 * large > side && 4 * others >= side * side;
}

MaybeCages cagesOf(const Areas& areas, const Sheet& sums)
{
    std::vector<Cage> cages = cagesWithoutSums(areas);
    for (Cage& cage : cages) {
        for (const Cell cell : cage.cells) {
            const int sum = sumIn(sums.cells[indexOf(cell)]);
            if (sum != 0 && cage.sum != 0 && sum != cage.sum)
                return std::nullopt;
            cage.sum = std::max(cage.sum, sum);
        }
        if (cage.sum == 0)
            return std::nullopt;
    }
    return cages;
}

MaybeCages cagesOfSums(const Sheet& sums)
{
    const int side = sums.side;
    const auto pointsAt = [&](int from, int to) {
        const std::optional<Location> step = stepOfArrow(sums.cells[from]);
        return step && from + step->row * side + step->column == to;
    };
    const bool hasArrows = std::ranges::any_of(
        sums.cells, [](const std::string& text) { return stepOfArrow(text).has_value(); });
    if (hasArrows) {
        const auto joins = [&](int a, int b) { return pointsAt(a, b) || pointsAt(b, a); };
        return cagesOf(areasOf(side, joins), sums);
    }
    const MaybeCages cages = isMap(sums) ? cagesOf(areasByTouch(sums), sums) : std::nullopt;
    return cages && totalOf(*cages) == totalOfSums(side) ? cages : std::nullopt;
}

MaybeCages cagesOfList(const Sheet& map, std::span<const std::string_view> words)
{
    // Numbers pair off by chance, and a caption may come first.
    constexpr std::size_t longestLeadIn = 8;
    const bool isNumbered = ascii::isDigit(map.cells.front().front());
    for (std::size_t start = 0; start < std::min(words.size(), longestLeadIn); ++start) {
        MaybeCages cages = cagesOfPairs(map, words.subspan(start));
        if (cages && (!isNumbered || totalOf(*cages) == totalOfSums(map.side)))
            return cages;
    }
    const MaybeCages cages = cagesInOrder(map, areasByLabel(map), words);
    return cages ? cages : cagesInOrder(map, areasByTouch(map), words);
}

Found foundRules(Layout layout)
{
    Result<Puzzle, ReadError> puzzle = blankPuzzle(std::move(layout));
    return {puzzle ? Entry(Record{*std::move(puzzle)}) : puzzle.error(), Form::Rules};
}

} // namespace nonet
