#pragma once

#include "core/logic/chains/wavefront.h"
#include "core/rate/best_chains.h"
#include "core/rate/linear_links.h"

namespace nonet::scale {

/// Follows all assumptions of a pass at once, to learn which few are worth a search for chains.
class LinearSurvey {
public:
    LinearSurvey(const LinearLinks& links, const Pass& pass, const BestChains& bestChains);

    /// No chain from the assumption that removes something has fewer nodes.
    int leastSizeFrom(Node assumption) const { return leastSizes_[assumption]; }
    /// No chain with more nodes is wanted.
    int limit() const { return limit_; }

private:
    void follow(std::span<const Mark> assumed, chains::Wavefront& front);
    void expect(Node assumption, int size);
    void expectDenial(Mark mark, int size);

    const LinearLinks& links_;
    const Pass& pass_;
    const BestChains& bestChains_;
    int limit_;
    /// The marks with a strong link, which are the nodes of the wavefront.
    std::vector<Mark> linked_;
    std::array<std::uint16_t, nodeCount> leastSizes_{};
};

} // namespace nonet::scale
