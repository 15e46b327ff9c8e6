#include "core/generate/vetting.h"

#include "core/generate/cages/cage_search.h"
#include "core/generate/gentlest.h"
#include "core/generate/rule_set.h"
#include "core/generate/stock.h"
#include "core/model/validator.h"

namespace nonet {
namespace {

using Cause = Refusal::Cause;

/// Higher ratings exist, but finding one takes a search of hours.
constexpr Rating highestWithinReach{92};

/// The scale has no W-wing or finned fish, and its direct rules undercut some levels' techniques,
/// so the bands overlap.
RatingBand ratingsAt(Level level)
{
    constexpr std::array<RatingBand, allLevels.size()> bands{{
        {{10}, {12}},
        {{15}, {23}},
        {{17}, {28}},
        {{20}, {54}},
        {{32}, {80}},
        {{56}, highestWithinReach},
    }};
    return bands[static_cast<int>(level)];
}

template <class Change>
Refusal refuse(Cause cause, Request nearest, Change change)
{
    change(nearest);
    return {cause, std::move(nearest)};
}

/// Whether a puzzle keeps its rules when two digits change places.
bool treatsDigitsAlike(const Request& request)
{
    if (!hasClueRules(request.variant))
        return request.shape->hasOnlyHouses() && !needsOnlyCages(request);
    return withoutDrawnClues(request.variant) == request.variant
        && std::ranges::all_of(request.shape->constraints(), &Constraint::onlyForbidsRepeats);
}

std::optional<Refusal> vetValues(const Request& request)
{
    // Two values that are not given can be swapped.
    const int fewestForOneSolution = request.shape->size() - 1;
    if (request.maxDistinct.value_or(fewestForOneSolution) >= fewestForOneSolution
        || !treatsDigitsAlike(request))
        return std::nullopt;
    if (request.asksForDifficulty()) {
        return refuse(Cause::FewValuesAgainstDifficulty, request,
                      [=](Request& other) { other.maxDistinct = fewestForOneSolution; });
    }
    if (!request.loose)
        return refuse(Cause::FewValuesNeedLoose, request,
                      [](Request& other) { other.loose = true; });
    return std::nullopt;
}

/// In a smaller house, the other side of a subset or a fish is a simpler one, which comes first.
std::optional<Refusal> vetRoom(const Request& request)
{
    using enum Technique;
    struct Need {
        Technique technique;
        int size;
        Technique instead;
    };
    constexpr std::array<Need, 5> needs{{{HiddenTriple, 7, NakedPair},
                                         {NakedQuad, 8, NakedPair},
                                         {HiddenQuad, 9, HiddenPair},
                                         {Jellyfish, 8, XWing},
                                         {FinnedJellyfish, 8, FinnedXWing}}};
    for (const Need& need : needs) {
        // The smallest board has none of the simpler ones either, as its search soon finds.
        if (request.technique == need.technique && request.shape->size() < need.size
            && request.shape->size() > minSize) {
            return refuse(Cause::TechniqueOutOfReach, request,
                          [&](Request& other) { other.technique = need.instead; });
        }
    }
    return std::nullopt;
}

std::optional<Refusal> vetTechnique(const Request& request)
{
    if (!request.technique || !request.level)
        return std::nullopt;
    const Level own = levelOf(*request.technique);
    const bool inLines =
        request.technique == Technique::HiddenSingle && request.level == Level::Easy;
    if (own == request.level || inLines || (request.asksForTeaching() && own < request.level))
        return std::nullopt;
    return refuse(Cause::TechniqueAgainstLevel, request,
                  [=](Request& other) { other.level = own; });
}

std::optional<Refusal> vetRating(const Request& request)
{
    if (!request.rating)
        return std::nullopt;
    if (!hasRating(*request.shape) || request.variant != Variant{})
        return refuse(Cause::RatingAgainstShape, request,
                      [](Request& other) { other.rating = {}; });

    RatingBand possible{{10}, highestWithinReach};
    if (request.level) {
        possible = ratingsAt(*request.level);
    } else if (request.technique) {
        possible = ratingsAt(levelOf(*request.technique));
        if (request.technique == Technique::HiddenSingle)
            possible.highest = {15};
    }
    Rating nearest = possible.lowest;
    for (Rating rating = nearest; rating <= possible.highest; ++rating.tenths) {
        if (isOnScale(rating)
            && request.rating->distanceTo(rating) < request.rating->distanceTo(nearest))
            nearest = rating;
    }
    if (request.rating->distanceTo(nearest) == 0)
        return std::nullopt;
    return refuse(Cause::RatingOutOfReach, request, [=](Request& other) {
        other.rating = {nearest, nearest};
    });
}

std::optional<Refusal> vetVariant(const Request& request)
{
    if (request.variant == Variant{})
        return std::nullopt;
    const std::span<const int> sizes = sizesFor(request.variant);
    if (sizes.empty()) {
        return refuse(Cause::RulesAgainstEachOther, request,
                      [](Request& other) { other.variant = withoutClashes(other.variant); });
    }
    // Rules are added to a single grid with boxes.
    const Layout& layout = request.shape->layout();
    if (!request.shape->isSingleGrid() && !ruleSetsIn(request.variant).front()->standsAlone)
        return refuse(Cause::RulesAgainstEachOther, request,
                      [](Request& other) { other.variant = {}; });
    const int size = std::clamp(layout.size, sizes.front(), sizes.back());
    if (size == layout.size)
        return std::nullopt;
    return refuse(Cause::RulesAgainstSize, request, [=](Request& other) {
        other.shape = Shape::classic(size);
        other.solution.reset();
    });
}

std::optional<Refusal> vetRulesOfTechnique(const Request& request)
{
    if (request.technique && prerequisiteOf(*request.technique) == Prerequisite::Clues
        && (hasClueRules(request.variant) || !request.shape->cluesBesideCages().empty()))
        return std::nullopt;
    const Variant needed = request.technique ? variantFor(*request.technique) : Variant{};
    const auto isThere = [&](const RuleSet* set) {
        return request.variant.*set->flag || set->isOn(*request.shape);
    };
    if (std::ranges::all_of(ruleSetsIn(needed), isThere))
        return std::nullopt;
    return refuse(Cause::TechniqueAgainstRules, request, [=](Request& other) {
        other.shape = Shape::classic(std::min(other.shape->size(), 9));
        other.variant = needed;
    });
}

/// Clues must matter, which they cannot where no technique heeds them.
std::optional<Refusal> vetGentleness(const Request& request)
{
    if (!hasClueRules(request.variant) || !request.asksForDifficulty())
        return std::nullopt;
    const Technique simplest = simplestTechniqueFor(request.variant);
    if (request.technique && request.technique < simplest) {
        return refuse(Cause::TooSimpleForRules, request, [=](Request& other) {
            other.technique = simplest;
            other.level.reset();
        });
    }
    if (request.level && request.level < levelOf(simplest)) {
        return refuse(Cause::TooSimpleForRules, request,
                      [=](Request& other) { other.level = levelOf(simplest); });
    }
    return std::nullopt;
}

std::optional<Refusal> vetStock(const Request& request)
{
    if (!request.technique || stockOf(*request.technique).empty())
        return std::nullopt;
    if (request.shape->isClassicNine() && request.variant == Variant{} && !request.rating
        && request.symmetry == Symmetry::None && !request.solution
        && request.maxDistinct.value_or(9) >= 9)
        return std::nullopt;
    return refuse(Cause::TechniqueOnlyInStock, request, [](Request& other) {
        other.shape = Shape::classic(9);
        other.variant = {};
        other.rating.reset();
        other.symmetry = Symmetry::None;
        other.solution.reset();
        if (other.maxDistinct)
            other.maxDistinct = 9;
    });
}

std::optional<Refusal> vetSolution(const Request& request)
{
    const std::optional<Grid>& solution = request.solution;
    if (!solution
        || (solution->size() == request.shape->cellCount() && isSolved(*request.shape, *solution)))
        return std::nullopt;
    return refuse(Cause::BadSolution, request, [](Request& other) { other.solution.reset(); });
}

} // namespace

Result<Request, Refusal> vetAndFrame(Request request)
{
    if (std::optional<Refusal> refusal = vetStock(request))
        return std::move(*refusal);
    if (std::optional<Refusal> refusal = vetVariant(request))
        return std::move(*refusal);
    request.shape = frameOf(request.shape, request.variant);
    for (const auto check : {vetSolution, vetValues, vetRulesOfTechnique, vetTechnique, vetRoom,
                             vetRating, vetGentleness}) {
        if (std::optional<Refusal> refusal = check(request))
            return std::move(*refusal);
    }
    return request;
}

} // namespace nonet
