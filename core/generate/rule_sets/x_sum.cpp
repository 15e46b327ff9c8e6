#include "core/generate/clues/places.h"

namespace nonet::rule_sets::x_sum {
namespace {

/// A first digit of 1 would be a given in disguise.
bool addFirst(Clue& clue, const Shape&, const Grid& solution, Random&)
{
    const int count = solution[clue.cells.front()];
    clue.numbers = {totalOf(std::span(clue.cells).first(count), solution)};
    return count > 1;
}

} // namespace

extern const RuleSet ruleSet{
    .id = "x-sum",
    .flag = &Variant::x_sum,
    .group = RuleGroup::Outside,
    .sizes = sixToNine,
    .scatter = {.place = rowOrColumn,
                .complete = addFirst,
                .count = 16,
                .readsSolution = true,
                .isTwoWay = true},
    .addsClues = true,
};

} // namespace nonet::rule_sets::x_sum
