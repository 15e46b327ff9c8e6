#include "core/generate/clues/places.h"

namespace nonet::rule_sets::region_sum {
namespace {

/// It must leave its first region, come back to none, and have more than one cell in some.
bool hasSums(Clue& clue, const Shape& shape, const Grid&, Random&)
{
    std::vector<HouseId> visited;
    for (const Cell cell : clue.cells) {
        const HouseId region = shape.regionOf(cell);
        if (!visited.empty() && visited.back() == region)
            continue;
        if (std::ranges::count(visited, region) != 0)
            return false;
        visited.push_back(region);
    }
    return visited.size() > 1 && visited.size() < clue.cells.size();
}

} // namespace

extern const RuleSet ruleSet{
    .id = "region-sum",
    .flag = &Variant::region_sum,
    .group = RuleGroup::SumLines,
    .sizes = sixToNine,
    .scatter = {.place = line<4, 7>, .complete = hasSums, .count = 8},
    .addsClues = true,
};

} // namespace nonet::rule_sets::region_sum
