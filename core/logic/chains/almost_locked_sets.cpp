#include "core/logic/chains/almost_locked_sets.h"

#include "core/logic/chains/cell_subsets.h"
#include "core/logic/latest.h"
#include "core/logic/small_cell_set.h"

namespace nonet::chains {
namespace {

constexpr std::size_t maxSets = 1500;

int maxCellsInSet(const Shape& shape) { return shape.size() <= 9 ? 8 : 4; }

/// Cells that lie in two houses count as a set of the first.
bool isFirstHouseOf(const Shape& shape, HouseId id, Mask places)
{
    const std::vector<Cell>& cells = shape.house(id).cells;
    for (const HouseId other : shape.housesOf(cells[std::countr_zero(places)])) {
        if (other >= id)
            break;
        bool holdsAll = true;
        for (const int place : BitsOf(places))
            holdsAll &= shape.house(other).set.has(cells[place]);
        if (holdsAll)
            return false;
    }
    return true;
}

std::vector<AlmostLockedSet> findAlmostLockedSets(const Position& position)
{
    struct Seed {
        HouseId house;
        Subset subset;
    };
    const Shape& shape = position.shape();
    std::vector<std::vector<Seed>> seedsBySize(maxCellsInSet(shape) + 1);
    std::size_t seedCount = 0;
    for (HouseId house = 0; house < shape.houseCount(); ++house) {
        const Mask open = openPlacesIn(position, shape.house(house));
        const int limit = std::min(maxCellsInSet(shape), std::popcount(open) - 1);
        forEachSubset(position, shape.house(house), open, limit, [&](const Subset& subset) {
            const int count = subset.digits.count();
            if (count == subset.size + 1 && isFirstHouseOf(shape, house, subset.places)) {
                seedsBySize[subset.size].push_back({house, subset});
                ++seedCount;
            }
            return count <= limit + 1;
        });
    }

    std::vector<AlmostLockedSet> sets;
    sets.reserve(std::min(seedCount, maxSets));
    for (const std::vector<Seed>& seeds : seedsBySize) {
        for (const auto& [house, subset] : seeds) {
            if (sets.size() < maxSets)
                sets.emplace_back(position, house, subset.places, subset.digits);
        }
    }
    return sets;
}

} // namespace

std::shared_ptr<const AlmostLockedSets> AlmostLockedSets::of(const Position& position)
{
    using Key = std::pair<ShapePtr, std::vector<std::optional<Digits>>>;
    Key key{position.puzzle().shape, position.shape().cellCount()};
    for (const Cell cell : position.emptyCells())
        key.second[indexOf(cell)] = position.candidates(cell);
    thread_local Latest<Key, std::shared_ptr<const AlmostLockedSets>> latest;
    return latest.of(key, [&] { return std::make_shared<const AlmostLockedSets>(position); });
}

AlmostLockedSets::AlmostLockedSets(const Position& position)
    : size_(position.shape().size()), sets_(findAlmostLockedSets(position)),
      sightBesides_(sets_.size() * size_)
{
    if (SmallCellSet::suits(position.shape()))
        relate<SmallCellSet>(position);
    else
        relate<CellSet>(position);
}

template <class Cells>
void AlmostLockedSets::relate(const Position& position)
{
    const int setCount = static_cast<int>(sets_.size());
    const int slotCount = position.shape().cellCount() * size_;
    std::vector<int> bits(slotCount);
    for (int count = 0; const Cell cell : position.emptyCells()) {
        for (const Digit digit : position.candidates(cell))
            bits[slotOf({cell, digit})] = count++ % static_cast<int>(Glimpse().size());
    }

    std::vector<std::pair<int, int>> sightings;
    std::vector<Cells> sights(sightBesides_.size());
    for (int index = 0; index < setCount; ++index) {
        const Digits digits = sets_[index].digitsInSight();
        for (const Digit digit : digits) {
            const Cells sight(sets_[index].sight(digit));
            sights[index * size_ + digit - 1] = sight;
            Glimpse glimpse;
            for (const Cell cell : sight) {
                sightings.emplace_back(slotOf({cell, digit}), index);
                glimpse[bits[slotOf({cell, digit})]] = true;
            }
            for (const Digit other : digits.without(digit))
                sightBesides_[index * size_ + other - 1] |= glimpse;
        }
    }
    inSightOf_ = {slotCount, [&](auto add) {
                      for (const auto& [slot, set] : sightings)
                          add(slot, set);
                  }};

    joints_ = {setCount, [&](auto add) {
                   for (int index = 0; index < setCount; ++index) {
                       for (const Digit digit : sets_[index].digitsInSight()) {
                           const Cells places(sets_[index].places(digit));
                           for (const int other : inSightOf({places.first(), digit})) {
                               if (sights[other * size_ + digit - 1].hasAll(places))
                                   add(other, Joint{index, digit});
                           }
                       }
                   }
               }};
}

} // namespace nonet::chains
