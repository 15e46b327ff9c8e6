#include "core/generate/board_maker.h"

#include "core/generate/clues/clue_setter.h"
#include "core/generate/full_grid.h"
#include "core/generate/rule_set.h"

namespace nonet {
namespace {

ShapePtr shapeAround(const Grid& solution, const Request& request, Random& random)
{
    const std::vector<const RuleSet*> sets = ruleSetsIn(request.variant);
    const auto draws = [](const RuleSet* set) { return set->draw != nullptr; };
    if (std::ranges::none_of(sets, draws))
        return request.shape;
    Layout layout = request.shape->layout();
    for (const RuleSet* set : sets) {
        if (draws(set) && !set->draw(layout, solution, request, random))
            return nullptr;
    }
    return *Shape::make(std::move(layout));
}

} // namespace

std::optional<Generated> randomBoard(const Request& request, Random& random,
                                     const std::stop_token& stop)
{
    if (hasClueRules(request.variant)) {
        Effort effort(12'000'000, stop);
        const std::optional<ClueBoard> board = ClueSetter(request, random, effort).nextBoard();
        if (!board)
            return std::nullopt;
        return Generated{{board->shape, board->solution}, board->solution};
    }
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
