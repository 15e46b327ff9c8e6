#include "core/logic/chains/link_graph.h"

#include "core/logic/chains/clue_conflicts.h"
#include "core/logic/chains/links.h"
#include "core/logic/patterns/masks.h"
#include "core/logic/small_cell_set.h"

namespace nonet::chains {
namespace {

std::pair<NodeId, NodeId> inOrder(NodeId one, NodeId other)
{
    return {std::min(one, other), std::max(one, other)};
}

} // namespace

template <class Cells>
class LinkGraph::Linker {
public:
    Linker(LinkGraph& graph, const LinkKinds& kinds)
        : graph_(graph), position_(graph.position_), shape_(position_.shape()), kinds_(kinds)
    {}

    void link(const std::stop_token& stop)
    {
        if (kinds_.cells)
            linkCells();
        for (HouseId house = 0; kinds_.houses && house < shape_.houseCount(); ++house) {
            for (const Digit digit : kinds_.digits& shape_.digits())
                linkPlaces(house, digit);
        }
        linkSets();
        graph_.strongLinks_ = {graph_.nodeCount(), [&](auto add) {
                                   for (const StrongLink& link : links_) {
                                       add(link.from, link);
                                       add(link.to, link.reversed());
                                   }
                               }};

        const Lists<NodeId> byClues = excludedByClues();
        std::vector<NodeId> excluded;
        for (NodeId id = 0; id < graph_.nodeCount(); ++id) {
            excluded.clear();
            if (!stop.stop_requested())
                findExcluded(graph_.node(id), excluded);
            if (!byClues[id].empty()) {
                excluded.insert(excluded.end(), byClues[id].begin(), byClues[id].end());
                std::ranges::sort(excluded);
            }
            graph_.excluded_.append(excluded);
        }
    }

private:
    struct GroupNode {
        Cells cells;
        NodeId id;
    };

    static bool isOneCell(Cells cells)
    {
        cells.remove(cells.first());
        return cells.empty();
    }

    Cells cellsOf(HouseId house) const { return Cells(shape_.house(house).set); }

    NodeId nodeFor(Digit digit, const Cells& cells)
    {
        if (isOneCell(cells))
            return graph_.idOf({cells.first(), digit});
        for (const GroupNode& group : groups_[digit]) {
            if (group.cells == cells)
                return group.id;
        }
        groups_[digit].push_back({cells, graph_.nodeCount()});
        Node& node = graph_.nodes_.emplace_back(Node{digit, {}, cells.first(), 0});
        for (const Cell cell : cells) {
            node.cells.add(cell);
            ++node.size;
        }
        return groups_[digit].back().id;
    }

    void linkCells()
    {
        for (const Cell cell : position_.emptyCells()) {
            if (const Digits digits = position_.candidates(cell); hasTwo(digits.bits())) {
                const NodeId first = graph_.idOf({cell, digits.first()});
                links_.push_back({first, first + 1, LinkReason::LastDigit});
            }
        }
    }

    void linkPlaces(HouseId house, Digit digit)
    {
        const Mask mask = position_.placesIn(house, digit);
        if (hasTwo(mask)) {
            const std::vector<Cell>& cells = shape_.house(house).cells;
            links_.push_back({graph_.idOf({cells[std::countr_zero(mask)], digit}),
                              graph_.idOf({cells[std::bit_width(mask) - 1], digit}),
                              LinkReason::LastPlace, house});
        } else if (kinds_.groups && hasSeveral(mask)) {
            linkGroups(house, digit);
        }
    }

    void linkGroups(HouseId house, Digit digit)
    {
        const Cells places = Cells(position_.places(digit)) & cellsOf(house);
        const auto sharesAnotherHouse = [&](const Cells& cells) {
            return std::ranges::any_of(shape_.housesOf(cells.first()), [&](HouseId other) {
                return other != house && cellsOf(other).hasAll(cells);
            });
        };
        for (const Cell cell : places) {
            for (const HouseId other : shape_.housesOf(cell)) {
                const Cells group = places & cellsOf(other);
                if (group != places && !isOneCell(group) && group.first() == cell
                    && sharesAnotherHouse(places - group))
                    links_.push_back({nodeFor(digit, group), nodeFor(digit, places - group),
                                      LinkReason::LastPlace, house});
            }
        }
    }

    void linkSets()
    {
        std::vector<NodeId> ends;
        for (int index = 0; index < std::ssize(kinds_.sets); ++index) {
            const AlmostLockedSet& set = kinds_.sets[index];
            ends.clear();
            for (const Digit digit : set.digitsInSight()) {
                const NodeId end = nodeFor(digit, Cells(set.places(digit)));
                for (const NodeId other : ends)
                    links_.push_back({other, end, LinkReason::LockedSet, index});
                ends.push_back(end);
            }
        }
    }

    Lists<NodeId> excludedByClues()
    {
        std::vector<std::pair<NodeId, NodeId>> pairs;
        if (kinds_.withinClues) {
            for (const auto& [one, other, constraint] : clueConflictsIn(position_)) {
                const std::pair ids = inOrder(graph_.idOf(one), graph_.idOf(other));
                if (!constraint || graph_.excluders_.emplace(ids, *constraint).second)
                    pairs.push_back(ids);
            }
        }
        return {graph_.nodeCount(), [&](auto add) {
                    for (const auto& [one, other] : pairs) {
                        add(one, other);
                        add(other, one);
                    }
                }};
    }

    /// In rising order.
    void findExcluded(const Node& node, std::vector<NodeId>& excluded) const
    {
        Cells sight = Cells(position_.places(node.digit)) & Cells(shape_.peers(node.first));
        if (!node.isCandidate()) {
            for (const Cell cell : Cells(node.cells))
                sight &= Cells(shape_.peers(cell));
        }
        Cells cells = sight;
        if (kinds_.withinCells && node.isCandidate())
            cells.add(node.first);
        for (const Cell cell : cells) {
            if (cell != node.first) {
                excluded.push_back(graph_.idOf({cell, node.digit}));
                continue;
            }
            for (const Digit other : position_.candidates(cell).without(node.digit))
                excluded.push_back(graph_.idOf({cell, other}));
        }
        // Without a branch, which could not be foreseen.
        std::size_t count = excluded.size();
        excluded.resize(count + groups_[node.digit].size());
        for (const GroupNode& group : groups_[node.digit]) {
            excluded[count] = group.id;
            count += sight.hasAll(group.cells) ? 1 : 0;
        }
        excluded.resize(count);
    }

    LinkGraph& graph_;
    const Position& position_;
    const Shape& shape_;
    const LinkKinds& kinds_;
    /// Each in one direction.
    std::vector<StrongLink> links_;
    /// For each digit, its nodes of several cells.
    std::array<std::vector<GroupNode>, maxSize + 1> groups_;
};

LinkGraph::LinkGraph(const Position& position, const LinkKinds& kinds, const std::stop_token& stop)
    : position_(position), sets_(kinds.sets),
      ids_(position.shape().cellCount() * position.shape().size())
{
    nodes_.reserve(ids_.size() / 2);
    for (const Cell cell : position_.emptyCells()) {
        const CellSet cells{cell};
        for (const Digit digit : position_.candidates(cell) & kinds.digits) {
            ids_[slotOf({cell, digit})] = nodeCount();
            nodes_.push_back({digit, cells, cell});
        }
    }
    candidateCount_ = nodeCount();
    if (SmallCellSet::suits(position.shape()))
        Linker<SmallCellSet>(*this, kinds).link(stop);
    else
        Linker<CellSet>(*this, kinds).link(stop);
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

} // namespace nonet::chains
