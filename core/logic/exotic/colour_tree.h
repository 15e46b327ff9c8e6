#pragma once

#include "core/logic/step.h"

namespace nonet::exotic {

/// The candidates that are tied to a first one by pairs of which exactly one is true, nearest
/// first.
class ColourTree {
public:
    enum class Pairs : std::uint8_t { InHouses, InHousesAndCells };

    struct Member {
        Candidate candidate;
        int parent = 0;
        int depth = 0;
        /// Where it pairs with its parent, unless they share a cell.
        std::optional<HouseId> house;

        bool isLikeRoot() const { return depth % 2 == 0; }
    };

    ColourTree(const Position& position, Candidate root, Pairs pairs, int deepest);

    std::span<const Member> members() const { return members_; }
    bool has(Candidate candidate) const { return joined_[candidate.cell].has(candidate.digit); }
    /// The root, these members and those between, as indices into members(). A parent comes before
    /// its children, and the last of `ends` is last unless it leads to another.
    std::vector<int> branchesTo(std::span<const int> ends) const;
    /// Those members as links that suppose the root.
    std::vector<Link> linksOf(std::span<const int> branches) const;

private:
    void join(const Member& member);

    std::vector<Member> members_;
    CellMap<Digits> joined_;
};

/// Adds the links to the step's reasoning, and their pairs to its premises.
void addColouring(Step& step, const Shape& shape, std::span<const Link> links);

inline Candidate candidateOf(const Link& link)
{
    return {link.claim.cells.front(), link.claim.digits.first()};
}

} // namespace nonet::exotic
