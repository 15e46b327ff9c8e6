#include "core/generate/clues/places.h"

namespace nonet::rule_sets::xv {
namespace {

bool letter(Clue& clue, const Shape&, const Grid&, Random& random)
{
    clue.numbers = {random.below(5) < 3 ? 10 : 5};
    return true;
}

} // namespace

extern const RuleSet ruleSet{
    .id = "xv",
    .flag = &Variant::xv,
    .group = RuleGroup::Marks,
    .sizes = sixToNine,
    .scatter = {.place = twoBeside, .complete = letter, .count = 22},
    .addsClues = true,
};

} // namespace nonet::rule_sets::xv
