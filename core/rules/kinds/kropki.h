#pragma once

#include "core/rules/rule.h"

namespace nonet::rules::kropki {

/// A dot's two numbers: the larger digit is `ratio` times the smaller, plus `difference`. A white
/// dot has the ratio 1, and a black one the difference 0.
struct Dot {
    explicit Dot(const Clue& clue) : difference(clue.numbers[0]), ratio(clue.numbers[1]) {}

    int difference;
    int ratio;
};

extern const Rule rule;

} // namespace nonet::rules::kropki
