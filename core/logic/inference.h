#pragma once

#include "core/model/shape.h"

namespace nonet {

/// That each of the digits goes in one of the cells, or that none of them goes in any.
struct Claim {
    std::vector<Cell> cells;
    Digits digits;
    bool holds = false;
    bool operator==(const Claim&) const = default;
};

/// Why a link's claim follows from its causes.
enum class LinkReason : std::uint8_t {
    Supposed,  ///< it opens a branch, and has no cause
    SameCell,  ///< the cell holds another digit
    Sees,      ///< the cells see every cell in which the cause puts the digit
    LastDigit, ///< the cell has lost its other candidates
    LastPlace, ///< the house has lost its other places for the digit
    LockedSet, ///< a set with one digit to spare has lost one, so it needs all the others
    CageSum,   ///< the cell's cage could not make its sum with the digit there
    CageNeeds, ///< every way left to make the cage's sum uses the digit
    HouseSum,  ///< as CageSum, for the innies or outies of some houses
    Clue,      ///< a constraint of some other clue could not be kept with the digit there
    NoDigit,   ///< a dead end: the cell has lost every candidate
    NoPlace,   ///< a dead end: the house has lost every place for the digit
    Refuted,   ///< the first cause was supposed, and led to the second, a dead end
};

struct Link {
    LinkReason rule{};
    Claim claim;
    /// Earlier links, in this branch or in one that encloses it.
    std::vector<int> causes;
    /// For LastPlace and NoPlace, and for a supposition that is one of a house's cases.
    std::optional<HouseId> house;
    /// For LockedSet, an index into Evidence::groups. For HouseSum, one into talliesOf(shape). For
    /// Clue, one into Shape::constraints().
    int set = 0;
    /// How many suppositions the link stands under. A supposition does not count itself.
    int depth = 0;
};

/// How the links add up to the step's conclusion.
enum class Argument : std::uint8_t {
    None,       ///< the step is a pattern
    EitherEnd,  ///< if the first claim is false then the last is true, so one of them is true
    Loop,       ///< as EitherEnd, and the ends exclude each other: every second claim is true
    Reversal,   ///< the last claim is the opposite of the first, so the last is right
    TwoColours, ///< each link also holds with both its ends reversed
    Cases,      ///< one of the suppositions is true, and each branch ends in the same result
    DeadEnd,    ///< the supposition breaks a rule
};

/// The links of a chain or a net, in the order in which a person follows them.
struct Reasoning {
    Argument argument = Argument::None;
    std::vector<Link> links;
};

} // namespace nonet
