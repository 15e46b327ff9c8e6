#pragma once

#include "core/rate/best_chains.h"
#include "core/rate/inner_patterns.h"

#include <functional>

namespace nonet::scale {

/// How far an assumption is followed.
struct Reach {
    /// Off nodes are erased, so that new links appear.
    bool dynamic = false;
    bool oneDigit = false;
    /// Asked for more eliminations when the links run out, if set.
    std::function<std::vector<Inference>(const Sheet& working)> infer;
};

/// Everything that follows from one assumption, up to the first clash, and why.
class Consequences {
public:
    void follow(const Sheet& sheet, Node assumption, const Reach& reach);

    bool has(Node node) const { return reasons_[node].depth != 0; }
    /// In the order in which they were found.
    std::span<const Node> onNodes() const { return found_[1]; }
    std::span<const Node> offNodes() const { return found_[0]; }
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
        std::uint16_t source = 0;
        std::uint8_t depth = 0;
        Kind kind = Kind::Assumed;
    };

    const Reason& reasonFor(Node node) const;
    bool add(Node node, Reason reason);
    bool turnRivalsOff(const Sheet& working, Node node, int firstSlot);
    bool turnLastOptionsOn(const Sheet& source, const Sheet& working, Node node, int firstSlot);
    void addInferences(std::vector<Inference> inferences);

    std::array<Reason, nodeCount> reasons_{};
    /// Off nodes, then on nodes. Each list is also the queue of nodes to follow.
    std::array<std::vector<Node>, 2> found_;
    std::vector<Inference> inferences_;
    std::optional<Node> clashing_;
    Reason clashReason_;
};

} // namespace nonet::scale
