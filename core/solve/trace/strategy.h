#pragma once

#include "core/model/shape.h"

#include <array>

namespace nonet::trace {

enum class Method : std::uint8_t {
    DepthFirst,
    BreadthFirst,
    /// Depth first over digits, laying all of a digit at once.
    Patterns,
};

inline constexpr std::array allMethods{Method::DepthFirst, Method::BreadthFirst, Method::Patterns};

/// How the next cell is picked, or in pattern overlay the next digit.
enum class Order : std::uint8_t { Reading, Random, Fewest };

struct Strategy {
    Method method = Method::DepthFirst;
    Order order = Order::Reading;
    /// After each try, fill in all that is forced, and look everywhere for a contradiction.
    bool propagates = false;
    bool operator==(const Strategy&) const = default;
};

inline bool appliesTo(Method method, const Shape& shape)
{
    return method != Method::Patterns || shape.isClassicNine();
}

} // namespace nonet::trace
