#pragma once

#include "core/formats/documents/json_span.h"

#include <vector>

namespace nonet {

using JsonMembers = std::vector<JsonItems::Item>;

/// The value under the first of these keys, in lower case, that the object has.
std::string_view findMember(const JsonMembers& members, std::string_view keys);
/// Whether the value under the key opens with these brackets.
bool memberStartsWith(const JsonMembers& members, std::string_view key, std::string_view signs);

} // namespace nonet
