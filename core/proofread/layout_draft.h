#pragma once

#include "core/model/puzzle.h"

#include <functional>

namespace nonet {

/// Why some cells make no region or clue.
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
        /// A line leaps to `cell` from one that it does not touch.
        Leap,
        /// The copy of an area would lie on the area itself, or reach past the board.
        NoRoomForCopy,
        /// The clue's rule refuses it, for the reason in `refusal`.
        Refused,
    };
    Cause cause{};
    int number = 0;
    Cell cell{};
    ClueFault refusal{};
};

/// Whether they are of one rule and in one place, so that a board has room for only one of them.
bool areRivals(const Clue& one, const Clue& other);

/// A puzzle whose rules are still being drawn. It keeps its boxes until the regions cover the
/// board.
class LayoutDraft {
public:
    /// With `begun`, which must be what begunRegions() gave, the drawing of regions goes on.
    explicit LayoutDraft(Puzzle puzzle, std::vector<CellSet> begun = {});

    const Puzzle& puzzle() const { return puzzle_; }
    const std::vector<CellSet>& regions() const { return regions_; }
    bool lacksRegions() const;
    /// The regions that the puzzle does not have yet, since others are missing.
    std::vector<CellSet> begunRegions() const;
    /// Nothing has been put on the board.
    bool isBlank() const;

    LayoutDraft withGiven(Candidate given) const;
    LayoutDraft withDiagonals(bool diagonals) const;
    /// The last region draws itself.
    Result<LayoutDraft, DrawingFault> withRegion(const CellSet& cells) const;
    /// The cells of a cage that is there already give it a new sum.
    Result<LayoutDraft, DrawingFault> withCage(const CellSet& cells, int sum) const;
    /// It takes the place of a clue of its rule that lies just there.
    Result<LayoutDraft, DrawingFault> withClue(Clue clue) const;
    LayoutDraft withoutClues(const std::function<bool(const Clue&)>& goes) const;
    LayoutDraft withoutRegionsAt(const CellSet& cells) const;

    bool operator==(const LayoutDraft&) const = default;

private:
    LayoutDraft withLayout(Layout layout) const;
    LayoutDraft withRegions(std::vector<CellSet> regions) const;

    Puzzle puzzle_;
    std::vector<CellSet> regions_;
};

} // namespace nonet
