#include "core/explain/clues/voice.h"

namespace nonet::reasons::voices::renban {

extern const Voice voice{.rule = "renban",
                         .needs = QT_TRANSLATE_NOOP("Voices", "In any case the line holds %1.")};

} // namespace nonet::reasons::voices::renban
