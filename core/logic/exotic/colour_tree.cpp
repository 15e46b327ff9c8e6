#include "core/logic/exotic/colour_tree.h"

#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/masks.h"

namespace nonet::exotic {

ColourTree::ColourTree(const Position& position, Candidate root, Pairs pairs, int deepest)
    : joined_(position.shape().cellCount())
{
    const Shape& shape = position.shape();
    join({root});
    // The list grows as it is walked.
    int index = -1;
    while (++index < std::ssize(members_) && members_[index].depth < deepest) {
        const auto [cell, digit] = members_[index].candidate;
        const int depth = members_[index].depth + 1;
        const Digits others = position.candidates(cell).without(digit);
        if (pairs == Pairs::InHousesAndCells && others.isSingle())
            join({{cell, others.first()}, index, depth});
        for (const auto [house, place] : shape.membershipsOf(cell)) {
            if (const Mask rest = position.placesIn(house, digit) & ~(1U << place); hasOne(rest))
                join({{shape.house(house).cells[std::countr_zero(rest)], digit},
                      index,
                      depth,
                      house});
        }
    }
}

void ColourTree::join(const Member& member)
{
    if (has(member.candidate))
        return;
    joined_[member.candidate.cell].add(member.candidate.digit);
    members_.push_back(member);
}

std::vector<int> ColourTree::branchesTo(std::span<const int> ends) const
{
    std::vector<int> branches{0};
    for (const int end : ends) {
        const auto known = std::ssize(branches);
        for (int index = end; std::ranges::count(branches, index) == 0;
             index = members_[index].parent)
            branches.insert(branches.begin() + known, index);
    }
    return branches;
}

std::vector<Link> ColourTree::linksOf(std::span<const int> branches) const
{
    std::vector<Link> links;
    for (const int index : branches) {
        const Member& member = members_[index];
        Link link{.rule = LinkReason::Supposed,
                  .claim = {{member.candidate.cell}, {member.candidate.digit}, member.isLikeRoot()},
                  .house = member.house};
        if (index != 0) {
            if (member.house)
                link.rule = member.isLikeRoot() ? LinkReason::LastPlace : LinkReason::Sees;
            else
                link.rule = member.isLikeRoot() ? LinkReason::LastDigit : LinkReason::SameCell;
            link.causes = {
                static_cast<int>(std::ranges::find(branches, member.parent) - branches.begin())};
            link.depth = 1;
        }
        links.push_back(std::move(link));
    }
    return links;
}

void addColouring(Step& step, const Shape& shape, std::span<const Link> links)
{
    const auto first = static_cast<int>(step.reasoning.links.size());
    step.reasoning.argument = Argument::TwoColours;
    for (Link link : links) {
        if (!link.causes.empty()) {
            const Candidate own = candidateOf(link);
            const Candidate parent = candidateOf(links[link.causes.front()]);
            if (link.house)
                relyOnPlaces(step, shape.house(*link.house), own.digit, {own.cell, parent.cell});
            else
                relyOnCandidates(step, shape, own.cell, {own.digit, parent.digit});
            link.causes.front() += first;
        }
        step.reasoning.links.push_back(std::move(link));
    }
}

} // namespace nonet::exotic
