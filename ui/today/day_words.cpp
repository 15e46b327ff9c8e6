#include "ui/today/day_words.h"

#include "core/explain/board_words.h"
#include "core/explain/names.h"
#include "core/explain/rule_set_words.h"

#include <QLocale>

namespace nonet {

QString DayWords::name(DailyKind kind)
{
    if (kind == DailyKind::Killer)
        return nameOf(Variant{.killer = true});
    return kind == DailyKind::Modern ? tr("Modern Rules") : nameOf(static_cast<Level>(kind));
}

QString DayWords::day(QDate day)
{
    //: The format of a date with its weekday, in the letters of QDate::toString.
    return QLocale().toString(day, tr("dddd, d MMMM yyyy"));
}

QString DayWords::progress(const std::optional<DailyProgress>& progress)
{
    if (!progress)
        return tr("Not begun");
    if (!progress->outcome)
        return tr("Begun");
    if (!progress->isDone())
        return tr("Solved for you");
    //: %1 is a playing time. There is room for about 18 letters.
    return (progress->outcome == GameOutcome::Hinted ? tr("%1, with help") : tr("Done in %1"))
        .arg(BoardWords::duration(progress->time));
}

QString DayWords::streak(const Streak& streak)
{
    return streak.current == 0 ? tr("No streak at present")
                               : tr("A streak of %Ln day(s)", nullptr, streak.current);
}

QString DayWords::outlook(const Streak& streak)
{
    if (streak.current == 0)
        return tr("Finish any game to begin one.");
    if (!streak.includesToday)
        return tr("Finish any game today to add to it.");
    return streak.longestBefore > streak.current
        ? tr("Today counts. Your longest is %Ln day(s).", nullptr, streak.longestBefore)
        : tr("Today counts.");
}

} // namespace nonet
