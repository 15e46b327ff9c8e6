#pragma once

#include "core/model/cell.h"

#include <optional>

namespace nonet {

/// Strong: if one end is false, the other is true. Weak: if one is true, the other is false.
enum class LinkStrength : std::uint8_t { Strong, Weak };

/// A link that the player has drawn, rightly or not. Two candidates have one at most.
struct DrawnLink {
    Candidate from;
    Candidate to;
    LinkStrength strength{};

    bool joins(Candidate one, Candidate other) const
    {
        return (from == one && to == other) || (from == other && to == one);
    }
    auto operator<=>(const DrawnLink&) const = default;
};

/// A straight line between the centres of two cells, which have one at most.
struct DrawnLine {
    /// The earlier of the two.
    Cell from{};
    Cell to{};
    int colour = 0;
    auto operator<=>(const DrawnLine&) const = default;
};

/// Digits that some cells might hold between them. A cage or a clue is known by its cells, since
/// its number changes as fog clears.
struct SumCombination {
    /// Sorts both. A digit may repeat, and there may be fewer digits than cells, as in a sandwich.
    static SumCombination of(std::vector<Cell> cells, std::vector<Digit> digits);

    std::vector<Cell> cells;
    std::vector<Digit> digits;
    auto operator<=>(const SumCombination&) const = default;
};

/// The player's marks that belong to no one cell. Each list is sorted.
struct Overlay {
    /// Of each kind. A move that would add more leaves them out.
    static constexpr std::size_t mostMarks = 2000;

    /// Also those whose candidates have gone: linksInPlay() leaves them out.
    std::vector<DrawnLink> links;
    std::vector<DrawnLine> lines;
    std::vector<SumCombination> struck;

    std::optional<LinkStrength> linkBetween(Candidate one, Candidate other) const;
    /// The line's colour, or 0.
    int lineBetween(Cell one, Cell other) const;
    bool isStruck(const SumCombination& combination) const;

    /// Without a strength or a colour, these take the link or the line away.
    void setLink(Candidate from, Candidate to, std::optional<LinkStrength> strength);
    void setLine(Cell one, Cell other, int colour);
    void setStruck(const SumCombination& combination, bool isNowStruck);

    /// The marks that are in just one of the two. That is all that undo need keep of a move, since
    /// `after ^ (before ^ after)` is `before`.
    Overlay operator^(const Overlay& other) const;
    bool operator==(const Overlay&) const = default;
};

} // namespace nonet
