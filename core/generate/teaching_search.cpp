#include "core/generate/teaching_search.h"

#include "core/generate/stock.h"
#include "core/logic/path.h"
#include "core/logic/teaching_path.h"
#include "core/model/symbols.h"
#include "core/solve/solve.h"

namespace nonet {
namespace {

bool isTaughtBy(const Puzzle& puzzle, GenerationContext& context)
{
    const auto charge = [&](Technique tried) {
        context.effort.spend(levelOf(tried) == Level::Grandmaster ? 100 : 3);
    };
    return whereTaught(puzzle, *context.request.technique, context.stop(), charge).has_value();
}

std::optional<Generated> takeFromStock(GenerationContext& context,
                                       std::span<const std::string_view> stock)
{
    const ShapePtr& shape = context.request.shape;
    while (context.effort.spend()) {
        const Puzzle stored{shape, gridFromLine(*shape, context.random.pick(stock)).value()};
        Puzzle puzzle = permuted(stored, context.random);
        // In another order of cells the path may take other steps, and pass the pattern by.
        if (isTaughtBy(puzzle, context)) {
            Grid solution = solve(puzzle).grids.front();
            return Generated{std::move(puzzle), std::move(solution)};
        }
    }
    return std::nullopt;
}

/// The level asked for, or else the technique's own and those above it that the board has.
std::vector<Level> levelsToTeachAt(const Request& request)
{
    std::vector<Level> levels = levelsFor(request.variant, request.shape->size());
    std::erase_if(levels, [&](Level level) {
        return request.level ? level != request.level : level < levelOf(*request.technique);
    });
    // A master puzzle of clues seldom has a use for another master idea after the one that grades
    // it.
    if (prerequisiteOf(*request.technique) == Prerequisite::Clues
        && levelOf(*request.technique) == Level::Master)
        std::ranges::reverse(levels);
    return levels;
}

std::optional<Generated> siftOrdinary(GenerationContext& context, DraftSearch ordinary)
{
    // An easier puzzle is the better lesson, so each level has some tries before the next joins in.
    constexpr int triesToALevel = 20;
    const std::vector<Level> levels = levelsToTeachAt(context.request);
    Request request = context.request;
    request.technique.reset();
    for (int tries = 0; !levels.empty() && context.effort.spend(100); ++tries) {
        request.level = levels[tries / triesToALevel % levels.size()];
        request.seed = context.random.next();
        GenerationContext inner(request, context.effort);
        const Result<Draft, Refusal> draft = ordinary(inner);
        context.effort = inner.effort;
        if (draft && isTaughtBy(draft->puzzle(), context))
            return Generated{draft->puzzle(), draft->solution()};
    }
    return std::nullopt;
}

} // namespace

Result<Generated, Refusal> searchForTeaching(GenerationContext& context, DraftSearch ordinary)
{
    const std::vector<std::string_view> stock = stockOf(*context.request.technique);
    std::optional<Generated> found =
        stock.empty() ? siftOrdinary(context, ordinary) : takeFromStock(context, stock);
    if (context.stop().stop_requested())
        return Refusal{Refusal::Cause::Stopped};
    if (!found)
        return Refusal{Refusal::Cause::TechniqueNotMet};
    return std::move(*found);
}

std::optional<Position> whereTaught(const Puzzle& puzzle, Technique technique,
                                    const std::stop_token& stop,
                                    const std::function<void(Technique)>& onTrying)
{
    // The path must be allowed its nets to be the one that people see, but need not search for any.
    std::stop_source halt;
    const std::stop_callback relay(stop, [&] { halt.request_stop(); });
    const auto watch = [&](Technique tried) {
        if (tried == Technique::ForcingNet)
            halt.request_stop();
        else if (onTrying)
            onTrying(tried);
    };
    Position position(puzzle);
    position.setUnique(true);
    bool isMet = false;
    walkTeachingPath(position, {.stop = halt.get_token(), .onTrying = watch}, [&](Step&& step) {
        isMet = step.technique == technique;
        if (!isMet)
            apply(step, position);
        return !isMet;
    });
    return isMet ? std::optional(std::move(position)) : std::nullopt;
}

} // namespace nonet
