#include "core/explain/clues/voice.h"

namespace nonet::reasons::voices::extra_region {

extern const Voice voice{
    .rule = "extra-region",
    .needs = QT_TRANSLATE_NOOP("Voices",
                               "This region has a cell for every digit, so one of them holds %1.")};

} // namespace nonet::reasons::voices::extra_region
