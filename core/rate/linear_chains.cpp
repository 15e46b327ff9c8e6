#include "core/rate/linear_chains.h"

#include "core/rate/linear_survey.h"

#include <bitset>

namespace nonet::scale {
namespace {

constexpr std::array passes{
    Pass{0, 6.5, 6.6, Slots::Houses, Slots::Houses},     // X: one digit
    Pass{1, 6.5, std::nullopt, Slots::All, Slots::Cell}, // Y: through cells with two candidates
    Pass{2, 7.0, 7.0, Slots::All, Slots::All},           // XY: everything
};

constexpr int smallestChain = 4;

/// A breadth-first search from one assumption, in which each node keeps its first derivation.
class LinearSearch {
public:
    LinearSearch(const Sheet& sheet, const Pass& pass, BestChains& bestChains)
        : sheet_(sheet), pass_(pass), bestChains_(bestChains), links_(sheet, pass)
    {}

    void run()
    {
        const LinearSurvey survey(links_, pass_, bestChains_);
        limit_ = survey.limit();
        for (const Mark mark : links_.marks()) {
            // Cycles come before the forcing chain, though the same search finds both.
            for (const Node start : {on(mark), off(mark)}) {
                if (survey.leastSizeFrom(start) > limit_)
                    continue;
                if (const std::optional<Visit> end = spread(start))
                    addForcingChain(*end);
            }
        }
    }

private:
    using Link = LinearLinks::Link;
    struct Visit {
        Node node;
        /// The unit through which it was reached.
        Unit unit;
        /// An index into visits_.
        std::uint16_t parent;
        /// The number of nodes from the assumption to here.
        std::uint16_t size;
    };

    void updateLimit()
    {
        limit_ = std::min(limit_, bestChains_.largestWanted(pass_.cycleRating, pass_.kind));
    }

    /// Notes the nodes from which one more link leads back to the start or to its opposite, and
    /// returns whether a cycle is possible.
    bool markEnds(Node start)
    {
        const Mark mark = markOf(start);
        for (const Link& link : links_.from(off(mark)))
            (isOn(start) ? closing_ : refuting_)[opposite(link.to)] = {round_, link.unit};
        if (!isOn(start))
            return false;
        for (const Link& link : links_.from(start))
            refuting_[opposite(link.to)] = {round_, link.unit};
        return links_.leadsOn(mark);
    }

    /// Offers the cycles that it meets, and returns the visit to the assumption's opposite.
    std::optional<Visit> spread(Node start)
    {
        ++round_;
        seenIn_[start] = round_;
        visits_[0] = {start, 0, 0, 1};
        const bool mayCycle = markEnds(start);
        std::optional<Visit> refutation;
        std::uint16_t count = 1;
        for (std::uint16_t next = 0; next < count && visits_[next].size < limit_; ++next) {
            const Node node = visits_[next].node;
            const auto size = static_cast<std::uint16_t>(visits_[next].size + 1);
            if (refuting_[node].round == round_ && !refutation) {
                refutation = {opposite(start), refuting_[node].unit, next, size};
                if (!mayCycle)
                    break;
            }
            for (const Link& link : links_.from(node)) {
                const Visit visit{link.to, link.unit, next, size};
                if (closing_[link.to].round == round_ && size >= smallestChain)
                    addCycle(visit);
                visits_[count] = visit;
                count += seenIn_[link.to] != round_;
                seenIn_[link.to] = round_;
            }
        }
        return refutation;
    }

    /// From `last` back to the assumption.
    template <class Action>
    void walkBack(Visit last, Action action) const
    {
        for (action(last); last.size > 1; action(last))
            last = visits_[last.parent];
    }

    Chain chainTo(const Visit& last, const Rank& rank) const
    {
        Chain chain{rank};
        walkBack(last, [&](const Visit& visit) {
            chain.sign(visit.node, 0);
            if (isOn(visit.node) && visit.size > 1)
                chain.units.push_back(visit.unit);
        });
        return chain;
    }

    void addForcingChain(const Visit& last)
    {
        if (!pass_.forcingRating)
            return;
        const Rank rank = rankOf(*pass_.forcingRating, last.size, pass_.kind);
        if (!bestChains_.wants(rank, last.node))
            return;
        Chain chain = chainTo(last, rank);
        chain.conclude(sheet_, last.node);
        bestChains_.add(std::move(chain));
        updateLimit();
    }

    /// Removes the marks outside the loop that see both an on and an off node of their digit.
    void addCycle(const Visit& last)
    {
        std::bitset<cellUnitCount> inLoop;
        std::bitset<unitCount> holdsOff;
        int passesOfLast = 0;
        walkBack(last, [&](const Visit& visit) {
            passesOfLast += visit.node == last.node;
            inLoop.set(markOf(visit.node) / side);
            for (int i = 1; i < 4 && !isOn(visit.node); ++i)
                holdsOff.set(slotsOf(markOf(visit.node))[i].unit);
        });
        if (passesOfLast > 1)
            return;

        std::vector<Mark> removed;
        const auto seesOff = [&](Slot slot) { return holdsOff[slot.unit]; };
        walkBack(last, [&](const Visit& visit) {
            if (!isOn(visit.node))
                return;
            for (const Slot slot : std::span(slotsOf(markOf(visit.node))).subspan(1)) {
                for (const Mark mark : sheet_.marks(slot.unit)) {
                    if (!inLoop[mark / side] && std::ranges::any_of(slotsOf(mark), seesOff))
                        removed.push_back(mark);
                }
            }
        });
        if (removed.empty())
            return;
        Chain chain = chainTo(last, rankOf(pass_.cycleRating, last.size, pass_.kind));
        chain.units.push_back(closing_[last.node].unit);
        chain.removed = std::move(removed);
        bestChains_.add(std::move(chain));
        updateLimit();
    }

    struct LastLink {
        std::uint16_t round;
        Unit unit;
    };

    const Sheet& sheet_;
    const Pass& pass_;
    BestChains& bestChains_;
    LinearLinks links_;
    int limit_ = 0;
    /// Counts the searches, so that nothing need be cleared between them.
    std::uint16_t round_ = 0;
    std::array<std::uint16_t, nodeCount> seenIn_{};
    std::array<LastLink, nodeCount> closing_{};
    std::array<LastLink, nodeCount> refuting_{};
    std::array<Visit, nodeCount + 1> visits_{};
};

} // namespace

void findLinearChains(const Sheet& sheet, BestChains& bestChains)
{
    for (const Pass& pass : passes) {
        if (bestChains.wants(rankOf(pass.cycleRating, smallestChain, pass.kind)))
            LinearSearch(sheet, pass, bestChains).run();
    }
}

} // namespace nonet::scale
