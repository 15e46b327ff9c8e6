#include "core/generate/clues/places.h"

namespace nonet::rule_sets::entropic {

extern const RuleSet ruleSet{
    .id = "entropic",
    .flag = &Variant::entropic,
    .group = RuleGroup::Lines,
    .sizes = sixToNine,
    .scatter = {.place = line<4, 7>, .count = 8},
    .addsClues = true,
};

} // namespace nonet::rule_sets::entropic
