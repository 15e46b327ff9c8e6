#include "core/solve/trace/comparison.h"

#include "core/solve/trace/trace.h"

namespace nonet::trace {

std::vector<Strategy> strategiesFor(const Shape& shape)
{
    std::vector<Strategy> strategies;
    for (const bool propagates : {true, false}) {
        for (const Order order : {Order::Fewest, Order::Reading, Order::Random}) {
            for (const Method method : allMethods) {
                if (appliesTo(method, shape))
                    strategies.push_back({method, order, propagates});
            }
        }
    }
    return strategies;
}

std::uint64_t stateLimitFor(const Shape& shape)
{
    return shape.cellCount() <= 81 && shape.hasOnlyHouses() ? 1'000'000 : 100'000;
}

Score score(const Puzzle& puzzle, Strategy strategy, std::uint64_t stateLimit,
            const std::stop_token& stop)
{
    Trace trace(puzzle, strategy);
    while (!trace.isOver() && trace.counts().states < stateLimit && !stop.stop_requested())
        trace.step();
    return {strategy, trace.counts().states, trace.outcome()};
}

} // namespace nonet::trace
