#include "core/formats/codes/codes.h"
#include "core/formats/layouts.h"
#include "core/formats/maps.h"
#include "core/formats/text/ascii.h"
#include "core/formats/wording.h"
#include "core/model/named_layouts.h"

#include <set>

namespace nonet {
namespace {

const auto soloName = QStringLiteral("Solo");

struct SoloParameters {
    BoxSize box;
    bool isJigsaw = false;
    bool isKiller = false;
    bool hasDiagonals = false;
};

/// "3x3", "7jx", "3x3kr2db"
std::optional<SoloParameters> takeSoloParameters(std::string_view& text)
{
    const auto takeNumber = [&] {
        const std::string_view digits = ascii::takeWhile(text, ascii::isDigit);
        return digits.size() <= 2 ? ascii::toNumber(digits).value_or(0) : 0;
    };
    SoloParameters parameters{.box = {takeNumber(), 1}};
    if (text.size() > 1 && ascii::isDigit(text[1]) && ascii::skip(text, "x"))
        parameters.box.columns = takeNumber();
    while (!text.empty() && !ascii::isOneOf(text.front(), ":#")) {
        const char flag = ascii::toLower(text.front());
        text.remove_prefix(1);
        parameters.isJigsaw |= flag == 'j';
        parameters.isKiller |= flag == 'k';
        parameters.hasDiagonals |= flag == 'x';
        if (flag == 'r' || flag == 'm') {
            ascii::skip(text, "d");
            takeNumber();
        } else if (flag == 'd' && !text.empty()) {
            text.remove_prefix(1);
        } else if (!ascii::isOneOf(flag, "jkxa")) {
            return std::nullopt;
        }
    }
    const auto [rows, columns] = parameters.box;
    if (text.empty() || rows * columns < minSize || (columns == 1 && !parameters.isJigsaw))
        return std::nullopt;
    return parameters;
}

/// A number fills a cell, and a letter skips some.
Result<std::vector<int>, ReadError> readSoloNumbers(std::string_view text, int cellCount)
{
    std::vector<int> numbers;
    while (!text.empty() && std::ssize(numbers) <= 2 * cellCount) {
        if (const auto number = ascii::toNumber(ascii::takeWhile(text, ascii::isDigit))) {
            numbers.push_back(*number);
            continue;
        }
        if (text.empty() || (!ascii::isLetter(text.front()) && text.front() != '_'))
            return damaged(soloName, text);
        if (text.front() != '_')
            numbers.resize(numbers.size() + ascii::toLower(text.front()) - 'a' + 1);
        text.remove_prefix(1);
    }
    if (!text.empty())
        return damaged(soloName, text);
    if (std::ssize(numbers) != cellCount)
        return wrongCellCount(numbers.size(), cellCount);
    return numbers;
}

std::string writeSoloNumbers(const std::vector<int>& numbers)
{
    std::string text;
    int skipped = 0;
    const auto endSkip = [&] {
        for (; skipped > 0; skipped -= std::min(skipped, 26))
            text += static_cast<char>('a' - 1 + std::min(skipped, 26));
    };
    for (const int number : numbers) {
        if (number == 0) {
            ++skipped;
            continue;
        }
        text += skipped == 0 && !text.empty() ? "_" : "";
        endSkip();
        text += std::to_string(number);
    }
    endSkip();
    return text;
}

/// Left-right neighbours row by row, then up-down neighbours column by column.
std::vector<std::pair<int, int>> soloEdges(int size)
{
    std::vector<std::pair<int, int>> edges;
    for (const auto& [along, across] : {std::pair(1, size), std::pair(size, 1)}) {
        for (int i = 0; i < size * (size - 1); ++i) {
            const int cell = i / (size - 1) * across + i % (size - 1) * along;
            edges.emplace_back(cell, cell + along);
        }
    }
    return edges;
}

std::optional<std::vector<bool>> readOpenEdges(std::string_view text, std::size_t edgeCount)
{
    // Solo's writer means 25 edges by a z, and its reader 26.
    for (const int longRun : {25, 26}) {
        std::vector<bool> isOpen;
        for (const char c : text.substr(0, edgeCount + 2)) {
            const char letter = ascii::toLower(c);
            if (letter != '_' && !ascii::isLower(letter))
                return std::nullopt;
            if (letter != '_')
                isOpen.insert(isOpen.end(), letter == 'z' ? longRun : letter - 'a' + 1, true);
            if (letter != 'z')
                isOpen.push_back(false);
        }
        if (isOpen.size() == edgeCount + 1)
            return isOpen;
    }
    return std::nullopt;
}

/// Each cell's area, numbered in reading order.
std::optional<std::vector<int>> readSoloAreas(std::string_view text, int size)
{
    const std::vector<std::pair<int, int>> edges = soloEdges(size);
    const std::optional<std::vector<bool>> isOpen = readOpenEdges(text, edges.size());
    if (!isOpen)
        return std::nullopt;
    std::set<std::pair<int, int>> open;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        if ((*isOpen)[i])
            open.insert(edges[i]);
    }
    return areasOf(size, [&](int one, int other) { return open.contains({one, other}); });
}

std::string writeSoloAreas(const std::vector<int>& areas, int size)
{
    std::string text;
    int open = 0;
    const auto wall = [&] {
        // What counts is what Solo reads.
        for (; open >= 26; open -= 26)
            text += 'z';
        text += open == 0 ? '_' : static_cast<char>('a' - 1 + std::exchange(open, 0));
    };
    for (const auto& [one, other] : soloEdges(size)) {
        if (areas[one] == areas[other])
            ++open;
        else
            wall();
    }
    wall();
    return text;
}

Result<std::vector<Cage>, ReadError> readSoloCages(std::string_view walls, std::string_view clues,
                                                   int size)
{
    const std::optional<std::vector<int>> areas = readSoloAreas(walls, size);
    if (!areas)
        return damaged(soloName, walls);
    const Result<std::vector<int>, ReadError> sums = readSoloNumbers(clues, size * size);
    if (!sums)
        return damaged(soloName, clues);
    std::vector<Cage> cages(std::ranges::max(*areas) + 1);
    for (int i = 0; i < size * size; ++i) {
        Cage& cage = cages[(*areas)[i]];
        if (cage.sum != 0 && (*sums)[i] != 0)
            return damaged(soloName, clues);
        cage.cells.push_back(toCell(i));
        cage.sum += (*sums)[i];
    }
    return cages;
}

Entry readSoloDescription(const SoloParameters& parameters, std::string_view description)
{
    const int size = parameters.box.rows * parameters.box.columns;
    if (size > maxSize)
        return sideTooLarge(size);
    const std::vector<std::string_view> parts = ascii::split(description.substr(0, 16'384), ',');
    if (std::ssize(parts) != 1 + (parameters.isJigsaw ? 1 : 0) + (parameters.isKiller ? 2 : 0))
        return damaged(soloName, parts.back());
    Layout layout{.size = size,
                  .fallingDiagonal = parameters.hasDiagonals,
                  .risingDiagonal = parameters.hasDiagonals};
    const auto regions =
        parameters.isJigsaw ? readSoloAreas(parts[1], size) : regionsOfBoxes(parameters.box);
    if (!regions)
        return damaged(soloName, parts[1]);
    layout.regions = *regions;
    if (parameters.isKiller) {
        const auto cages = readSoloCages(parts[parts.size() - 2], parts.back(), size);
        if (!cages)
            return cages.error();
        layout.clues = cluesOf(*cages);
    }
    const Result<std::vector<int>, ReadError> givens = readSoloNumbers(parts[0], size * size);
    Result<Puzzle, ReadError> puzzle = givens ? blankPuzzle(layout) : givens.error();
    if (!puzzle)
        return puzzle.error();
    for (int i = 0; i < size * size; ++i) {
        if ((*givens)[i] > size)
            return badCell({i / size, i % size}, std::to_string((*givens)[i]), size);
        puzzle->givens[toCell(i)] = static_cast<Digit>((*givens)[i]);
    }
    return Record{*std::move(puzzle)};
}

} // namespace

std::optional<Entry> readSoloId(std::string_view word)
{
    if (const std::size_t page = word.find("solo.html#"); page != ascii::npos)
        word.remove_prefix(page + std::string_view("solo.html#").size());
    const std::optional<SoloParameters> parameters = takeSoloParameters(word);
    if (!parameters)
        return std::nullopt;
    const std::string_view description = ascii::trimmed(word.substr(1), ".,;!?");
    if (word.front() == '#' && !description.empty()) {
        return ReadError{Formats::tr("This is a random seed, which only Solo can turn into a "
                                     "puzzle. Copy the game ID from Solo instead.")};
    }
    // "9x9:" can also be a caption, before a one-line puzzle or nothing.
    const bool hasSkips =
        std::ranges::any_of(word, [](char c) { return ascii::isLetter(c) || c == '_'; });
    if (!hasSkips || ascii::contains(description, "."))
        return std::nullopt;
    return readSoloDescription(*parameters, description);
}

std::string writeSoloId(const Record& record)
{
    const std::optional<Puzzle> killer = killerForSolo(record.puzzle);
    const bool isKiller = killer.has_value();
    const Puzzle& puzzle = isKiller ? *killer : record.puzzle;
    const Shape& shape = *puzzle.shape;
    const Layout& layout = shape.layout();
    const BoxSize box = usualBox(shape.size());
    std::string id = layout.regions.empty()
        ? std::to_string(box.rows) + 'x' + std::to_string(box.columns)
        : std::to_string(shape.size()) + 'j';
    id += layout.fallingDiagonal && layout.risingDiagonal ? "x" : "";
    id += isKiller ? "k:" : ":";
    id += writeSoloNumbers({puzzle.givens.begin(), puzzle.givens.end()});
    if (!layout.regions.empty())
        id += ',' + writeSoloAreas(layout.regions, shape.size());
    if (isKiller) {
        std::vector<int> areas;
        std::vector<int> sums(shape.cellCount());
        for (const Cell cell : shape.cells())
            areas.push_back(*shape.cageOf(cell));
        for (const Cage& cage : shape.cages())
            sums[indexOf(cage.cells.front())] = cage.sum;
        id += ',' + writeSoloAreas(areas, shape.size()) + ',' + writeSoloNumbers(sums);
    }
    return id + '\n';
}

} // namespace nonet
