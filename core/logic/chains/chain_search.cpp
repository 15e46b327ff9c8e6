#include "core/logic/chains/chain_search.h"

#include "core/logic/chains/denials.h"
#include "core/logic/chains/premises.h"

namespace nonet::chains {
namespace {

constexpr std::int64_t maxLinksFollowed = 100'000'000;

constexpr std::size_t maxLinksInLoop = 10;
constexpr int maxLoopStepsFromOneNode = 400;

/// Walks depth first from a node, through later nodes only, so that each loop comes up once.
class LoopWalk {
public:
    LoopWalk(const LinkGraph& graph, const ChainSearch& wayBack, NodeId start,
             const std::function<void(const Chain&)>& visit)
        : graph_(graph), wayBack_(wayBack), start_(start), visit_(visit)
    {}

    void walkFrom(NodeId node)
    {
        for (const StrongLink& link : graph_.strongLinksFrom(node)) {
            if (!isFree(link.to) || !wayBack_.isFalse(link.to)
                || chain_.size() + wayBack_.distanceOf(link.to) >= maxLinksInLoop
                || ++steps_ > maxLoopStepsFromOneNode)
                continue;
            chain_.push_back(link);
            for (const NodeId next : graph_.excludedBy(link.to)) {
                if (next == start_)
                    visit_(chain_);
                else if (isFree(next))
                    walkFrom(next);
            }
            chain_.pop_back();
        }
    }

private:
    bool isFree(NodeId node) const
    {
        return node > start_ && std::ranges::none_of(chain_, [&](const StrongLink& link) {
                   return link.from == node || link.to == node;
               });
    }

    const LinkGraph& graph_;
    /// What the start being true makes false: those are the nodes from which a loop can close.
    const ChainSearch& wayBack_;
    NodeId start_;
    const std::function<void(const Chain&)>& visit_;
    Chain chain_;
    int steps_ = 0;
};

/// Whether a search from every candidate could follow too many links.
bool couldBeSpentOn(const LinkGraph& graph)
{
    std::int64_t work = 0;
    for (NodeId node = 0; node < graph.nodeCount(); ++node) {
        const int times = graph.strongLinksFrom(node).empty() ? 1 : graph.candidateCount();
        work += times * std::ssize(graph.excludedBy(node));
    }
    return work > maxLinksFollowed;
}

} // namespace

ChainSearch::ChainSearch(const Hunt& hunt, const LinkGraph& graph)
    : hunt_(hunt), graph_(graph), reasonsForTrue_(graph.nodeCount()),
      reasonsForFalse_(graph.nodeCount()), distances_(graph.nodeCount())
{}

void ChainSearch::supposeTrue(NodeId node)
{
    clear();
    markTrue(node, nullptr, 0);
    spread();
}

void ChainSearch::supposeFalse(NodeId node)
{
    clear();
    reasonsForFalse_[node] = node;
    distances_[node] = 0;
    falseNodes_.push_back(node);
    spread();
}

Chain ChainSearch::chainTo(NodeId node) const
{
    Chain chain;
    while (const StrongLink* link = *reasonsForTrue_[node]) {
        chain.push_back(*link);
        node = *reasonsForFalse_[link->from];
        if (node == link->from)
            break;
    }
    std::ranges::reverse(chain);
    return chain;
}

bool ChainSearch::isSpent() const { return work_ > maxLinksFollowed || hunt_.isOver(); }

void ChainSearch::clear()
{
    for (const NodeId node : trueNodes_)
        reasonsForTrue_[node].reset();
    for (const NodeId node : falseNodes_)
        reasonsForFalse_[node].reset();
    trueNodes_.clear();
    falseNodes_.clear();
}

void ChainSearch::markTrue(NodeId node, const StrongLink* reason, int distance)
{
    reasonsForTrue_[node] = reason;
    trueNodes_.push_back(node);
    work_ += std::ssize(graph_.excludedBy(node));
    for (const NodeId excluded : graph_.excludedBy(node)) {
        if (isFalse(excluded))
            continue;
        reasonsForFalse_[excluded] = node;
        distances_[excluded] = distance;
        falseNodes_.push_back(excluded);
    }
}

void ChainSearch::spread()
{
    std::size_t next = 0;
    int distance = 0;
    while (next < falseNodes_.size()) {
        const NodeId node = falseNodes_[next++];
        if (distances_[node] == distance && !hunt_.isWorthwhile(2 * ++distance))
            return;
        for (const StrongLink& link : graph_.strongLinksFrom(node)) {
            if (!isTrue(link.to))
                markTrue(link.to, &link, distance);
        }
    }
}

bool isSimple(const Chain& chain)
{
    std::vector<NodeId> nodes;
    nodes.reserve(2 * chain.size());
    for (const StrongLink& link : chain)
        nodes.insert(nodes.end(), {link.from, link.to});
    if (!nodes.empty() && nodes.front() == nodes.back())
        nodes.pop_back();
    std::ranges::sort(nodes);
    return std::ranges::adjacent_find(nodes) == nodes.end();
}

Chain reversed(const Chain& chain)
{
    Chain back(chain.size());
    std::ranges::transform(chain, back.rbegin(), &StrongLink::reversed);
    return back;
}

void forEachDenial(const Hunt& hunt, const LinkGraph& graph, const DenialVisitor& visit)
{
    ChainSearch search(hunt, graph);
    // Where the work can run out, fruitless searches have a part in deciding where it does.
    std::optional<DenialDistances> distances;
    if (!couldBeSpentOn(graph))
        distances.emplace(hunt, graph);
    for (NodeId node = 0; node < graph.candidateCount() && !search.isSpent(); ++node) {
        if (distances && !distances->isWorthSearching(node))
            continue;
        search.supposeTrue(node);
        if (search.isFalse(node))
            visit(node, search.chainAgainst(node));
    }
}

void forEachChain(const Hunt& hunt, const LinkGraph& graph, std::span<const NodeId> denied,
                  const std::function<void(const Chain&)>& visit)
{
    ChainSearch search(hunt, graph);
    for (NodeId start = 0; start < graph.nodeCount() && !search.isSpent(); ++start) {
        if (graph.strongLinksFrom(start).empty())
            continue;
        std::vector<NodeId> ends;
        for (const NodeId near : graph.excludedBy(start)) {
            ends.push_back(near);
            if (std::ranges::binary_search(denied, near))
                std::ranges::copy(graph.excludedBy(near), std::back_inserter(ends));
        }
        sortUnique(ends);
        search.supposeFalse(start);
        for (const NodeId end : ends) {
            if (search.isTrue(end))
                visit(search.chainTo(end));
        }
    }
}

void forEachLoop(const Hunt& hunt, const LinkGraph& graph,
                 const std::function<void(const Chain&)>& visit)
{
    ChainSearch wayBack(hunt, graph);
    for (NodeId start = 0; start < graph.candidateCount() && !wayBack.isSpent(); ++start) {
        wayBack.supposeTrue(start);
        LoopWalk(graph, wayBack, start, visit).walkFrom(start);
    }
}

} // namespace nonet::chains
