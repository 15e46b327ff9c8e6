#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/masks.h"
#include "core/logic/small_cell_set.h"
#include "core/rate/extras_set.h"
#include "core/rate/uniqueness_rules.h"

namespace nonet::scale {
namespace {

class LoopSearch {
public:
    explicit LoopSearch(const Position& position) : position_(position), shape_(position.shape()) {}

    std::optional<Finding> run()
    {
        for (const Cell cell : position_.emptyCells()) {
            pair_ = position_.candidates(cell);
            if (hasTwo(pair_.bits()) && findViable(cell))
                extend(cell, viable_, 2, {}, std::nullopt);
        }
        return std::move(best_);
    }

private:
    SmallCellSet cellsOf(HouseId house) const { return SmallCellSet(shape_.house(house).set); }

    /// Narrows down the cells that a loop through the start could use. False if there is none.
    bool findViable(Cell start)
    {
        const SmallCellSet withPair = SmallCellSet(position_.places(pair_.first()))
            & SmallCellSet(position_.places(pair_.last()));
        bare_ = {};
        SmallCellSet withOneExtra;
        for (const Cell cell : withPair) {
            const Mask extras = (position_.candidates(cell) - pair_).bits();
            if (extras == 0)
                bare_.add(cell);
            if (!hasSeveral(extras))
                withOneExtra.add(cell);
        }
        // More than two cells may have extras only if that is one digit.
        viable_ = bare_.hasSeveral() ? withPair : withOneExtra;
        // A cell can be in a loop only if each of its houses has another that can.
        for (SmallCellSet before; before != viable_ && viable_.has(start);) {
            before = viable_;
            for (HouseId house = 0; house < 3 * side; ++house) {
                const SmallCellSet inHouse = viable_ & cellsOf(house);
                viable_ -= inHouse.hasSeveral() ? SmallCellSet() : inHouse;
            }
        }
        return viable_.has(start);
    }

    /// Whether each house that the path has entered once still has a cell by which to leave.
    bool canClose(SmallCellSet open) const
    {
        for (const int house : BitsOf(housesByParity_[0] ^ housesByParity_[1])) {
            if (!open.intersects(cellsOf(house)))
                return false;
        }
        return true;
    }

    Mask placesOfPair(HouseId house) const
    {
        return position_.placesIn(house, pair_.first()) & position_.placesIn(house, pair_.last());
    }

    /// `extras` grows with every cell tried, not just those on the path. That misses a few loops,
    /// and the scale depends on their being missed.
    void extend(Cell cell, SmallCellSet open, int sparePlaces, Digits extras,
                std::optional<int> lastKind)
    {
        Mask houses = 0;
        for (const HouseId house : shape_.housesOf(cell))
            houses |= 1U << house;
        Mask& visited = housesByParity_[path_.size() % 2];
        if ((visited & houses) != 0)
            return;
        open.remove(cell);
        for (const int full : BitsOf(houses & housesByParity_[1 - path_.size() % 2]))
            open -= cellsOf(full);
        // Once the extras are beyond mending, only bare cells can follow.
        if (sparePlaces <= 0 && hasSeveral(extras.bits()))
            open &= bare_;
        visited |= houses;
        path_.push_back(cell);
        onPath_.add(cell);

        for (const HouseId house : canClose(open) ? shape_.housesOf(cell) : std::span<HouseId>()) {
            if (house / side == lastKind)
                continue;
            for (const int place : BitsOf(placesOfPair(house))) {
                const Cell next = shape_.house(house).cells[place];
                if (next == path_.front() && path_.size() >= 4)
                    close();
                if (onPath_.has(next))
                    continue;
                const Digits more = position_.candidates(next) - pair_;
                extras |= more;
                if (open.has(next) && (more.empty() || extras.isSingle() || sparePlaces > 0))
                    extend(next, open, sparePlaces - !more.empty(), extras, house / side);
            }
        }

        onPath_.remove(cell);
        path_.pop_back();
        visited &= ~houses;
    }

    void close()
    {
        if (housesByParity_[0] != housesByParity_[1])
            return;
        CellSet roof;
        Digits extras;
        for (const Cell cell : path_) {
            extras |= position_.candidates(cell) - pair_;
            if (position_.candidates(cell) != pair_)
                roof.add(cell);
        }

        std::vector<Candidate> removed;
        if (roof.count() == 1) {
            collect(removed, position_, roof, pair_);
            offer(1, 0, std::move(removed));
        } else if (extras.isSingle()) {
            collect(removed, position_, commonPeers(shape_, roof), extras);
            offer(2, 0, std::move(removed));
        }
        if (roof.count() != 2)
            return;

        const std::vector<HouseId> shared = commonHouses(shape_, roof);
        for (int size = extras.count(); size >= 2 && size <= 4; ++size) {
            for (const HouseId house : shared)
                trySets({house, roof, extras}, size);
        }
        tryLockedDigit(roof, shared);
    }

    void trySets(const Extras& extras, int size)
    {
        const int emptyCount = emptyCountIn(position_, extras.house);
        Digits inBoth = extras.digits;
        for (const Cell cell : extras.cells)
            inBoth &= position_.candidates(cell);
        if (2 * size <= emptyCount)
            offer(3, size - 1, removedByNakedSet(position_, extras, size, extras.digits - inBoth));
        if (2 * size < emptyCount)
            offer(3, size - 2, removedByHiddenSet(extras, size));
    }

    /// The pair and size - 2 more digits fit only the roof, as one cell, and size - 1 others.
    std::vector<Candidate> removedByHiddenSet(const Extras& extras, int size) const
    {
        const House& house = shape_.house(extras.house);
        const Mask ofPair = position_.placesIn(extras.house, pair_.first())
            | position_.placesIn(extras.house, pair_.last());
        Masks places{};
        Digits open;
        for (const Digit digit : shape_.digits() - pair_ - extras.digits) {
            places[digit - 1] = position_.placesIn(extras.house, digit) | ofPair;
            if (position_.placesIn(extras.house, digit) != 0)
                open.add(digit);
        }

        std::vector<Candidate> removed;
        const auto use = [&](Mask digits, Mask covered) {
            collect(removed, position_, cellsAt(house, covered) - extras.cells,
                    shape_.digits() - pair_ - Digits::fromBits(digits));
            return removed.empty();
        };
        if (size > 2)
            forEachChoice(places, open.bits(), size - 2, size + 1, use);
        else if (std::popcount(ofPair) == 3)
            use(0, ofPair);
        return removed;
    }

    void tryLockedDigit(const CellSet& roof, std::span<const HouseId> shared)
    {
        for (const Digit digit : pair_) {
            const auto isLockedIn = [&](HouseId id) {
                return hasTwo(position_.placesIn(id, digit));
            };
            if (std::ranges::any_of(shared, isLockedIn)) {
                std::vector<Candidate> removed;
                collect(removed, position_, roof, pair_.without(digit));
                return offer(4, 0, std::move(removed));
            }
        }
    }

    void offer(int type, int extraTenths, std::vector<Candidate> removed)
    {
        constexpr std::array byLength{4.5, 4.5 + 0.1, 4.5 + 0.2, 5.0};
        const double base = byLength[std::min(path_.size() / 2 - 2, byLength.size() - 1)];
        const std::pair rank{base + extraTenths * 0.1, type};
        if (removed.empty() || (best_ && rank >= bestRank_))
            return;
        best_ = Finding{rounded(rank.first), std::nullopt, std::move(removed)};
        bestRank_ = rank;
    }

    const Position& position_;
    const Shape& shape_;
    Digits pair_;
    SmallCellSet viable_;
    /// The cells that have the pair and nothing else.
    SmallCellSet bare_;
    std::vector<Cell> path_;
    SmallCellSet onPath_;
    /// The houses of the path's even cells, and of its odd ones.
    std::array<Mask, 2> housesByParity_{};
    std::optional<Finding> best_;
    std::pair<double, int> bestRank_;
};

} // namespace

std::optional<Finding> uniqueLoop(const Position& position) { return LoopSearch(position).run(); }

} // namespace nonet::scale
