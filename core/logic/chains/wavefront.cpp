#include "core/logic/chains/wavefront.h"

#include <algorithm>

namespace nonet::chains {

Wavefront::Wavefront(int nodeCount) : nodes_(nodeCount)
{
    strongLinks_.reserve(2 * nodes_.size());
    weakLinks_.reserve(8 * nodes_.size());
}

void Wavefront::restart()
{
    std::ranges::fill(nodes_, Reached{});
    denied_.reset();
}

bool Wavefront::advance()
{
    // Copies spare the compiler the worry that two sets overlap, so that it uses vectors.
    Suppositions fresh;
    Suppositions denied = denied_;
    for (const auto [from, to] : strongLinks_) {
        const Suppositions arriving = nodes_[from].falseBy;
        const Suppositions before = nodes_[to].trueBy;
        fresh |= arriving & ~before;
        denied |= arriving & nodes_[to].opposed;
        nodes_[to].trueBy = before | arriving;
    }
    denied_ = denied;
    if (fresh.none())
        return false;
    for (const auto [from, to] : weakLinks_)
        nodes_[to].falseBy = nodes_[to].falseBy | nodes_[from].trueBy;
    return true;
}

} // namespace nonet::chains
