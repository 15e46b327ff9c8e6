#include "core/rules/kit.h"

#include <set>

namespace nonet::rules {

Fault firstOf(std::initializer_list<Fault> faults)
{
    const auto* found = std::ranges::find_if(faults, &Fault::has_value);
    return found == faults.end() ? Fault() : *found;
}

Fault asItIs(Clue& clue, const Shape&) { return unless(clue.numbers.empty(), ClueFault::Numbers); }

Fault fromEitherEnd(Clue& clue, const Shape& shape)
{
    orient(clue);
    return asItIs(clue, shape);
}

Fault onSingleGrid(Clue& clue, const Shape& shape)
{
    return firstOf({asItIs(clue, shape), unless(shape.isSingleGrid(), ClueFault::WrongBoard)});
}

Fault asDistinctSet(Clue& clue, const Shape& shape)
{
    if (clue.kind->anchor == Anchor::Area)
        clue.cells = cellsOf(clue);
    return firstOf({fromEitherEnd(clue, shape),
                    unless(CellSet(clue.cells).count() <= shape.size(), ClueFault::TooLong)});
}

Fault besideLine(Clue& clue, const Shape& shape)
{
    const Location step = shape.stepInwards(clue.cells);
    return firstOf({unless(shape.isSingleGrid(), ClueFault::WrongBoard),
                    unless(step.row == 0 || step.column == 0, ClueFault::Misplaced),
                    unless(clue.numbers.size() == 1, ClueFault::Numbers)});
}

Fault withNumber(Clue& clue, int usual, int most)
{
    if (clue.numbers.empty())
        clue.numbers = {usual};
    return unless(clue.numbers.size() == 1 && clue.numbers[0] >= 1 && clue.numbers[0] <= most,
                  ClueFault::Numbers);
}

void orient(Clue& clue)
{
    std::vector<Cell>& cells = clue.cells;
    if (std::lexicographical_compare(cells.rbegin(), cells.rend(), cells.begin(), cells.end()))
        std::ranges::reverse(cells);
}

std::span<const Cell> innerCells(const Clue& clue)
{
    const std::span<const Cell> cells = clue.cells;
    return cells.size() > 2 ? cells.subspan(1, cells.size() - 2) : cells.first(0);
}

std::vector<Cell> endsFirst(const Clue& clue)
{
    std::vector<Cell> cells = clue.cells;
    std::rotate(cells.begin(), cells.end() - 1, cells.end());
    return cells;
}

void relateAlong(const Clue& clue, const Pair& pair, Lowering& out)
{
    for (std::size_t i = 1; i < clue.cells.size(); ++i)
        out.relate(clue.cells[i - 1], clue.cells[i], pair);
}

void cycleAlong(const Clue& clue, const std::function<int(int digit)>& classOf, Lowering& out)
{
    const Pair unlike = out.relation([&](int a, int b) { return classOf(a) != classOf(b); });
    const Pair alike = out.relation([&](int a, int b) { return classOf(a) == classOf(b); });
    const std::size_t count = clue.cells.size() - (isLoop(clue) ? 1 : 0);
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t apart = 1; apart <= 3; ++apart) {
            if (i + apart < count || (isLoop(clue) && apart < count))
                out.relate(clue.cells[i], clue.cells[(i + apart) % count],
                           apart < 3 ? unlike : alike);
        }
    }
    // Two cells that each keep two classes still fix the third's, which no pair shows.
    if (count < 3)
        return;
    out.read(clue.cells, [&](Memory last, int, Digit digit) -> std::optional<Memory> {
        const int own = classOf(digit) + 1;
        return own == last[0] || own == last[1] ? std::nullopt
                                                : std::optional(Memory{own, last[0]});
    });
}

std::vector<std::pair<Cell, Cell>> pairsApart(const Shape& shape,
                                              std::initializer_list<Location> steps)
{
    std::vector<std::pair<Cell, Cell>> pairs;
    for (const Cell cell : shape.cells()) {
        const auto [row, column] = shape.locationOf(cell);
        for (const Location step : steps) {
            if (const std::optional<Cell> other =
                    shape.cellAt({row + step.row, column + step.column}))
                pairs.emplace_back(cell, *other);
        }
    }
    return pairs;
}

void relateUnmarked(const Shape& shape, const ClueKind& marks, const Pair& pair, Lowering& out)
{
    std::set<std::pair<Cell, Cell>> marked;
    for (const Clue& clue : shape.clues()) {
        if (clue.kind == &marks)
            marked.insert(std::minmax(clue.cells[0], clue.cells[1]));
    }
    for (const auto& cells : pairsApart(shape, {{0, 1}, {1, 0}})) {
        if (!marked.contains(cells))
            out.relate(cells.first, cells.second, pair);
    }
}

void relateToUnlikeNeighbours(const Clue& clue, const Shape& shape, const Pair& pair, Lowering& out)
{
    const auto [row, column] = shape.locationOf(clue.cells[0]);
    for (const Location side :
         {Location{row - 1, column}, {row, column - 1}, {row, column + 1}, {row + 1, column}}) {
        const std::optional<Cell> cell = shape.cellAt(side);
        if (cell && std::ranges::count(shape.clues(), Clue{clue.kind, {*cell}}) == 0)
            out.relate(clue.cells[0], *cell, pair);
    }
}

Membership membershipIn(HouseKind kind, Cell cell, const Shape& shape)
{
    return *std::ranges::find(shape.membershipsOf(cell), kind,
                              [&](Membership member) { return shape.house(member.house).kind; });
}

void indexInto(Membership member, const Shape& shape, Lowering& out)
{
    const std::vector<Cell>& cells = shape.house(member.house).cells;
    // A house has each digit once, so the pointer and its target imply each other.
    for (const Digit target : shape.digits()) {
        const auto agree = [=](int pointer, int there) {
            return (pointer == target) == (there == member.place + 1);
        };
        out.relate(cells[member.place], cells[target - 1], out.relation(agree));
    }
}

std::optional<int> alsoUsing(int used, Digit digit, int size)
{
    const int bit = size <= 9 ? 1 << digit : 0;
    return (used & bit) == 0 ? std::optional(used | bit) : std::nullopt;
}

Clue example(const ClueKind& kind, std::initializer_list<int> cells, std::vector<int> numbers)
{
    Clue clue{&kind, {}, std::move(numbers)};
    for (const int index : cells)
        clue.cells.push_back(toCell(index));
    return clue;
}

} // namespace nonet::rules
