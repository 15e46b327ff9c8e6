#include "tests/core/review/simulated_player.h"

#include "core/logic/hint.h"
#include "core/play/diagnosis.h"
#include "tests/support/games.h"

namespace nonet::test {
namespace {

const PathOptions singlesOnly{.hardest = Technique::NakedSingle};
const PathOptions patternsOnly{.hardest = Technique::FinnedJellyfish};

/// Follows a wrong guess for as long as it gives singles, then takes it all back.
void goAstray(SimulatedPlayer& player, Random& random)
{
    const int before = player.game().movesPlayed();
    player.enter(player.temptation());
    for (int digits = 3 + random.below(6); digits > 0; --digits) {
        const std::optional<Step> step = nextStep(player.game().position(), singlesOnly);
        if (step)
            player.think(3 + random.below(9)).enter(step->placed.front());
    }
    player.think(10 + random.below(40)).undo(player.game().movesPlayed() - before);
}

void getUnstuck(SimulatedPlayer& player, Random& random)
{
    player.think(10 + random.below(20)).play(moves::FillNotes{});
    player.think(15 + random.below(90));
    switch (random.below(4)) {
    case 0:
        goAstray(player, random);
        break;
    case 1:
        goAstray(player.checkpoint(), random);
        break;
    case 2:
        player.takeHint();
        return;
    default:
        break;
    }
    player.advance(1, 4 + random.below(10));
}

} // namespace

SimulatedPlayer::SimulatedPlayer(const Puzzle& puzzle)
    : game_(puzzle), solution_(solutionOf(puzzle)), boards_{game_.board()}
{}

SimulatedPlayer& SimulatedPlayer::think(double seconds)
{
    game_.setElapsed(record().elapsed + Milliseconds(static_cast<int>(seconds * 1000)));
    return *this;
}

SimulatedPlayer& SimulatedPlayer::play(Move move)
{
    const Board before = game_.board();
    const bool hasUndone = game_.canRedo();
    if (game_.play(std::move(move))) {
        if (hasUndone)
            boards_.push_back(before);
        boards_.push_back(game_.board());
    }
    return *this;
}

SimulatedPlayer& SimulatedPlayer::enter(Candidate candidate)
{
    return play(moves::Write{Layer::Value, {candidate.cell}, candidate.digit});
}

SimulatedPlayer& SimulatedPlayer::undo(int count)
{
    while (count-- > 0)
        game_.undo();
    return *this;
}

SimulatedPlayer& SimulatedPlayer::redo()
{
    game_.redo();
    return *this;
}

SimulatedPlayer& SimulatedPlayer::checkpoint()
{
    if (!game_.isAtCheckpoint())
        game_.toggleCheckpoint();
    return *this;
}

SimulatedPlayer& SimulatedPlayer::advance(int digits, double seconds)
{
    for (; digits > 0 && !position().isFull(); --digits) {
        const std::vector<Step> steps = stepsToNextDigit(position(), patternsOnly);
        const Cell cell =
            steps.empty() ? position().emptyCells().first() : steps.back().placed.front().cell;
        think(seconds).enter({cell, solution_[cell]});
    }
    return *this;
}

SimulatedPlayer& SimulatedPlayer::advanceBySingles(double seconds)
{
    while (nextStep(position(), singlesOnly))
        advance(1, seconds);
    return *this;
}

SimulatedPlayer& SimulatedPlayer::takeHint()
{
    game_.countAssist();
    const std::vector<Step> steps = stepsToNextDigit(position(), patternsOnly);
    for (const Step& step : steps)
        think(8).play(moves::Hint{step.placed, step.removed});
    if (steps.empty()) {
        const Cell cell = position().emptyCells().first();
        think(8).play(moves::Hint{.placed = {{cell, solution_[cell]}}});
    }
    return *this;
}

Candidate SimulatedPlayer::temptation() const
{
    const Position now = position();
    for (const Cell cell : now.emptyCells()) {
        if (const Digits others = now.candidates(cell).without(solution_[cell]); !others.empty())
            return {cell, others.first()};
    }
    const Cell cell = now.emptyCells().first();
    return {cell, game_.shape().digits().without(solution_[cell]).first()};
}

std::vector<Board> SimulatedPlayer::boards() const
{
    std::vector<Board> boards = boards_;
    if (game_.canRedo())
        boards.push_back(game_.board());
    return boards;
}

Position SimulatedPlayer::position() const
{
    return correctedPosition(game_, {Solvability::One, solution_});
}

Record humanGame(const Puzzle& puzzle, Random& random)
{
    SimulatedPlayer player(puzzle);
    while (!player.game().isFinished()) {
        if (!nextStep(player.game().position(), singlesOnly)) {
            getUnstuck(player, random);
            continue;
        }
        if (random.below(40) == 0)
            player.think(4).enter(player.temptation()).undo().advance(1, 2);
        else if (random.below(25) == 0)
            player.advance(1, 40 + random.below(60));
        else
            player.advance(1, 1.5 + random.below(40) * random.below(40) / 80.0);
    }
    return player.record();
}

} // namespace nonet::test
