// Two or three clues and houses each need a digit, in cells that lie within as many houses. Those
// houses have no more of that digit to give.
//
// Evidence: the digit, and the cover houses. Each group is the places of a base: of its house, or
// else of the part that is its subject.

#include "core/logic/across/clue_digit.h"
#include "core/logic/across/step_sieve.h"
#include "core/logic/patterns/drafting.h"

namespace nonet {
namespace {

constexpr std::size_t largestClueFish = 3;

struct FishBase {
    CellSet places;
    std::optional<HouseId> house;
    int part = 0;
};

class ClueFishSearch {
public:
    /// The bases so far are those of clues.
    ClueFishSearch(const Position& position, Digit digit, std::vector<FishBase> bases,
                   StepSieve& sieve)
        : position_(position), shape_(position.shape()), digit_(digit), bases_(std::move(bases)),
          sieve_(sieve)
    {
        for (HouseId id = 0; id < shape_.houseCount() && !bases_.empty(); ++id) {
            if (const CellSet places = shape_.house(id).set & position.places(digit);
                places.count() > 1)
                bases_.push_back({places, id});
        }
    }

    /// At most one base is a house, and that is the last.
    void extend(std::size_t from = 0, const CellSet& places = {})
    {
        for (std::size_t index = from; index < bases_.size(); ++index) {
            const FishBase& base = bases_[index];
            if (base.places.intersects(places) || (base.house && chosen_.empty()))
                continue;
            chosen_.push_back(&base);
            if (chosen_.size() > 1)
                cover(places | base.places, places | base.places);
            if (!base.house && chosen_.size() < largestClueFish)
                extend(index + 1, places | base.places);
            chosen_.pop_back();
        }
    }

private:
    void cover(const CellSet& places, const CellSet& open)
    {
        if (covers_.size() == chosen_.size() || open.empty()) {
            if (covers_.size() == chosen_.size() && open.empty())
                draft(places);
            return;
        }
        for (const HouseId id : shape_.housesOf(open.first())) {
            if (id == chosen_.back()->house)
                continue;
            covers_.push_back(id);
            cover(places, open - shape_.house(id).set);
            covers_.pop_back();
        }
    }

    void draft(const CellSet& places)
    {
        Step step{.technique = Technique::ClueFish,
                  .evidence = {.digits = {digit_}, .coverHouses = covers_},
                  .extraWords = 30 * static_cast<int>(chosen_.size() - 2) + 3 * places.count()};
        std::ranges::sort(step.evidence.coverHouses);
        CellSet covered;
        for (const HouseId id : covers_)
            covered |= shape_.house(id).set;
        ruleOut(step, position_, covered - places, {digit_});
        CellSet read;
        for (const FishBase* base : chosen_) {
            step.evidence.groups.push_back({base->places.toVector(), {}, base->house, base->part});
            if (base->house)
                relyOnPlaces(step, shape_.house(*base->house), digit_, base->places);
            else
                read |= partsOf(position_)->all[base->part].set;
        }
        sieve_.add(std::move(step), read);
    }

    const Position& position_;
    const Shape& shape_;
    Digit digit_;
    std::vector<FishBase> bases_;
    StepSieve& sieve_;
    std::vector<const FishBase*> chosen_;
    std::vector<HouseId> covers_;
};

void findClueFish(const Position& position, const StepSink& sink, const std::stop_token& stop)
{
    const Shape& shape = position.shape();
    const std::shared_ptr<const ClueParts> parts = partsOf(position);
    BoardOptions options = optionsOf(position);
    std::array<std::vector<FishBase>, maxSize + 1> bases;
    for (int index = 0; index < std::ssize(parts->all) && !stop.stop_requested(); ++index) {
        const CluePart& part = parts->all[index];
        const CellSet open = part.set & position.emptyCells();
        // A clue within one house would use that house up, and leave a smaller fish.
        if (open.count() < 2 || !commonHouses(shape, open).empty())
            continue;
        for (const Digit digit : digitsHeldBy(part, position, options)) {
            if (const CellSet places = open & position.places(digit); places.count() > 1)
                bases[digit].push_back({.places = places, .part = index});
        }
    }
    StepSieve sieve(position);
    for (const Digit digit : stop.stop_requested() ? Digits() : shape.digits())
        ClueFishSearch(position, digit, std::move(bases[digit]), sieve).extend();
    sieve.offer(sink);
}

} // namespace

TechniqueLogic logicOf(For<Technique::ClueFish>) { return acrossClues<findClueFish>(); }

} // namespace nonet
