#include "core/explain/clues/voice.h"

namespace nonet::reasons::voices::little_killer {
namespace {

QString side(const SumSide&) { return Voices::tr("the diagonal"); }

} // namespace

extern const Voice voice{.rule = "little-killer", .side = side};

} // namespace nonet::reasons::voices::little_killer
