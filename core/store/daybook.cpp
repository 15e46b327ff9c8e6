#include "core/store/daybook.h"

#include "core/store/game_catalogue.h"
#include "core/store/game_rows.h"

namespace nonet {
namespace {

void readDailies(const Sqlite& sqlite, Daybook& book)
{
    // Of several games of a puzzle the best comes last, and one begun is better than one by Solve.
    QSqlQuery rows = sqlite.run(QString(R"(
        SELECT key, iif(outcome BETWEEN 0 AND 3, outcome, NULL) AS result,
               iif(outcome IS NULL, elapsed, outcome_time)
        FROM progress CROSS JOIN games ON fingerprint = CAST(value AS INTEGER)
        WHERE kind = 'daily' AND deleted_at IS NULL AND move_count > 0 AND %1
        ORDER BY coalesce(result, 2.5) DESC, played_at)")
                                    .arg(isRealGame));
    while (Sqlite::next(rows)) {
        DailyProgress progress{.time = Milliseconds(rows.value(2).toLongLong())};
        if (!rows.isNull(1))
            progress.outcome = static_cast<GameOutcome>(rows.value(1).toInt());
        book.dailies.insert(rows.value(0).toString(), progress);
    }
}

void readUnfiled(const Sqlite& sqlite, Daybook& book)
{
    QSqlQuery rows = sqlite.run(R"(
        SELECT fingerprint, level, begun_at FROM games
        WHERE origin = ? AND +rules_key = '9' AND deleted_at IS NULL
          AND CASE WHEN json_valid(puzzle) THEN json_extract(puzzle, '$.title') END
              GLOB '*2[0-9][0-9][0-9]*'
          AND fingerprint NOT IN (SELECT CAST(value AS INTEGER) FROM progress WHERE kind = 'daily'))",
                                {static_cast<int>(GameOrigin::Chosen)});
    while (Sqlite::next(rows)) {
        if (const std::optional<Level> level = readLevelColumn(rows.value(1))) {
            book.unfiled.push_back(
                {static_cast<quint64>(rows.value(0).toLongLong()), *level,
                 QDateTime::fromMSecsSinceEpoch(rows.value(2).toLongLong()).date()});
        }
    }
}

} // namespace

ProgressEntry dailyEntry(const QString& key, quint64 fingerprint)
{
    return {
        .kind = "daily", .key = key, .value = QString::number(static_cast<qint64>(fingerprint))};
}

ProgressEntry zoneEntry(const QString& game, const QDateTime& finishedAt)
{
    return {.kind = "zone", .value = QString::number(finishedAt.offsetFromUtc()), .game = game};
}

Daybook readDaybook(const Sqlite& sqlite, const QDateTime& now)
{
    const GameCatalogue games(sqlite);
    Daybook book{.streak = streakOf(games.namelessFinishes(), now)};
    readDailies(sqlite, book);
    readUnfiled(sqlite, book);
    const QStringList last =
        sqlite.texts("SELECT id FROM games WHERE finished_at IS NULL AND deleted_at IS NULL "
                     "AND move_count > 0 AND origin <= ? ORDER BY played_at DESC LIMIT 1",
                     {static_cast<int>(GameOrigin::CameFinished)});
    for (GameSummary& game : games.summaries(last)) {
        if (!game.isDamaged())
            book.unfinished = std::move(game);
    }
    return book;
}

} // namespace nonet
