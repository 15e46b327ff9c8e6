#include "core/today/notable.h"

#include <algorithm>

namespace nonet {
namespace {

std::optional<Milliseconds> bestOfItsKind(const Finish& finish, std::span<const Finish> others)
{
    std::optional<Milliseconds> best;
    for (const Finish& other : others) {
        if (other.outcome == GameOutcome::Unaided && other.level == finish.level
            && other.rules == finish.rules)
            best = std::min(best.value_or(other.time), other.time);
    }
    return best;
}

} // namespace

Notable notableOf(const QString& game, std::vector<Finish> finishes, const QDateTime& now)
{
    const auto found = std::ranges::find(finishes, game, &Finish::game);
    if (found == finishes.end())
        return {};
    const Finish finish = *found;
    const Streak with = streakOf(finishes, now);
    finishes.erase(found);
    const Streak without = streakOf(finishes, now);

    Notable notable;
    if (finish.outcome == GameOutcome::Unaided && finish.level) {
        using std::chrono::floor;
        using std::chrono::seconds;
        const std::optional<Milliseconds> best = bestOfItsKind(finish, finishes);
        notable.isFirstUnaided = !best;
        if (best && floor<seconds>(finish.time) < floor<seconds>(*best))
            notable.formerBest = best;
    }
    if (with.includesToday && !without.includesToday && with.current > 1) {
        notable.streak = with.current;
        // Said on the day that the old one is passed, and not on every day after it.
        notable.isLongestStreak = with.longestBefore > 1 && with.current == with.longestBefore + 1;
    }
    return notable;
}

} // namespace nonet
