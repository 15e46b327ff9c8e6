#include "core/explain/clues/voice.h"

namespace nonet::reasons::voices::slow_thermo {

extern const Voice voice{
    .rule = "slow-thermo",
    .above = QT_TRANSLATE_NOOP("Voices",
                               "Towards the tip the digits never fall, and they must rise "
                               "between cells that see each other."),
    .below = QT_TRANSLATE_NOOP("Voices",
                               "Back towards the bulb the digits never rise, and they must "
                               "fall between cells that see each other."),
    .places = QT_TRANSLATE_NOOP("Voices",
                                "The digits must rise between cells that see each other, and "
                                "each cell must leave room for the rises before and after it.")};

} // namespace nonet::reasons::voices::slow_thermo
