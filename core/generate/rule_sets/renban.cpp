#include "core/generate/clues/places.h"

namespace nonet::rule_sets::renban {

extern const RuleSet ruleSet{
    .id = "renban",
    .flag = &Variant::renban,
    .group = RuleGroup::Lines,
    .sizes = sixToNine,
    .scatter = {.place = line<3, 5>, .count = 12},
    .addsClues = true,
};

} // namespace nonet::rule_sets::renban
