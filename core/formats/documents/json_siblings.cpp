#include "core/formats/documents/json_siblings.h"

#include "core/formats/faults.h"
#include "core/formats/five_grids.h"
#include "core/formats/leftovers.h"
#include "core/model/validator.h"

#include <algorithm>

namespace nonet {
namespace {

bool isFullGrid(const JsonHit& hit)
{
    return hit.found.entry && !hit.isClaimed && isFull(hit.found.entry->puzzle.givens);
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
        if (keepsEveryDigit(puzzle.found.entry->puzzle.givens, full.givens))
            return true;
        if (hit.key.empty() || isSolved(*full.shape, full.givens))
            return false;
        maps.add(Leftover::Key, Leftover::Rule, hit.key);
        return true;
    });
    std::ranges::find_if_not(hits, isFullGrid)->found.leftovers.add(maps);
}

void refuseIfContradicted(JsonHit& puzzle, const JsonHit& rival)
{
    if (!puzzle.found.entry || !rival.found.entry)
        return;
    const Grid& givens = puzzle.found.entry->puzzle.givens;
    const Puzzle& other = rival.found.entry->puzzle;
    // A map of regions, or of which cells are given, repeats its numbers.
    if (other.givens.size() != givens.size() || !findConflicts(*other.shape, other.givens).empty())
        return;
    for (const Cell cell : other.shape->cells()) {
        if (givens[cell] != noDigit && other.givens[cell] != noDigit
            && givens[cell] != other.givens[cell]) {
            puzzle.found.entry =
                cellStatedTwice(other.shape->locationOf(cell), givens[cell], other.givens[cell]);
            return;
        }
    }
}

void joinSamurai(JsonHits& hits, bool isNamed)
{
    const auto isNine = [](const JsonHit& hit) {
        return hit.found.entry && !hit.isWhole && hit.found.entry->puzzle.shape == Shape::classic(9)
            && hit.found.entry->moves.empty();
    };
    if (hits.size() != 5 || !std::ranges::all_of(hits, isNine))
        return;
    std::vector<Grid> grids;
    for (const JsonHit& hit : hits)
        grids.push_back(hit.found.entry->puzzle.givens);
    if (std::optional<Puzzle> samurai = samuraiOfFive(grids, isNamed))
        hits = {{{Record{*std::move(samurai)}, Form::Item, hits.front().found.line}}};
}

} // namespace nonet
