#pragma once

#include "core/logic/chains/almost_locked.h"

#include <map>

namespace nonet::chains {

using NodeId = int;

/// The statement that a digit goes in one of some cells: usually in just one.
struct Node {
    Digit digit = noDigit;
    CellSet cells;
    Cell first{};
    int size = 1;

    bool isCandidate() const { return size == 1; }
    Candidate candidate() const { return {first, digit}; }
};

/// If `from` is false then `to` is true, and the other way round.
struct StrongLink {
    NodeId from = 0;
    NodeId to = 0;
    LinkReason rule{};
    /// The house for LastPlace, and the set for LockedSet.
    int subject = 0;

    StrongLink reversed() const { return {to, from, rule, subject}; }
};

/// Strong links, each of which ends in a node that excludes the start of the next.
using Chain = std::vector<StrongLink>;

/// Which links a technique allows.
struct LinkKinds {
    /// The candidates of any other digit are left out. Only for links that keep to one digit.
    Digits digits = Digits::upTo(maxSize);
    /// The two candidates of a cell.
    bool cells = false;
    /// The two places of a digit in a house.
    bool houses = false;
    /// The same, where a place may be several cells that also share another house.
    bool groups = false;
    /// Any two digits of one of these sets.
    std::span<const AlmostLockedSet> sets;
    /// Besides places of a digit that see each other, the candidates of a cell exclude each other.
    bool withinCells = false;
    /// So do candidates with which a cage or another clue cannot be kept, once it is nearly full.
    bool withinClues = false;
};

/// What follows directly from each candidate, or group of them, being true or false.
class LinkGraph {
public:
    /// It is left unfinished once asked to stop.
    LinkGraph(const Position& position, const LinkKinds& kinds, const std::stop_token& stop = {});

    int nodeCount() const { return static_cast<int>(nodes_.size()); }
    /// The nodes below this are the candidates, in reading order.
    int candidateCount() const { return candidateCount_; }
    const Node& node(NodeId id) const { return nodes_[id]; }
    NodeId idOf(Candidate candidate) const
    {
        assert(position_.has(candidate));
        return ids_[slotOf(candidate)];
    }

    std::span<const StrongLink> strongLinksFrom(NodeId id) const { return strongLinks_[id]; }
    /// The nodes that are false if this one is true, in rising order.
    std::span<const NodeId> excludedBy(NodeId id) const { return excluded_[id]; }
    bool excludes(NodeId one, NodeId other) const;
    /// The same where it takes no clue to see why: they share a cell, or are one digit in peers.
    bool excludesPlainly(NodeId one, NodeId other) const;
    const AlmostLockedSet& setOf(const StrongLink& link) const { return sets_[link.subject]; }

    Claim claim(NodeId id, bool holds) const;
    /// How much a reader has to follow: a link counts one, and each further cell in it one more.
    int costOf(const Chain& chain) const;
    /// Adds the chain's links to a step whose last link says that the chain's first node is false.
    void writeLinks(const Chain& chain, Step& step) const;
    /// Adds a link that says that the node is false, to a step whose last link excludes it.
    void writeExcluded(NodeId id, Step& step) const;

private:
    /// Makes the links, with the narrowest set of cells that suits the board.
    template <class Cells>
    class Linker;

    int slotOf(Candidate candidate) const
    {
        return indexOf(candidate.cell) * position_.shape().size() + candidate.digit - 1;
    }

    const Position& position_;
    std::span<const AlmostLockedSet> sets_;
    std::vector<Node> nodes_;
    int candidateCount_ = 0;
    std::vector<NodeId> ids_;
    Lists<StrongLink> strongLinks_;
    Lists<NodeId> excluded_;
    /// For two candidates, the lower first, the constraint by which they exclude each other.
    std::map<std::pair<NodeId, NodeId>, int> excluders_;
};

} // namespace nonet::chains
