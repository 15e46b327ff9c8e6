#include "core/generate/regions.h"
#include "core/generate/rule_set.h"

namespace nonet::rule_sets::jigsaw {
namespace {

SizeRange sizesIn(Variant variant)
{
    return {variant.diagonal && !variant.killer ? 6 : minSize, 12};
}

bool drawRegions(Layout& layout, const Grid& solution, const Request& request, Random& random)
{
    std::optional<std::vector<int>> regions = randomRegions(*request.shape, solution, random);
    if (!regions)
        return false;
    layout.regions = std::move(*regions);
    return true;
}

} // namespace

extern const RuleSet ruleSet{
    .id = "jigsaw",
    .flag = &Variant::jigsaw,
    .isIn = [](const Shape& shape) { return !shape.layout().regions.empty(); },
    .sizes = sizesIn,
    .draw = drawRegions,
    .provides = Prerequisite::Regions,
};

} // namespace nonet::rule_sets::jigsaw
