#include "core/generate/clues/places.h"

namespace nonet::rule_sets::zipper {
namespace {

bool hasMiddle(Clue& clue, const Shape&, const Grid&, Random&)
{
    return clue.cells.size() % 2 == 1;
}

} // namespace

extern const RuleSet ruleSet{
    .id = "zipper",
    .flag = &Variant::zipper,
    .group = RuleGroup::SumLines,
    .sizes = sixToNine,
    .scatter = {.place = line<4, 7>, .complete = hasMiddle, .count = 8},
    .addsClues = true,
};

} // namespace nonet::rule_sets::zipper
