#include "core/rules/rule.h"

// A rule's row is the name of its file in kinds/, which is also its namespace.
// clang-format off
#define NONET_RULES(ROW) \
    ROW(killer) \
    ROW(thermo) \
    ROW(slow_thermo) \
    ROW(arrow) \
    ROW(double_arrow) \
    ROW(whispers) \
    ROW(renban) \
    ROW(nabner) \
    ROW(palindrome) \
    ROW(between) \
    ROW(lockout) \
    ROW(region_sum) \
    ROW(zipper) \
    ROW(entropic) \
    ROW(modular) \
    ROW(parity_line) \
    ROW(kropki) \
    ROW(negative_ratio) \
    ROW(non_consecutive) \
    ROW(xv) \
    ROW(negative_xv) \
    ROW(greater_than) \
    ROW(quadruple) \
    ROW(odd_even) \
    ROW(pencil_marks) \
    ROW(maximum) \
    ROW(minimum) \
    ROW(clone) \
    ROW(extra_region) \
    ROW(column_indexer) \
    ROW(row_indexer) \
    ROW(box_indexer) \
    ROW(little_killer) \
    ROW(sandwich) \
    ROW(x_sum) \
    ROW(skyscraper) \
    ROW(anti_knight) \
    ROW(anti_king) \
    ROW(disjoint)
// clang-format on

#define NONET_DECLARE_RULE(name)                                                                   \
    namespace rules::name {                                                                        \
    extern const Rule rule;                                                                        \
    }
#define NONET_LIST_RULE(name) &rules::name::rule,

namespace nonet {

NONET_RULES(NONET_DECLARE_RULE)

std::span<const Rule* const> allRules()
{
    static constexpr std::array table{NONET_RULES(NONET_LIST_RULE)};
    return table;
}

} // namespace nonet
