#include "core/model/fog_cover.h"

#include "core/model/cell_set.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace nonet {
namespace {

template <class Item, class Predicate>
std::vector<Item> takeOut(std::vector<Item>& items, Predicate isTaken)
{
    std::vector<Item> taken;
    std::ranges::copy_if(items, std::back_inserter(taken), isTaken);
    std::erase_if(items, isTaken);
    return taken;
}

} // namespace

Layout withFogLifted(Layout layout)
{
    if (!layout.asDrawn || !layout.asDrawn->fog)
        return layout;
    const Fog fog = *std::exchange(layout.asDrawn->fog, std::nullopt);
    std::ranges::copy(fog.hiddenClues, std::back_inserter(layout.clues));
    std::ranges::copy(fog.hiddenHouses, std::back_inserter(layout.extraHouses));
    return layout;
}

Layout coveredBy(Fog fog, Layout layout)
{
    const CellSet clear(fog.clearAtFirst);
    const auto isClear = [&](const std::vector<Cell>& cells) {
        return (CellSet(cells) - clear).empty();
    };
    // A mark that makes an exception to a rule could lie anywhere under the fog.
    const bool mayHideMarks = clear.count() < std::ssize(cellLocations(layout))
        && !std::ranges::all_of(layout.clues, &std::vector<Cell>::empty, &Clue::cells);
    fog.hiddenClues = takeOut(layout.clues, [&](const Clue& clue) {
        return (clue.kind->yieldsToOthers && mayHideMarks)
            || (clue.kind->anchor != Anchor::Outside && !isClear(clue.cells));
    });
    fog.hiddenHouses = takeOut(layout.extraHouses, std::not_fn(isClear));
    layout.asDrawn->fog = std::move(fog);
    return layout;
}

} // namespace nonet
