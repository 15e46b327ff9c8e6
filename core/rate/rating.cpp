#include "core/rate/rating.h"

#include "core/rate/aligned_sets.h"
#include "core/rate/basic_rules.h"
#include "core/rate/forcing_chains.h"
#include "core/rate/linear_chains.h"
#include "core/rate/uniqueness_rules.h"

#include <map>

namespace nonet {
namespace scale {
namespace {

struct Context {
    Position position;
    ForcingChains forcing;
    /// For each row of sets.
    std::map<Rating, BarrenHouses> barren;
};

/// A row of the scale, with the lowest rating that it can give.
struct Row {
    Rating lowest;
    std::optional<Finding> (*find)(Context& context, Rating lowest);
};

template <auto Rule, auto... Settings>
std::optional<Finding> ownRating(Context& context, Rating)
{
    return Rule(context.position, Settings...);
}

template <auto Rule, auto... Settings>
std::optional<Finding> rowRating(Context& context, Rating rating)
{
    return Rule(context.position, Settings..., rating);
}

template <auto Rule, auto... Settings>
std::optional<Finding> setRating(Context& context, Rating rating)
{
    return Rule(context.position, Settings..., rating, context.barren[rating]);
}

std::optional<Finding> linearChain(const Position& position)
{
    BestChains bestChains(BestChains::Keep::Best);
    findLinearChains(Sheet(position), bestChains);
    return bestChains.takeFinding();
}

template <Forcing Kind>
std::optional<Finding> forcingChain(Context& context, Rating)
{
    BestChains bestChains(BestChains::Keep::Best);
    context.forcing.find(Sheet(context.position), Kind, bestChains);
    return bestChains.takeFinding();
}

/// The first row that has a step supplies it, even if a later row's would rate lower.
constexpr std::array table{
    Row{{10}, ownRating<hiddenSingle>},
    Row{{17}, ownRating<lockedDigit, Effect::Direct>},
    Row{{20}, setRating<hiddenSet, 2, Effect::Direct>},
    Row{{23}, ownRating<nakedSingle>},
    Row{{25}, setRating<hiddenSet, 3, Effect::Direct>},
    Row{{26}, ownRating<lockedDigit, Effect::Eliminating>},
    Row{{30}, setRating<nakedSet, 2>},
    Row{{32}, rowRating<fish, 2>},
    Row{{34}, setRating<hiddenSet, 2, Effect::Eliminating>},
    Row{{36}, setRating<nakedSet, 3>},
    Row{{38}, rowRating<fish, 3>},
    Row{{40}, setRating<hiddenSet, 3, Effect::Eliminating>},
    Row{{42}, rowRating<asInHints, Technique::XyWing>},
    Row{{44}, rowRating<asInHints, Technique::XyzWing>},
    Row{{45}, ownRating<uniqueLoop>},
    Row{{50}, setRating<nakedSet, 4>},
    Row{{52}, rowRating<fish, 4>},
    Row{{54}, setRating<hiddenSet, 4, Effect::Eliminating>},
    Row{{56}, ownRating<universalGrave>},
    Row{{62}, ownRating<alignedPair>},
    Row{{65}, ownRating<linearChain>},
    Row{{75}, ownRating<alignedTriplet>},
    Row{{75}, forcingChain<Forcing::Nishio>},
    Row{{80}, forcingChain<Forcing::Multiple>},
    Row{{85}, forcingChain<Forcing::Dynamic>},
    Row{{90}, forcingChain<Forcing::DynamicPlus>},
    Row{{95}, forcingChain<Forcing::NestedLinear>},
    Row{{100}, forcingChain<Forcing::NestedMultiple>},
    Row{{105}, forcingChain<Forcing::NestedDynamic>},
    Row{{110}, forcingChain<Forcing::NestedTwice>},
};

std::optional<Finding> nextFinding(Context& context, Rating ceiling)
{
    for (const Row& row : table) {
        if (row.lowest > ceiling)
            break;
        if (std::optional<Finding> finding = row.find(context, row.lowest))
            return finding;
    }
    return std::nullopt;
}

} // namespace
} // namespace scale

std::string toText(Rating rating)
{
    return std::to_string(rating.tenths / 10) + '.' + std::to_string(rating.tenths % 10);
}

bool isOnScale(Rating rating)
{
    const int tenths = rating.tenths;
    if (tenths >= 44)
        return tenths != 55 && tenths != 63 && tenths != 64;
    if (tenths >= 26)
        return tenths % 2 == 0;
    // Not 1.9: direct claiming always comes with direct pointing, which is tried first.
    return std::ranges::count(std::array{10, 12, 15, 17, 20, 23, 25}, tenths) > 0;
}

bool hasRating(const Shape& shape) { return shape.isClassicNine(); }

std::optional<Ratings> rate(const Puzzle& puzzle, const std::stop_token& stop)
{
    return rateUpTo(puzzle, offTheScale, stop);
}

std::optional<Ratings> rateUpTo(const Puzzle& puzzle, Rating ceiling, const std::stop_token& stop)
{
    if (!hasRating(*puzzle.shape))
        return std::nullopt;
    scale::Context context{Position(puzzle), scale::ForcingChains(stop)};
    Ratings ratings;
    for (bool hasPlaced = false; !context.position.isFull();) {
        const std::optional<scale::Finding> finding = scale::nextFinding(context, ceiling);
        ratings.rating = std::max(ratings.rating, finding ? finding->rating : offTheScale);
        if (ratings.rating > ceiling || stop.stop_requested())
            return std::nullopt;
        if (ratings.diamond == Rating{})
            ratings.diamond = ratings.rating;
        if (!hasPlaced)
            ratings.pearl = ratings.rating;
        if (!finding)
            break;

        for (const Candidate candidate : finding->removed)
            context.position.remove(candidate);
        if (finding->placed)
            context.position.place(*finding->placed);
        hasPlaced |= finding->placed.has_value();
    }
    return ratings;
}

} // namespace nonet
