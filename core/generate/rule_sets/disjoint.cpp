#include "core/generate/clues/places.h"

namespace nonet::rule_sets::disjoint {

extern const RuleSet ruleSet{
    .id = "disjoint",
    .flag = &Variant::disjoint,
    .group = RuleGroup::WholeBoard,
    .sizes = sixToNine,
    .addsClues = true,
    .yieldsTo = {.jigsaw = true},
};

} // namespace nonet::rule_sets::disjoint
