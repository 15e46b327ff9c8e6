#include "core/explain/clues/voice.h"

namespace nonet::reasons::voices::disjoint {

extern const Voice voice{
    .rule = "disjoint",
    .needs = QT_TRANSLATE_NOOP(
        "Voices", "There are as many such cells as there are digits, so one of them holds %1.")};

} // namespace nonet::reasons::voices::disjoint
