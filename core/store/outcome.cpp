#include "core/store/outcome.h"

#include "core/play/game.h"

#include <algorithm>

namespace nonet {
namespace {

/// As when a game in progress is pasted as one line, in which entries look like givens.
bool isMostlyGiven(const Puzzle& puzzle)
{
    const auto open = std::ranges::count_if(puzzle.shape->cells(), [&](Cell cell) {
        return puzzle.givens[cell] == noDigit && puzzle.allowedIn(cell).count() > 1;
    });
    return 4 * open < puzzle.shape->cellCount();
}

} // namespace

GameOrigin originOf(const StoredGame& game)
{
    if (!game.id.isEmpty() || game.origin == GameOrigin::TestPlay)
        return game.origin;
    if (const auto played = Game::replay(game.record); played && played->isFinished())
        return GameOrigin::CameFinished;
    return game.record.moves.empty() ? game.origin : GameOrigin::CameBegun;
}

std::optional<GameOutcome> outcomeOf(const StoredGame& game, bool isRepeat)
{
    const Record& record = game.record;
    const auto played = std::ssize(record.moves) - record.undone;
    const bool isUnconfirmed = !record.puzzle.shape->canConfirmAnswer();
    if (game.origin == GameOrigin::CameFinished || played == 0 || isUnconfirmed)
        return std::nullopt;
    if (std::holds_alternative<moves::Solve>(record.moves[played - 1].move))
        return GameOutcome::SolvedForYou;
    if (record.assists > 0)
        return GameOutcome::Hinted;
    if (isRepeat || game.origin == GameOrigin::CameBegun || isMostlyGiven(record.puzzle))
        return GameOutcome::HeadStart;
    return GameOutcome::Unaided;
}

} // namespace nonet
