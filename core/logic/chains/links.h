#pragma once

#include "core/logic/inference.h"

namespace nonet::chains {

inline Claim claimOf(Candidate candidate, bool holds)
{
    return {{candidate.cell}, Digits::only(candidate.digit), holds};
}

inline Claim claimOf(const CellSet& cells, Digit digit, bool holds)
{
    return {cells.toVector(), Digits::only(digit), holds};
}

/// Opens a branch at the top level.
inline void suppose(Reasoning& reasoning, Claim claim, std::optional<HouseId> house = {})
{
    reasoning.links.push_back(
        {.rule = LinkReason::Supposed, .claim = std::move(claim), .house = house});
}

/// Adds a link that follows from the one before it.
inline Link& follow(Reasoning& reasoning, LinkReason rule, Claim claim)
{
    const int previous = static_cast<int>(reasoning.links.size()) - 1;
    return reasoning.links.emplace_back(
        Link{.rule = rule, .claim = std::move(claim), .causes = {previous}, .depth = 1});
}

/// Adds a false claim that the true one before it excludes.
inline void followToFalse(Reasoning& reasoning, Claim claim)
{
    const Claim& cause = reasoning.links.back().claim;
    const LinkReason forOtherDigit =
        cause.cells == claim.cells ? LinkReason::SameCell : LinkReason::CageSum;
    const LinkReason rule = cause.digits == claim.digits ? LinkReason::Sees : forOtherDigit;
    follow(reasoning, rule, std::move(claim));
}

} // namespace nonet::chains
