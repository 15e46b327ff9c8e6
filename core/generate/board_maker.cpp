#include "core/generate/board_maker.h"

#include "core/generate/cages.h"
#include "core/generate/full_grid.h"
#include "core/generate/regions.h"
#include "core/generate/standards.h"

namespace nonet {
namespace {

ShapePtr shapeAround(const Grid& solution, const Request& request, Random& random)
{
    const Shape& frame = *request.shape;
    if (!request.variant.jigsaw && !request.variant.killer)
        return request.shape;
    Layout layout = frame.layout();
    if (request.variant.jigsaw) {
        std::optional<std::vector<int>> regions = randomRegions(frame, solution, random);
        if (!regions)
            return nullptr;
        layout.regions = std::move(*regions);
    }
    if (request.variant.killer)
        std::ranges::move(cluesOf(randomCages(frame, solution, targetLevel(request), random)),
                          std::back_inserter(layout.clues));
    return *Shape::make(std::move(layout));
}

} // namespace

std::optional<Generated> randomBoard(const Request& request, Random& random,
                                     const std::stop_token& stop)
{
    for (int attempt = 0; attempt < 500 && !stop.stop_requested(); ++attempt) {
        const std::optional<Grid> solution =
            request.solution ? request.solution : randomFullGrid(request.shape, random, stop);
        if (!solution)
            break;
        if (ShapePtr shape = shapeAround(*solution, request, random))
            return Generated{{std::move(shape), *solution}, *solution};
    }
    return std::nullopt;
}

} // namespace nonet
