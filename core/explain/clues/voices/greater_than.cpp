#include "core/explain/clues/voice.h"

namespace nonet::reasons::voices::greater_than {

extern const Voice voice{
    .rule = "greater-than",
    .above =
        QT_TRANSLATE_NOOP("Voices", "The cell at the open side of the sign is higher than that."),
    .below = QT_TRANSLATE_NOOP("Voices", "The cell at the point of the sign is lower than that.")};

} // namespace nonet::reasons::voices::greater_than
