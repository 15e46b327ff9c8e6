#include "core/today/dailies.h"

#include "core/generate/daily.h"
#include "core/generate/series.h"
#include "core/model/fingerprint.h"

#include <algorithm>

namespace nonet {
namespace {

/// A rule set that is added later must not join these, or every day's puzzle would change.
constexpr std::array modernRules{
    &Variant::thermo,         &Variant::kropki,    &Variant::arrow,         &Variant::sandwich,
    &Variant::whispers,       &Variant::xv,        &Variant::anti_knight,   &Variant::renban,
    &Variant::region_sum,     &Variant::quadruple, &Variant::little_killer, &Variant::palindrome,
    &Variant::anti_king,      &Variant::zipper,    &Variant::odd_even,      &Variant::x_sum,
    &Variant::between,        &Variant::disjoint,  &Variant::skyscraper,    &Variant::entropic,
    &Variant::non_consecutive};

/// From Monday.
constexpr std::array killerLevels{Level::Easy,   Level::Easy,     Level::Medium,  Level::Medium,
                                  Level::Medium, Level::Advanced, Level::Advanced};

QString wordFor(DailyKind kind)
{
    if (kind == DailyKind::Killer)
        return QStringLiteral("killer");
    if (kind == DailyKind::Modern)
        return QStringLiteral("modern");
    return QString::fromUtf8(idOf(static_cast<Level>(kind)));
}

/// As the database spells it: "2027-01-01/killer".
QString keyOf(Daily daily) { return daily.day.toString(Qt::ISODate) + u'/' + wordFor(daily.kind); }

} // namespace

QDate firstDailyDay() { return {2000, 1, 1}; }

Request requestOf(Daily daily)
{
    const auto date = std::chrono::year(daily.day.year()) / daily.day.month() / daily.day.day();
    if (daily.kind < DailyKind::Killer)
        return dailyRequest(date, static_cast<Level>(daily.kind));

    // The seeds' last figures go on from those of the levels.
    Request request = dailyRequest(date, Level::Beginner);
    request.seed += static_cast<unsigned>(daily.kind);
    if (daily.kind == DailyKind::Killer) {
        request.variant.killer = true;
        request.level = killerLevels[daily.day.dayOfWeek() - 1];
    } else {
        request.variant.*modernRules[daily.day.toJulianDay() % modernRules.size()] = true;
        request.level = Level::Medium;
    }
    return request;
}

Result<Generated, Refusal> generate(Daily daily, const std::stop_token& stop)
{
    constexpr std::uint64_t tries = 4;
    Request request = requestOf(daily);
    const std::uint64_t seed = request.seed;
    Result<Generated, Refusal> made = generate(request, stop);
    for (std::uint64_t tried = 1; !made && tried < tries && !stop.stop_requested(); ++tried) {
        request.seed = seedInSeries(seed, tried);
        made = generate(request, stop);
    }
    return made;
}

ProgressEntry filingOf(Daily daily, const Puzzle& puzzle)
{
    return dailyEntry(keyOf(daily), fingerprintOf(puzzle));
}

ProgressEntries recogniseDailies(std::span<const UnfiledGame> games, const std::stop_token& stop)
{
    ProgressEntries found;
    for (const UnfiledGame& game : games) {
        // The player may have been in another time zone then.
        for (const int shift : {0, -1, 1}) {
            const Daily daily{game.begunOn.addDays(shift), static_cast<DailyKind>(game.level)};
            if (daily.day < firstDailyDay())
                continue;
            const Result<Generated, Refusal> made = generate(daily, stop);
            if (made && fingerprintOf(made->puzzle) == game.fingerprint) {
                found.push_back(filingOf(daily, made->puzzle));
                break;
            }
        }
        if (stop.stop_requested())
            break;
    }
    return found;
}

std::optional<DailyProgress> progressOf(const Daybook& book, Daily daily)
{
    const auto found = book.dailies.find(keyOf(daily));
    return found == book.dailies.end() ? std::nullopt : std::optional(*found);
}

int doneOn(const Daybook& book, QDate day)
{
    return static_cast<int>(std::ranges::count_if(allDailyKinds, [&](DailyKind kind) {
        return progressOf(book, {day, kind}).value_or(DailyProgress()).isDone();
    }));
}

} // namespace nonet
