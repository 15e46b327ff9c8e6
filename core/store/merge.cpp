#include "core/store/merge.h"

#include "core/store/game_rows.h"
#include "core/store/kinship.h"
#include "core/store/outcome.h"
#include "core/store/progress_rows.h"

#include <QUuid>

namespace nonet {
namespace {

constexpr auto stateColumns = "puzzle, level, played_at, finished_at, elapsed, filled, move_count, "
                              "undone, detour_count, checkpoints";
constexpr auto outcomeColumns = "outcome, outcome_at, outcome_time";

class Merger {
public:
    Merger(const Sqlite& sqlite, const IsPlayed& isPlayed) : sqlite_(sqlite), isPlayed_(isPlayed) {}

    Restored run()
    {
        // Moves are compared too, since the library's copy may have been damaged since the backup.
        const QStringList differing = sqlite_.texts(QString(R"(
            SELECT id FROM (SELECT id, %1 FROM backup.games
                            EXCEPT SELECT id, %1 FROM main.games WHERE deleted_at IS NULL)
            UNION SELECT game FROM backup.moves AS theirs WHERE move IS NOT
                (SELECT move FROM main.moves WHERE game = theirs.game AND number = theirs.number)
            UNION SELECT game FROM backup.detours AS theirs WHERE detour IS NOT
                (SELECT detour FROM main.detours WHERE game = theirs.game AND number = theirs.number)
            INTERSECT SELECT id FROM backup.games ORDER BY 1)")
                                                        .arg(stateColumns));
        restored_.known = sqlite_.value("SELECT count(*) FROM backup.games").toInt()
            - static_cast<int>(differing.size());
        // All before the first is added, so that the backup's games are not matched to each other.
        std::vector<QStringList> kin;
        for (const QString& id : differing)
            kin.push_back(kinOf(id));
        for (qsizetype index = 0; index < differing.size(); ++index)
            ourIds_[differing[index]] = take(differing[index], kin[index]);
        restored_.progress = mergeProgress(sqlite_, ourIds_);
        return restored_;
    }

private:
    /// The library's copies of a game: its namesake first, then those that earlier restores made.
    QStringList kinOf(const QString& id) const
    {
        return sqlite_.texts(R"(
            SELECT ours.id FROM backup.games AS theirs JOIN main.games AS ours
                ON ours.id = theirs.id
                OR (ours.fingerprint = theirs.fingerprint AND ours.begun_at = theirs.begun_at)
            WHERE theirs.id = ? ORDER BY ours.id != theirs.id)",
                             {id});
    }

    /// Returns the id that the game has in the library.
    QString take(const QString& id, const QStringList& kin)
    {
        if (kin.isEmpty()) {
            add(id, id);
            ++restored_.added;
            return id;
        }
        const std::optional<StoredGame> theirs = readGame(sqlite_, id, "backup.");
        if (!theirs)
            throw StoreError{StoreError::Cause::Other};
        QString behind;
        for (const QString& ourId : kin) {
            const std::optional<StoredGame> ours = readGame(sqlite_, ourId, "main.");
            if (ours && continues(*ours, *theirs)) {
                ++(undelete(ourId) ? restored_.added : restored_.known);
                return ourId;
            }
            if (ours && behind.isEmpty() && continues(*theirs, *ours) && !isPlayed_(ourId))
                behind = ourId;
        }
        if (!behind.isEmpty()) {
            advance(id, behind);
            ++(undelete(behind) ? restored_.added : restored_.advanced);
            return behind;
        }
        QString beside = kin.contains(id) ? QUuid::createUuid().toString(QUuid::WithoutBraces) : id;
        add(id, beside);
        ++restored_.keptBoth;
        return beside;
    }

    /// Without its file: a path from another machine is not for Save to write to.
    void add(const QString& theirId, const QString& ourId) const
    {
        sqlite_.run(QString("INSERT INTO main.games (id, %1, %2, %3) "
                            "SELECT ?, %1, %2, %3 FROM backup.games WHERE id = ?")
                        .arg("fingerprint, rules_key, origin, begun_at, assists", stateColumns,
                             outcomeColumns),
                    {ourId, theirId});
        copyMoves(theirId, ourId);
    }

    void advance(const QString& theirId, const QString& ourId) const
    {
        const QString update = "UPDATE main.games SET (%1) = "
                               "(SELECT %2 FROM backup.games AS theirs WHERE id = ?) WHERE id = ?";
        sqlite_.run(update.arg(stateColumns, stateColumns), {theirId, ourId});
        sqlite_.run(update.arg("assists", "max(theirs.assists, games.assists)"), {theirId, ourId});
        sqlite_.run(update.arg(outcomeColumns, outcomeColumns)
                        + " AND (outcome IS NULL OR outcome = ?)",
                    {theirId, ourId, static_cast<int>(GameOutcome::SolvedForYou)});
        sqlite_.run("DELETE FROM main.moves WHERE game = ?", {ourId});
        sqlite_.run("DELETE FROM main.detours WHERE game = ?", {ourId});
        copyMoves(theirId, ourId);
    }

    void copyMoves(const QString& theirId, const QString& ourId) const
    {
        for (const char* part : {"move", "detour"}) {
            sqlite_.run(QString("INSERT INTO main.%1s "
                                "SELECT ?, row_number() OVER (ORDER BY number) - 1, %1 "
                                "FROM backup.%1s WHERE game = ?")
                            .arg(part),
                        {ourId, theirId});
        }
    }

    bool undelete(const QString& id) const
    {
        const QSqlQuery update = sqlite_.run(
            "UPDATE main.games SET deleted_at = NULL WHERE id = ? AND deleted_at IS NOT NULL",
            {id});
        return update.numRowsAffected() > 0;
    }

    const Sqlite& sqlite_;
    const IsPlayed& isPlayed_;
    Restored restored_;
    QHash<QString, QString> ourIds_;
};

} // namespace

Restored mergeBackup(const Sqlite& library, const QString& backupPath, const IsPlayed& isPlayed)
{
    // After a failure the vault closes the connection, which detaches the backup.
    library.run("ATTACH ? AS backup", {backupPath});
    Restored restored;
    library.inTransaction([&] { restored = Merger(library, isPlayed).run(); });
    library.run("DETACH backup");
    return restored;
}

} // namespace nonet
