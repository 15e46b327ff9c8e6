#include "core/logic/patterns/fish.h"

#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/fish_search.h"
#include "core/logic/patterns/stranded.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

constexpr std::array plainFish{Technique::XWing, Technique::Swordfish, Technique::Jellyfish};
constexpr std::array finnedFish{Technique::FinnedXWing, Technique::FinnedSwordfish,
                                Technique::FinnedJellyfish};

/// The fish of one digit in one weave.
class Fishing {
public:
    Fishing(const Position& position, const Weave& weave, Digit digit, const StepSink& sink)
        : position_(position), weave_(weave), digit_(digit), places_(position, weave, digit),
          sink_(sink)
    {}

    bool findPlain(int size) const
    {
        return forEachChoice(places_.masks, places_.open, size, size, [&](Mask bases, Mask covers) {
            return (placesOf(~bases & allLines()) & covers) == 0 || offerFish(bases, covers);
        });
    }

    /// Starts from each candidate that might be removed. Were it true, some bases would be left
    /// with one cover too few.
    bool findFinned(int size)
    {
        if (hasAtMost(places_.open, size))
            return true;
        for (const int base : BitsOf(places_.open)) {
            for (const int cover : BitsOf(places_.masks[base])) {
                if (mayBeStranded(position_, {baseHouse(base).cells[cover], digit_})
                    && !findFinnedAgainst(base, cover, size))
                    return false;
            }
        }
        return true;
    }

private:
    Mask allLines() const { return position_.shape().digits().bits(); }
    const House& baseHouse(int base) const { return position_.shape().house(weave_.bases[base]); }

    Mask placesOf(Mask bases) const
    {
        Mask places = 0;
        for (const int base : BitsOf(bases))
            places |= places_.masks[base];
        return places;
    }

    bool findFinnedAgainst(int victimBase, int victimCover, int size)
    {
        const CellSet& inReach = position_.shape().peers(baseHouse(victimBase).cells[victimCover]);
        const Mask ownCover = 1U << victimCover;
        Masks left;
        Mask usable = 0;
        Mask finned = 0;
        for (const int base : BitsOf(places_.open & ~(1U << victimBase))) {
            left[base] = places_.masks[base] & ~ownCover;
            Mask fins = 0;
            for (const int place : BitsOf(left[base]))
                fins |= Mask{inReach.has(baseHouse(base).cells[place])} << place;
            left[base] &= ~fins;
            if (left[base] != 0 && hasAtMost(left[base], size - 1)) {
                usable |= 1U << base;
                finned |= Mask{fins != 0} << base;
            }
        }
        const auto visit = [&](Mask bases, Mask otherCovers) {
            const std::pair fish(bases, otherCovers | ownCover);
            const Mask used = placesOf(bases);
            if ((used & ownCover) == 0 || used == fish.second
                || std::ranges::count(seen_, fish) > 0)
                return true;
            seen_.push_back(fish);
            return offerFish(fish.first, fish.second);
        };
        return finned == 0 || forEachChoice(left, usable, size, size - 1, visit);
    }

    bool offerFish(Mask bases, Mask covers) const
    {
        const Shape& shape = position_.shape();
        Step step{.evidence = {.digits = {digit_}}};
        CellSet covered;
        for (const int cover : BitsOf(covers)) {
            step.evidence.coverHouses.push_back(weave_.covers[cover]);
            covered |= shape.house(weave_.covers[cover]).set;
        }
        CellSet victims = covered;
        CellSet fins;
        for (const int base : BitsOf(bases)) {
            step.evidence.baseHouses.push_back(weave_.bases[base]);
            victims -= baseHouse(base).set;
            fins |= cellsAt(baseHouse(base), places_.masks[base] & ~covers);
            relyOnPlaces(step, baseHouse(base), digit_, covered | fins);
        }
        step.technique = (fins.empty() ? plainFish : finnedFish)[std::popcount(bases) - 2];
        if (!fins.empty()) {
            step.evidence.groups = {{fins.toVector(), {digit_}}};
            victims &= commonPeers(shape, fins);
        }
        ruleOut(step, position_, victims & position_.places(digit_), {digit_});
        return offer(std::move(step), sink_);
    }

    const Position& position_;
    const Weave& weave_;
    Digit digit_;
    BasePlaces places_;
    const StepSink& sink_;
    std::vector<std::pair<Mask, Mask>> seen_;
};

template <class Find>
void fishEverywhere(const Position& position, const StepSink& sink, Find find)
{
    const Digits digits = digitsMaybeStranded(position);
    if (digits.empty())
        return;
    for (const Weave& weave : weavesOf(position.shape())) {
        for (const Digit digit : digits) {
            if (!find(Fishing(position, weave, digit, sink)))
                return;
        }
    }
}

} // namespace

void findFish(const Position& position, int size, const StepSink& sink)
{
    fishEverywhere(position, sink, [&](Fishing&& fishing) { return fishing.findPlain(size); });
}

void findFinnedFish(const Position& position, int size, const StepSink& sink)
{
    fishEverywhere(position, sink, [&](Fishing&& fishing) { return fishing.findFinned(size); });
}

TechniqueLogic logicOf(For<Technique::XWing>) { return {patternFinder<findFish, 2>}; }

TechniqueLogic logicOf(For<Technique::Swordfish>) { return {patternFinder<findFish, 3>}; }

TechniqueLogic logicOf(For<Technique::FinnedXWing>) { return {patternFinder<findFinnedFish, 2>}; }

TechniqueLogic logicOf(For<Technique::Jellyfish>) { return {patternFinder<findFish, 4>}; }

TechniqueLogic logicOf(For<Technique::FinnedSwordfish>)
{
    return {patternFinder<findFinnedFish, 3>};
}

TechniqueLogic logicOf(For<Technique::FinnedJellyfish>)
{
    return {patternFinder<findFinnedFish, 4>};
}

} // namespace nonet
