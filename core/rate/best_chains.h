#pragma once

#include "core/rate/sheet.h"

#include <limits>

namespace nonet::scale {

/// Of two chains, the scale takes the one of lower rank, or else the one found first.
struct Rank {
    double rating = std::numeric_limits<double>::infinity();
    /// The number of nodes.
    int size = 0;
    int kind = 0;
    auto operator<=>(const Rank&) const = default;
};

/// The rank of a chain whose kind is rated `base`, before its length is counted.
Rank rankOf(double base, int size, int kind);

struct Chain {
    Rank rank;
    std::optional<Mark> placed;
    std::vector<Mark> removed;
    /// The units whose last option it takes. Inside another chain, it rests on their erased marks.
    std::vector<Unit> units;
    /// Equal for chains of the same nodes.
    std::uint64_t signature = 0;

    void conclude(const Sheet& sheet, Node conclusion);
    void sign(Node node, int branch);
};

/// Keeps the chains worth keeping, and tells a search which ones it need not look for.
class BestChains {
public:
    /// The rating wants the best chain. A nested chain wants the best against each mark.
    enum class Keep { Best, BestForEachMark };

    explicit BestChains(Keep keep);

    bool wants(const Rank& rank) const { return rank < bar_; }
    bool wants(const Rank& rank, Node conclusion) const;
    /// No chain of this kind is wanted that has more nodes.
    int largestWanted(double base, int kind) const;
    /// The same for the chains of its kind, once one of this rank is sure to be added.
    int largestAsGoodAs(const Rank& rank, double base) const;
    void add(Chain chain);

    /// Best first.
    std::vector<Chain> take();
    std::optional<Finding> takeFinding();

private:
    Keep keep_;
    Rank bar_;
    std::vector<Rank> bestAgainst_;
    std::vector<Chain> chains_;
};

} // namespace nonet::scale
