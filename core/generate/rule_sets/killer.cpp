#include "core/generate/cages/caging.h"
#include "core/generate/clues/places.h"
#include "core/generate/standards.h"

#include <iterator>

namespace nonet::rule_sets::killer {
namespace {

bool drawCages(Layout& layout, const Grid& solution, const Request& request, Random& random)
{
    std::ranges::move(cluesOf(randomCages(*request.shape, solution, targetLevel(request), random)),
                      std::back_inserter(layout.clues));
    return true;
}

/// Beside other clues the cages are few, or they would leave those nothing to do.
bool addCage(Clue& clue, const Shape&, const Grid& solution, Random&)
{
    Digits digits;
    for (const Cell cell : clue.cells)
        digits.add(solution[cell]);
    clue.numbers = {totalOf(clue.cells, solution)};
    return digits.count() == std::ssize(clue.cells);
}

} // namespace

extern const RuleSet ruleSet{
    .id = "killer",
    .flag = &Variant::killer,
    .isIn = [](const Shape& shape) { return !shape.cages().empty(); },
    .sizes = [](Variant) { return SizeRange{.largest = 9}; },
    .draw = drawCages,
    .scatter = {.place = patch, .complete = addCage, .count = 14, .readsSolution = true},
    .addsClues = true,
    .provides = Prerequisite::Cages,
};

} // namespace nonet::rule_sets::killer
