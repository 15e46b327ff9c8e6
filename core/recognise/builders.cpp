#include "core/recognise/builders.h"

#include "core/model/named_layouts.h"
#include "core/recognise/houses.h"

#include <functional>
#include <map>

namespace nonet::recognition::builders {
namespace {

template <class NumbersOf>
std::vector<Clue> numbered(const Draft& draft, NumbersOf numbersOf)
{
    std::vector<Clue> clues;
    for (const Mark& mark : draft.marks)
        clues.push_back({&draft.kind, mark.cells, numbersOf(mark)});
    return clues;
}

std::vector<Clue> onAreas(const Draft& draft, const std::vector<std::vector<Cell>>& areas)
{
    std::vector<Clue> clues;
    clues.reserve(areas.size());
    for (const std::vector<Cell>& area : areas)
        clues.push_back({&draft.kind, area});
    return clues;
}

CellSet markedCells(const Draft& draft)
{
    CellSet cells;
    for (const Mark& mark : draft.marks)
        cells |= CellSet(mark.cells);
    return cells;
}

std::vector<Clue> onCells(const Draft& draft, const CellSet& cells, const std::vector<int>& numbers)
{
    std::vector<Clue> clues;
    for (const Cell cell : cells)
        clues.push_back({&draft.kind, {cell}, numbers});
    return clues;
}

int valueOfDot(const Mark& dot, const Draft& draft, int usual)
{
    return dot.numbers.empty() ? draft.number.value_or(usual) : dot.numbers.front();
}

/// The cages, or else the parts of the shading that hang together. Each is in reading order.
std::vector<std::vector<Cell>> areasOf(const Draft& draft, int reach)
{
    std::vector<std::vector<Cell>> areas;
    if (!draft.marks.empty() && draft.marks.front().form == Form::Cage) {
        std::ranges::transform(draft.marks, std::back_inserter(areas), &Mark::cells);
        return areas;
    }
    for (CellSet left = markedCells(draft); !left.empty();) {
        std::vector area{left.first()};
        left.remove(area.front());
        for (std::size_t i = 0; i < area.size(); ++i) {
            const Location from = draft.shape.locationOf(area[i]);
            for (const Cell cell : CellSet(left)) {
                const int down = std::abs(draft.shape.locationOf(cell).row - from.row);
                const int across = std::abs(draft.shape.locationOf(cell).column - from.column);
                if (down * down + across * across <= reach) {
                    area.push_back(cell);
                    left.remove(cell);
                }
            }
        }
        areas.push_back(CellSet(area).toVector());
    }
    return areas;
}

constexpr int bySides = 1;
constexpr int byCorners = 2;

} // namespace

std::vector<Clue> eachMark(const Draft& draft)
{
    return numbered(draft, std::mem_fn(&Mark::numbers));
}

std::vector<Clue> lines(const Draft& draft)
{
    return numbered(draft, [&](const Mark&) {
        return draft.number ? std::vector{*draft.number} : std::vector<int>();
    });
}

std::vector<Clue> dutchLines(const Draft& draft)
{
    const int gap = draft.number.value_or((draft.shape.size() - 1) / 2);
    return lines({draft.kind, draft.shape, draft.marks, gap});
}

std::vector<Clue> cages(const Draft& draft)
{
    const bool areSums = std::ranges::count(draft.marks, std::vector{0}, &Mark::numbers) == 0;
    std::vector<Clue> clues = areSums ? eachMark(draft) : std::vector<Clue>();
    for (Clue& clue : clues) {
        if (clue.numbers.empty() && draft.number)
            clue.numbers = {*draft.number};
        if (clue.numbers.empty() && std::ssize(clue.cells) == draft.shape.size())
            clue.kind = &extraRegionKind();
    }
    return clues;
}

std::vector<Clue> differences(const Draft& draft)
{
    return numbered(draft, [&](const Mark& dot) {
        return std::vector{valueOfDot(dot, draft, 1), 1};
    });
}

std::vector<Clue> ratios(const Draft& draft)
{
    return numbered(draft, [&](const Mark& dot) {
        return std::vector{0, valueOfDot(dot, draft, 2)};
    });
}

std::vector<Clue> eachCell(const Draft& draft) { return onCells(draft, markedCells(draft), {}); }
std::vector<Clue> oddCells(const Draft& draft) { return onCells(draft, markedCells(draft), {1}); }
std::vector<Clue> evenCells(const Draft& draft) { return onCells(draft, markedCells(draft), {0}); }

std::vector<Clue> columnIndexers(const Draft& draft)
{
    CellSet cells = markedCells(draft);
    for (const Cell cell : draft.shape.cells()) {
        if (draft.marks.empty() && draft.shape.size() == 9 && indexOf(cell) % 9 % 4 == 0)
            cells.add(cell);
    }
    return onCells(draft, cells, {});
}

std::vector<Clue> regions(const Draft& draft)
{
    const int size = draft.shape.size();
    if (draft.marks.empty())
        return size == 9 ? onAreas(draft, windokuWindows()) : std::vector<Clue>();
    if (markedCells(draft).count() <= size)
        return onAreas(draft, {markedCells(draft).toVector()});
    const auto isFull = [&](const std::vector<Cell>& area) { return std::ssize(area) == size; };
    for (const int reach : {bySides, byCorners}) {
        if (const auto areas = areasOf(draft, reach); std::ranges::all_of(areas, isFull))
            return onAreas(draft, areas);
    }
    return {};
}

std::vector<Clue> clones(const Draft& draft)
{
    for (const int reach : {bySides, byCorners}) {
        std::map<std::vector<Location>, std::vector<std::vector<Cell>>> byOutline;
        for (const std::vector<Cell>& area : areasOf(draft, reach)) {
            const Location first = draft.shape.locationOf(area.front());
            std::vector<Location> outline;
            for (const Cell cell : area) {
                const auto [row, column] = draft.shape.locationOf(cell);
                outline.push_back({row - first.row, column - first.column});
            }
            byOutline[outline].push_back(area);
        }
        std::vector<std::vector<Cell>> pairs;
        bool hasTwins = true;
        for (const auto& [outline, areas] : byOutline) {
            hasTwins = hasTwins && areas.size() > 1;
            for (std::size_t i = 1; i < areas.size(); ++i)
                std::ranges::copy(areas[i], std::back_inserter(pairs.emplace_back(areas[0])));
        }
        if (hasTwins)
            return onAreas(draft, pairs);
    }
    return {};
}

std::vector<Clue> diagonals(const Draft& draft)
{
    if (!draft.marks.empty())
        return eachMark(draft);
    const int size = draft.shape.size();
    return {diagonalClue(size, Slope::Falling), diagonalClue(size, Slope::Rising)};
}

std::vector<Clue> wholeBoard(const Draft& draft) { return {{&draft.kind}}; }

std::vector<Mark> joinedLines(std::vector<Mark> marks)
{
    std::map<Cell, int> visits;
    for (const Mark& mark : marks) {
        for (const Cell cell : mark.cells)
            ++visits[cell];
    }
    for (const auto& [joint, count] : visits) {
        std::vector<Mark*> ending;
        for (Mark& mark : marks) {
            if (count == 2 && !mark.cells.empty()
                && (mark.cells.front() == joint || mark.cells.back() == joint))
                ending.push_back(&mark);
        }
        if (ending.size() != 2)
            continue;
        std::vector<Cell>& head = ending[0]->cells;
        std::vector<Cell> tail = std::exchange(ending[1]->cells, {});
        if (head.back() != joint)
            std::ranges::reverse(head);
        if (tail.front() != joint)
            std::ranges::reverse(tail);
        head.insert(head.end(), tail.begin() + 1, tail.end());
    }
    std::erase_if(marks, [](const Mark& mark) { return mark.cells.empty(); });
    return marks;
}

} // namespace nonet::recognition::builders
