#include "core/generate/rule_set.h"
#include "core/model/named_layouts.h"

namespace nonet::rule_sets::windoku {

extern const RuleSet ruleSet{
    .id = "windoku",
    .flag = &Variant::windoku,
    .isIn = [](const Shape& shape) { return isWindoku(shape.layout()); },
    .sizes =
        [](Variant) {
            return SizeRange{9, 9};
        },
    .frame = [](Layout& layout) { layout.extraHouses = windokuWindows(); },
    .yieldsTo = {.jigsaw = true},
};

} // namespace nonet::rule_sets::windoku
