#include "core/store/vetting.h"

#include "core/model/fingerprint.h"
#include "core/store/game_rows.h"
#include "core/store/progress_rows.h"

namespace nonet {

int dropDamaged(const Sqlite& copy, const std::stop_token& stop)
{
    int damaged = 0;
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    for (const QString& id : copy.texts("SELECT id FROM games ORDER BY id")) {
        if (stop.stop_requested())
            break;
        const std::optional<StoredGame> game = id.isEmpty() ? std::nullopt : readGame(copy, id);
        if (!game) {
            copy.run("DELETE FROM games WHERE id = ? OR ifnull(id, '') = ''", {id});
            ++damaged;
            continue;
        }
        const Record& record = game->record;
        copy.run("UPDATE games SET fingerprint = ?, level = ?, rules_key = ?, "
                 "played_at = min(played_at, ?), "
                 "outcome = iif(outcome_time BETWEEN 0 AND elapsed, outcome, NULL) WHERE id = ?",
                 {static_cast<qint64>(fingerprintOf(record.puzzle)), levelColumnOf(record.details),
                  rulesKeyOf(*record.puzzle.shape), now, id});
    }
    dropOrphanedProgress(copy);
    // One dated in the future would win every restore.
    copy.run("UPDATE progress SET at = ? WHERE at > ?", {now, now});
    return damaged;
}

} // namespace nonet
