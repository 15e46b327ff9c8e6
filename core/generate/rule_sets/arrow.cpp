#include "core/generate/clues/places.h"

namespace nonet::rule_sets::arrow {

extern const RuleSet ruleSet{
    .id = "arrow",
    .flag = &Variant::arrow,
    .group = RuleGroup::SumLines,
    .sizes = sixToNine,
    .scatter = {.place = line<3, 5>, .count = 12},
    .addsClues = true,
};

} // namespace nonet::rule_sets::arrow
