#include "core/explain/clues/voice.h"

namespace nonet::reasons::voices::disjoint {

extern const Voice voice{
    .rule = "disjoint",
    .needs = QT_TRANSLATE_NOOP("Voices",
                               "Each box has one cell at this place, so between them they hold "
                               "every digit, and one of them is %1.")};

} // namespace nonet::reasons::voices::disjoint
