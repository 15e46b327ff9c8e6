#include "core/generate/clues/places.h"

namespace nonet::rule_sets::palindrome {
namespace {

bool canMirror(Clue& clue, const Shape& shape, const Grid&, Random&)
{
    const auto areApart = [&](Cell one, Cell other) { return !shape.sees(one, other); };
    return std::equal(clue.cells.begin(), clue.cells.end(), clue.cells.rbegin(), areApart);
}

} // namespace

extern const RuleSet ruleSet{
    .id = "palindrome",
    .flag = &Variant::palindrome,
    .group = RuleGroup::Lines,
    .sizes = sixToNine,
    .scatter = {.place = line<4, 7>, .complete = canMirror, .count = 8},
    .addsClues = true,
};

} // namespace nonet::rule_sets::palindrome
