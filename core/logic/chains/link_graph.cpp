#include "core/logic/chains/link_graph.h"

#include "core/logic/chains/links.h"
#include "core/logic/patterns/cage_fillings.h"
#include "core/logic/patterns/clue_fit.h"

namespace nonet::chains {
namespace {

/// With more, a reader could not check a link at a glance.
constexpr int mostOpenCellsInLink = 4;

std::pair<NodeId, NodeId> inOrder(NodeId one, NodeId other)
{
    return {std::min(one, other), std::max(one, other)};
}

} // namespace

LinkGraph::LinkGraph(const Hunt& hunt, const LinkKinds& kinds)
    : position_(hunt.position()), sets_(kinds.sets), firstIdInCell_(hunt.shape().cellCount())
{
    for (const Cell cell : position_.emptyCells()) {
        firstIdInCell_[cell] = nodeCount();
        for (const Digit digit : position_.candidates(cell))
            nodes_.push_back({digit, {cell}, cell});
    }
    candidateCount_ = nodeCount();
    groupsFrom_.resize(nodes_.size());
    strongLinks_.resize(nodes_.size());

    if (kinds.cells)
        linkCells();
    for (HouseId house = 0; kinds.houses && house < hunt.shape().houseCount(); ++house) {
        for (const Digit digit : hunt.shape().digits())
            linkPlaces(house, digit, kinds.groups);
    }
    linkSets();

    excluded_.resize(nodes_.size());
    if (kinds.withinClues) {
        linkCages();
        CellMap<Digits> options(hunt.shape().cellCount());
        for (int index = 0; index < std::ssize(hunt.shape().constraints()); ++index)
            linkConstraint(index, options);
    }
    for (NodeId id = 0; id < nodeCount() && !hunt.isOver(); ++id)
        findExcluded(id, kinds.withinCells);
}

NodeId LinkGraph::idOf(Candidate candidate) const
{
    assert(position_.has(candidate));
    NodeId id = firstIdInCell_[candidate.cell];
    while (nodes_[id].digit != candidate.digit)
        ++id;
    return id;
}

bool LinkGraph::excludes(NodeId one, NodeId other) const
{
    return std::ranges::binary_search(excluded_[one], other);
}

bool LinkGraph::excludesPlainly(NodeId one, NodeId other) const
{
    const Node& first = nodes_[one];
    const Node& second = nodes_[other];
    return excludes(one, other)
        && (first.first == second.first
            || (first.digit == second.digit && position_.shape().sees(first.first, second.first)));
}

Claim LinkGraph::claim(NodeId id, bool holds) const
{
    return claimOf(nodes_[id].cells, nodes_[id].digit, holds);
}

int LinkGraph::costOf(const Chain& chain) const
{
    int cost = 0;
    for (const StrongLink& link : chain) {
        cost += link.rule == LinkReason::LockedSet ? 2 * setOf(link).size()
                                                   : nodes_[link.from].size + nodes_[link.to].size;
    }
    return cost;
}

void LinkGraph::writeLinks(const Chain& chain, Step& step) const
{
    for (const StrongLink& strong : chain) {
        if (&strong != &chain.front())
            writeExcluded(strong.from, step);
        Link& link = follow(step.reasoning, strong.rule, claim(strong.to, true));
        if (strong.rule == LinkReason::LastPlace)
            link.house = strong.subject;
        if (strong.rule == LinkReason::LockedSet) {
            link.set = static_cast<int>(step.evidence.groups.size());
            step.evidence.groups.push_back(setOf(strong).toGroup());
        }
    }
}

void LinkGraph::writeExcluded(NodeId id, Step& step) const
{
    std::vector<Link>& links = step.reasoning.links;
    auto excluder = excluders_.end();
    if (const Claim& cause = links.back().claim; !excluders_.empty() && cause.cells.size() == 1)
        excluder = excluders_.find(inOrder(idOf({cause.cells.front(), cause.digits.first()}), id));
    if (excluder == excluders_.end())
        followToFalse(step.reasoning, claim(id, false));
    else
        follow(step.reasoning, LinkReason::Clue, claim(id, false)).set = excluder->second;
}

NodeId LinkGraph::nodeFor(Digit digit, const CellSet& cells)
{
    const NodeId first = idOf({cells.first(), digit});
    if (cells == nodes_[first].cells)
        return first;
    for (const NodeId group : groupsFrom_[first]) {
        if (nodes_[group].cells == cells)
            return group;
    }
    groupsFrom_[first].push_back(nodeCount());
    nodes_.push_back({digit, cells, cells.first(), cells.count()});
    strongLinks_.emplace_back();
    return nodeCount() - 1;
}

void LinkGraph::join(const StrongLink& link)
{
    strongLinks_[link.from].push_back(link);
    strongLinks_[link.to].push_back(link.reversed());
}

void LinkGraph::linkCells()
{
    for (const Cell cell : position_.emptyCells()) {
        if (position_.candidates(cell).count() == 2)
            join({firstIdInCell_[cell], firstIdInCell_[cell] + 1, LinkReason::LastDigit});
    }
}

void LinkGraph::linkPlaces(HouseId house, Digit digit, bool groups)
{
    const Shape& shape = position_.shape();
    const int count = std::popcount(position_.placesIn(house, digit));
    if (count < 2 || (count > 2 && !groups))
        return;
    const CellSet places = position_.places(digit) & shape.house(house).set;
    const auto split = [&](const CellSet& part) {
        join({nodeFor(digit, part), nodeFor(digit, places - part), LinkReason::LastPlace, house});
    };
    if (count == 2) {
        split({places.first()});
        return;
    }

    const auto sharesAnotherHouse = [&](const CellSet& cells) {
        return std::ranges::any_of(shape.housesOf(cells.first()), [&](HouseId other) {
            return other != house && shape.house(other).set.hasAll(cells);
        });
    };
    for (const Cell cell : places) {
        for (const HouseId other : shape.housesOf(cell)) {
            const CellSet group = places & shape.house(other).set;
            if (group != places && group.first() == cell && group.count() > 1
                && sharesAnotherHouse(places - group))
                split(group);
        }
    }
}

void LinkGraph::linkSets()
{
    for (int index = 0; index < std::ssize(sets_); ++index) {
        const AlmostLockedSet& set = sets_[index];
        std::vector<NodeId> ends;
        for (const Digit digit : set.digitsInSight()) {
            const NodeId end = nodeFor(digit, set.places(digit));
            for (const NodeId other : ends)
                join({other, end, LinkReason::LockedSet, index});
            ends.push_back(end);
        }
    }
}

void LinkGraph::linkCages()
{
    for (const Cage& cage : position_.shape().cages()) {
        const Remainder rest(position_, cage.cells, cage.sum);
        if (cage.sum == 0 || rest.cells.size() != 2)
            continue;
        for (const Digit one : position_.candidates(rest.cells[0])) {
            for (const Digit other : position_.candidates(rest.cells[1]).without(one)) {
                if (one + other == rest.sum)
                    continue;
                const std::array ids{idOf({rest.cells[0], one}), idOf({rest.cells[1], other})};
                excluded_[ids[0]].push_back(ids[1]);
                excluded_[ids[1]].push_back(ids[0]);
            }
        }
    }
}

void LinkGraph::linkConstraint(int index, CellMap<Digits>& options)
{
    const Shape& shape = position_.shape();
    const Constraint& constraint = shape.constraints()[index];
    if (!needsFitting(constraint, shape))
        return;
    const CellSet open = CellSet(constraint.cells) & position_.emptyCells();
    if (open.count() > mostOpenCellsInLink)
        return;
    const auto exclude = [&](Candidate one, Candidate other) {
        const std::pair ids = inOrder(idOf(one), idOf(other));
        const bool isPlain = one.digit == other.digit && shape.sees(one.cell, other.cell);
        if (!isPlain && excluders_.emplace(ids, index).second) {
            excluded_[ids.first].push_back(ids.second);
            excluded_[ids.second].push_back(ids.first);
        }
    };
    const auto excludeAllFrom = [&](Candidate supposed) {
        for (const Cell cell : constraint.cells)
            options[cell] = position_.options(cell);
        options[supposed.cell] = {supposed.digit};
        if (fitOptions(constraint, options) == Narrowing::Broken)
            return;
        for (const Cell cell : open - CellSet{supposed.cell}) {
            for (const Digit digit : position_.candidates(cell) - options[cell])
                exclude(supposed, {cell, digit});
        }
    };
    for (const Cell cell : open) {
        for (const Digit digit : position_.candidates(cell))
            excludeAllFrom({cell, digit});
    }
}

void LinkGraph::findExcluded(NodeId id, bool withinCells)
{
    const Node& node = nodes_[id];
    std::vector<NodeId>& excluded = excluded_[id];
    if (withinCells && node.isCandidate()) {
        for (const Digit other : position_.candidates(node.first).without(node.digit))
            excluded.push_back(idOf({node.first, other}));
    }
    const CellSet sight = placesSeeing(position_, node.cells, node.digit);
    for (const Cell cell : sight) {
        const NodeId seen = idOf({cell, node.digit});
        excluded.push_back(seen);
        for (const NodeId group : groupsFrom_[seen]) {
            if (sight.hasAll(nodes_[group].cells))
                excluded.push_back(group);
        }
    }
    std::ranges::sort(excluded);
}

} // namespace nonet::chains
