#include "core/reasoning/step_moves.h"

#include "core/logic/path.h"

namespace nonet {

moves::Hint moveOf(std::span<const Step> steps)
{
    moves::Hint move;
    for (const Step& step : steps) {
        move.placed.insert(move.placed.end(), step.placed.begin(), step.placed.end());
        move.removed.insert(move.removed.end(), step.removed.begin(), step.removed.end());
    }
    return move;
}

moves::Hint allSingles(Position position)
{
    return moveOf(solvePath(std::move(position), {.hardest = Technique::NakedSingle}).steps);
}

} // namespace nonet
