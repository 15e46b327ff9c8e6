#pragma once

#include "core/logic/chains/cage_sums.h"
#include "core/logic/chains/deduction.h"

#include <utility>

namespace nonet::chains {

/// The places in one house that another shares, and the same places in that other.
struct Overlap {
    std::uint32_t places;
    HouseId other;
    std::uint32_t placesInOther;
};

/// A position in which digits are supposed, one inside another, and taken back. It follows what a
/// person would: singles, then digits locked where two houses cross, then sums, then other clues.
/// It notes little on the way, and works out a proof only when asked for one.
class Trial {
public:
    static constexpr int maxDepth = 64;

    explicit Trial(const Position& position);

    /// Opens a branch. These return false at a dead end.
    bool suppose(Candidate candidate);
    /// Removes what a branch supposed, after it has been taken back.
    bool refute(DeductionId supposition, DeductionId deadEnd);
    /// Fills a cell that had only one candidate from the start.
    bool fillSingle(Cell cell);
    /// Closes the innermost branch.
    void takeBack();

    const Shape& shape() const { return shape_; }
    /// Those of several cells.
    std::span<const Overlap> overlapsOf(HouseId house) const { return overlaps_[house]; }
    int depth() const { return depth_; }
    bool isOpen(Cell cell) const { return (state_[indexOf(cell)] & filledFlag) == 0; }
    /// A cell that the trial has filled keeps that candidate.
    Digits candidates(Cell cell) const
    {
        return Digits::fromBits(state_[indexOf(cell)] & ~filledFlag);
    }
    /// As Position::placesIn.
    std::uint32_t placesIn(HouseId house, Digit digit) const
    {
        return state_[slotOf(house, digit)];
    }
    /// How many facts the innermost branch has established.
    int gain() const { return factCount_ - branches_[depth_ - 1].firstFact; }
    /// How many facts have been established since the start, in all branches.
    std::int64_t work() const { return work_; }

    DeductionId proveSupposition() { return prove(branches_[depth_ - 1].firstFact); }
    DeductionId proveDeadEnd() { return deductionOf(deadEnd_, factCount_); }
    const Deductions& deductions() const { return deductions_; }
    /// Once every branch is closed.
    Deductions takeDeductions() { return std::exchange(deductions_, {}); }

private:
    static constexpr std::uint32_t filledFlag = 1U << 31;
    static constexpr int none = -1;

    struct Fact {
        Candidate candidate;
        LinkReason rule{};
        /// The earlier fact for SameCell and Sees, the house for LastPlace and NoPlace, the
        /// depth for Supposed, an index into sums_ for the rules that add up, and one into
        /// Shape::constraints() for Clue.
        int subject = none;
        /// For LastPlace, the places that are left in the house; for CageNeeds, in the sum.
        /// For Clue, how many facts there were when the constraint was looked at.
        std::uint32_t places = 0;
    };
    struct Branch {
        std::vector<std::uint32_t> state;
        int firstFact = 0;
    };
    struct DigitInHouse {
        HouseId house;
        Digit digit;
    };

    int slotOf(HouseId house, Digit digit) const { return placesStart_ + house * size_ + digit; }
    int idOf(Candidate candidate) const
    {
        return indexOf(candidate.cell) * size_ + candidate.digit;
    }

    void queueCluesOf(Cell cell);
    int record(const Fact& fact);
    void fill(const Fact& fact);
    bool remove(const Fact& fact);
    bool removeFrom(HouseId house, std::uint32_t places, Digit digit, int cause);
    bool propagate();
    bool spreadFilled(int index);
    bool spreadBeyondHouses(int index);
    bool spreadLocked(DigitInHouse narrowed);

    // In trial_sums.cpp.
    bool spreadSum(int index);
    bool spreadNeeded(int index, Digit digit);
    std::vector<DeductionId> proveStateOf(int sum, int before);

    // In trial_clues.cpp.
    bool spreadConstraint(int index);
    std::vector<DeductionId> proveUnfit(const Fact& fact);

    // In trial_proof.cpp.
    DeductionId prove(int index);
    DeductionId deductionOf(const Fact& fact, int index);
    DeductionId deductionInCell(const Fact& fact, int index);
    DeductionId deductionInHouse(const Fact& fact, int index);
    DeductionId deductionFromLosses(const Deductions::Head& head, std::span<const Cell> cells,
                                    std::span<Candidate> gone, int before);
    DeductionId proveRemoved(Candidate candidate, int before);
    std::optional<int> fillingOf(Cell cell, int before) const;

    const Position& position_;
    const Shape& shape_;
    int size_;
    int placesStart_;
    std::vector<std::vector<Overlap>> overlaps_;
    bool hasClues_;
    std::vector<Sum> sums_;
    /// What to look at when a cell changes: an index into sums_, or from its size on, into
    /// Shape::constraints().
    CellMap<std::vector<int>> watchers_;
    /// The peers that share no house with the cell.
    CellMap<std::vector<Cell>> furtherPeers_;
    /// Room in which to narrow a constraint.
    CellMap<Digits> options_;

    /// Each cell's candidates, then each house's places for each digit: one block, quick to copy.
    std::vector<std::uint32_t> state_;
    std::vector<Branch> branches_;
    int depth_ = 0;

    std::vector<Fact> facts_;
    int factCount_ = 0;
    Fact deadEnd_;
    /// Indices into facts_, which mean something only while the state agrees.
    std::vector<int> removedAt_;
    CellMap<int> filledAt_;
    Deductions deductions_;
    /// For each fact, noDeduction until it has been proved.
    std::vector<DeductionId> proofs_;

    std::vector<int> filledQueue_;
    std::vector<DigitInHouse> narrowedQueue_;
    std::vector<int> clueQueue_;
    std::vector<bool> isQueued_;
    std::int64_t work_ = 0;
};

} // namespace nonet::chains
