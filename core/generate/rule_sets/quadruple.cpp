#include "core/generate/clues/places.h"

namespace nonet::rule_sets::quadruple {
namespace {

/// Most list all four.
bool listDigits(Clue& clue, const Shape&, const Grid& solution, Random& random)
{
    clue.numbers = digitsAlong(clue.cells, solution);
    random.shuffle(clue.numbers);
    if (random.below(3) == 0)
        clue.numbers.pop_back();
    return true;
}

} // namespace

extern const RuleSet ruleSet{
    .id = "quadruple",
    .flag = &Variant::quadruple,
    .group = RuleGroup::Marks,
    .sizes = sixToNine,
    .scatter = {.place = fourRoundCorner,
                .complete = listDigits,
                .count = 10,
                .readsSolution = true},
    .addsClues = true,
};

} // namespace nonet::rule_sets::quadruple
