#pragma once

#include "core/generate/effort.h"
#include "core/model/puzzle.h"
#include "core/model/random.h"

namespace nonet {

/// A small solver for boards with clues. The generator has its own, so that what a bounded search
/// finds, and with it the puzzle of a seed, stays the same when core/solve changes.
class ClueFiller {
public:
    using Options = CellMap<Digits>;

    /// What a search with a limit has come to.
    struct Finds {
        int count = 0;
        /// There may be more.
        bool gaveUp = false;
        Grid first;
    };

    enum class Order : std::uint8_t {
        /// The cell with the fewest options, and sooner if it is on a clue.
        ByCell,
        /// All of one digit before the next, which suits a rule about neighbouring values.
        ByDigit,
    };

    /// Both must outlive it.
    ClueFiller(const Shape& shape, Effort& effort, Order order = Order::ByCell);

    /// What singles, and each constraint on its own, leave. Empty if they find that nothing fits.
    std::optional<Options> narrowed(const Grid& givens);
    /// Stops at `wanted` solutions, or after so many wrong guesses.
    Finds search(const Grid& givens, int wanted, int setbacks, Random& random);

private:
    void descend(Options options, int wanted, Random& random);
    /// Both are empty once the grid is full.
    std::optional<Candidate> guessByCell(const Options& options, Random& random) const;
    std::optional<Candidate> guessByDigit(const Options& options, Random& random) const;

    /// Each of these is false once nothing fits.
    bool keepOnly(Options& options, Cell cell, Digits kept);
    bool propagate(Options& options);
    bool clearPeers(Options& options);
    bool settleHiddenSingles(Options& options);
    bool narrowNext(Options& options);
    void forgetWork();

    const Shape& shape_;
    Effort& effort_;
    Order order_;
    /// Cells with one option left, which their peers have yet to lose.
    std::vector<Cell> settled_;
    /// The constraints to narrow again. Those that peers stand for count as always waiting.
    std::vector<int> waiting_;
    std::vector<std::uint8_t> isWaiting_;
    std::vector<Digits> scratch_;
    /// Higher for a cell on a clue.
    CellMap<int> urgency_;
    Finds finds_;
    int setbacksLeft_ = 0;
};

} // namespace nonet
