#include "core/rate/aligned_sets.h"

#include "core/logic/patterns/masks.h"
#include "core/logic/small_cell_set.h"

namespace nonet::scale {
namespace {

/// Tries every way to fill `Size` cells. An excluder is a cell that sees them all and has at most
/// `Size` candidates, so that some of those ways would leave it none.
template <std::size_t Size>
class AlignedSets {
public:
    explicit AlignedSets(const Position& position) : position_(position), shape_(position.shape())
    {
        for (const Cell cell : position.emptyCells()) {
            const Mask digits = position.candidates(cell).bits();
            if (hasSeveral(digits) && hasAtMost(digits, Size))
                small_.add(cell);
        }
    }

    std::optional<Finding> find(Rating rating)
    {
        for (const Cell second : position_.emptyCells()) {
            for (const Cell first : earlier_& seeingTwoOf(small_ & peersOf(second))) {
                if (tryPair(first, second))
                    return Finding{rating, std::nullopt, std::move(removed_)};
            }
            earlier_.add(second);
        }
        return std::nullopt;
    }

private:
    SmallCellSet peersOf(Cell cell) const { return SmallCellSet(shape_.peers(cell)); }

    SmallCellSet seeingTwoOf(SmallCellSet cells) const
    {
        SmallCellSet once;
        SmallCellSet twice;
        for (const Cell cell : cells) {
            twice |= once & peersOf(cell);
            once |= peersOf(cell);
        }
        return twice;
    }

    bool tryPair(Cell first, Cell second)
    {
        const SmallCellSet common = small_ & peersOf(first) & peersOf(second);
        if constexpr (Size == 2) {
            return trySet({first, second}, common);
        } else {
            const auto tryThird = [&](Cell third) {
                return trySet({first, second, third}, common & peersOf(third));
            };
            const SmallCellSet thirds = thirdsFor(first, second, common);
            bool removes = false;
            for (const Cell third : thirds)
                removes |= tryThird(third);
            if (!removes)
                return false;
            // The order matters only now: the first cell's peers, by box, row and column.
            for (const Cell cell : {first, second}) {
                for (const HouseId house : shape_.housesOf(cell)) {
                    for (const Cell third : shape_.house(house).cells) {
                        if (thirds.has(third) && tryThird(third))
                            return true;
                    }
                }
            }
            return false;
        }
    }

    /// Less those that an earlier pair has tried with these two.
    SmallCellSet thirdsFor(Cell first, Cell second, SmallCellSet common) const
    {
        SmallCellSet thirds = small_ & (peersOf(first) | peersOf(second)) & seeingTwoOf(common);
        thirds.remove(first);
        thirds.remove(second);
        if (small_.has(second))
            thirds -= shape_.sees(first, second) ? earlier_ : earlier_ & peersOf(second);
        return thirds;
    }

    bool trySet(const std::array<Cell, Size>& cells, SmallCellSet excluders)
    {
        Digits offered;
        for (const Cell cell : cells)
            offered |= position_.candidates(cell);
        Digits barring;
        excluderCount_ = 0;
        for (const Cell excluder : excluders) {
            const Digits digits = position_.candidates(excluder);
            const bool canBar = offered.hasAll(digits);
            excluders_[excluderCount_] = digits;
            excluderCount_ += canBar ? 1 : 0;
            barring |= canBar ? digits : Digits();
        }
        cells_ = cells;
        if (excluderCount_ == 0 || (Size == 3 && hasTwoLooseCells(barring)))
            return false;

        possible_ = {};
        assign<0>({});
        removed_.clear();
        for (std::size_t i = 0; i < Size; ++i) {
            for (const Digit digit : position_.candidates(cells[i]) - possible_[i])
                removed_.push_back({cells[i], digit});
        }
        return !removed_.empty();
    }

    /// A loose cell can always take a digit that bars nothing. With two, whatever a third cell
    /// loses it would lose to a pair, and the scale has tried those.
    bool hasTwoLooseCells(Digits barring) const
    {
        int count = 0;
        for (const Cell cell : cells_) {
            Digits free = position_.candidates(cell) - barring;
            for (const Cell other : cells_)
                free -= shape_.sees(cell, other) ? position_.candidates(other) : Digits();
            count += free.empty() ? 0 : 1;
        }
        return count >= 2;
    }

    /// Whether the cells from `Index` on can be filled.
    template <std::size_t Index>
    bool assign(Digits taken)
    {
        Digits open = position_.candidates(cells_[Index]);
        for (std::size_t earlier = 0; earlier != Index; ++earlier) {
            if (shape_.sees(cells_[earlier], cells_[Index]))
                open -= chosen_[earlier];
        }
        for (const Digits excluder : std::span(excluders_).first(Index == 0 ? 0 : excluderCount_)) {
            const Digits left = excluder - taken;
            open -= hasSeveral(left.bits()) ? Digits() : left;
        }
        if constexpr (Index + 1 < Size) {
            for (const Digit digit : Digits(open)) {
                chosen_[Index] = Digits::only(digit);
                if (!assign<Index + 1>(taken | chosen_[Index]))
                    open.remove(digit);
            }
        }
        possible_[Index] |= open;
        return !open.empty();
    }

    const Position& position_;
    const Shape& shape_;
    /// The cells that may be excluders.
    SmallCellSet small_;
    /// The empty cells before the second.
    SmallCellSet earlier_;
    /// Two cells have at most 13 peers in common.
    std::array<Digits, 13> excluders_{};
    int excluderCount_ = 0;
    std::array<Cell, Size> cells_{};
    std::array<Digits, Size> chosen_{};
    std::array<Digits, Size> possible_{};
    std::vector<Candidate> removed_;
};

} // namespace

std::optional<Finding> alignedPair(const Position& position)
{
    return AlignedSets<2>(position).find({62});
}

std::optional<Finding> alignedTriplet(const Position& position)
{
    return AlignedSets<3>(position).find({75});
}

} // namespace nonet::scale
