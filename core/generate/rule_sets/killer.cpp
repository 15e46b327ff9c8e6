#include "core/generate/cages.h"
#include "core/generate/rule_set.h"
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

} // namespace

extern const RuleSet ruleSet{
    .id = "killer",
    .flag = &Variant::killer,
    .isIn = [](const Shape& shape) { return !shape.cages().empty(); },
    .sizes = [](Variant) { return SizeRange{.largest = 9}; },
    .draw = drawCages,
    .addsClues = true,
    .provides = Prerequisite::Cages,
};

} // namespace nonet::rule_sets::killer
