#include "core/generate/clues/places.h"

namespace nonet::rule_sets::anti_king {

extern const RuleSet ruleSet{
    .id = "anti-king",
    .flag = &Variant::anti_king,
    .group = RuleGroup::WholeBoard,
    .sizes = sixToNine,
    .addsClues = true,
};

} // namespace nonet::rule_sets::anti_king
