#include "core/generate/rule_set.h"

namespace nonet::rule_sets::diagonal {

extern const RuleSet ruleSet{
    .id = "diagonal",
    .flag = &Variant::diagonal,
    .isIn =
        [](const Shape& shape) {
            return shape.layout().fallingDiagonal || shape.layout().risingDiagonal;
        },
    .sizes = [](Variant) { return SizeRange{.largest = 16}; },
    .frame = [](Layout& layout) { layout.fallingDiagonal = layout.risingDiagonal = true; },
};

} // namespace nonet::rule_sets::diagonal
