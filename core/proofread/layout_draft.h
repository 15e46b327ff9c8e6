#pragma once

#include "core/model/puzzle.h"

namespace nonet {

/// Why some cells make no region or cage.
struct DrawingFault {
    enum class Cause : std::uint8_t {
        /// `number` is how many cells there are.
        RegionSize,
        CageSize,
        Disconnected,
        /// `cell` is one that is taken.
        RegionOverlap,
        CageOverlap,
        /// `number` is the sum.
        CageSum,
        /// Grids that overlap keep their boxes.
        RegionsOnSeveralGrids,
        /// Some clue could not be kept with these regions.
        RegionsBreakClue,
    };
    Cause cause{};
    int number = 0;
    Cell cell{};
};

/// A puzzle whose rules are still being drawn. It keeps its boxes until the regions cover the
/// board.
class LayoutDraft {
public:
    explicit LayoutDraft(Puzzle puzzle);

    const Puzzle& puzzle() const { return puzzle_; }
    const std::vector<CellSet>& regions() const { return regions_; }
    bool lacksRegions() const;

    LayoutDraft withGiven(Candidate given) const;
    LayoutDraft withDiagonals(bool diagonals) const;
    /// The last region draws itself.
    Result<LayoutDraft, DrawingFault> withRegion(const CellSet& cells) const;
    /// The cells of a cage that is there already give it a new sum.
    Result<LayoutDraft, DrawingFault> withCage(const CellSet& cells, int sum) const;
    LayoutDraft withoutRegionsAt(const CellSet& cells) const;
    LayoutDraft withoutCagesAt(const CellSet& cells) const;

    bool operator==(const LayoutDraft&) const = default;

private:
    LayoutDraft withLayout(Layout layout) const;
    LayoutDraft withRegions(std::vector<CellSet> regions) const;

    Puzzle puzzle_;
    std::vector<CellSet> regions_;
};

} // namespace nonet
