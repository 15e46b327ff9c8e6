#include "core/logic/exotic/covers.h"

namespace nonet::exotic {

std::optional<std::vector<HouseId>> smallestCover(const Shape& shape, const CellSet& cells,
                                                  std::span<const HouseId> houses, int most,
                                                  const CellSet& wanted)
{
    std::optional<std::vector<HouseId>> best;
    int bestGain = -1;
    std::vector<HouseId> chosen;
    const auto extend = [&](const auto& self, const CellSet& open, int left) -> void {
        if (open.empty()) {
            if (const int gain = (cellsOfAll(shape, chosen) & wanted).count(); gain > bestGain) {
                bestGain = gain;
                best = chosen;
            }
        } else if (left > 0) {
            const Cell next = open.first();
            for (const HouseId id : houses) {
                if (!shape.house(id).set.has(next))
                    continue;
                chosen.push_back(id);
                self(self, open - shape.house(id).set, left - 1);
                chosen.pop_back();
            }
        }
    };
    for (int count = 0; count <= most && !best; ++count)
        extend(extend, cells, count);
    if (best)
        std::ranges::sort(*best);
    return best;
}

CellSet cellsOfAll(const Shape& shape, std::span<const HouseId> houses)
{
    CellSet cells;
    for (const HouseId id : houses)
        cells |= shape.house(id).set;
    return cells;
}

} // namespace nonet::exotic
