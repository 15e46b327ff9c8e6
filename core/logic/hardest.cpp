#include "core/logic/hardest.h"

#include "core/logic/chains/denials.h"
#include "core/logic/finders.h"
#include "core/logic/path.h"
#include "core/logic/sweeper.h"

namespace nonet {
namespace {

/// The highest level that may be swept on a classic board: none of its techniques is harder.
std::optional<Level> levelOutdoneBy(std::optional<Technique> hardest)
{
    if (hardest >= Technique::HiddenQuad)
        return Level::Advanced;
    if (hardest >= Technique::Claiming)
        return Level::Medium;
    return hardest >= Technique::NakedSingle ? std::optional(Level::Easy) : std::nullopt;
}

/// The step of the solve path, where the levels up to `swept` are known to have none.
std::optional<Step> nextStepShortOfNets(const Position& position, std::optional<Level> swept,
                                        const std::stop_token& stop)
{
    for (const Technique technique : techniquesFor(position.shape())) {
        if (levelOf(technique) <= swept || technique == Technique::ForcingNet)
            continue;
        if (std::optional<Step> step = firstStep(position, technique, stop))
            return step;
    }
    return std::nullopt;
}

/// Runs ahead of a path on the classic 9x9 board, and removes at once all that plain links rule
/// out.
///
/// If that fills the grid, the path needs nothing harder, whichever steps it takes. For wherever it
/// stalled, it would still have a candidate that the scout removed. Take the first. As singles and
/// subsets have been played out, the links against it are whole there too. But where links rule out
/// any candidate, the shortest such way is an intersection or a chain that the finders accept, and
/// on this board they never run out of work.
class Scout {
public:
    explicit Scout(Position position) : position_(std::move(position)), sweeper_(position_) {}

    /// `hardest` is at least the alternating inference chain.
    bool finishesFrom(const Position& path, Technique hardest)
    {
        bool isNew = std::exchange(hardest_, hardest) != hardest;
        for (const Cell cell : position_.emptyCells()) {
            for (const Digit digit : position_.candidates(cell) - path.options(cell)) {
                position_.remove({cell, digit});
                isNew = true;
            }
        }
        while (isNew) {
            sweeper_.sweepUpTo(Level::Advanced);
            if (position_.isFull())
                return true;
            const std::vector<Candidate> ruledOut =
                chains::ruledOutByPlainLinks(position_, hardest);
            for (const Candidate candidate : ruledOut)
                position_.remove(candidate);
            isNew = !ruledOut.empty();
        }
        return false;
    }

private:
    Position position_;
    Sweeper sweeper_;
    Technique hardest_{};
};

} // namespace

std::optional<Technique> hardestTechniqueOf(const Puzzle& puzzle, const std::stop_token& stop)
{
    const Shape& shape = *puzzle.shape;
    Position position(puzzle);
    position.setUnique(true);
    Sweeper sweeper(position);
    std::optional<Scout> scout;
    std::optional<Technique> hardest;
    while (true) {
        const std::optional<Level> swept =
            shape.isClassic() ? levelOutdoneBy(hardest) : std::nullopt;
        if (swept)
            sweeper.sweepUpTo(*swept);
        if (position.isFull())
            return hardest;
        if (hardest >= Technique::Aic && shape.isClassicNine()) {
            if (!scout)
                scout.emplace(position);
            if (scout->finishesFrom(position, *hardest))
                return hardest;
        }
        const std::optional<Step> step = nextStepShortOfNets(position, swept, stop);
        if (!step)
            return Technique::ForcingNet;
        apply(*step, position);
        hardest = std::max(hardest, std::optional(step->technique));
    }
}

} // namespace nonet
