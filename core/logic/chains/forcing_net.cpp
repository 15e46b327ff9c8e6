#include "core/logic/chains/refuter.h"
#include "core/logic/chains/shortest_dead_end.h"
#include "core/logic/chains/techniques.h"

#include <set>

namespace nonet::chains {
namespace {

/// How many of the quickest dead ends are proved, to find the shortest.
constexpr std::size_t directNetsCompared = 40;

/// Many candidates get a little work each, and then fewer get more. Work counts facts, and a proof
/// has about one link for every hundred, so the last allowance also bounds the memory.
struct Round {
    int attempts;
    std::int64_t allowance;
    /// How many proofs to choose from.
    int proofs;
};
constexpr std::array<Round, 3> rounds{{{12, 1'000'000, 12}, {6, 8'000'000, 2}, {8, 60'000'000, 1}}};
/// A setter of clues meant an insight, not a net of thousands of links, which is not worth a wait.
constexpr std::array<Round, 2> roundsWithClues{{{6, 200'000, 1}, {4, 2'000'000, 1}}};

std::span<const Round> roundsFor(const Shape& shape)
{
    if (!shape.cluesBesideCages().empty())
        return roundsWithClues;
    // Among cages, the last round alone would take longer than a person waits.
    return std::span(rounds).first(rounds.size() - (shape.hasOnlyHouses() ? 0 : 1));
}

/// A candidate to test.
struct Target {
    Fork::Side side;
    /// How many facts would follow from its fall.
    int reward = 0;
    /// The other side of its fork, if that is the better one to test until it proves true.
    std::optional<Candidate> easierRival;

    /// A net that opens the puzzle up is worth more links than one after which another is needed.
    int discounted(std::int64_t cost) const
    {
        constexpr int baseReward = 12;
        return static_cast<int>(cost * 16 * baseReward / (baseReward + reward));
    }
};

/// Every candidate: first those of the forks, in their order, then the rest by how far they lead.
std::vector<Target> targetsOf(const Hunt& hunt, LookAhead& lookAhead)
{
    std::vector<Target> targets;
    CellMap<Digits> listed(hunt.shape().cellCount());
    const auto add = [&](const Target& target) {
        const auto [cell, digit] = target.side.candidate;
        if (!listed[cell].has(digit))
            targets.push_back(target);
        listed[cell].add(digit);
    };
    for (const Fork& fork : lookAhead.forks()) {
        add({fork.weaker, fork.stronger.gain});
        add({fork.stronger, fork.weaker.gain, fork.weaker.candidate});
    }
    const auto forkCount = std::ssize(targets);
    for (const Cell cell : hunt.position().emptyCells()) {
        for (const Digit digit : hunt.position().candidates(cell) - listed[cell]) {
            if (!hunt.isOver())
                add({lookAhead.probe({cell, digit})});
        }
    }
    std::ranges::stable_sort(targets.begin() + forkCount, targets.end(), std::greater(),
                             [](const Target& target) { return target.side.gain; });
    return targets;
}

bool attack(Hunt& hunt, Refuter& refuter, const Target& target, std::int64_t allowance)
{
    std::optional<Reasoning> reasoning = refuter.refute(target.side.candidate, allowance);
    if (!reasoning)
        return false;
    std::optional<Reasoning> other =
        allowance == 0 ? shortestDeadEnd(target.side.candidate, hunt.position()) : std::nullopt;
    if (other && other->links.size() < reasoning->links.size())
        reasoning = std::move(other);
    const int cost = target.discounted(std::ssize(reasoning->links));
    hunt.add({{target.side.candidate}}, cost,
             [&refuter, reasoning = std::move(*reasoning)](Step& step) mutable {
                 step.reasoning = std::move(reasoning);
                 step.work = refuter.work();
             });
    return true;
}

bool findDirectNets(Hunt& hunt, Refuter& refuter, std::vector<Target> targets)
{
    std::erase_if(targets, [](const Target& target) { return !target.side.fails; });
    std::ranges::stable_sort(targets, {}, [](const Target& target) {
        return target.discounted(target.side.gain) * (target.reward > 0 ? 1 : 2);
    });
    if (!hunt.isThorough() && targets.size() > directNetsCompared)
        targets.resize(directNetsCompared);
    for (const Target& target : targets) {
        if (!hunt.isOver())
            attack(hunt, refuter, target, 0);
    }
    return !targets.empty();
}

void findNetsWithoutBranches(Hunt& hunt)
{
    Refuter refuter(hunt);
    findDirectNets(hunt, refuter, targetsOf(hunt, refuter.lookAhead()));
    hunt.offer();
}

void findNestedNets(Hunt& hunt, Refuter& refuter, const std::vector<Target>& targets)
{
    for (const Round& round : roundsFor(hunt.shape())) {
        const std::int64_t workLimit = refuter.work() + round.attempts * round.allowance;
        // Candidates that force each other lead equally far, and to the same proof.
        std::set<std::pair<int, int>> attempted;
        int proofs = 0;
        for (const Target& target : targets) {
            if (std::ssize(attempted) == round.attempts || proofs == round.proofs
                || refuter.work() > workLimit || hunt.isOver())
                break;
            const std::pair reach(target.side.gain, target.reward);
            if (refuter.isViable(target.side.candidate) || attempted.contains(reach)
                || (target.easierRival && !refuter.isViable(*target.easierRival)))
                continue;
            proofs += attack(hunt, refuter, target, round.allowance) ? 1 : 0;
            if (!refuter.isViable(target.side.candidate))
                attempted.insert(reach);
        }
        // With no attempt cut short, the position has several solutions and more work is no use.
        if (proofs > 0 || attempted.empty())
            return;
    }
}

} // namespace

std::optional<Step> deadEndOf(Candidate candidate, const Position& position)
{
    std::optional<Step> net;
    const StepSink keep = [&](Step&& step) {
        net = std::move(step);
        return false;
    };
    const std::stop_token never;
    Hunt hunt(position, Technique::ForcingNet, Effort::Quick, keep, never);
    Refuter refuter(hunt);
    attack(hunt, refuter, {{candidate}}, 0);
    hunt.offer();
    return net;
}

void findForcingNets(Hunt& hunt)
{
    Refuter refuter(hunt);
    const std::vector<Target> targets = targetsOf(hunt, refuter.lookAhead());
    if (!findDirectNets(hunt, refuter, targets))
        findNestedNets(hunt, refuter, targets);
    hunt.offer();
}

} // namespace nonet::chains

namespace nonet {

TechniqueLogic logicOf(For<Technique::ForcingNet>)
{
    using namespace chains;
    TechniqueLogic logic = hunting<findForcingNets, Technique::ForcingNet>();
    logic.findForHints = runHunt<findNetsWithoutBranches, Technique::ForcingNet, Effort::Thorough>;
    return logic;
}

} // namespace nonet
