#pragma once

#include "core/formats/read.h"

namespace nonet::json {

/// From a list of objects with `rule`, `cells` and `numbers`, as Nonet writes it. Nothing for
/// another value.
std::optional<Result<std::vector<Clue>, ReadError>> cluesOf(std::string_view list);

} // namespace nonet::json
