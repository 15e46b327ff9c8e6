#include "core/explain/clues/voice.h"

namespace nonet::reasons::voices::slow_thermo {

extern const Voice voice{
    .rule = "slow-thermo",
    .above = QT_TRANSLATE_NOOP("Voices", "Towards the tip the digits never fall."),
    .below = QT_TRANSLATE_NOOP("Voices", "Back towards the bulb the digits never rise."),
    .rises = QT_TRANSLATE_NOOP(
        "Voices", "Nor can they stay the same between cells that share a row, column or box."),
    .places = QT_TRANSLATE_NOOP(
        "Voices",
        "Between cells that share a row, column or box the digit cannot stay the same, so it "
        "rises. Each cell must leave room for such rises before and after it.")};

} // namespace nonet::reasons::voices::slow_thermo
