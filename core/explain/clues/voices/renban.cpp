#include "core/explain/clues/voice.h"

namespace nonet::reasons::voices::renban {

extern const Voice voice{
    .rule = "renban",
    .needs = QT_TRANSLATE_NOOP("Voices", "Whichever run it is, one of the line’s cells holds %1.")};

} // namespace nonet::reasons::voices::renban
