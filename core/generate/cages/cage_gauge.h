#pragma once

#include "core/generate/cages/cage_deducer.h"
#include "core/generate/hardness.h"

namespace nonet {

/// Compares the killers that one solution can be cut into with the level or the technique of the
/// request, or, if that names neither, finds whether they have one solution.
class CageGauge {
public:
    /// The effort of a look at one caging, which the caller spends.
    static constexpr int cost = 200;

    /// The plan gives the board and the solution, and must outlive it.
    CageGauge(GenerationContext& context, const Draft& plan);

    /// It notes near misses in the context.
    Hardness hardnessOf(const Caging& caging);
    /// The plan's board with these cages, and no givens.
    Puzzle puzzleOf(const Caging& caging) const;

private:
    /// As nonet::levelUpTo.
    std::optional<Level> levelUpTo(Level ceiling);
    /// The same, once the deducer has stalled.
    std::optional<Level> levelBeyondDeducer(Level ceiling);
    bool isFairAndUnique(Level level);
    /// A position that the solve path comes to before it needs this level.
    Position positionBefore(Level level);
    /// Most cagings are judged without one, which would take longer than all the rest.
    const Puzzle& puzzle();

    GenerationContext& context_;
    const Request& request_;
    const Draft& plan_;
    /// Empty on a board that it cannot hold.
    std::optional<CageDeducer> deducer_;
    const Caging* caging_ = nullptr;
    std::optional<Puzzle> puzzle_;
};

} // namespace nonet
