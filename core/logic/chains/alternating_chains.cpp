#include "core/logic/chains/almost_locked_sets.h"
#include "core/logic/chains/chain_search.h"
#include "core/logic/chains/links.h"
#include "core/logic/chains/techniques.h"
#include "core/logic/patterns/stranded.h"

namespace nonet::chains {
namespace {

/// Finds the chains of one graph, and what each of them shows.
class ChainFinder {
public:
    ChainFinder(Hunt& hunt, const LinkKinds& kinds)
        : hunt_(hunt), graph_(hunt.position(), kinds, hunt.stop()), findsLoops_(kinds.withinCells),
          throughClues_(kinds.withinClues)
    {}

    void find()
    {
        std::vector<NodeId> denied;
        forEachDenial(hunt_, graph_, [&](NodeId candidate, const Chain& chain) {
            denied.push_back(candidate);
            consider(chain);
            // A result that takes a clue to see is told as a supposition, link by link.
            const bool isPlain = graph_.excludesPlainly(candidate, chain.front().from)
                && graph_.excludesPlainly(candidate, chain.back().to);
            if ((hunt_.isThorough() && findsLoops_) || (throughClues_ && !isPlain))
                addDenial(candidate, chain);
        });
        if (!hunt_.isThorough() || denied.empty())
            return;
        forEachChain(hunt_, graph_, denied, [&](const Chain& chain) { consider(chain); });
        if (findsLoops_) {
            forEachLoop(hunt_, graph_, [&](const Chain& loop) {
                if (isProper(loop) && isPlainLoop(loop))
                    add(removalsOfLoop(loop), loop, Argument::Loop);
            });
        }
    }

private:
    /// One strong link alone is a subset or a locked candidate.
    static bool isProper(const Chain& chain) { return chain.size() > 1 && isSimple(chain); }

    bool isPlainLoop(const Chain& chain) const
    {
        NodeId previous = chain.back().to;
        return std::ranges::all_of(chain, [&](const StrongLink& link) {
            return graph_.excludesPlainly(std::exchange(previous, link.to), link.from);
        });
    }

    void consider(const Chain& chain)
    {
        if (!hunt_.isWorthwhile(graph_.costOf(chain)) || !isProper(chain))
            return;
        const NodeId start = chain.front().from;
        const NodeId end = chain.back().to;
        if (start == end) {
            addPlacement(chain);
            return;
        }
        Conclusion conclusion;
        removeExcludedByBoth(start, end, {}, conclusion);
        add(std::move(conclusion), chain, Argument::EitherEnd);
        if (findsLoops_ && isPlainLoop(chain))
            add(removalsOfLoop(chain), chain, Argument::Loop);
    }

    void addPlacement(const Chain& chain)
    {
        const Node& node = graph_.node(chain.front().from);
        if (!node.isCandidate())
            return;
        add({.placed = node.candidate()}, chain, Argument::Reversal);
        if (!hunt_.isThorough() || !findsLoops_)
            return;
        // Other solvers state this loop by the candidates that the cell loses.
        Conclusion others;
        for (const Digit digit : hunt_.position().candidates(node.first).without(node.digit))
            others.removed.push_back({node.first, digit});
        add(std::move(others), chain, Argument::Reversal);
    }

    void addDenial(NodeId candidate, const Chain& chain)
    {
        if (!isProper(chain))
            return;
        hunt_.add({{graph_.node(candidate).candidate()}}, graph_.costOf(chain) + 2,
                  [this, candidate, chain](Step& step) {
                      step.reasoning.argument = Argument::Reversal;
                      suppose(step.reasoning, graph_.claim(candidate, true));
                      graph_.writeExcluded(chain.front().from, step);
                      graph_.writeLinks(chain, step);
                      graph_.writeExcluded(candidate, step);
                  });
    }

    void add(Conclusion conclusion, const Chain& chain, Argument argument)
    {
        const int cost = graph_.costOf(chain) + (argument == Argument::Loop ? 1 : 0);
        if (conclusion.empty() || !hunt_.isWorthwhile(cost))
            return;
        hunt_.add(std::move(conclusion), cost, [this, chain, argument](Step& step) {
            step.reasoning.argument = argument;
            suppose(step.reasoning, graph_.claim(chain.front().from, false));
            graph_.writeLinks(chain, step);
        });
    }

    void removeExcludedByBoth(NodeId one, NodeId other, const CellSet& spared,
                              Conclusion& conclusion) const
    {
        for (const NodeId node : graph_.excludedBy(one)) {
            if (node >= graph_.candidateCount())
                break;
            if (graph_.excludesPlainly(one, node) && graph_.excludesPlainly(other, node)
                && !spared.has(graph_.node(node).first))
                conclusion.removed.push_back(graph_.node(node).candidate());
        }
    }

    /// In a loop, exactly one end of every link is true. So each set lacks one of the two digits
    /// that tie it into the loop, and needs the rest.
    Conclusion removalsOfLoop(const Chain& chain) const
    {
        CellSet onLoop;
        for (const StrongLink& link : chain)
            onLoop |= graph_.node(link.from).cells | graph_.node(link.to).cells;
        Conclusion conclusion;
        NodeId previous = chain.back().to;
        for (const StrongLink& link : chain) {
            // A link that struck candidates out of the loop's other cells would be hard to follow.
            const bool isWithinCell = graph_.node(previous).digit != graph_.node(link.from).digit;
            removeExcludedByBoth(previous, link.from, isWithinCell ? CellSet() : onLoop,
                                 conclusion);
            previous = link.to;
            if (link.rule != LinkReason::LockedSet)
                continue;
            const AlmostLockedSet& set = graph_.setOf(link);
            const Digits ties{graph_.node(link.from).digit, graph_.node(link.to).digit};
            for (const Digit digit : set.digits() - ties)
                conclusion.remove(set.sight(digit), digit);
        }
        return conclusion;
    }

    Hunt& hunt_;
    LinkGraph graph_;
    bool findsLoops_;
    bool throughClues_;
};

/// Groups may shorten a chain but make it harder to read, so chains with and without them compete.
void findWithAndWithoutGroups(Hunt& hunt, LinkKinds kinds)
{
    ChainFinder plain(hunt, kinds);
    plain.find();
    kinds.groups = true;
    ChainFinder grouped(hunt, kinds);
    grouped.find();
    hunt.offer();
}

void findAndOffer(Hunt& hunt, const LinkKinds& kinds)
{
    ChainFinder finder(hunt, kinds);
    finder.find();
    hunt.offer();
}

} // namespace

void findXChains(Hunt& hunt)
{
    if (const Digits digits = digitsMaybeStranded(hunt.position()); !digits.empty())
        findWithAndWithoutGroups(hunt, {.digits = digits, .houses = true});
}

void findXyChains(Hunt& hunt) { findAndOffer(hunt, {.cells = true}); }

void findAics(Hunt& hunt)
{
    // Chains through cages alone would move the grades of killers.
    LinkKinds kinds{.cells = true,
                    .houses = true,
                    .withinCells = true,
                    .withinClues = !hunt.shape().cluesBesideCages().empty()};
    findWithAndWithoutGroups(hunt, kinds);
    if (!hunt.isThorough() || hunt.isOver())
        return;
    std::vector<AlmostLockedSet> sets = AlmostLockedSets::of(hunt.position())->all();
    std::erase_if(sets, [](const AlmostLockedSet& set) { return set.size() == 1; });
    kinds.groups = true;
    kinds.sets = sets;
    findAndOffer(hunt, kinds);
}

} // namespace nonet::chains

namespace nonet {

TechniqueLogic logicOf(For<Technique::XChain>)
{
    return chains::hunting<chains::findXChains, Technique::XChain>();
}

TechniqueLogic logicOf(For<Technique::XyChain>)
{
    return chains::hunting<chains::findXyChains, Technique::XyChain>();
}

TechniqueLogic logicOf(For<Technique::Aic>)
{
    return chains::hunting<chains::findAics, Technique::Aic>();
}

} // namespace nonet
