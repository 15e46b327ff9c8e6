#include "core/generate/gauges.h"

#include "core/generate/near_miss.h"
#include "core/logic/path.h"

namespace nonet {
namespace {

// The stages on the way to a pattern: something like it is there, the simpler techniques finish the
// puzzle without it, they stall, and it takes over.
constexpr Closeness resembles = 100;
constexpr Closeness isBypassed = 100;
constexpr Closeness stalls = 200;
constexpr Closeness needsIt = 1000;

/// In tries at removing a given, roughly.
int costOf(Technique technique)
{
    if (technique <= Technique::NakedSingle)
        return 1;
    if (levelOf(technique) < Level::Grandmaster)
        return 3;
    return technique < Technique::SueDeCoq ? 10 : 100;
}

int costOf(Rating rating)
{
    if (rating < Rating{62})
        return 80;
    if (rating < Rating{75})
        return 400;
    return rating < Rating{85} ? 2000 : 10'000;
}

/// The draft's level, if the deducer can tell.
std::optional<Level> deducedLevel(const Draft& draft, GenerationContext& context)
{
    context.effort.spend(5);
    const std::optional<Level> level = context.deducer.levelOf(draft);
    return draft.shape().hasOnlyHouses() ? level : std::nullopt;
}

/// Follows the solve path from a position, with nothing harder than the technique.
Closeness closenessOfPath(Position position, Technique technique, const Draft& draft,
                          GenerationContext& context)
{
    const auto charge = [&](Technique tried) { context.effort.spend(costOf(tried)); };
    const PathOptions options{.hardest = technique, .stop = context.stop(), .onTrying = charge};
    position.setUnique(true);
    std::optional<Technique> hardest;
    while (const std::optional<Step> step = nextStep(position, options)) {
        apply(*step, position);
        hardest = std::max(hardest, std::optional(step->technique));
        // Nets finish every puzzle.
        if (hardest == Technique::ForcingNet
            || (hardest == technique && context.request.mayGetHarder))
            return arrived;
    }

    const int emptyCount = position.emptyCells().count();
    if (hardest == technique)
        return emptyCount == 0 ? arrived : needsIt + maxCells - emptyCount;
    if (emptyCount > 0)
        return stalls + farAway - strayCandidates(position, draft.solution(), technique);
    context.noteTechnique(hardest.value_or(Technique::FullHouse));
    return isBypassed + rankOf(hardest.value_or(Technique::FullHouse));
}

/// The pattern that a puzzle must have for so rare a rating.
std::optional<Technique> patternRated(RatingBand band)
{
    using enum Technique;
    constexpr std::array<std::pair<Rating, Technique>, 5> patterns{{{{38}, Swordfish},
                                                                    {{40}, HiddenTriple},
                                                                    {{50}, NakedQuad},
                                                                    {{52}, Jellyfish},
                                                                    {{54}, HiddenQuad}}};
    const bool holdsCommonRating = band.lowest < Rating{37} || band.highest > Rating{55}
        || (band.lowest < Rating{48} && band.highest > Rating{41});
    for (const auto& [rating, technique] : patterns) {
        if (!holdsCommonRating && band.distanceTo(rating) == 0)
            return technique;
    }
    return std::nullopt;
}

} // namespace

Closeness closenessTo(Level level, const Draft& draft, GenerationContext& context)
{
    std::optional<Level> reached = deducedLevel(draft, context);
    if (!reached) {
        context.effort.spend(30);
        reached = levelOf(draft.puzzle(), context.stop());
    }
    if (reached == level)
        return arrived;
    context.noteLevel(*reached);
    // Whatever defeats singles is a good start: a few changes may make it easier or harder.
    return *reached > Level::Easy ? 1 : hopeless;
}

Closeness closenessTo(Technique technique, const Draft& draft, GenerationContext& context)
{
    if (const std::optional<Level> level = deducedLevel(draft, context);
        level && level < levelOf(technique)) {
        context.noteTechnique(Technique::HiddenSingle);
        return hopeless;
    }
    if (levelOf(technique) <= Deducer::reach)
        return closenessOfPath(Position(draft.puzzle()), technique, draft, context);

    context.effort.spend(20);
    Position position = context.deducer.stalledPosition(draft);
    const int strays = strayCandidates(position, draft.solution(), technique);
    if (strays > 1)
        return resembles - strays;
    return closenessOfPath(std::move(position), technique, draft, context);
}

Closeness closenessTo(RatingBand band, const Draft& draft, GenerationContext& context)
{
    if (const std::optional<Technique> pattern = patternRated(band)) {
        if (deducedLevel(draft, context))
            return hopeless;
        context.effort.spend(20);
        const Position position = context.deducer.stalledPosition(draft);
        if (const int strays = strayCandidates(position, draft.solution(), *pattern); strays > 1)
            return resembles - strays;
    } else if (band.lowest > Rating{28} && deducedLevel(draft, context)) {
        return hopeless;
    }

    const std::optional<Ratings> ratings = rateUpTo(draft.puzzle(), band.highest, context.stop());
    context.effort.spend(costOf(ratings ? ratings->rating : band.highest));
    if (!ratings) {
        context.noteAlternative(Refusal::Cause::RatingOutOfReach, offTheScale.tenths,
                                [](Request& other) { other.rating.reset(); });
        // By how much it is too hard would cost more to learn than it is worth.
        return isBypassed + band.lowest.tenths - 2;
    }
    const Rating rating = ratings->rating;
    if (rating >= band.lowest)
        return arrived;
    context.noteAlternative(Refusal::Cause::RatingOutOfReach, band.distanceTo(rating),
                            [=](Request& other) {
                                other.rating = {rating, rating};
                            });
    return isBypassed + rating.tenths;
}

} // namespace nonet
