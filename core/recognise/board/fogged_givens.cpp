#include "core/recognise/board/fogged_givens.h"

#include "core/model/symbols.h"
#include "core/rules/rule.h"

namespace nonet::recognition {

void hideFoggedGivens(Layout& layout, Grid& givens)
{
    AsDrawn& drawn = *layout.asDrawn;
    if (!drawn.fog)
        return;
    const CellSet clear(drawn.fog->clearAtFirst);
    const std::vector<Location> locations = cellLocations(layout);
    for (int index = 0; index < givens.size(); ++index) {
        const Cell cell = toCell(index);
        if (givens[cell] == noDigit || clear.has(cell))
            continue;
        const Digit digit = drawn.answer[cell] = std::exchange(givens[cell], noDigit);
        const Spot middle{locations[index].column + 0.5, locations[index].row + 0.5};
        drawn.artwork.push_back(
            {art::Text{middle, std::string(1, symbolOf(digit)), 0.7, {.alpha = 255}}, true});
        if (!layout.openBoard)
            layout.clues.push_back({&findRule("pencil-marks")->kind, {cell}, {digit}});
    }
}

} // namespace nonet::recognition
