#include "core/store/progress_rows.h"

#include <algorithm>

namespace nonet {
namespace {

// Qt binds a text that was never set as NULL.
constexpr auto intoProgress =
    "INTO main.progress VALUES (ifnull(?, ''), ifnull(?, ''), ifnull(?, ''), ifnull(?, ''), ?)";

QVariantList columnsOf(const ProgressEntry& entry)
{
    return {entry.kind, entry.key, entry.game, entry.value, entry.at};
}

/// Of a row that begins with the table's own columns.
ProgressEntry entryIn(const QSqlQuery& row)
{
    return {.kind = row.value(0).toString(),
            .key = row.value(1).toString(),
            .value = row.value(3).toString(),
            .game = row.value(2).toString(),
            .at = row.value(4).toLongLong()};
}

} // namespace

ProgressEntries readProgress(const Sqlite& sqlite, const QString& kind)
{
    QSqlQuery rows = sqlite.run(R"(
        SELECT progress.*, fingerprint, begun_at, played_at, elapsed, filled,
               iif(outcome BETWEEN 0 AND 3, outcome, NULL), outcome_at, outcome_time
        FROM progress LEFT JOIN games ON id = game
        WHERE kind = ? AND (game = '' OR (id IS NOT NULL AND deleted_at IS NULL))
        ORDER BY at, key)",
                                {kind});
    ProgressEntries entries;
    while (Sqlite::next(rows)) {
        ProgressEntry& entry = entries.emplace_back(entryIn(rows));
        if (entry.game.isEmpty())
            continue;
        const auto number = [&](int column) { return rows.value(column).toLongLong(); };
        entry.linked = LinkedGame{
            .fingerprint = static_cast<quint64>(number(5)),
            .begunAt = number(6),
            .playedAt = number(7),
            .elapsed = Milliseconds(number(8)),
            .filled = static_cast<int>(number(9)),
            .outcome = rows.isNull(10) ? std::nullopt : std::optional(GameOutcome(number(10))),
            .outcomeAt = number(11),
            .outcomeTime = Milliseconds(number(12))};
    }
    return entries;
}

void writeProgress(const Sqlite& sqlite, const ProgressEntries& entries)
{
    QSqlQuery replace = sqlite.prepare(QString("REPLACE %1").arg(intoProgress));
    for (const ProgressEntry& entry : entries)
        Sqlite::execute(replace, columnsOf(entry));
}

void overlayProgress(ProgressEntries& entries, ProgressEntry entry)
{
    std::erase_if(entries, [&](const ProgressEntry& other) { return other.isNamesakeOf(entry); });
    const auto place = std::ranges::upper_bound(entries, entry.at, {}, &ProgressEntry::at);
    entries.insert(place, std::move(entry));
}

void dropOrphanedProgress(const Sqlite& sqlite)
{
    sqlite.run("DELETE FROM progress "
               "WHERE game != '' AND NOT EXISTS (SELECT 1 FROM games WHERE id = game)");
}

int mergeProgress(const Sqlite& library, const QHash<QString, QString>& ourIds)
{
    QSqlQuery insert = library.prepare(
        QString("INSERT %1 ON CONFLICT (kind, key, game) DO UPDATE "
                "SET value = excluded.value, at = excluded.at WHERE excluded.at > at")
            .arg(intoProgress));
    int taken = 0;
    for (QSqlQuery rows = library.run("SELECT * FROM backup.progress"); Sqlite::next(rows);) {
        ProgressEntry entry = entryIn(rows);
        entry.game = ourIds.value(entry.game, entry.game);
        Sqlite::execute(insert, columnsOf(entry));
        taken += entry.game.isEmpty() ? insert.numRowsAffected() : 0;
    }
    return taken;
}

} // namespace nonet
