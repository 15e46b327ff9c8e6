#include "core/rules/rule.h"

// A rule's row is the name of its file in kinds/, which is also its namespace.
// clang-format off
#define NONET_RULES(ROW) \
    ROW(killer)
    ROW(little_killer)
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
