#pragma once

#include "core/today/dailies.h"

#include <QCoreApplication>

namespace nonet {

/// What the page, the calendar and the menu say of days and their puzzles.
class DayWords {
    Q_DECLARE_TR_FUNCTIONS(DayWords)

public:
    /// "Medium", "Killer"
    static QString name(DailyKind kind);
    /// "Friday, 1 January 2027"
    static QString day(QDate day);
    static QString progress(const std::optional<DailyProgress>& progress);
    /// "3 days in a row"
    static QString streak(const Streak& streak);
    /// What it takes to go on with it.
    static QString outlook(const Streak& streak);
};

} // namespace nonet
