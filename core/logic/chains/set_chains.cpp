#include "core/logic/chains/almost_locked_sets.h"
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
    const int cost = chain.cost();
    if (!hunt.isWorthwhile(cost))
        return;
    const AlmostLockedSet* first = chain.sets.front();
    const Digits digits = first->digits() - Digits{chain.joints.front(), chain.joints.back()};
    Conclusion conclusion = removalsSeeing(std::array{first, chain.sets.back()}, digits);
    if (conclusion.empty())
        return;
    hunt.add(std::move(conclusion), cost, [chain, first](Step& step) {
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

bool shareSight(const AlmostLockedSet& one, const AlmostLockedSet& other, Digits ignored)
{
    for (const Digit digit : (one.digitsInSight() & other.digitsInSight()) - ignored) {
        if (one.sight(digit).intersects(other.sight(digit)))
            return true;
    }
    return false;
}

/// With each smaller set that it is joined to.
void findXzsOf(Hunt& hunt, const AlmostLockedSets& sets, int index)
{
    const AlmostLockedSet& other = sets.all()[index];
    const std::span all = sets.jointsOf(index);
    for (auto next = all.begin(); next != all.end() && next->set < index;) {
        const int partner = next->set;
        Digits joints;
        for (; next != all.end() && next->set == partner; ++next)
            joints.add(next->digit);
        const Digit first = joints.first();
        if (joints.isSingle()
            && (sets.sightBesides(partner, first) & sets.sightBesides(index, first)).none())
            continue;

        const AlmostLockedSet& one = sets.all()[partner];
        if (one.size() + other.size() == 2 || one.cells().intersects(other.cells()))
            continue;
        if (hasTwo(joints.bits()))
            addDoublyJoined(hunt, one, other, joints);
        for (const Digit joint : joints) {
            if (shareSight(one, other, Digits::only(joint)))
                addSetChain(hunt, {{&one, &other}, {joint}});
        }
    }
}

/// Returns how many pairs of wings it tried.
int findWingsOf(Hunt& hunt, const AlmostLockedSets& sets, int index)
{
    const AlmostLockedSet& pivot = sets.all()[index];
    const std::span wings = sets.jointsOf(index);
    // For each digit, what the wings so far that are joined by another have in sight.
    std::array<Glimpse, maxSize + 1> sightOfOthers;
    int tried = 0;
    for (int count = 0; count < std::ssize(wings); tried += count++) {
        const auto [last, joint] = wings[count];
        const AlmostLockedSet& set = sets.all()[last];
        const bool isNewSet = count == 0 || wings[count - 1].set != last;
        if (isNewSet && (!hunt.isWorthwhile(2 * (pivot.size() + set.size() + 1)) || hunt.isOver()))
            break;
        const Glimpse sight = sets.sightBesides(last, joint);
        for (const Digit other : pivot.digitsInSight().without(joint))
            sightOfOthers[other] |= sight;
        if ((sight & sightOfOthers[joint]).none())
            continue;
        for (const auto [first, firstJoint] : wings.first(count)) {
            const AlmostLockedSet& wing = sets.all()[first];
            if (firstJoint != joint && first != last
                && (sight & sets.sightBesides(first, firstJoint)).any()
                && hunt.isWorthwhile(2 * (wing.size() + pivot.size() + set.size()))
                && shareSight(wing, set, {firstJoint, joint}))
                addSetChain(hunt, {{&wing, &pivot, &set}, {firstJoint, joint}});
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
    const auto sets = AlmostLockedSets::of(hunt.position());
    for (int index = 0; index < std::ssize(sets->all()) && !hunt.isOver(); ++index) {
        if (!hunt.isWorthwhile(2 * (sets->all()[index].size() + 1)))
            break;
        findXzsOf(hunt, *sets, index);
    }
    hunt.offer();
}

void findAlsXyWings(Hunt& hunt)
{
    const auto sets = AlmostLockedSets::of(hunt.position());
    int tried = 0;
    for (int pivot = 0; pivot < std::ssize(sets->all()) && tried < maxWingsTried; ++pivot)
        tried += findWingsOf(hunt, *sets, pivot);
    hunt.offer();
}

void findAlsChains(Hunt& hunt)
{
    const auto sets = AlmostLockedSets::of(hunt.position());
    const LinkGraph graph(hunt.position(), {.sets = sets->all()}, hunt.stop());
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
