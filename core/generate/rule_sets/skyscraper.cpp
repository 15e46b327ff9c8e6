#include "core/generate/clues/places.h"

namespace nonet::rule_sets::skyscraper {
namespace {

bool countSeen(Clue& clue, const Shape&, const Grid& solution, Random&)
{
    int seen = 0;
    int tallest = 0;
    for (const int digit : digitsAlong(clue.cells, solution)) {
        seen += digit > tallest ? 1 : 0;
        tallest = std::max(tallest, digit);
    }
    clue.numbers = {seen};
    return true;
}

} // namespace

extern const RuleSet ruleSet{
    .id = "skyscraper",
    .flag = &Variant::skyscraper,
    .group = RuleGroup::Outside,
    .sizes = sixToNine,
    .scatter = {.place = rowOrColumn,
                .complete = countSeen,
                .count = 22,
                .readsSolution = true,
                .isTwoWay = true},
    .addsClues = true,
};

} // namespace nonet::rule_sets::skyscraper
