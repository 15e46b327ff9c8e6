#pragma once

#include "core/generate/cages/caging.h"
#include "core/generate/small_board.h"
#include "core/logic/step.h"

namespace nonet {

/// The Deducer's counterpart for a killer without givens. It runs the techniques up to advanced,
/// but for the law of leftovers, and stalls where core/logic does. It needs no Shape for the cages,
/// makes no steps, and looks again only at what has changed, which makes it some ten times as fast.
class CageDeducer {
public:
    static constexpr Level reach = Level::Advanced;

    /// Only the houses of the frame count, and SmallHouses must hold them. The solution must
    /// outlive it.
    CageDeducer(const Shape& frame, const Grid& solution);

    /// From an empty board.
    void start(const Caging& caging);
    /// Goes on with the techniques of a level from easy up, and returns whether they fill the
    /// board.
    bool finishes(Level level);
    /// Takes a step that it cannot find itself, and that agrees with the solution.
    void follow(const Step& step);
    /// Where it stands, on the puzzle that has the cages.
    Position positionIn(const Puzzle& puzzle) const;

private:
    using Cells = SmallCellSet;
    using Places = std::array<Cells, mostDigitsOfSmallBoard + 1>;

    struct LiveCage {
        Cells cells;
        /// Every set of digits of its size and sum.
        std::span<const Digits> combinations;
        /// A mask of those that its candidates still allow.
        std::uint32_t possible = 0;
        /// The digits that all of these have.
        Digits held;
        /// The digits that some house has no other place for.
        Digits forced;
    };
    struct Run {
        Cells cells;
        std::vector<HouseId> houses;
    };

    LiveCage& cageAt(Cell cell) { return cages_[leaders_[indexOf(cell)]]; }
    void remove(Cell cell, Digits digits);
    void removeFrom(Cells cells, Digit digit);
    void settle(Cell cell);
    /// The digit lies in one of the places, of which there are some.
    void confine(Digit digit, Cells places);
    int totalIn(Cells cells) const;
    bool hasNews() const { return !changed_.empty(); }

    void runEasy();
    void placeSingles();
    void findHiddenSingles();
    void narrowCage(LiveCage& cage, Digits required);

    void sweepMedium();
    void findIntersections();
    void findCageValues();
    void findLastOfTallies();
    std::span<const Cells> tallies();

    void sweepAdvanced();
    void narrowTally(Cells cells);
    void narrowHouse(Cells cells);

    const Grid& solution_;
    Digits digits_;
    SmallHouses board_;
    std::vector<Run> runs_;

    /// For each cell, the index of the first of its cage, under which that is kept.
    ForSmallBoard<std::uint8_t> leaders_{};
    ForSmallBoard<LiveCage> cages_{};
    ForSmallBoard<Cells> peers_{};
    /// Innies and outies, once they have been asked for.
    std::vector<Cells> tallies_;
    bool hasTallies_ = false;

    Cells open_;
    /// A filled cell keeps its digit.
    ForSmallBoard<Digits> candidates_{};
    /// Among the open cells.
    Places places_{};
    /// The open cells that are down to one candidate.
    Cells singles_;

    // What has changed since each technique last looked: cells that have lost candidates since
    // their cage was narrowed, those that the others have yet to hear of, and the places as they
    // were.
    Cells changed_;
    Cells changedForValues_;
    Cells changedForTallies_;
    Cells changedForSubsets_;
    Places placesAtSingles_{};
    Places placesAtIntersections_{};
};

} // namespace nonet
