#include "core/generate/clues/places.h"

namespace nonet::rule_sets::thermo {

extern const RuleSet ruleSet{
    .id = "thermo",
    .flag = &Variant::thermo,
    .group = RuleGroup::Lines,
    .sizes = sixToNine,
    .scatter = {.place = line<3, 6>, .count = 10},
    .addsClues = true,
};

} // namespace nonet::rule_sets::thermo
