#include "core/logic/planning/trail.h"

#include "core/logic/path.h"
#include "core/logic/technique_logic.h"

namespace nonet {

Offer::Offer(Step found, const Position& position, int ownEffort)
    : step(std::move(found)), effort(ownEffort), total(ownEffort), spokenOf(step.placed)
{
    const auto speakOf = [&](std::span<const Cell> cells, Digits digits) {
        for (const Cell cell : cells) {
            for (const Digit digit : position.candidates(cell) & digits)
                spokenOf.push_back({cell, digit});
        }
    };
    // The words of a sum are made from whatever its cells have left.
    if (logicOf(step.technique).sums.work)
        return;
    for (const Group& group : step.evidence.groups)
        speakOf(group.cells, position.shape().digits());
    for (const HouseId house : step.evidence.baseHouses)
        speakOf(position.shape().house(house).cells, step.evidence.digits);
    for (const Link& link : step.reasoning.links)
        speakOf(link.claim.cells, link.claim.digits);
    if (!step.reasoning.links.empty())
        spokenOf.insert(spokenOf.end(), step.removed.begin(), step.removed.end());
}

bool Offer::standsIn(const Position& position) const
{
    const auto isOpen = [&](Candidate candidate) { return position.has(candidate); };
    return (!step.placed.empty() || std::ranges::any_of(step.removed, isOpen))
        && std::ranges::all_of(spokenOf, isOpen) && std::ranges::none_of(step.premises, isOpen);
}

Step Offer::stepIn(const Position& position) const
{
    Step rest = step;
    std::erase_if(rest.removed, [&](Candidate candidate) { return !position.has(candidate); });
    return rest;
}

Trail::Trail(Position start)
    : position_(std::move(start)),
      removers_(position_.shape().cellCount() * position_.shape().size(), noEntry)
{}

void Trail::take(Offer offer)
{
    std::vector<int> lineage = supportOf(offer.step.premises);
    lineage.push_back(size());
    for (const Candidate gone : effectsOf(offer.step, position_)) {
        if (position_.has(gone))
            removers_[slotOf(gone)] = size();
    }
    apply(offer.step, position_);
    entries_.push_back({std::move(offer), std::move(lineage)});
}

std::vector<int> Trail::supportOf(std::span<const Candidate> premises) const
{
    std::vector<int> support;
    for (const Candidate premise : premises) {
        const int remover = removerOf(premise);
        if (remover == noEntry || std::ranges::binary_search(support, remover))
            continue;
        std::vector<int> wider;
        wider.reserve(support.size() + entries_[remover].lineage.size());
        std::ranges::set_union(support, entries_[remover].lineage, std::back_inserter(wider));
        support = std::move(wider);
    }
    return support;
}

int Trail::effortOfSupport(std::span<const Candidate> premises) const
{
    int effort = 0;
    for (const int entry : supportOf(premises))
        effort += at(entry).effort;
    return effort;
}

std::vector<Candidate> effectsOf(const Step& step, const Position& position)
{
    std::vector<Candidate> effects = step.removed;
    for (const auto [cell, digit] : step.placed) {
        for (const Digit other : position.candidates(cell))
            effects.push_back({cell, other});
        for (const Cell peer : position.shape().peers(cell) & position.places(digit))
            effects.push_back({peer, digit});
    }
    return effects;
}

} // namespace nonet
