#include "core/generate/rule_set.h"
#include "core/model/named_layouts.h"

namespace nonet::rule_sets::samurai {

extern const RuleSet ruleSet{
    .id = "samurai",
    .flag = &Variant::samurai,
    .isIn = [](const Shape& shape) { return !shape.isSingleGrid(); },
    .sizes =
        [](Variant) {
            return SizeRange{9, 9};
        },
    .frame = [](Layout& layout) { layout = {.grids = samuraiGrids()}; },
    .standsAlone = true,
};

} // namespace nonet::rule_sets::samurai
