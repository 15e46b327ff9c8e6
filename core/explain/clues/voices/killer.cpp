#include "core/explain/clues/voice.h"

namespace nonet::reasons::voices::killer {
namespace {

QString side(const SumSide&) { return Voices::tr("the cage"); }

} // namespace

extern const Voice voice{.rule = "killer",
                         .side = side,
                         .needs = QT_TRANSLATE_NOOP(
                             "Voices", "It has a cell for every digit, so one of them holds %1.")};

} // namespace nonet::reasons::voices::killer
