#include "core/formats/documents/json_siblings.h"

#include "core/formats/leftovers.h"
#include "core/model/named_layouts.h"
#include "core/model/validator.h"

#include <algorithm>
#include <array>

namespace nonet {
namespace {

bool isFullGrid(const JsonHit& hit)
{
    return hit.found.entry && !hit.isClaimed && isFull(hit.found.entry->puzzle.givens);
}

/// Which of the five goes top left, top right, in the middle, bottom left and bottom right.
using GridOrder = std::array<int, 5>;

struct Joined {
    Puzzle puzzle;
    /// Cells of the shared boxes that both grids give, and that only one does.
    int agreed = 0;
    int oneSided = 0;
};

std::optional<Joined> joinInOrder(const JsonHits& hits, const GridOrder& order)
{
    static const ShapePtr samurai = *Shape::make({.grids = samuraiGrids()});
    Joined joined{emptyPuzzle(samurai)};
    CellSet seen;
    for (std::size_t place = 0; place < order.size(); ++place) {
        const Location corner = samurai->layout().grids[place];
        const Grid& givens = hits[order[place]].found.entry->puzzle.givens;
        for (int i = 0; i < givens.size(); ++i) {
            const Cell cell = *samurai->cellAt({corner.row + i / 9, corner.column + i % 9});
            const Digit digit = givens[toCell(i)];
            Digit& there = joined.puzzle.givens[cell];
            if (there != digit && there != noDigit && digit != noDigit)
                return std::nullopt;
            joined.agreed += there == digit && digit != noDigit ? 1 : 0;
            joined.oneSided += there != digit && seen.has(cell) ? 1 : 0;
            there = std::max(there, digit);
            seen.add(cell);
        }
    }
    return joined;
}

std::optional<Puzzle> samuraiOf(const JsonHits& hits, bool isNamed)
{
    // The usual orders come first, since empty corners fit anywhere.
    std::vector<GridOrder> orders{{0, 1, 2, 3, 4}, {1, 2, 0, 3, 4}, {0, 1, 4, 2, 3}};
    for (GridOrder order = orders.front(); std::ranges::next_permutation(order).found;)
        orders.push_back(order);
    constexpr int beyondChance = 6;
    int triesLeft = 6;
    std::optional<Puzzle> likeliest;
    for (const bool mustMatch : {true, false}) {
        for (const GridOrder& order : orders) {
            const std::optional<Joined> joined = joinInOrder(hits, order);
            if (!joined || (joined->oneSided == 0) != mustMatch || (!mustMatch && !isNamed))
                continue;
            if (triesLeft-- > 0 && quickUniqueness(joined->puzzle) == Uniqueness::One
                && (isNamed || joined->agreed > 0))
                return joined->puzzle;
            if (!likeliest && mustMatch && (isNamed || joined->agreed >= beyondChance))
                likeliest = joined->puzzle;
        }
    }
    return likeliest;
}

} // namespace

void dropFullGrids(JsonHits& hits)
{
    const auto fullCount = std::ranges::count_if(hits, isFullGrid);
    if (fullCount == 0 || fullCount + 1 != std::ssize(hits))
        return;
    const JsonHit puzzle = *std::ranges::find_if_not(hits, isFullGrid);
    Leftovers maps;
    std::erase_if(hits, [&](const JsonHit& hit) {
        if (!isFullGrid(hit))
            return false;
        if (!puzzle.found.entry)
            return puzzle.found.form == Form::Code || !hit.key.empty();
        const Puzzle& full = hit.found.entry->puzzle;
        const auto isKept = [](Digit given, Digit digit) {
            return given == noDigit || given == digit;
        };
        if (std::ranges::equal(puzzle.found.entry->puzzle.givens, full.givens, isKept))
            return true;
        if (hit.key.empty() || isSolved(*full.shape, full.givens))
            return false;
        maps.add(Leftover::Key, Leftover::Rule, hit.key);
        return true;
    });
    std::ranges::find_if_not(hits, isFullGrid)->found.leftovers.add(maps);
}

void joinSamurai(JsonHits& hits, bool isNamed)
{
    const auto isNine = [](const JsonHit& hit) {
        return hit.found.entry && !hit.isWhole && hit.found.entry->puzzle.shape == Shape::classic(9)
            && hit.found.entry->moves.empty();
    };
    if (hits.size() != 5 || !std::ranges::all_of(hits, isNine))
        return;
    if (std::optional<Puzzle> samurai = samuraiOf(hits, isNamed))
        hits = {{{Record{*std::move(samurai)}, Form::Item, hits.front().found.line}}};
}

} // namespace nonet
