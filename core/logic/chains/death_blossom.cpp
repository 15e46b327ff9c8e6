#include "core/logic/chains/almost_locked_sets.h"
#include "core/logic/chains/links.h"
#include "core/logic/chains/techniques.h"

namespace nonet::chains {
namespace {

constexpr int maxPetals = 5;
/// For each stem and digit. The smallest petals come first.
constexpr int maxPetalsTried = 2000;

using Petals = std::vector<const AlmostLockedSet*>;

void writeBlossom(Step& step, Cell stem, Digits stemDigits, const Petals& petals)
{
    for (const Candidate removed : step.removed)
        step.evidence.digits.add(removed.digit);
    step.reasoning.argument = Argument::Cases;
    Petals distinct;
    auto petal = petals.begin();
    for (const Digit digit : stemDigits) {
        const AlmostLockedSet& set = **petal++;
        const auto index = std::ranges::find(distinct, &set) - distinct.begin();
        if (index == std::ssize(distinct)) {
            distinct.push_back(&set);
            step.evidence.groups.push_back(set.toGroup());
        }
        suppose(step.reasoning, claimOf({stem, digit}, true));
        followToFalse(step.reasoning, claimOf(set.places(digit), digit, false));
        follow(step.reasoning, LinkReason::LockedSet, set.claimToHold(step.evidence.digits)).set =
            static_cast<int>(index);
    }
}

/// Chooses for each candidate of the stem a set that would lose that digit.
class BlossomFinder {
public:
    BlossomFinder(Hunt& hunt, const AlmostLockedSets& sets, Cell stem)
        : hunt_(hunt), stem_(stem), stemDigits_(hunt.position().candidates(stem))
    {
        for (const Digit digit : stemDigits_) {
            Petals& choices = choices_.emplace_back();
            for (const int index : sets.inSightOf({stem, digit}))
                choices.push_back(&sets.all()[index]);
        }
    }

    void find()
    {
        for (const Digit digit : hunt_.shape().digits() - stemDigits_) {
            tried_ = 0;
            grow(digit, targetsOf(digit), 0);
        }
    }

private:
    /// The places of the digit that some choice of petals rules out.
    CellSet targetsOf(Digit digit) const
    {
        CellSet targets = hunt_.position().places(digit);
        for (const Petals& choices : choices_) {
            CellSet seen;
            for (const AlmostLockedSet* set : choices) {
                if (set->digits().has(digit))
                    seen |= set->sight(digit);
            }
            targets &= seen;
            if (targets.empty())
                break;
        }
        return targets;
    }

    void grow(Digit digit, const CellSet& targets, int cost)
    {
        if (targets.empty() || !hunt_.isWorthwhile(cost) || hunt_.isOver())
            return;
        if (petals_.size() == choices_.size()) {
            add(cost);
            return;
        }
        for (const AlmostLockedSet* set : choices_[petals_.size()]) {
            if (!set->digits().has(digit) || ++tried_ > maxPetalsTried)
                continue;
            const auto overlaps = std::ranges::count_if(petals_, [&](const AlmostLockedSet* petal) {
                return petal->cells().intersects(set->cells());
            });
            petals_.push_back(set);
            grow(digit, targets & set->sight(digit),
                 cost + 2 * set->size() + 1 + 3 * static_cast<int>(overlaps));
            petals_.pop_back();
        }
    }

    void add(int cost)
    {
        // With one set for every petal, the stem would complete a naked subset.
        if (std::ranges::count(petals_, petals_.front()) == std::ssize(petals_))
            return;
        hunt_.add(removalsSeeing(petals_, hunt_.shape().digits() - stemDigits_), cost,
                  [petals = petals_, stem = stem_, stemDigits = stemDigits_](Step& step) {
                      writeBlossom(step, stem, stemDigits, petals);
                  });
    }

    Hunt& hunt_;
    Cell stem_;
    Digits stemDigits_;
    /// For each digit of the stem.
    std::vector<Petals> choices_;
    Petals petals_;
    int tried_ = 0;
};

} // namespace

void findDeathBlossoms(Hunt& hunt)
{
    const auto sets = AlmostLockedSets::of(hunt.position());
    for (const Cell stem : hunt.position().emptyCells()) {
        const int count = hunt.position().candidates(stem).count();
        if (count >= 2 && count <= maxPetals && !hunt.isOver())
            BlossomFinder(hunt, *sets, stem).find();
    }
    hunt.offer();
}

} // namespace nonet::chains

namespace nonet {

TechniqueLogic logicOf(For<Technique::DeathBlossom>)
{
    return chains::hunting<chains::findDeathBlossoms, Technique::DeathBlossom>();
}

} // namespace nonet
