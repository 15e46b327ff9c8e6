#include "core/generate/clues/places.h"

namespace nonet::rule_sets::odd_even {
namespace {

bool readParity(Clue& clue, const Shape&, const Grid& solution, Random&)
{
    clue.numbers = {solution[clue.cells.front()] % 2};
    return true;
}

} // namespace

extern const RuleSet ruleSet{
    .id = "odd-even",
    .flag = &Variant::odd_even,
    .group = RuleGroup::Marks,
    .sizes = sixToNine,
    .scatter = {.place = oneCell, .complete = readParity, .count = 28, .readsSolution = true},
    .addsClues = true,
};

} // namespace nonet::rule_sets::odd_even
