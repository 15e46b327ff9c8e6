#pragma once

#include "core/explain/patterns/narrator.h"
#include "core/logic/sums/yield.h"

namespace nonet {

/// What all techniques that work a sum share in wording it: where the sum comes from, what its
/// cells can no longer be, which ways to make it survive, and what follows.
class SumNarrator : public Narrator {
    Q_DECLARE_TR_FUNCTIONS(SumNarrator)

public:
    using Narrator::Narrator;

    /// Why the houses, which do not overlap, add up to what they do.
    static QString totalOfHouses(const Names& names, std::span<const HouseId> houses, int size);

protected:
    // In sum_sources.cpp.

    int cageIndexOf(const Group& cage) const { return *shape().cageOf(cage.cells.front()); }
    /// The sentence takes the cage's sum and the name of its box or region.
    void nudgeAtCage(const QString& markup, const Group& cage);
    /// Says what the empty cells must make. Returns the digits that the cage can still take.
    Digits tellCage(const Group& cage, Tone tone = Tone::Pattern);
    /// Says what the evidence's houses add up to, and returns that.
    int tellHouses();
    /// "12 + 20 = 32": the cages that cover those houses but for the innies.
    QString cagesOver(std::span<const Cell> innies) const;
    /// Derives the sum of the innies or outies that are the first group.
    void tellTally(const Equation& equation);
    /// Says which of the cells cannot repeat a digit, and why.
    void tellWhichDiffer(const Equation& equation);
    /// "3+4": the values that stand in the cells.
    QString valuesIn(std::span<const Cell> cells) const;

    // In sum_ways.cpp.

    /// The whole argument from the sum to the step's result, in the plainest way that suits it.
    void tellWays(const Equation& equation, Digits open, Digits required = {});
    void tellBounds(const Equation& equation, Digits open);

    // In sum_narrator.cpp.

    // Parts of a sum's argument may have nothing to say, so these leave no paragraph empty.
    void breakParagraph();
    Explanation finishSum();

    /// Says as little of what the cells can no longer be as will `suffice`, and returns what that
    /// leaves them.
    CellOptions tellLimits(std::span<const Cell> cells, Digits open,
                           const std::function<bool(const CellOptions&)>& suffice);
    /// What the step takes from a cell, by removing or by placing.
    Digits takenFrom(Cell cell) const;
    /// Whether all that the step does follows from the yield.
    bool followsFrom(const Yield& yield) const;
    void concludePlaced(std::span<const Cell> cells);
    /// For the cells of one sum. The ways that were told use no digit outside `used`, and leave
    /// each cell with `left`.
    void concludeWithin(std::span<const Cell> cells, Digits used = {},
                        const CellOptions& left = {});
    /// For the cells that lose a digit which the sum's cells hold. A reader who has seen only one
    /// way needs no telling that it is in every way.
    void concludeBeyond(const Yield& yield, bool hasOneWay);

private:
    bool tellCombinations(const Equation& equation, Digits open, Digits required);
    bool tellFills(const Equation& equation, Digits open, Digits required);
    void tellEachDigit(const Equation& equation, Digits open, Digits required);
    void tellWhyNot(const Equation& equation, const CellOptions& options, int index, Digits lost);
    void tellBound(const Equation& equation, const CellOptions& options, bool isLeast);
    void concludeHeld(Digits digits, const CellSet& places, const CellSet& losers, bool isAnywhere);

    bool hasToldLimits_ = false;
};

} // namespace nonet
