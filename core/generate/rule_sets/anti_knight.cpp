#include "core/generate/clues/places.h"

namespace nonet::rule_sets::anti_knight {

extern const RuleSet ruleSet{
    .id = "anti-knight",
    .flag = &Variant::anti_knight,
    .group = RuleGroup::WholeBoard,
    .sizes = sixToNine,
    .hardestWhenSmall = Level::Medium,
    .addsClues = true,
};

} // namespace nonet::rule_sets::anti_knight
