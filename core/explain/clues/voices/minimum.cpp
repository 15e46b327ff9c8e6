#include "core/explain/clues/voice.h"

namespace nonet::reasons::voices::minimum {

extern const Voice voice{
    .rule = "minimum",
    .above =
        QT_TRANSLATE_NOOP("Voices", "The cells that its arrows come from are higher than that."),
    .below = QT_TRANSLATE_NOOP("Voices", "The minimum cell beside it is lower than that.")};

} // namespace nonet::reasons::voices::minimum
