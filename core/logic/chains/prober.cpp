#include "core/logic/chains/prober.h"

namespace nonet::chains {

/// One probe. It is a local whose functions are all inlined, so that its members stay in registers.
class Prober::Run {
public:
    explicit Run(Prober& prober)
        : prober_(prober), seats_(prober.seats_.data()), cellAt_(prober.cellAt_.data()),
          candidates_(prober.state_.candidates.data()), places_(prober.state_.places.data()),
          filledEnd_(prober.filled_.data()), narrowedEnd_(prober.narrowed_.data())
    {}

    Outcome follow(Candidate supposed)
    {
        const Filling* filling = filledEnd_;
        const std::uint16_t* narrowed = narrowedEnd_;
        fill(indexOf(supposed.cell), supposed.digit - 1);
        for (bool alive = true; alive;) {
            if (filling != filledEnd_) {
                alive = spreadFilled(*filling++);
                continue;
            }
            narrowed = firstThatMayBeLocked(narrowed);
            if (narrowed == narrowedEnd_)
                return {gain_, false};
            alive = spreadLocked(*narrowed++);
        }
        return {gain_, true};
    }

    void takeBack()
    {
        const State& loaded = prober_.loaded_;
        // The std::ranges::copy of GCC 12 moves one word at a time.
        std::copy_n(loaded.candidates.data(), loaded.candidates.size(), candidates_);
        // A copy moves about this many entries in the time that it takes to put one back.
        constexpr int entriesCopied = 16;
        if ((narrowedEnd_ - prober_.narrowed_.data()) * entriesCopied > std::ssize(loaded.places)) {
            std::copy_n(loaded.places.data(), loaded.places.size(), places_);
            return;
        }
        for (const unsigned entry : std::span(prober_.narrowed_.data(), narrowedEnd_))
            places_[entry] = loaded.places[entry];
        for (const auto [cell, digit] : std::span(prober_.filled_.data(), filledEnd_)) {
            for (const unsigned house : seats_[cell].house)
                places_[house + digit] = loaded.places[house + digit];
        }
    }

private:
    static bool hasAtMostOneBit(std::uint32_t bits) { return (bits & (bits - 1)) == 0; }

    void fill(unsigned cell, unsigned digit)
    {
        ++gain_;
        candidates_[cell] |= settled;
        *filledEnd_++ = {static_cast<std::uint16_t>(cell), static_cast<std::uint16_t>(digit)};
    }

    /// `Settled` is the one of the cell's houses that the caller has dealt with.
    template <int Settled = noHouse>
    bool remove(unsigned cell, unsigned digit)
    {
        ++gain_;
        if (const std::uint32_t left = candidates_[cell] &= ~(1U << digit); hasAtMostOneBit(left)) {
            if ((left & ~settled) == 0)
                return false;
            fill(cell, std::countr_zero(left));
        }
        const Seats& seats = seats_[cell];
        return (Settled == 0 || narrow<0>(seats, digit))
            && (Settled == 1 || narrow<1>(seats, digit))
            && (Settled == 2 || narrow<2>(seats, digit));
    }

    template <int Which>
    bool narrow(const Seats& seats, unsigned digit)
    {
        const unsigned entry = seats.house[Which] + digit;
        *narrowedEnd_++ = static_cast<std::uint16_t>(entry);
        const std::uint32_t left = places_[entry] &= seats.otherPlaces[Which];
        if (!hasAtMostOneBit(left))
            return true;
        if (left == 0)
            return false;
        const unsigned last = cellAt_[seats.house[Which] + std::countr_zero(left)];
        if ((candidates_[last] & settled) == 0)
            fill(last, digit);
        return true;
    }

    bool spreadFilled(Filling filling)
    {
        const auto [cell, digit] = filling;
        for (std::uint32_t others = candidates_[cell] & ~(settled | 1U << digit); others != 0;
             others &= others - 1) {
            if (!remove(cell, std::countr_zero(others)))
                return false;
        }
        const Seats& seats = seats_[cell];
        places_[seats.house[1] + digit] |= settled;
        places_[seats.house[2] + digit] |= settled;
        return clearHouse<0>(seats, digit) && clearHouse<1>(seats, digit)
            && clearHouse<2>(seats, digit);
    }

    template <int Which>
    bool clearHouse(const Seats& seats, unsigned digit)
    {
        const unsigned house = seats.house[Which];
        std::uint32_t others = places_[house + digit] & seats.otherPlaces[Which] & ~settled;
        places_[house + digit] = (places_[house + digit] ^ others) | settled;
        for (; others != 0; others &= others - 1) {
            if (!remove<Which>(cellAt_[house + std::countr_zero(others)], digit))
                return false;
        }
        return true;
    }

    const std::uint16_t* firstThatMayBeLocked(const std::uint16_t* from) const
    {
        const std::uint32_t* apartFrom = prober_.apartFrom_.data();
        for (; from != narrowedEnd_; ++from) {
            const std::uint32_t places = places_[*from];
            if ((places & apartFrom[*from / stride * stride + std::countr_zero(places)]) == 0)
                break;
        }
        return from;
    }

    bool spreadLocked(unsigned entry)
    {
        const unsigned digit = entry % stride;
        const std::uint32_t places = places_[entry];
        for (const Overlap& overlap : prober_.overlaps_[entry - digit + std::countr_zero(places)]) {
            const unsigned other = overlap.other * stride;
            std::uint32_t lost = places_[other + digit] & ~overlap.placesInOther;
            if ((places & ~overlap.places) != 0 || lost == 0)
                continue;
            for (++gain_; lost != 0; lost &= lost - 1) {
                if (!remove(cellAt_[other + std::countr_zero(lost)], digit))
                    return false;
            }
        }
        return true;
    }

    Prober& prober_;
    const Seats* seats_;
    const std::uint16_t* cellAt_;
    std::uint32_t* candidates_;
    std::uint32_t* places_;
    Filling* filledEnd_;
    std::uint16_t* narrowedEnd_;
    int gain_ = 0;
};

bool Prober::suits(const Shape& shape)
{
    // Each house is the first of all its cells, or the second, or the third.
    const auto hasItsRank = [&](Cell cell) {
        const std::span houses = shape.housesOf(cell);
        for (std::size_t rank = 0; rank < houses.size(); ++rank) {
            if (shape.housesOf(shape.house(houses[rank]).cells.front())[rank] != houses[rank])
                return false;
        }
        return true;
    };
    const auto hasThreeHouses = [&](Cell cell) {
        return shape.housesOf(cell).size() == housesOfCell;
    };
    return shape.hasOnlyHouses() && std::ranges::all_of(shape.cells(), hasThreeHouses)
        && std::ranges::all_of(shape.cells(), hasItsRank);
}

Prober::Prober(const Trial& trial)
    : trial_(trial), seats_(trial.shape().cellCount()),
      cellAt_(trial.shape().houseCount() * stride), apartFrom_(cellAt_.size(), ~0U),
      filled_(seats_.size()), narrowed_(seats_.size() * trial.shape().size() * housesOfCell)
{
    const Shape& shape = trial.shape();
    for (const Cell cell : shape.cells()) {
        for (int which = 0; which < housesOfCell; ++which) {
            const auto [house, place] = shape.membershipsOf(cell)[which];
            seats_[indexOf(cell)].house[which] = house * stride;
            seats_[indexOf(cell)].otherPlaces[which] = ~(1U << place);
            cellAt_[house * stride + place] = static_cast<std::uint16_t>(cell);
        }
    }
    overlaps_ = Lists<Overlap>(static_cast<int>(cellAt_.size()), [&](const auto& add) {
        for (HouseId house = 0; house < shape.houseCount(); ++house) {
            for (const Overlap& overlap : trial.overlapsOf(house)) {
                for (std::uint32_t rest = overlap.places; rest != 0; rest &= rest - 1) {
                    const int entry = static_cast<int>(house * stride) + std::countr_zero(rest);
                    add(entry, overlap);
                    apartFrom_[entry] &= ~overlap.places;
                }
            }
        }
    });
    loaded_ = {std::vector<std::uint32_t>(seats_.size()),
               std::vector<std::uint32_t>(cellAt_.size())};
}

void Prober::load()
{
    const Shape& shape = trial_.shape();
    for (const Cell cell : shape.cells()) {
        loaded_.candidates[indexOf(cell)] =
            trial_.candidates(cell).bits() | (trial_.isOpen(cell) ? 0 : settled);
    }
    for (HouseId house = 0; house < shape.houseCount(); ++house) {
        for (const Digit digit : shape.digits())
            loaded_.places[house * stride + digit - 1] = trial_.placesIn(house, digit);
    }
    state_ = loaded_;
}

#if __has_cpp_attribute(gnu::flatten)
[[gnu::flatten]]
#endif
Prober::Outcome
Prober::probe(Candidate candidate)
{
    Run run(*this);
    const Outcome outcome = run.follow(candidate);
    run.takeBack();
    return outcome;
}

} // namespace nonet::chains
