#include "core/explain/clues/voice.h"

namespace nonet::reasons::voices::quadruple {

//: %1 is a digit, such as "a 4".
extern const Voice voice{.rule = "quadruple",
                         .lists = QT_TRANSLATE_NOOP("Voices", "This circle lists %1.")};

} // namespace nonet::reasons::voices::quadruple
