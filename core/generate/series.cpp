#include "core/generate/series.h"

#include "core/model/fingerprint.h"
#include "core/model/random.h"

namespace nonet {

std::uint64_t seedInSeries(std::uint64_t seed, std::uint64_t index)
{
    return index == 0 ? seed : Random(Random(seed).next() + index).next();
}

Series::Series(Request request, Maker make, Member first)
    : request_(std::move(request)), make_(std::move(make)), first_(std::move(first))
{
    isNew(first_.generated);
}

Result<Series::Member, Refusal> Series::makeAsAsked(const Request& request,
                                                    const std::stop_token& stop,
                                                    const ProgressSink& onProgress)
{
    Result<Generated, Refusal> made = generate(request, stop, onProgress);
    if (!made)
        return made.error();
    return Member{std::move(*made), request.seed};
}

Result<Series, Refusal> Series::start(const Request& request, const ProgressSink& onProgress,
                                      Maker make)
{
    Result<Member, Refusal> first = make(request, {}, onProgress);
    if (!first)
        return first.error();
    return Series(request, std::move(make), std::move(*first));
}

Result<Series::Member, Refusal> Series::at(std::uint64_t index, const std::stop_token& stop)
{
    if (index == 0)
        return first_;
    // The first puzzle has shown that the request can be met, so a refusal is bad luck.
    int refusalsLeft = 10;
    int repeatsLeft = 1000;
    Request request = request_;
    request.seed = seedInSeries(request_.seed, index);
    for (; repeatsLeft > 0; request.seed = seedInSeries(request.seed, 1)) {
        Result<Member, Refusal> made = make_(request, stop, {});
        if (!made && (--refusalsLeft == 0 || stop.stop_requested()))
            return made.error();
        if (made && isNew(made->generated))
            return made;
        --repeatsLeft;
    }
    request.solution.reset();
    return Refusal{Refusal::Cause::NoMoreFromSolution, request};
}

bool Series::isNew(const Generated& generated)
{
    return allowsAnyOrder() || fingerprints_.insert(fingerprintOf(generated.puzzle)).second;
}

} // namespace nonet
