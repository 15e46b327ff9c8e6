#pragma once

#include "core/model/constraints/constraint.h"

#include <functional>
#include <optional>

namespace nonet {

/// What a rule keeps in mind as it reads its cells one by one. It starts as zeros.
using Memory = std::array<int, 3>;

/// The memory after the digit at this place, counted from 0, or nothing if that breaks the rule.
using Reader = std::function<std::optional<Memory>(Memory memory, int place, Digit digit)>;

/// The smallest automaton that accepts every sequence of `length` digits that the reader gets
/// through. `work` is lowered by the calls to the reader; once it is negative the result is void.
Automaton automatonOf(int length, Digits digits, const Reader& reader, std::int64_t& work);

} // namespace nonet
