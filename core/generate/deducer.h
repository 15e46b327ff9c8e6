#pragma once

#include "core/generate/draft.h"
#include "core/logic/position.h"
#include "core/model/level.h"

namespace nonet {

/// Runs singles, pointing and claiming on a draft until they stall. They stall in the same position
/// in whatever order they run, so it agrees with core/logic. But it makes no steps and knows the
/// solution, and so is fast enough to be asked about every given. It ignores cages. It stops as
/// soon as the removed givens are back. That spares most calls to the solver, and all of them on
/// large boards up to medium.
class Deducer {
public:
    /// The hardest level whose techniques it knows.
    static constexpr Level reach = Level::Medium;

    explicit Deducer(const Shape& shape);

    /// Whether the techniques of a level fill these empty cells again.
    bool recovers(const Draft& draft, const Orbit& removed, Level level);
    /// Empty if the draft is beyond reach.
    std::optional<Level> levelOf(const Draft& draft);
    /// Where the last call of levelOf() stalled.
    Position stalledPosition(const Draft& draft) const;
    /// A hash of that position.
    std::uint64_t stallDigest() const;

private:
    struct OpenCell {
        Cell cell;
        Digits truth;
    };
    /// The cells that two houses share, where those are several.
    struct Crossing {
        std::vector<Cell> shared;
        /// The other cells of each house.
        std::array<std::vector<Cell>, 2> rest;
    };

    static std::vector<Crossing> findCrossings(const Shape& shape);
    void start(const Draft& draft);
    bool advance(Level level);
    void countPlaces();
    bool placeSingles(Level level);
    bool isSingleAt(Level level, const OpenCell& open) const;
    bool removeLockedCandidates();
    Digits candidatesIn(std::span<const Cell> cells) const;

    const Shape* shape_;
    std::vector<Crossing> crossings_;
    std::vector<OpenCell> open_;
    /// Empty for a filled cell.
    CellMap<Digits> candidates_;
    // For each house: the digits that are placed, possible somewhere, and possible in two cells.
    std::vector<Digits> placed_;
    std::vector<Digits> once_;
    std::vector<Digits> twice_;
};

} // namespace nonet
