#pragma once

#include "core/rate/best_chains.h"
#include "core/rate/inner_patterns.h"

#include <bitset>
#include <functional>

namespace nonet::scale {

using NodeSet = std::bitset<nodeCount>;

/// How far an assumption is followed.
struct Reach {
    /// Off nodes are erased, so that new links appear.
    bool dynamic = false;
    Slots through = Slots::All;
    /// Nodes deeper than this may be left out. Only where it is not dynamic.
    int deepest = nodeCount;
    /// Asked for more eliminations when the links run out, if set.
    std::function<std::vector<Inference>(const Sheet& working)> infer;
};

/// Everything that follows from one assumption, up to the first clash, and why.
class Consequences {
public:
    void follow(const Sheet& sheet, Node assumption, const Reach& reach);

    const NodeSet& nodes() const { return nodes_; }
    /// In the order in which they were found.
    std::span<const Node> onNodes() const { return {found_[1].data(), foundCounts_[1]}; }
    std::span<const Node> offNodes() const { return {found_[0].data(), foundCounts_[0]}; }
    /// A mark that turned out both on and off. Only the earlier of its nodes counts as found.
    std::optional<Mark> clash() const;
    /// The longest run of nodes from the assumption to this one, so a floor for its chain's size.
    int depthOf(Node node) const;

    /// Adds to a chain the branch that ends in a node. `inner` gathers the inner chains counted.
    void addBranch(const Sheet& sheet, Node end, int branch, Chain& chain,
                   std::vector<std::uint64_t>& inner) const;

private:
    struct Reason {
        enum class Kind : std::uint8_t { Assumed, Rival, LastOption, Inferred };
        /// The node that is on, the unit, or an index into inferences_.
        std::uint16_t source;
        std::uint8_t depth;
        Kind kind;
    };

    const Reason& reasonFor(Node node) const;
    void note(Node node, Reason reason);
    bool add(Node node, Reason reason);
    bool turnRivalsOff(Sheet& notOff, Node node, Slots through);
    bool turnLastOptionsOn(const Sheet& source, const Sheet& working, Node node, Slots through);
    void addInferences(Sheet& notOff, std::vector<Inference> inferences);

    NodeSet nodes_;
    /// Set only for the nodes found.
    std::array<Reason, nodeCount> reasons_;
    /// Off nodes, then on nodes. Each list is also the queue of nodes to follow.
    std::array<std::array<Node, markCount>, 2> found_;
    std::array<std::size_t, 2> foundCounts_{};
    std::vector<Inference> inferences_;
    std::optional<Node> clashing_;
    Reason clashReason_{};
};

} // namespace nonet::scale
