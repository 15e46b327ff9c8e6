#pragma once

#include "core/logic/chains/link_graph.h"
#include "core/logic/chains/wavefront.h"

namespace nonet::chains {

// Which candidates the links of a graph rule out, without the chains that show it.

/// How many strong links it takes each candidate to deny itself.
class DenialDistances {
public:
    DenialDistances(const Hunt& hunt, const LinkGraph& graph);

    /// Whether its chain is short enough for the hunt. Each must be asked about, in rising order.
    bool isWorthSearching(NodeId candidate);

private:
    const Hunt& hunt_;
    const LinkGraph& graph_;
    Wavefront front_;
    /// For one strong link, for two, and so on.
    std::vector<Wavefront::Suppositions> deniedWithin_;
};

/// Those that deny themselves by links between single candidates. For `ForcingChain`, also those
/// that by such links leave a cell without a digit, or a digit without a place in a house.
std::vector<Candidate> ruledOutByPlainLinks(const Position& position, Technique hardest);

} // namespace nonet::chains
