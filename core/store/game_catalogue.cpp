#include "core/store/game_catalogue.h"

#include "core/store/game_rows.h"
#include "core/store/progress_rows.h"

#include <algorithm>
#include <span>
#include <tuple>

namespace nonet {
namespace {

/// The moves must be legal.
Grid valuesReached(const Record& record)
{
    Board board = startingBoard(record.puzzle);
    for (const TimedMove& timed :
         std::span(record.moves).first(record.moves.size() - record.undone))
        board = applyMove(record.puzzle, std::move(board), timed.move).value();
    return valuesOf(board);
}

/// `names` are the columns for the rules and the id.
std::vector<Finish> readFinishes(const Sqlite& sqlite, const QString& names)
{
    std::vector<Finish> found;
    QSqlQuery rows = sqlite.run(QString(R"(
        SELECT outcome_at, outcome_time, outcome, level, value, %1
        FROM games LEFT JOIN progress ON kind = 'zone' AND key = '' AND game = id
                                     AND CAST(value AS INTEGER) BETWEEN -86400 AND 86400
        WHERE outcome BETWEEN 0 AND 3 AND deleted_at IS NULL)")
                                    .arg(names));
    while (Sqlite::next(rows)) {
        found.push_back({rows.value(0).toLongLong(), Milliseconds(rows.value(1).toLongLong()),
                         static_cast<GameOutcome>(rows.value(2).toInt()),
                         readLevelColumn(rows.value(3)), rows.value(5).toString(),
                         rows.isNull(4)
                             ? std::nullopt
                             : std::optional(std::chrono::seconds(rows.value(4).toInt())),
                         rows.value(6).toString()});
    }
    return found;
}

} // namespace

QString GameCatalogue::latest() const
{
    return sqlite_
        .value(QString("SELECT id FROM games WHERE deleted_at IS NULL AND %1 "
                       "ORDER BY played_at DESC LIMIT 1")
                   .arg(isRealGame))
        .toString();
}

QString GameCatalogue::latestWith(std::uint64_t fingerprint) const
{
    return sqlite_
        .value(QString("SELECT id FROM games WHERE fingerprint = ? AND deleted_at IS NULL AND %1 "
                       "ORDER BY played_at DESC LIMIT 1")
                   .arg(isRealGame),
               {static_cast<qint64>(fingerprint)})
        .toString();
}

QSet<quint64> GameCatalogue::finishedPuzzles() const
{
    QSet<quint64> fingerprints;
    QSqlQuery rows = sqlite_.run(QString("SELECT fingerprint FROM games WHERE finished_at IS NOT "
                                         "NULL AND deleted_at IS NULL AND %1")
                                     .arg(isRealGame));
    while (Sqlite::next(rows))
        fingerprints.insert(static_cast<quint64>(rows.value(0).toLongLong()));
    return fingerprints;
}

GameListing GameCatalogue::list(const GameFilter& filter) const
{
    QStringList conditions{isListed};
    QVariantList values;
    const auto require = [&](const char* condition, const auto& wanted) {
        if (wanted) {
            conditions.append(condition);
            values.append(static_cast<int>(*wanted));
        }
    };
    require("(finished_at IS NOT NULL) = ?", filter.finished);
    if (filter.finished)
        conditions.append(isRealGame);
    require("origin = ?", filter.onlyDrafts ? std::optional(GameOrigin::Draft) : std::nullopt);
    require("level = ?", filter.level);
    if (filter.rules) {
        conditions.append("rules_key = ?");
        values.append(*filter.rules);
    }
    return {sqlite_.texts(QString("SELECT id FROM games WHERE %1 ORDER BY played_at DESC")
                              .arg(conditions.join(" AND ")),
                          values),
            ruleSets()};
}

std::vector<ListedRules> GameCatalogue::ruleSets() const
{
    std::vector<ListedRules> found;
    for (const QString& key : sqlite_.texts("SELECT DISTINCT rules_key FROM games")) {
        QSqlQuery games = sqlite_.run(
            QString("SELECT puzzle FROM games WHERE rules_key = ? AND %1").arg(isListed), {key});
        while (Sqlite::next(games)) {
            if (const Entry entry = readPuzzleColumn(games.value(0))) {
                found.push_back({key, entry->puzzle.shape});
                break;
            }
        }
    }
    std::ranges::sort(found, {}, [](const ListedRules& rules) {
        return std::tuple(rules.key.count(u'+'), rules.key.section(u'+', 1), rules.example->size());
    });
    return found;
}

GameSummary GameCatalogue::summary(const QString& id) const
{
    const QDateTime playedAt = QDateTime::fromMSecsSinceEpoch(
        sqlite_.value("SELECT played_at FROM games WHERE id = ?", {id}).toLongLong());
    const std::optional<StoredGame> game = readGame(sqlite_, id);
    if (!game)
        return {.id = id, .playedAt = playedAt};
    const Record& record = game->record;
    return {id,
            record.puzzle,
            record.details,
            valuesReached(record),
            record.elapsed,
            record.assists,
            game->finished,
            playedAt,
            game->isDraft()};
}

std::vector<GameSummary> GameCatalogue::summaries(const QStringList& ids) const
{
    std::vector<GameSummary> found;
    for (const QString& id : ids)
        found.push_back(summary(id));
    return found;
}

std::vector<Record> GameCatalogue::records(const QStringList& ids) const
{
    std::vector<Record> found;
    for (const QString& id : ids) {
        if (std::optional<StoredGame> game = readGame(sqlite_, id))
            found.push_back(std::move(game->record));
    }
    return found;
}

std::vector<Finish> GameCatalogue::finishes() const
{
    return readFinishes(sqlite_, "rules_key, id");
}

std::vector<Finish> GameCatalogue::namelessFinishes() const
{
    return readFinishes(sqlite_, "NULL, NULL");
}

std::vector<RecentGame> GameCatalogue::recent(int most) const
{
    std::vector<RecentGame> found;
    QSqlQuery rows =
        sqlite_.run("SELECT id, origin, played_at, move_count, detour_count, assists FROM games "
                    "WHERE deleted_at IS NULL AND move_count > 0 AND level IS NOT NULL "
                    "AND origin <= ? ORDER BY played_at DESC LIMIT ?",
                    {static_cast<int>(GameOrigin::CameBegun), most});
    while (Sqlite::next(rows)) {
        found.push_back({rows.value(0).toString(), static_cast<GameOrigin>(rows.value(1).toInt()),
                         rows.value(2).toLongLong(), rows.value(3).toInt(), rows.value(4).toInt(),
                         rows.value(5).toInt()});
    }
    return found;
}

ProgressEntries GameCatalogue::progress(const QString& kind) const
{
    return readProgress(sqlite_, kind);
}

} // namespace nonet
