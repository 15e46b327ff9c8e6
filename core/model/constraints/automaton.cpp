#include "core/model/constraints/automaton.h"

#include "core/model/constraints/narrowing.h"

#include <map>

namespace nonet {
namespace {

/// The ways out of a node: the node of the next layer, and the digits that lead there.
using Exits = std::vector<std::pair<int, std::uint32_t>>;
using Layer = std::vector<Exits>;

void addExit(Exits& exits, int target, std::uint32_t digits)
{
    const auto known = std::ranges::find(exits, target, &Exits::value_type::first);
    if (known == exits.end())
        exits.emplace_back(target, digits);
    else
        known->second |= digits;
}

/// A node for each memory that the reader can come to. All that end the last layer are node 0.
std::vector<Layer> explore(int length, Digits digits, const Reader& reader, std::int64_t& work)
{
    std::vector<Layer> layers(length);
    std::map<Memory, int> nodes{{Memory{}, 0}};
    for (int place = 0; place < length; ++place) {
        work -= std::ssize(nodes) * digits.count();
        if (work < 0)
            return {};
        std::map<Memory, int> following;
        layers[place].resize(nodes.size());
        for (const auto& [memory, node] : nodes) {
            for (const Digit digit : digits) {
                const std::optional<Memory> next = reader(memory, place, digit);
                if (!next)
                    continue;
                const auto target = following.try_emplace(place + 1 == length ? Memory{} : *next,
                                                          static_cast<int>(following.size()));
                addExit(layers[place][node], target.first->second, Digits::only(digit).bits());
            }
        }
        nodes = std::move(following);
    }
    return layers;
}

/// From the end, drops the nodes that lead nowhere and joins those with the same exits.
void minimise(std::vector<Layer>& layers)
{
    constexpr int dropped = -1;
    std::vector<int> renamed{0};
    for (std::size_t depth = layers.size(); depth-- > 0;) {
        Layer& layer = layers[depth];
        std::map<Exits, int> different;
        std::vector<int> names;
        for (const Exits& exits : layer) {
            Exits live;
            for (const auto& [target, digits] : exits) {
                if (renamed[target] != dropped)
                    addExit(live, renamed[target], digits);
            }
            std::ranges::sort(live);
            const auto fresh = static_cast<int>(different.size());
            names.push_back(live.empty() ? dropped
                                         : different.try_emplace(live, fresh).first->second);
        }
        layer.assign(different.size(), {});
        for (const auto& [exits, name] : different)
            layer[name] = exits;
        renamed = std::move(names);
    }
}

} // namespace

Automaton automatonOf(int length, Digits digits, const Reader& reader, std::int64_t& work)
{
    std::vector<Layer> layers = explore(length, digits, reader, work);
    minimise(layers);
    Automaton automaton;
    for (const Layer& layer : layers) {
        const int nextLayer = automaton.nodeCount + static_cast<int>(layer.size());
        for (const Exits& exits : layer) {
            for (const auto& [target, bits] : exits) {
                automaton.edges.push_back(
                    {automaton.nodeCount, nextLayer + target, Digits::fromBits(bits)});
            }
            ++automaton.nodeCount;
        }
        automaton.ends.push_back(static_cast<int>(automaton.edges.size()));
    }
    ++automaton.nodeCount;
    return automaton;
}

// Forwards it keeps the edges that can be reached, and backwards those of them that reach the end.
bool narrowForm(const Automaton& automaton, std::span<Digits> options, std::vector<Need>* needs)
{
    constexpr std::uint32_t stuck = 1U << 31;
    // A node that is reached has all bits set. Going back, it keeps the digits that every way on
    // from it uses, and stays stuck if there is no way.
    thread_local std::vector<std::uint32_t> nodeStore;
    thread_local std::vector<Automaton::Edge> edgeStore;
    nodeStore.assign(automaton.nodeCount, 0);
    edgeStore.resize(std::max(edgeStore.size(), automaton.edges.size() + 1));
    const std::span nodes(nodeStore);
    const std::span kept(edgeStore);

    std::array<int, maxClueCells> starts;
    const auto length = static_cast<int>(options.size());
    nodes[0] = ~0U;
    int keptCount = 0;
    for (int place = 0, index = 0; place < length; ++place) {
        starts[place] = keptCount;
        const Digits here = options[place];
        for (const int end = automaton.ends[place]; index < end; ++index) {
            const Automaton::Edge edge = automaton.edges[index];
            const bool isOpen = (nodes[edge.from] & (edge.digits & here).bits()) != 0;
            kept[keptCount] = {edge.from, edge.to, edge.digits & here};
            keptCount += isOpen ? 1 : 0;
            nodes[edge.to] |= isOpen ? ~0U : 0;
        }
        if (keptCount == starts[place])
            return false;
    }

    nodes.back() = 0;
    for (int place = length - 1; place >= 0; --place) {
        std::uint32_t supported = 0;
        for (; keptCount > starts[place]; --keptCount) {
            const Automaton::Edge edge = kept[keptCount - 1];
            const std::uint32_t onwards = nodes[edge.to];
            const std::uint32_t digits = edge.digits.bits();
            supported |= (onwards & stuck) == 0 ? digits : 0;
            nodes[edge.from] &= onwards | ((digits & (digits - 1)) == 0 ? digits : 0);
        }
        options[place] = Digits::fromBits(supported);
    }
    if (needs && nodes[0] != 0)
        needs->push_back({0, length, Digits::fromBits(nodes[0])});
    return true;
}

} // namespace nonet
