#include "core/formats/documents/json_siblings.h"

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
