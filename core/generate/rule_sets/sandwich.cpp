#include "core/generate/clues/places.h"

namespace nonet::rule_sets::sandwich {
namespace {

/// By custom the clues stand at the top and on the left.
bool addFilling(Clue& clue, const Shape& shape, const Grid& solution, Random&)
{
    std::ranges::sort(clue.cells);
    const auto isCrust = [&](Cell cell) {
        return solution[cell] == 1 || solution[cell] == shape.size();
    };
    const auto first = std::ranges::find_if(clue.cells, isCrust) + 1;
    clue.numbers = {totalOf({first, std::find_if(first, clue.cells.end(), isCrust)}, solution)};
    return true;
}

} // namespace

extern const RuleSet ruleSet{
    .id = "sandwich",
    .flag = &Variant::sandwich,
    .group = RuleGroup::Outside,
    .sizes = sixToNine,
    .scatter = {.place = rowOrColumn, .complete = addFilling, .count = 16, .readsSolution = true},
    .addsClues = true,
};

} // namespace nonet::rule_sets::sandwich
