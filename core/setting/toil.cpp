#include "core/setting/toil.h"

#include "core/solve/bounded.h"

namespace nonet {

int Toil::unitsOfAGuess(const Shape& shape)
{
    constexpr int summedCellsPerUnit = 20;
    CellSet summed;
    for (const Constraint& constraint : shape.constraints()) {
        if (std::holds_alternative<Sum>(constraint.form)
            || std::holds_alternative<Automaton>(constraint.form))
            summed |= CellSet(constraint.cells);
    }
    return std::max(1, shape.cellCount() / 81) + summed.count() / summedCellsPerUnit;
}

Solutions Toil::solve(const Puzzle& puzzle, SolveOptions options, std::int64_t most)
{
    if (isOver())
        return {.stopped = true};
    const int units = unitsOfAGuess(*puzzle.shape);
    const std::int64_t allowed = std::min(most, left_) / units;
    std::int64_t work = allowed;
    options.stop = stop_;
    Solutions found = solveWithin(work, puzzle, options);
    spend((allowed - work) * units + unitsOfSetUp(*puzzle.shape));
    return found;
}

} // namespace nonet
