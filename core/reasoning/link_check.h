#pragma once

#include "core/logic/position.h"
#include "core/play/overlay.h"

namespace nonet {

/// Why a link that the player has drawn holds, or why it does not.
struct LinkVerdict {
    enum class Reason : std::uint8_t {
        SameCell,
        SameDigit,
        /// The ends lie in cells that have one digit to spare between them.
        AlmostLocked,
        Clue,
        // The rest are faults.
        NoCandidate,
        CellHasMore,
        HouseHasMore,
        NothingNeedsThem,
        NothingPartsThem,
    };

    DrawnLink link;
    Reason reason{};
    /// For a strong link that holds, the candidates of which one is true: its ends, or those of a
    /// whole fan of links. For a fault, the candidates that spoil it.
    std::vector<Candidate> candidates;
    std::optional<HouseId> house;
    /// Its ends cannot both be true, however it is drawn.
    bool holdsAsWeak = false;

    bool holds() const { return reason < Reason::NoCandidate; }
};

/// Strong links that fan out to all the places of a digit in a house, or to all the digits of a
/// cell, hold together. That is how a grouped link is drawn, so each is judged among all.
LinkVerdict judgeLink(const Position& position, const DrawnLink& link,
                      std::span<const DrawnLink> all);

/// The candidates that links lead to from `start`, which comes first. A path comes in order if
/// `start` is one of its ends, and so does a loop.
std::vector<Candidate> reachedFrom(Candidate start, std::span<const DrawnLink> links);

std::vector<Candidate> candidatesOf(const Position& position, Cell cell);
std::vector<Candidate> placesOf(const Position& position, HouseId house, Digit digit);

} // namespace nonet
