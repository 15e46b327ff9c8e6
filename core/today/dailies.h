#pragma once

#include "core/generate/generate.h"
#include "core/store/daybook.h"

#include <QDate>

#include <array>

namespace nonet {

/// The puzzles of one day: a classic of each level, in their order, and two more.
enum class DailyKind : std::uint8_t {
    Beginner,
    Easy,
    Medium,
    Advanced,
    Master,
    Grandmaster,
    Killer,
    Modern
};

inline constexpr std::array allDailyKinds{
    DailyKind::Beginner, DailyKind::Easy,        DailyKind::Medium, DailyKind::Advanced,
    DailyKind::Master,   DailyKind::Grandmaster, DailyKind::Killer, DailyKind::Modern};

/// The same puzzle for everyone, in every release, without a network.
struct Daily {
    QDate day;
    DailyKind kind{};
    bool operator==(const Daily&) const = default;
};

/// Where the calendar begins.
QDate firstDailyDay();

/// A killer grows harder through the week. The modern puzzle takes each rule of clues in turn.
Request requestOf(Daily daily);
/// Should its seed ever be refused, the day has the puzzle of the next in that seed's series.
Result<Generated, Refusal> generate(Daily daily, const std::stop_token& stop = {});

/// What the database must be told, to know the games of this puzzle for that day's.
ProgressEntry filingOf(Daily daily, const Puzzle& puzzle);
/// Finds the daily puzzles among games that nothing has filed, by dealing those of the day on which
/// each was begun.
ProgressEntries recogniseDailies(std::span<const UnfiledGame> games,
                                 const std::stop_token& stop = {});

/// Empty until the player has made a move in it.
std::optional<DailyProgress> progressOf(const Daybook& book, Daily daily);
/// How many of the day's puzzles are done, whenever they were played.
int doneOn(const Daybook& book, QDate day);

} // namespace nonet
