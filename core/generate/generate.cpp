#include "core/generate/generate.h"

#include "core/generate/cages/cage_search.h"
#include "core/generate/clues/clue_search.h"
#include "core/generate/directed_search.h"
#include "core/generate/level_search.h"
#include "core/generate/minimal_search.h"
#include "core/generate/teaching_search.h"
#include "core/generate/vetting.h"

namespace nonet {
namespace {

/// Many times what a request that can be met usually takes, and yet only seconds of work.
std::int64_t effortFor(const Request& request)
{
    if (request.shape->size() == minSize)
        return addsClues(request.variant) ? 3'000'000 : 30'000;
    const std::int64_t cells = request.shape->cellCount();
    const bool isSmall = cells <= mostCellsOfSmallBoard;
    if (!isSmall && !request.asksForDifficulty() && !request.maxDistinct)
        return effortForLargeMinimal(request);

    // The work in a unit grows with the square of a large board.
    const std::int64_t usual = isSmall ? 3'000'000 : 10'000'000'000 / (cells * cells);
    if (request.asksForTeaching()) {
        // Puzzles with clues are slow to make, and seldom call for a pattern that ignores them.
        const bool ignoresClues =
            addsClues(request.variant) && !addsClues(variantFor(*request.technique));
        if (ignoresClues)
            return usual / 2;
        return request.shape->size() < 9 ? usual : 2 * usual;
    }
    // It is worth going on longer for what is known to exist: every level, and every technique and
    // rating from 9x9 up.
    const bool isOnlyLevel = request.level && !request.technique && !request.rating;
    const bool exists = isOnlyLevel || (request.shape->size() >= 9 && request.asksForDifficulty());
    return exists && !request.solution ? 4 * usual : usual;
}

Result<Draft, Refusal> search(GenerationContext& context)
{
    const Request& request = context.request;
    if (hasClueRules(request.variant))
        return searchWithClueRules(context);
    if (needsOnlyCages(request))
        return searchForCages(context);
    // On the smallest boards nearly every puzzle yields to singles.
    const bool isRareLevel = request.shape->size() <= 6 && request.level > Level::Easy;
    if (request.technique || request.rating || isRareLevel)
        return searchDirected(context);
    return request.level ? searchForLevel(context, *request.level) : searchForMinimal(context);
}

} // namespace

Result<Generated, Refusal> generate(const Request& request, const std::stop_token& stop,
                                    const ProgressSink& onProgress)
{
    const Result<Request, Refusal> framed = vetAndFrame(request);
    if (!framed)
        return framed.error();
    GenerationContext context(*framed, Effort(effortFor(*framed), stop, onProgress));
    if (request.asksForTeaching())
        return searchForTeaching(context, search);
    const Result<Draft, Refusal> draft = search(context);
    if (stop.stop_requested())
        return Refusal{Refusal::Cause::Stopped};
    if (!draft)
        return draft.error();
    return Generated{draft->puzzle(), draft->solution()};
}

} // namespace nonet
