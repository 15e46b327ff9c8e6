#include "core/generate/clues/places.h"

namespace nonet::rule_sets::little_killer {
namespace {

bool addUp(Clue& clue, const Shape&, const Grid& solution, Random&)
{
    clue.numbers = {totalOf(clue.cells, solution)};
    return true;
}

} // namespace

extern const RuleSet ruleSet{
    .id = "little-killer",
    .flag = &Variant::little_killer,
    .group = RuleGroup::Outside,
    .sizes = sixToNine,
    .scatter = {.place = anyDiagonal, .complete = addUp, .count = 14, .readsSolution = true},
    .addsClues = true,
};

} // namespace nonet::rule_sets::little_killer
