#pragma once

#include "core/model/puzzle.h"
#include "core/solve/general/agenda.h"
#include "core/solve/general/branching.h"
#include "core/solve/general/cell_bits.h"
#include "core/solve/general/place_counts.h"
#include "core/solve/loose.h"

#include <algorithm>
#include <utility>

namespace nonet {

/// Draws the plain consequences of a choice on any shape: singles, what each constraint allows and,
/// on an implied network, what a digit's few places point at. A function that returns false has met
/// a contradiction, and leaves the board fit for nothing but undo().
template <int Words>
class Propagator {
public:
    /// The `ordered` digits must stand in rising order in the first house. The cells of each broken
    /// rule are reported to `branching`.
    Propagator(const Network& network, Digits ordered, Branching& branching)
        : network_(network), shape_(network.shape()), branching_(branching), ordered_(ordered),
          points_(network.depth() == Network::Depth::Implied),
          firstImplied_(static_cast<int>(network.others().size() - network.impliedSums().size())),
          options_(shape_.cellCount()), lost_(network.houses().size()), scarce_(lost_),
          changedCells_(shape_.cellCount()), changedHouses_(lost_.size()),
          pointingHouses_(lost_.size()),
          changedOthers_{Agenda(firstImplied_), Agenda(network.others().size())},
          credit_(network.impliedSums().size(), mostCredit / 2)
    {
        peers_.reserve(shape_.cellCount());
        for (const Cell cell : shape_.cells())
            peers_.push_back(Bits::of(network.peers(cell)));
        houses_.reserve(network.houses().size());
        for (const CellSet& house : network.houses())
            houses_.push_back(Bits::of(house));
        singles_.reserve(shape_.cellCount());
    }

    const CellMap<Digits>& options() const { return options_; }

    [[nodiscard]] bool start(const Puzzle& puzzle)
    {
        // Digit by digit, the givens clear all their peers at once.
        std::array<Bits, maxSize + 1> barred{};
        for (const Cell cell : shape_.cells())
            barred[puzzle.givens[cell]].add(peers_[indexOf(cell)]);
        for (const Cell cell : shape_.cells()) {
            const Digit given = puzzle.givens[cell];
            Digits options =
                puzzle.allowedIn(cell) & (given == noDigit ? shape_.digits() : Digits::only(given));
            for (const Digit digit : options) {
                if (barred[digit].has(cell))
                    options.remove(digit);
                else
                    places_[digit].flip(cell);
            }
            if (options.empty())
                return false;
            options_[cell] = options;
            if (options.isSingle() && given == noDigit)
                singles_.push_back(cell);
            if (!network_.arcsOf(cell).empty())
                changedCells_.add(indexOf(cell));
        }
        for (int house = 0; house < std::ssize(houses_); ++house) {
            lost_[house] = shape_.digits();
            changedHouses_.add(house);
        }
        for (int index = 0; index < std::ssize(network_.others()); ++index)
            wake(index);
        return settle();
    }

    [[nodiscard]] bool restrict(Cell cell, Digits kept)
    {
        return narrowCell(cell, kept) && settle();
    }

    /// Remembers the board, which undo() brings back and forgets.
    void save()
    {
        savedOptions_.insert(savedOptions_.end(), options_.begin(), options_.end());
        savedPlaces_.insert(savedPlaces_.end(), places_.begin() + 1,
                            places_.begin() + 1 + shape_.size());
    }
    void undo()
    {
        const auto pop = [](auto& stack, int count, auto into) {
            std::copy(stack.end() - count, stack.end(), into);
            stack.erase(stack.end() - count, stack.end());
        };
        pop(savedOptions_, shape_.cellCount(), options_.begin());
        pop(savedPlaces_, shape_.size(), places_.begin() + 1);
    }

private:
    using Bits = CellBits<Words>;

    /// An implied sum earns credit by narrowing or failing, and pays 1 for a look that brings
    /// nothing. In debt it sits out a few turns, so that deriving a useless one does little harm.
    static constexpr int mostCredit = 100;
    static constexpr int creditForNarrowing = 4;
    static constexpr int creditForFailing = 12;
    static constexpr int turnsInDebt = 16;

    void wake(int other) { changedOthers_[other >= firstImplied_ ? 1 : 0].add(other); }

    bool narrowCell(Cell cell, Digits kept)
    {
        const Digits removed = options_[cell] - kept;
        return removed.empty() || remove(cell, removed);
    }

    bool remove(Cell cell, Digits removed)
    {
        const Digits left = options_[cell] -= removed;
        if (left.empty())
            return false;
        if (left.isSingle())
            singles_.push_back(cell);
        for (const Digit digit : removed)
            places_[digit].flip(cell);
        for (const int house : network_.housesOf(cell)) {
            lost_[house] |= removed;
            changedHouses_.add(house);
        }
        if (!network_.arcsOf(cell).empty())
            changedCells_.add(indexOf(cell));
        for (const int index : network_.othersOf(cell))
            wake(index);
        return true;
    }

    bool removeFrom(Bits cells, Digit digit)
    {
        while (!cells.empty()) {
            const Cell cell = cells.take();
            if (!remove(cell, Digits::only(digit)))
                return blame(std::array{cell});
        }
        return true;
    }

    /// The cheapest reasoning first.
    bool settle()
    {
        bool consistent = true;
        while (consistent) {
            if (!singles_.empty())
                consistent = clearPeers();
            else if (!changedCells_.empty())
                consistent = reviseArcs(toCell(changedCells_.take()));
            else if (!changedHouses_.empty())
                consistent = reviseHouse(changedHouses_.take());
            else if (!changedOthers_[0].empty())
                consistent = reviseOther(changedOthers_[0]);
            else if (!pointingHouses_.empty())
                consistent = point(pointingHouses_.take());
            else if (!changedOthers_[1].empty())
                consistent = reviseOther(changedOthers_[1]);
            else
                return true;
        }
        singles_.clear();
        changedCells_.clear();
        for (Agenda& agenda : changedOthers_)
            agenda.clear();
        while (!changedHouses_.empty())
            lost_[changedHouses_.take()] = {};
        while (!pointingHouses_.empty())
            scarce_[pointingHouses_.take()] = {};
        return false;
    }

    bool clearPeers()
    {
        const Cell cell = singles_.back();
        singles_.pop_back();
        const Digit digit = options_[cell].first();
        return removeFrom(peers_[indexOf(cell)] & places_[digit], digit) || blame(std::array{cell});
    }

    bool reviseArcs(Cell cell)
    {
        for (const Network::Arc& arc : network_.arcsOf(cell)) {
            const Digits options = options_[cell];
            if (!narrowCell(arc.other, network_.partners(arc, options)))
                return blame(std::array{cell, arc.other});
            if (!points_ || !arc.differs)
                continue;
            // The pair needs a digit if, without it here, the other cell must hold it.
            for (const Digit digit : options& options_[arc.other]) {
                if (!network_.partners(arc, options.without(digit))
                         .intersects(options_[arc.other].without(digit))
                    && !removeFrom(
                        peers_[indexOf(cell)] & peers_[indexOf(arc.other)] & places_[digit], digit))
                    return blame(std::array{cell, arc.other});
            }
        }
        return true;
    }

    /// The digit goes in one of the places.
    bool confine(Digit digit, Bits places)
    {
        if (places.empty())
            return false;
        const Cell first = places.take();
        if (places.empty())
            return narrowCell(first, Digits::only(digit));
        Bits onlookers = peers_[indexOf(first)] & places_[digit];
        do {
            onlookers = onlookers & peers_[indexOf(places.take())];
        } while (!places.empty());
        return removeFrom(onlookers, digit);
    }

    bool confine(Digits digits, const Bits& cells)
    {
        return std::all_of(digits.begin(), digits.end(),
                           [&](Digit digit) { return confine(digit, places_[digit] & cells); });
    }

    bool reviseHouse(int house)
    {
        const std::span<const Cell> cells = network_.cellsOf(house);
        const PlaceCounts counts(cells, options_);
        const Digits scarce = std::exchange(lost_[house], {}) & (counts.twice - counts.often);
        if (points_ && !scarce.empty()) {
            scarce_[house] |= scarce;
            pointingHouses_.add(house);
        }
        return (counts.once == shape_.digits()
                && confine(counts.once - counts.twice - counts.placed, houses_[house])
                && (house != 0 || reviseOrder()))
            || blame(cells);
    }

    bool point(int house)
    {
        return confine(std::exchange(scarce_[house], {}), houses_[house])
            || blame(network_.cellsOf(house));
    }

    bool reviseOther(Agenda& agenda)
    {
        // It is not woken by its own work, except by a single: only on those is it exact.
        const int index = agenda.hold();
        const Constraint& constraint = *network_.others()[index];
        int* credit = index < firstImplied_ ? nullptr : &credit_[index - firstImplied_];
        if (credit && *credit < 0) {
            ++*credit;
            agenda.release(index);
            return true;
        }
        const bool consistent = revise(constraint);
        agenda.release(index);
        if (!singles_.empty())
            agenda.add(index);
        if (credit) {
            const int earned = changedHouses_.empty() ? -1 : creditForNarrowing;
            *credit = std::min(*credit + (consistent ? earned : creditForFailing), mostCredit);
            *credit = *credit < 0 ? -turnsInDebt : *credit;
        }
        return consistent || blame(constraint.cells);
    }

    bool revise(const Constraint& constraint)
    {
        const std::span<const Cell> cells = constraint.cells;
        for (std::size_t i = 0; i < cells.size(); ++i)
            kept_[i] = options_[cells[i]];
        needs_.clear();
        if (!narrow(constraint, std::span(kept_).first(cells.size()), &needs_))
            return false;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (!narrowCell(cells[i], kept_[i]))
                return false;
        }
        for (const Need& need : needs_) {
            Bits among;
            for (const Cell cell : cells.subspan(need.begin, need.end - need.begin))
                among.add(cell);
            if (!confine(need.digits, among))
                return false;
        }
        return true;
    }

    bool reviseOrder()
    {
        if (ordered_.empty())
            return true;
        const std::vector<Cell>& cells = shape_.house(0).cells;
        for (std::size_t i = 0; i < cells.size(); ++i)
            kept_[i] = options_[cells[i]];
        keepInOrder({kept_.data(), cells.size()}, ordered_);
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (!narrowCell(cells[i], kept_[i]))
                return false;
        }
        return true;
    }

    bool blame(std::span<const Cell> cells)
    {
        for (const Cell cell : cells)
            branching_.blame(cell);
        return false;
    }

    const Network& network_;
    const Shape& shape_;
    Branching& branching_;
    Digits ordered_;
    bool points_;
    int firstImplied_;
    std::vector<Bits> peers_;
    std::vector<Bits> houses_;

    /// The board twice over: by cell, and by digit.
    CellMap<Digits> options_;
    std::array<Bits, maxSize + 1> places_{};
    std::vector<Digits> savedOptions_;
    std::vector<Bits> savedPlaces_;

    /// Cells down to one option, which their peers have yet to lose.
    std::vector<Cell> singles_;
    /// For each house, the digits that have lost a place since it was last looked at.
    std::vector<Digits> lost_;
    /// Those of them that are left with two or three, and may point.
    std::vector<Digits> scarce_;
    Agenda changedCells_;
    Agenda changedHouses_;
    Agenda pointingHouses_;
    /// The stated constraints, and the implied sums.
    std::array<Agenda, 2> changedOthers_;
    std::vector<int> credit_;

    std::array<Digits, maxClueCells> kept_;
    std::vector<Need> needs_;
};

} // namespace nonet
