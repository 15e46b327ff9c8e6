#include "core/logic/chains/links.h"
#include "core/logic/chains/techniques.h"

namespace nonet::chains {
namespace {

constexpr std::size_t minCellsInRemotePair = 4;
/// From each starting cell.
constexpr int maxPathsTried = 500;

/// Walks through cells that have the same two candidates, each seeing the one before.
class RemotePairFinder {
public:
    RemotePairFinder(Hunt& hunt, Digits pair) : hunt_(hunt), pair_(pair)
    {
        for (const Cell cell : hunt.position().places(pair.first())) {
            if (hunt.position().candidates(cell) == pair)
                unvisited_.add(cell);
        }
    }

    void walkTo(Cell cell)
    {
        if (++tried_ > maxPathsTried || hunt_.isOver())
            return;
        path_.push_back(cell);
        unvisited_.remove(cell);
        if (path_.size() >= minCellsInRemotePair)
            consider();
        for (const Cell next : unvisited_& hunt_.shape().peers(cell))
            walkTo(next);
        unvisited_.add(cell);
        path_.pop_back();
    }

private:
    void consider()
    {
        CellSet targets;
        for (std::size_t near = 0; near < path_.size(); ++near) {
            for (std::size_t far = near + minCellsInRemotePair - 1; far < path_.size(); far += 2)
                targets |= hunt_.shape().peers(path_[near]) & hunt_.shape().peers(path_[far]);
        }
        targets -= CellSet(path_);
        Conclusion conclusion;
        for (const Digit digit : pair_)
            conclusion.remove(targets & hunt_.position().places(digit), digit);
        hunt_.add(
            std::move(conclusion), static_cast<int>(path_.size()),
            [path = path_, pair = pair_](Step& step) {
                step.evidence = {.digits = pair, .groups = {{path, pair}}};
                step.reasoning.argument = Argument::TwoColours;
                Digit digit = pair.first();
                suppose(step.reasoning, claimOf({path.front(), digit}, true));
                for (const Cell cell : std::span(path).subspan(1)) {
                    follow(step.reasoning, LinkReason::Sees, claimOf({cell, digit}, false));
                    digit = pair.without(digit).first();
                    follow(step.reasoning, LinkReason::LastDigit, claimOf({cell, digit}, true));
                }
            });
    }

    Hunt& hunt_;
    Digits pair_;
    CellSet unvisited_;
    std::vector<Cell> path_;
    int tried_ = 0;
};

} // namespace

void findRemotePairs(Hunt& hunt)
{
    for (const Cell cell : hunt.position().emptyCells()) {
        if (const Digits digits = hunt.position().candidates(cell); digits.count() == 2)
            RemotePairFinder(hunt, digits).walkTo(cell);
    }
}

} // namespace nonet::chains

namespace nonet {

TechniqueLogic logicOf(For<Technique::RemotePair>)
{
    return chains::hunting<chains::findRemotePairs, Technique::RemotePair>();
}

} // namespace nonet
