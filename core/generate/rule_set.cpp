#include "core/generate/rule_set.h"

#include "core/rules/rule.h"

#include <algorithm>
#include <array>
#include <iterator>

#define NONET_DECLARE_RULE_SET(name)                                                               \
    namespace rule_sets::name {                                                                    \
    extern const RuleSet ruleSet;                                                                  \
    }
#define NONET_LIST_RULE_SET(name) &rule_sets::name::ruleSet,

namespace nonet {

NONET_RULE_SETS(NONET_DECLARE_RULE_SET)

const ClueKind* RuleSet::kind() const { return addsClues ? &findRule(id)->kind : nullptr; }

bool RuleSet::isOn(const Shape& shape) const
{
    return isIn ? isIn(shape) : std::ranges::count(shape.clues(), kind(), &Clue::kind) != 0;
}

std::span<const RuleSet* const> allRuleSets()
{
    static constexpr std::array table{NONET_RULE_SETS(NONET_LIST_RULE_SET)};
    return table;
}

std::vector<const RuleSet*> ruleSetsIn(Variant variant)
{
    std::vector<const RuleSet*> sets;
    std::ranges::copy_if(allRuleSets(), std::back_inserter(sets),
                         [&](const RuleSet* set) { return variant.*set->flag; });
    return sets;
}

} // namespace nonet
