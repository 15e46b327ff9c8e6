#include "core/generate/clues/places.h"

namespace nonet::rule_sets::non_consecutive {

extern const RuleSet ruleSet{
    .id = "non-consecutive",
    .flag = &Variant::non_consecutive,
    .group = RuleGroup::WholeBoard,
    .sizes = sixToNine,
    .hardestWhenSmall = Level::Medium,
    .addsClues = true,
};

} // namespace nonet::rule_sets::non_consecutive
