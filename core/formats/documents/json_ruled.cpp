// How JsonRules puts what it has read on a puzzle.

#include "core/formats/documents/json_rules.h"
#include "core/formats/layouts.h"
#include "core/formats/text/cells.h"
#include "core/formats/uniqueness.h"
#include "core/formats/wording.h"
#include "core/model/named_layouts.h"

#include <algorithm>

namespace nonet {
namespace {

using json::CellName;
using json::Group;

/// Empty if one lies outside the board.
std::optional<std::vector<Cell>> cellsOfSpots(const std::vector<CellName>& spots,
                                              const std::vector<Location>& board, int first,
                                              bool isColumnFirst)
{
    std::vector<Cell> cells;
    for (const CellName& spot : spots) {
        const int offset = spot.form == CellName::Certain ? 0 : first;
        Location place{spot.row - offset, spot.column - offset};
        if (isColumnFirst && spot.form == CellName::Pair)
            std::swap(place.row, place.column);
        const auto index = spot.form == CellName::Index
            ? place.row
            : std::ranges::find(board, place) - board.begin();
        if (index < 0 || index >= std::ssize(board))
            return std::nullopt;
        cells.push_back(toCell(static_cast<int>(index)));
    }
    return cells;
}

/// Whether the cells fill one of the blocks of this size into which the board divides.
bool fillsBlock(const std::vector<Cell>& cells, const std::vector<Location>& board, BoxSize block)
{
    const auto blockOf = [&](Cell cell) {
        const Location place = board[indexOf(cell)];
        return std::pair(place.row / block.rows, place.column / block.columns);
    };
    return std::ssize(cells) == block.rows * block.columns
        && std::ranges::count(cells, blockOf(cells.front()), blockOf) == std::ssize(cells);
}

/// `houses` may be the regions. The layout's extra houses are not, but may repeat what it has.
void addHouses(Layout& layout, std::vector<std::vector<Cell>> houses,
               const std::vector<Location>& board)
{
    const auto isLine = [&](const std::vector<Cell>& house) {
        return fillsBlock(house, board, {1, layout.size})
            || fillsBlock(house, board, {layout.size, 1});
    };
    if (std::ssize(houses) > layout.size)
        std::erase_if(houses, isLine);
    std::swap(houses, layout.extraHouses);
    takeRegionsFromHouses(layout, false);
    layout.extraHouses.insert(layout.extraHouses.end(), houses.begin(), houses.end());
    takeRegionsFromHouses(layout, true);

    const BoxSize box = usualBox(layout.size);
    const bool hasBoxes = layout.regions.empty() || layout.regions == regionsOfBoxes(box);
    std::vector<CellSet> seen;
    std::erase_if(layout.extraHouses, [&](const std::vector<Cell>& house) {
        seen.emplace_back(house);
        return isLine(house) || (hasBoxes && fillsBlock(house, board, box))
            || std::ranges::count(seen, seen.back()) > 1;
    });
}

ReadError cellOffTheGrid(int size)
{
    return {Formats::tr("A cage, a region or a given does not fit a %1x%1 grid.").arg(size)};
}

} // namespace

Result<Puzzle, ReadError> JsonRules::ruled(Layout layout, Grid givens, Counting counting) const
{
    const std::vector<Location> board = cellLocations(layout);
    layout.fallingDiagonal |= falling_;
    layout.risingDiagonal |= rising_;
    if (windoku_ && layout.size == 9) {
        for (const std::vector<Cell>& window : windokuWindows())
            layout.extraHouses.push_back(window);
    }
    if (const std::optional<BoxSize> box = boxOn(layout))
        layout.regions = regionsOfBoxes(*box);

    std::vector<std::vector<Cell>> houses;
    for (const Group& group : groups_) {
        auto cells = cellsOfSpots(group.spots, board, counting.first, counting.isColumnFirst);
        if (!cells || (group.kind == Group::Given && group.number > layout.size))
            return cellOffTheGrid(layout.size);
        if (group.kind == Group::Given) {
            Digit& given = givens[cells->front()];
            if (given != noDigit && given != group.number)
                return cellStatedTwice(board[indexOf(cells->front())], given, group.number);
            given = static_cast<Digit>(group.number);
        } else if (group.kind == Group::Cage) {
            layout.clues.push_back(clueOf({group.number, *std::move(cells)}));
        } else {
            (group.kind == Group::ExtraHouse ? layout.extraHouses : houses).push_back(*cells);
        }
    }
    if (!clues_)
        return clues_.error();
    layout.clues.insert(layout.clues.end(), clues_->begin(), clues_->end());
    addHouses(layout, std::move(houses), board);
    Result<Puzzle, ReadError> puzzle = blankPuzzle(std::move(layout));
    if (puzzle)
        puzzle->givens = std::move(givens);
    return puzzle;
}

/// Where the cells could be counted in several ways, the way that gives a proper puzzle is meant.
Found JsonRules::ruled(const Layout& layout, const Grid& givens) const
{
    const auto hasSpot = [&](auto test) {
        return std::ranges::any_of(
            groups_, [&](const Group& group) { return std::ranges::any_of(group.spots, test); });
    };
    const bool isCounted =
        hasSpot([](const CellName& spot) { return spot.form != CellName::Certain; });
    const bool mayBeTurned = filledCount(givens) > 0
        && hasSpot([](const CellName& spot) { return spot.form == CellName::Pair; });
    const bool isNamed = hasSpot([](const CellName& spot) { return spot.isNamed; });

    std::vector<Puzzle> readings;
    std::optional<ReadError> error;
    int bases = 0;
    for (const Counting counting : {Counting{0, false}, {1, false}, {0, true}, {1, true}}) {
        const bool isPossible = counting.first == 0 ? !isNamed : isCounted;
        if (!isPossible || (counting.isColumnFirst && !mayBeTurned))
            continue;
        Result<Puzzle, ReadError> puzzle = ruled(layout, givens, counting);
        bases += puzzle && !counting.isColumnFirst ? 1 : 0;
        if (puzzle)
            readings.push_back(*std::move(puzzle));
        else if (!error || error->cause == cellOffTheGrid(layout.size).cause)
            error = puzzle.error();
    }
    // A given that contradicts the grid is no reason to move it to where it breaks the puzzle.
    const bool hasGivens = std::ranges::count(groups_, Group::Given, &Group::kind) > 0;
    if (hasGivens && error && error->cause != cellOffTheGrid(layout.size).cause) {
        std::erase_if(readings, [](const Puzzle& puzzle) {
            return quickUniqueness(puzzle) == Uniqueness::None;
        });
    }
    if (readings.empty())
        return {*error};
    const auto proper = std::ranges::find_if(readings, [&](const Puzzle& puzzle) {
        return readings.size() == 1 || hasOneSolution(puzzle);
    });
    if (proper == readings.end() && bases > 1) {
        return {ReadError{Formats::tr("The JSON does not show whether its cells count from 0 or "
                                      "from 1, and neither way gives a single solution.")}};
    }
    return {Record{proper == readings.end() ? readings.front() : *proper}};
}

void JsonRules::applyTo(Found& found) const
{
    found.leftovers.add(leftovers_);
    if (found.entry
        && (falling_ || rising_ || windoku_ || !boxName_.empty() || hasGroups() || hasClues())) {
        Puzzle& puzzle = found.entry->puzzle;
        const Entry result = ruled(puzzle.shape->layout(), puzzle.givens).entry;
        found.form = Form::Item;
        if (result) {
            puzzle.shape = result->puzzle.shape;
            puzzle.givens = result->puzzle.givens;
        } else {
            found.entry = result;
        }
    }
    if (found.entry)
        noteMissingRules(found);
}

std::optional<BoxSize> JsonRules::boxOn(const Layout& layout) const
{
    const int side = box_.columns != 0 ? box_.columns : box_.rows;
    if (side == 0 || layout.size % side != 0 || layout.grids.size() != 1)
        return std::nullopt;
    return box_.columns != 0 ? BoxSize{layout.size / side, side}
                             : BoxSize{side, layout.size / side};
}

void JsonRules::noteMissingRules(Found& found) const
{
    const Layout& layout = found.entry->puzzle.shape->layout();
    const std::string windoku = windoku_ && layout.size != 9 ? "windoku" : "";
    for (const auto& [name, isMissing] :
         {std::pair(killerName_, layout.clues.empty()),
          std::pair(jigsawName_, layout.regions.empty()),
          std::pair(samuraiName_, layout.grids.size() == 1),
          std::pair(boxName_, layout.grids.size() == 1 && !boxOn(layout)),
          std::pair(windoku, true)}) {
        if (!name.empty() && isMissing)
            found.leftovers.add(Leftover::Key, Leftover::Rule, name);
    }
}

Found JsonRules::completed(const Layout& layout, const Grid& givens) const
{
    Found found = ruled(layout, givens);
    found.leftovers = leftovers_;
    if (found.entry)
        noteMissingRules(found);
    return found;
}

Found JsonRules::puzzleOfGivens(const std::vector<std::string>& cells) const
{
    const int size = sideOf(cells.size()).value_or(0);
    const std::vector<std::string_view> texts(cells.begin(), cells.end());
    const Result<Grid, ReadError> givens = readValues(texts, size);
    return givens ? completed({.size = size}, *givens) : Found{givens.error()};
}

Found JsonRules::puzzleWithoutGrid() const
{
    std::size_t caged = 0;
    for (const Group& group : groups_)
        caged += group.kind == Group::Cage ? group.spots.size() : 0;
    const int covered = sideOf(caged).value_or(0);
    int size = size_ >= minSize ? size_ : 9;
    // As many cells as a smaller grid has could also be a few cages of a 9x9 one.
    if (size_ < minSize && covered >= minSize && covered <= maxSize
        && ruled({.size = covered}, Grid(covered * covered)).entry)
        size = covered;
    return size > maxSize ? Found{sideTooLarge(size)}
                          : completed({.size = size}, Grid(size * size));
}

} // namespace nonet
