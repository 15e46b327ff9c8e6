#include "core/logic/chains/chain_search.h"
#include "core/logic/chains/links.h"
#include "core/logic/chains/techniques.h"

namespace nonet::chains {
namespace {

constexpr int maxWingsTried = 3'000'000;
constexpr std::size_t minSetsInChain = 4;

/// Sets in a row. Neighbours cannot both hold the digit that joins them.
struct SetChain {
    std::vector<const AlmostLockedSet*> sets;
    std::vector<Digit> joints;

    int cost() const
    {
        int total = 0;
        CellSet covered;
        for (const AlmostLockedSet* set : sets) {
            // Sets that overlap are harder to tell apart.
            total += 2 * set->size() + 3 * (covered & set->cells()).count();
            covered |= set->cells();
        }
        return total;
    }

    /// Goes on from the first set holding its joint to the last set holding `finalDigits`.
    void writeWalk(Reasoning& reasoning, Digits finalDigits) const
    {
        for (std::size_t i = 1; i < sets.size(); ++i) {
            follow(reasoning, LinkReason::Sees,
                   claimOf(sets[i]->places(joints[i - 1]), joints[i - 1], false));
            const Digits held = i < joints.size() ? Digits::only(joints[i]) : finalDigits;
            follow(reasoning, LinkReason::LockedSet, sets[i]->claimToHold(held)).set =
                static_cast<int>(i);
        }
    }

    void writeGroups(Step& step) const
    {
        for (const AlmostLockedSet* set : sets)
            step.evidence.groups.push_back(set->toGroup());
    }
};

/// One end or the other needs all its digits but its joint.
void addSetChain(Hunt& hunt, const SetChain& chain)
{
    const AlmostLockedSet* first = chain.sets.front();
    const Digits digits = first->digits() - Digits{chain.joints.front(), chain.joints.back()};
    Conclusion conclusion = removalsSeeing(std::array{first, chain.sets.back()}, digits);
    if (conclusion.empty())
        return;
    hunt.add(std::move(conclusion), chain.cost(), [chain, first](Step& step) {
        for (const Candidate removed : step.removed)
            step.evidence.digits.add(removed.digit);
        chain.writeGroups(step);
        const Digit joint = chain.joints.front();
        step.reasoning.argument = Argument::Cases;
        suppose(step.reasoning, claimOf(first->places(joint), joint, false));
        follow(step.reasoning, LinkReason::LockedSet, first->claimToHold(step.evidence.digits));
        suppose(step.reasoning, claimOf(first->places(joint), joint, true));
        chain.writeWalk(step.reasoning, step.evidence.digits);
    });
}

/// Each set lacks one of the two joints, so both joints are used, and so is every other digit.
void addDoublyJoined(Hunt& hunt, const AlmostLockedSet& one, const AlmostLockedSet& other,
                     Digits joints)
{
    const SetChain chain{{&one, &other}, {joints.first()}};
    Conclusion conclusion = removalsSeeing(chain.sets, joints);
    for (const AlmostLockedSet* set : chain.sets) {
        for (const Digit digit : set->digits() - joints)
            conclusion.remove(set->sight(digit), digit);
    }
    hunt.add(std::move(conclusion), chain.cost() + 1, [chain, joints, &one](Step& step) {
        step.evidence.digits = joints;
        chain.writeGroups(step);
        step.reasoning.argument = Argument::Loop;
        suppose(step.reasoning, claimOf(one.places(joints.last()), joints.last(), false));
        follow(step.reasoning, LinkReason::LockedSet,
               one.claimToHold(Digits::only(joints.first())));
        chain.writeWalk(step.reasoning, Digits::only(joints.last()));
    });
}

/// The digits that at most one of two sets can hold.
Digits jointsOf(const AlmostLockedSet& one, const AlmostLockedSet& other)
{
    Digits joints;
    for (const Digit digit : one.digitsInSight() & other.digitsInSight()) {
        if (one.competesWith(other, digit))
            joints.add(digit);
    }
    return joints;
}

bool shareSight(const AlmostLockedSet& one, const AlmostLockedSet& other, Digits ignored)
{
    for (const Digit digit : (one.digitsInSight() & other.digitsInSight()) - ignored) {
        if (one.sight(digit).intersects(other.sight(digit)))
            return true;
    }
    return false;
}

void findXzsOf(Hunt& hunt, const AlmostLockedSet& one, const AlmostLockedSet& other)
{
    if (one.size() + other.size() == 2 || one.cells().intersects(other.cells()))
        return;
    const Digits joints = jointsOf(one, other);
    if (joints.count() == 2)
        addDoublyJoined(hunt, one, other, joints);
    for (const Digit joint : joints) {
        if (shareSight(one, other, Digits::only(joint)))
            addSetChain(hunt, {{&one, &other}, {joint}});
    }
}

/// Returns how many pairs of wings it tried.
int findWingsOf(Hunt& hunt, const AlmostLockedSet& pivot, const AlmostLockedSets& sets)
{
    struct Wing {
        const AlmostLockedSet* set;
        Digit joint;
    };
    std::vector<Wing> wings;
    int tried = 0;
    for (const AlmostLockedSet& set : sets) {
        if (!hunt.isWorthwhile(2 * (pivot.size() + set.size() + 1)) || hunt.isOver())
            break;
        for (const Digit joint : jointsOf(pivot, set)) {
            for (const Wing& wing : wings) {
                if (wing.joint != joint && wing.set != &set
                    && shareSight(*wing.set, set, {wing.joint, joint}))
                    addSetChain(hunt, {{wing.set, &pivot, &set}, {wing.joint, joint}});
            }
            tried += static_cast<int>(wings.size());
            wings.push_back({&set, joint});
        }
    }
    return tried;
}

void considerSetChain(Hunt& hunt, const LinkGraph& graph, const Chain& links)
{
    if (links.size() < minSetsInChain)
        return;
    SetChain chain;
    for (const StrongLink& link : links) {
        if (std::ranges::count(chain.sets, &graph.setOf(link)) > 0)
            return;
        chain.sets.push_back(&graph.setOf(link));
        chain.joints.push_back(graph.node(link.to).digit);
    }
    chain.joints.pop_back();
    addSetChain(hunt, chain);
}

} // namespace

void findAlsXzs(Hunt& hunt)
{
    const AlmostLockedSets sets = almostLockedSets(hunt.position());
    for (auto other = sets.begin(); other != sets.end() && !hunt.isOver(); ++other) {
        if (!hunt.isWorthwhile(2 * (other->size() + 1)))
            break;
        for (auto one = sets.begin(); one != other; ++one)
            findXzsOf(hunt, *one, *other);
    }
    hunt.offer();
}

void findAlsXyWings(Hunt& hunt)
{
    const AlmostLockedSets sets = almostLockedSets(hunt.position());
    int tried = 0;
    for (auto pivot = sets.begin(); pivot != sets.end() && tried < maxWingsTried; ++pivot)
        tried += findWingsOf(hunt, *pivot, sets);
    hunt.offer();
}

void findAlsChains(Hunt& hunt)
{
    const AlmostLockedSets sets = almostLockedSets(hunt.position());
    const LinkGraph graph(hunt, {.sets = sets});
    const auto consider = [&](const Chain& chain) { considerSetChain(hunt, graph, chain); };
    std::vector<NodeId> denied;
    forEachDenial(hunt, graph, [&](NodeId candidate, const Chain& chain) {
        denied.push_back(candidate);
        consider(chain);
    });
    if (hunt.isThorough() && !denied.empty())
        forEachChain(hunt, graph, denied, consider);
    hunt.offer();
}

} // namespace nonet::chains

namespace nonet {

TechniqueLogic logicOf(For<Technique::AlsXz>)
{
    return chains::hunting<chains::findAlsXzs, Technique::AlsXz>();
}

TechniqueLogic logicOf(For<Technique::AlsXyWing>)
{
    return chains::hunting<chains::findAlsXyWings, Technique::AlsXyWing>();
}

TechniqueLogic logicOf(For<Technique::AlsChain>)
{
    return chains::hunting<chains::findAlsChains, Technique::AlsChain>();
}

} // namespace nonet
