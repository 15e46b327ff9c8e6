#include "core/explain/clues/voice.h"

namespace nonet::reasons::voices::thermo {

extern const Voice voice{
    .rule = "thermo",
    .above = QT_TRANSLATE_NOOP("Voices", "Each step towards the tip adds at least 1."),
    .below = QT_TRANSLATE_NOOP("Voices", "Each step back towards the bulb takes off at least 1."),
    .place = QT_TRANSLATE_NOOP(
        "Voices",
        "%1 is cell %2 of the %3 on this thermometer, and must leave room for the others."),
    .places = QT_TRANSLATE_NOOP("Voices",
                                "Each cell must leave a lower digit for every cell before "
                                "it, and a higher one for every cell after it.")};

} // namespace nonet::reasons::voices::thermo
