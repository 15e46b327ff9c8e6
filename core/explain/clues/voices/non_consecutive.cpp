#include "core/explain/clues/voices/phrases.h"

namespace nonet::reasons::voices::non_consecutive {

extern const Voice voice{.rule = "non-consecutive", .partner = besideConsecutive};

} // namespace nonet::reasons::voices::non_consecutive
