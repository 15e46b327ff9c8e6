#pragma once

#include "core/rate/sheet.h"

namespace nonet::scale {

/// Which links one pass of the search for linear chains may use, and how it rates them.
struct Pass {
    int kind;
    double cycleRating;
    /// None where the pass looks for cycles only.
    std::optional<double> forcingRating;
    Slots weak;
    Slots strong;
};

/// The links of a pass. Weak ones lead only to nodes from which a chain can go on, which are the
/// fewer by far.
class LinearLinks {
public:
    struct Link {
        Node to;
        Unit unit;
    };

    LinearLinks(const Sheet& sheet, const Pass& pass);

    /// Those that could be in a chain that shows something, in order.
    std::span<const Mark> marks() const { return marks_; }
    /// A line can repeat a strong link that the box has made, which does no harm.
    std::span<const Link> from(Node node) const
    {
        return {links_.data() + ranges_[node].begin, links_.data() + ranges_[node].end};
    }
    /// Whether the mark has a strong link.
    bool leadsOn(Mark mark) const { return !from(off(mark)).empty(); }

private:
    struct Range {
        std::uint16_t begin;
        std::uint16_t end;
    };

    std::vector<Mark> marks_;
    std::vector<Link> links_;
    std::array<Range, nodeCount> ranges_{};
};

} // namespace nonet::scale
