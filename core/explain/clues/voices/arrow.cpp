#include "core/explain/clues/voice.h"

namespace nonet::reasons::voices::arrow {
namespace {

QString side(const SumSide& each)
{
    if (each.index == 1)
        return Voices::tr("the shaft");
    return each.cells.size() == 1 ? Voices::tr("the circle at %1").arg(each.names.cells(each.cells))
                                  : Voices::tr("the pill");
}

} // namespace

extern const Voice voice{.rule = "arrow", .side = side};

} // namespace nonet::reasons::voices::arrow
