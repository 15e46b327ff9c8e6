#include "core/generate/clues/places.h"

namespace nonet::rule_sets::whispers {

extern const RuleSet ruleSet{
    .id = "whispers",
    .flag = &Variant::whispers,
    .group = RuleGroup::Lines,
    .sizes = sixToNine,
    .scatter = {.place = line<4, 7>, .count = 8},
    .addsClues = true,
};

} // namespace nonet::rule_sets::whispers
