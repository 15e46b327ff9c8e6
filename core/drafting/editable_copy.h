#pragma once

#include "core/play/record.h"

namespace nonet {

/// The puzzle and its texts, without moves or level. Of a puzzle as drawn only the rules that
/// Nonet knows are kept, so there is no copy of one that has no houses.
std::optional<Record> editableCopyOf(const Record& record);

} // namespace nonet
