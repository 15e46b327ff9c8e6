#pragma once

#include <bitset>
#include <span>
#include <vector>

namespace nonet::chains {

/// Follows many suppositions through a graph of links at once, with a bit for each. It keeps no
/// chains: it tells a search for those where to start, and how far it need go.
class Wavefront {
public:
    static constexpr int width = 256;
    using Suppositions = std::bitset<width>;

    explicit Wavefront(int nodeCount);

    /// If `from` is false then `to` is true.
    void addStrongLink(int from, int to) { strongLinks_.push_back({from, to}); }
    /// If `from` is true then `to` is false. A denial needs only those between strong links.
    void addWeakLink(int from, int to) { weakLinks_.push_back({from, to}); }
    /// To each of the nodes that is wanted, without a branch for that.
    template <class IsWanted>
    void addWeakLinks(int from, std::span<const int> nodes, IsWanted isWanted)
    {
        std::size_t count = weakLinks_.size();
        weakLinks_.resize(count + nodes.size());
        for (const int to : nodes) {
            weakLinks_[count] = {from, to};
            count += isWanted(to) ? 1 : 0;
        }
        weakLinks_.resize(count);
    }

    /// The supposition and the node exclude each other.
    void oppose(int supposition, int node)
    {
        nodes_[node].opposed[supposition] = true;
        nodes_[node].falseBy[supposition] = true;
    }
    /// Forgets the suppositions, and keeps the links.
    void restart();

    /// Goes on by one strong link and one weak one. False if that reaches nothing new.
    bool advance();

    /// Those that have led to their own denial so far.
    const Suppositions& denied() const { return denied_; }
    const Suppositions& falseBy(int node) const { return nodes_[node].falseBy; }
    /// Whether one of the denied has made the node both true and false.
    bool isContested(int node) const
    {
        return (nodes_[node].trueBy & nodes_[node].falseBy & denied_).any();
    }

private:
    struct Edge {
        int from;
        int to;
    };
    struct Reached {
        Suppositions opposed;
        Suppositions trueBy;
        Suppositions falseBy;
    };

    std::vector<Edge> strongLinks_;
    std::vector<Edge> weakLinks_;
    std::vector<Reached> nodes_;
    Suppositions denied_;
};

} // namespace nonet::chains
