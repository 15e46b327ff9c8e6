#include "core/explain/clues/voice.h"

namespace nonet::reasons::voices::region_sum {
namespace {

QString side(const SumSide& each)
{
    if (each.cells.size() == 1)
        return Voices::tr("the one-cell piece at %1").arg(each.names.cells(each.cells));
    const HouseId region = each.shape.regionOf(each.cells.front());
    const bool isOnlyVisit =
        CellSet(each.cells).hasAll(CellSet(each.clue.cells) & each.shape.house(region).set);
    return isOnlyVisit ? Voices::tr("the piece in %1").arg(each.names.house(region))
                       : Voices::tr("the piece at %1").arg(each.names.cells(each.cells));
}

} // namespace

extern const Voice voice{.rule = "region-sum", .side = side};

} // namespace nonet::reasons::voices::region_sum
