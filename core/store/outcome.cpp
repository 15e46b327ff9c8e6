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

Origin originOf(const StoredGame& game)
{
    if (!game.id.isEmpty())
        return game.origin;
    if (const auto played = Game::replay(game.record); played && played->isFinished())
        return Origin::CameFinished;
    return game.record.moves.empty() ? game.origin : Origin::CameBegun;
}

std::optional<Outcome> outcomeOf(const StoredGame& game, bool isRepeat)
{
    const Record& record = game.record;
    const auto played = std::ssize(record.moves) - record.undone;
    if (game.origin == Origin::CameFinished || played == 0)
        return std::nullopt;
    if (std::holds_alternative<moves::Solve>(record.moves[played - 1].move))
        return Outcome::SolvedForYou;
    if (record.assists > 0)
        return Outcome::Hinted;
    if (isRepeat || game.origin == Origin::CameBegun || isMostlyGiven(record.puzzle))
        return Outcome::HeadStart;
    return Outcome::Unaided;
}

} // namespace nonet
