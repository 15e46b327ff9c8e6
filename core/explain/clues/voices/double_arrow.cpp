#include "core/explain/clues/voice.h"

namespace nonet::reasons::voices::double_arrow {
namespace {

QString side(const SumSide& each)
{
    return each.index == 0 ? Voices::tr("the pair of circles")
                           : Voices::tr("the line between the circles");
}

} // namespace

extern const Voice voice{.rule = "double-arrow", .side = side};

} // namespace nonet::reasons::voices::double_arrow
