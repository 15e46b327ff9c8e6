#include "core/logic/chains/denials.h"

namespace nonet::chains {
namespace {

/// Which nodes a wavefront makes false. Only those with a strong link lead any further.
enum class Falsifying : std::uint8_t { LinkedNodes, AllNodes };

Wavefront wavefrontOver(const LinkGraph& graph, Falsifying falsifying)
{
    Wavefront front(graph.nodeCount());
    for (NodeId node = 0; node < graph.nodeCount(); ++node) {
        if (graph.strongLinksFrom(node).empty())
            continue;
        for (const StrongLink& link : graph.strongLinksFrom(node))
            front.addStrongLink(node, link.to);
        front.addWeakLinks(node, graph.excludedBy(node), [&](NodeId other) {
            return falsifying == Falsifying::AllNodes || !graph.strongLinksFrom(other).empty();
        });
    }
    return front;
}

/// As many candidates as the wavefront takes. Returns how many.
int supposeFrom(NodeId first, const LinkGraph& graph, Wavefront& front)
{
    if (first > 0)
        front.restart();
    const int count = std::min(Wavefront::width, graph.candidateCount() - first);
    for (int index = 0; index < count; ++index) {
        for (const NodeId node : graph.excludedBy(first + index))
            front.oppose(index, node);
    }
    return count;
}

Wavefront::Suppositions leavingNoOption(const Position& position, const LinkGraph& graph,
                                        const Wavefront& front)
{
    const Shape& shape = position.shape();
    Wavefront::Suppositions some;
    for (const Cell cell : position.emptyCells()) {
        auto all = Wavefront::Suppositions().set();
        for (const Digit digit : position.candidates(cell))
            all &= front.falseBy(graph.idOf({cell, digit}));
        some |= all;
    }
    for (HouseId house = 0; house < shape.houseCount(); ++house) {
        for (const Digit digit : shape.digits()) {
            if (position.placesIn(house, digit) == 0)
                continue;
            auto all = Wavefront::Suppositions().set();
            for (const int place : BitsOf(position.placesIn(house, digit)))
                all &= front.falseBy(graph.idOf({shape.house(house).cells[place], digit}));
            some |= all;
        }
    }
    return some;
}

} // namespace

DenialDistances::DenialDistances(const Hunt& hunt, const LinkGraph& graph)
    : hunt_(hunt), graph_(graph), front_(wavefrontOver(graph, Falsifying::LinkedNodes))
{}

bool DenialDistances::isWorthSearching(NodeId candidate)
{
    const int index = candidate % Wavefront::width;
    if (index == 0) {
        supposeFrom(candidate, graph_, front_);
        deniedWithin_.clear();
        for (int distance = 1; hunt_.isWorthwhile(2 * distance) && front_.advance(); ++distance)
            deniedWithin_.push_back(front_.denied());
    }
    for (int distance = 1; distance <= std::ssize(deniedWithin_); ++distance) {
        if (deniedWithin_[distance - 1][index])
            return hunt_.isWorthwhile(2 * distance);
    }
    return false;
}

std::vector<Candidate> ruledOutByPlainLinks(const Position& position, Technique hardest)
{
    const bool byCases = hardest >= Technique::ForcingChain;
    const LinkGraph graph(position, {.cells = true, .houses = true, .withinCells = true});
    Wavefront front =
        wavefrontOver(graph, byCases ? Falsifying::AllNodes : Falsifying::LinkedNodes);
    std::vector<Candidate> ruledOut;
    for (NodeId first = 0; first < graph.candidateCount(); first += Wavefront::width) {
        const int count = supposeFrom(first, graph, front);
        for (bool going = true; going;)
            going = front.advance();
        Wavefront::Suppositions failed = front.denied();
        if (byCases)
            failed |= leavingNoOption(position, graph, front);
        for (int index = 0; index < count; ++index) {
            if (failed[index])
                ruledOut.push_back(graph.node(first + index).candidate());
        }
    }
    return ruledOut;
}

} // namespace nonet::chains
