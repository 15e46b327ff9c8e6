#include "core/store/streak.h"

#include "core/store/statistics.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

namespace nonet {
namespace {

/// A moment, and how far the player's clock then was ahead of UTC.
struct LocalMoment {
    Milliseconds utc;
    std::chrono::seconds offset;

    QDate dayBy(std::chrono::seconds ahead) const
    {
        return QDate(1970, 1, 1)
            .addDays(std::chrono::floor<std::chrono::days>(utc + ahead).count());
    }
    QDate day() const { return dayBy(offset); }
};

LocalMoment localMomentOf(const QDateTime& time)
{
    return {Milliseconds(time.toMSecsSinceEpoch()), std::chrono::seconds(time.offsetFromUtc())};
}

LocalMoment localMomentAt(qint64 milliseconds, QDateTime inZone)
{
    inZone.setMSecsSinceEpoch(milliseconds);
    return localMomentOf(inZone);
}

LocalMoment localMomentOf(const Finish& finish, const QDateTime& inZone)
{
    return finish.offset ? LocalMoment{Milliseconds(finish.at), *finish.offset}
                         : localMomentAt(finish.at, inZone);
}

/// Each question to the system's time zone reads the disk, so this asks only at the ends of a
/// week, unless the clocks change in it. No zone changes them and back within one.
class ZoneMemo {
public:
    explicit ZoneMemo(QDateTime inZone) : inZone_(std::move(inZone)) {}

    LocalMoment momentOf(const Finish& finish)
    {
        constexpr std::chrono::years horizon(1000);
        const Milliseconds at(finish.at);
        if (finish.offset || at < Milliseconds::zero() || at > horizon)
            return localMomentOf(finish, inZone_);
        const auto week = std::chrono::floor<std::chrono::weeks>(at);
        const std::chrono::seconds offset = offsetAt(week);
        return offset == offsetAt(week + std::chrono::weeks(1)) ? LocalMoment{at, offset}
                                                                : localMomentOf(finish, inZone_);
    }

private:
    std::chrono::seconds offsetAt(Milliseconds utc)
    {
        const auto [known, isNew] = offsets_.try_emplace(utc);
        if (isNew)
            known->second = localMomentAt(utc.count(), inZone_).offset;
        return known->second;
    }

    QDateTime inZone_;
    std::map<Milliseconds, std::chrono::seconds> offsets_;
};

/// Whether the player has travelled, and by the clock at one end or the other has missed no day.
bool lostTheDayToTravel(const LocalMoment& from, const LocalMoment& to)
{
    constexpr std::chrono::hours daylightSaving(1);
    const auto missesNoDay = [&](std::chrono::seconds ahead) {
        return from.dayBy(ahead).daysTo(to.dayBy(ahead)) <= 1;
    };
    return std::chrono::abs(to.offset - from.offset) > daylightSaving
        && (missesNoDay(from.offset) || missesNoDay(to.offset));
}

} // namespace

QDate dayOf(const Finish& finish, const QDateTime& now) { return localMomentOf(finish, now).day(); }

Streak streakOf(std::span<const Finish> finishes, const QDateTime& now)
{
    const LocalMoment present = localMomentOf(now);
    std::vector<LocalMoment> moments;
    for (ZoneMemo zone(now); const Finish& finish : finishes) {
        const LocalMoment moment = zone.momentOf(finish);
        // A day yet to come is the work of a clock that was wrong.
        if (finish.outcome != GameOutcome::SolvedForYou && finish.at >= 0
            && moment.dayBy(present.offset) <= present.day())
            moments.push_back(moment);
    }
    if (moments.empty())
        return {};
    std::ranges::sort(moments, {}, &LocalMoment::utc);

    Streak streak{.current = 1};
    LocalMoment last = moments.front();
    // Not always the day of `last`: one who flies west may have a day over again.
    QDate reached = last.day();
    const auto endIfBrokenBy = [&](const LocalMoment& next) {
        if (reached.daysTo(next.day()) > 1 && !lostTheDayToTravel(last, next))
            streak.longestBefore = std::max(streak.longestBefore, std::exchange(streak.current, 0));
    };
    for (const LocalMoment& moment : moments) {
        endIfBrokenBy(moment);
        if (moment.day() > reached) {
            reached = moment.day();
            ++streak.current;
        }
        last = moment;
    }
    endIfBrokenBy(present);
    streak.includesToday = reached >= present.day();
    return streak;
}

} // namespace nonet
