#pragma once

#include "core/generate/generate.h"

#include <set>

namespace nonet {

/// The first is the series' own seed, and the series of neighbouring seeds do not overlap.
std::uint64_t seedInSeries(std::uint64_t seed, std::uint64_t index);

/// Any number of puzzles for one request.
class Series {
public:
    struct Member {
        Generated generated;
        /// With this seed, the request gives this puzzle.
        std::uint64_t seed = 0;
    };

    /// Gives a request's puzzle, or that of a later seed which suits the caller better.
    using Maker = std::function<Result<Member, Refusal>(const Request&, const std::stop_token&,
                                                        const ProgressSink&)>;
    static Result<Member, Refusal> makeAsAsked(const Request& request, const std::stop_token& stop,
                                               const ProgressSink& onProgress);

    /// Makes the first puzzle, so that a request that cannot be met is refused only once.
    static Result<Series, Refusal>
    start(const Request& request, const ProgressSink& onProgress = {}, Maker make = makeAsAsked);

    /// Puzzles from one solution are checked against those before them, so that all differ. They
    /// must be taken in order. Others may be taken in any order, by several threads at once.
    bool allowsAnyOrder() const { return !request_.solution; }
    Result<Member, Refusal> at(std::uint64_t index, const std::stop_token& stop = {});

private:
    Series(Request request, Maker make, Member first);
    bool isNew(const Generated& generated);

    Request request_;
    Maker make_;
    Member first_;
    std::set<std::uint64_t> fingerprints_;
};

} // namespace nonet
