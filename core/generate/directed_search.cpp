#include "core/generate/directed_search.h"

#include "core/generate/gauges.h"
#include "core/generate/standards.h"
#include "core/logic/path.h"

#include <unordered_map>

namespace nonet {
namespace {

class DirectedSearch {
public:
    explicit DirectedSearch(GenerationContext& context)
        : context_(context), request_(context.request)
    {
        if (request_.level || request_.technique) {
            ceiling_ = targetLevel(request_);
            fewestGivens_ = fewestGivens(*request_.shape, ceiling_);
        } else if (request_.rating->highest < Rating{17}) {
            ceiling_ = request_.rating->highest < Rating{15} ? Level::Beginner : Level::Easy;
        }
    }

    Result<Draft, Refusal> run()
    {
        const Slope slope{[this](Draft& draft) { thin(draft); },
                          [this](const Draft& draft) { return gauge(draft); }};
        if (std::optional<Draft> draft = climb(context_, slope))
            return std::move(*draft);
        return context_.refusal(unmet_);
    }

private:
    void thin(Draft& draft)
    {
        // On a large board the solver is slow, so it is asked only until one more orbit has gone.
        int solverTries = 30;
        removeWhere(draft, [&](const Orbit& orbit) { return canSpare(draft, orbit); });
        if (context_.isSmallBoard() || ceiling_ <= Deducer::reach)
            return;
        removeWhere(draft, [&](const Orbit& orbit) {
            const bool isSpare = solverTries-- > 0 && context_.staysUnique(draft, orbit);
            solverTries = isSpare ? 0 : solverTries;
            return isSpare;
        });
    }

    bool canSpare(const Draft& draft, const Orbit& removed)
    {
        if (request_.technique == Technique::FullHouse
            || (request_.rating && request_.rating->highest < Rating{12}))
            return solvePath(Position(draft.puzzle()), {.hardest = Technique::FullHouse}).finished;
        if (ceiling_ <= Deducer::reach || !context_.isSmallBoard())
            return context_.deducer.recovers(draft, removed, std::min(ceiling_, Deducer::reach));
        return context_.staysUnique(draft, removed);
    }

    template <class CanSpare>
    void removeWhere(Draft& draft, CanSpare canSpare)
    {
        context_.removeWhere(draft, fewestGivens_, [&](const Orbit& orbit) {
            return context_.effort.spend() && canSpare(orbit);
        });
    }

    Closeness gauge(const Draft& draft)
    {
        // Most changes leave the hard part of a puzzle as it was, or as it has been before.
        if (ceiling_ <= Deducer::reach || context_.deducer.levelOf(draft))
            return gaugeAfresh(draft);
        const auto [known, isNew] = byStall_.try_emplace(context_.deducer.stallDigest());
        if (isNew)
            known->second = gaugeAfresh(draft);
        return known->second;
    }

    /// Each part of the request counts only once those before it are met.
    Closeness gaugeAfresh(const Draft& draft)
    {
        // The hardest techniques would draw the search to puzzles too hard to be of use.
        const bool isDrawnUpwards = request_.technique >= Technique::AlsXz;
        if (isDrawnUpwards && !suitsPeople(draft))
            return hopeless;

        Closeness met = 0;
        Closeness closeness = arrived;
        const auto meets = [&](const auto& wanted, Refusal::Cause cause) {
            if (!wanted)
                return true;
            if (met >= mostMet_) {
                mostMet_ = met;
                unmet_ = cause;
            }
            closeness = closenessTo(*wanted, draft, context_);
            met += closeness == arrived ? gaugeRange : closeness;
            return closeness == arrived;
        };
        using enum Refusal::Cause;
        const bool meetsAll = meets(request_.technique, TechniqueOutOfReach)
            && meets(request_.level, LevelOutOfReach) && meets(request_.rating, RatingOutOfReach);
        return meetsAll && (isDrawnUpwards || suitsPeople(draft)) ? arrived : met;
    }

    bool suitsPeople(const Draft& draft) const
    {
        if (ceiling_ < Level::Grandmaster || request_.rating || request_.mayGetHarder)
            return true;
        // Nets are needed only above the usual ceiling, so to name them is to ask for more.
        if (request_.technique == Technique::ForcingNet
            || (request_.technique && !hasRating(draft.shape())))
            return true;
        context_.effort.spend(500);
        return isMeantForPeople(draft.puzzle(), context_.stop());
    }

    GenerationContext& context_;
    const Request& request_;
    /// No draft need be harder than this.
    Level ceiling_ = Level::Grandmaster;
    int fewestGivens_ = 0;
    std::unordered_map<std::uint64_t, Closeness> byStall_;
    Closeness mostMet_ = 0;
    Refusal::Cause unmet_ = Refusal::Cause::TechniqueOutOfReach;
};

} // namespace

Result<Draft, Refusal> searchDirected(GenerationContext& context)
{
    return DirectedSearch(context).run();
}

} // namespace nonet
