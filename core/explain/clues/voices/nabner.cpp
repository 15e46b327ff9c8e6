#include "core/explain/clues/voices/phrases.h"

namespace nonet::reasons::voices::nabner {

extern const Voice voice{.rule = "nabner", .partner = besideConsecutive};

} // namespace nonet::reasons::voices::nabner
