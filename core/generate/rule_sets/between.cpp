#include "core/generate/clues/places.h"

namespace nonet::rule_sets::between {

extern const RuleSet ruleSet{
    .id = "between",
    .flag = &Variant::between,
    .group = RuleGroup::Lines,
    .sizes = sixToNine,
    .scatter = {.place = line<4, 6>, .count = 10},
    .addsClues = true,
};

} // namespace nonet::rule_sets::between
