#pragma once

#include "core/reasoning/grounds.h"
#include "core/reasoning/link_check.h"

namespace nonet {

inline constexpr int mostLinksChecked = 200;

/// What the links that a player has drawn come to.
struct ChainCheck {
    /// In the order of the chain, if the links make one.
    std::vector<LinkVerdict> verdicts;
    /// The candidates in order, if the links make one path or one loop. A loop ends with its first.
    std::vector<Candidate> path;
    int pieces = 0;

    // The rest is worked out only if every link holds.

    Upshot upshot;
    /// At least one end of the path is true.
    bool provesAnEnd = false;
    /// A candidate at which only weak links meet.
    std::optional<Candidate> weakJoint;

    const LinkVerdict* firstFault() const;
};

/// It uses no link that is not drawn, but a strong link also serves as a weak one where it is both.
ChainCheck checkChain(const Position& position, std::span<const DrawnLink> links,
                      const std::stop_token& stop = {});

} // namespace nonet
