#include "core/explain/clues/voice.h"

namespace nonet::reasons::voices::maximum {

extern const Voice voice{
    .rule = "maximum",
    .above = QT_TRANSLATE_NOOP("Voices", "The maximum cell beside it is higher than that."),
    .below =
        QT_TRANSLATE_NOOP("Voices", "The cells that its arrows point at are lower than that.")};

} // namespace nonet::reasons::voices::maximum
