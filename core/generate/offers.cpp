#include "core/generate/offers.h"

#include "core/generate/stock.h"
#include "core/generate/vetting.h"

#include <algorithm>

namespace nonet {

std::vector<Technique> techniquesOnOffer(Variant variant, int size)
{
    const Level hardest = levelsFor(variant, size).back();
    Request request{.shape = Shape::classic(size), .variant = variant};
    std::vector<Technique> offered;
    for (const Technique technique : allTechniques()) {
        request.technique = technique;
        if (levelOf(technique) <= hardest && vetAndFrame(request))
            offered.push_back(technique);
    }
    return offered;
}

std::vector<Rating> ratingsOnOffer(Variant variant, int size)
{
    Request request{.shape = Shape::classic(size), .variant = variant};
    std::vector<Rating> offered;
    for (Rating rating; rating < offTheScale; ++rating.tenths) {
        if (!isOnScale(rating))
            continue;
        request.rating = {rating, rating};
        if (!vetAndFrame(request))
            break;
        offered.push_back(rating);
    }
    return offered;
}

bool allowsSymmetry(Technique technique) { return stockOf(technique).empty(); }

} // namespace nonet
