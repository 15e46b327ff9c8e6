#include "core/generate/clues/places.h"

namespace nonet::rule_sets::kropki {
namespace {

/// Three dots in five are white.
bool colour(Clue& clue, const Shape&, const Grid&, Random& random)
{
    clue.numbers = random.below(5) < 3 ? std::vector{1, 1} : std::vector{0, 2};
    return true;
}

} // namespace

extern const RuleSet ruleSet{
    .id = "kropki",
    .flag = &Variant::kropki,
    .group = RuleGroup::Marks,
    .sizes = sixToNine,
    .scatter = {.place = twoBeside, .complete = colour, .count = 26},
    .addsClues = true,
};

} // namespace nonet::rule_sets::kropki
