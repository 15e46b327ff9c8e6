#include "core/store/schema.h"

#include <array>

namespace nonet {
namespace {

// Entry n takes the schema from version n to n + 1. Released entries never change: add one, and a
// fixture of the new version to tests/fixtures.
constexpr std::array migrations{
    R"(CREATE TABLE games (
           id TEXT PRIMARY KEY,
           puzzle TEXT NOT NULL,          -- a .nonet file without moves
           fingerprint INTEGER NOT NULL,
           file_path TEXT,
           begun_at INTEGER NOT NULL,     -- milliseconds since 1970, in UTC
           played_at INTEGER NOT NULL,
           finished_at INTEGER,
           elapsed INTEGER NOT NULL,      -- milliseconds
           assists INTEGER NOT NULL,
           filled INTEGER NOT NULL,
           move_count INTEGER NOT NULL,
           undone INTEGER NOT NULL);
       CREATE INDEX games_by_time ON games (played_at);
       CREATE INDEX games_by_puzzle ON games (fingerprint);
       CREATE TABLE moves (
           game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
           number INTEGER NOT NULL,       -- from 0
           move TEXT NOT NULL,            -- as a .nonet file spells it
           PRIMARY KEY (game, number)) WITHOUT ROWID)",

    R"(CREATE TABLE detours (
           game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
           number INTEGER NOT NULL,       -- from 0
           detour TEXT NOT NULL,          -- as a .nonet file spells it
           PRIMARY KEY (game, number)) WITHOUT ROWID;
       ALTER TABLE games ADD COLUMN detour_count INTEGER NOT NULL DEFAULT 0;
       ALTER TABLE games ADD COLUMN checkpoints TEXT;
       ALTER TABLE games ADD COLUMN level INTEGER;
       ALTER TABLE games ADD COLUMN rules INTEGER NOT NULL DEFAULT 0;
       ALTER TABLE games ADD COLUMN origin INTEGER NOT NULL DEFAULT 0;
       ALTER TABLE games ADD COLUMN outcome INTEGER;
       ALTER TABLE games ADD COLUMN outcome_at INTEGER;
       ALTER TABLE games ADD COLUMN outcome_time INTEGER;
       ALTER TABLE games ADD COLUMN deleted_at INTEGER;

       UPDATE games SET
           level = CASE json_extract(puzzle, '$.level')
               WHEN 'beginner' THEN 0 WHEN 'easy' THEN 1 WHEN 'medium' THEN 2
               WHEN 'advanced' THEN 3 WHEN 'master' THEN 4 WHEN 'grandmaster' THEN 5 END,
           rules = coalesce(json_extract(puzzle, '$.rules.size'), 0)
               + 100 * (coalesce(json_type(puzzle, '$.rules.falling_diagonal'),
                                 json_type(puzzle, '$.rules.rising_diagonal')) IS NOT NULL)
               + 200 * (json_type(puzzle, '$.rules.extra_houses') IS NOT NULL)
               + 400 * (json_type(puzzle, '$.rules.regions') IS NOT NULL)
               + 800 * (json_type(puzzle, '$.rules.grids') IS NOT NULL)
               + 1600 * (json_type(puzzle, '$.rules.cages') IS NOT NULL),
           origin = CASE
               WHEN finished_at = begun_at THEN 3
               WHEN (SELECT move FROM moves WHERE game = id AND number = 0) LIKE '%"import"%' THEN 2
               ELSE json_type(puzzle, '$.title') IS NOT NULL END
       WHERE json_valid(puzzle);

       UPDATE games SET outcome_at = finished_at, outcome_time = elapsed, outcome = CASE
           WHEN (SELECT move FROM moves WHERE game = id AND number = move_count - undone - 1)
                LIKE '%"solve"%' THEN 3
           WHEN assists > 0 THEN 2
           WHEN origin = 2
             OR 4 * filled < iif(rules / 800 % 2, 369, (rules % 100) * (rules % 100))
             OR EXISTS (SELECT 1 FROM games AS other
                        WHERE other.fingerprint = games.fingerprint AND other.id != games.id
                          AND other.begun_at < games.finished_at
                          AND other.move_count + other.assists > 0) THEN 1
           ELSE 0 END
       WHERE finished_at IS NOT NULL AND origin != 3 AND json_valid(puzzle);

       CREATE INDEX games_by_rules ON games (rules);
       CREATE INDEX deleted_games ON games (deleted_at) WHERE deleted_at IS NOT NULL)",
    // `rules` stays, unused: a salvage tells the versions apart by the width of a row.
    R"(ALTER TABLE games ADD COLUMN rules_key TEXT NOT NULL DEFAULT '';
       DROP INDEX games_by_rules;
       UPDATE games SET rules = 0, rules_key = (rules % 100)
           || iif(rules / 100 % 2, '+diagonal', '') || iif(rules / 200 % 2, '+houses', '')
           || iif(rules / 400 % 2, '+jigsaw', '') || iif(rules / 800 % 2, '+samurai', '')
           || iif(rules / 1600 % 2, '+killer', '')
       WHERE rules != 0;
       CREATE INDEX games_by_rules ON games (rules_key, played_at))",
    // It has no other index, and a salvage knows its rows by their five columns.
    R"(CREATE TABLE progress (
           kind TEXT NOT NULL,
           key TEXT NOT NULL,
           game TEXT NOT NULL,            -- the id of the game that it speaks of, or empty
           value TEXT NOT NULL,
           at INTEGER NOT NULL,           -- milliseconds since 1970, in UTC
           PRIMARY KEY (kind, key, game)) WITHOUT ROWID)",
    // No table changes. But a move may now be one of version 5 of the .nonet file, and an older
    // Nonet, which cannot read it, must not take its game for damaged.
    "SELECT 1",
};
constexpr int presentVersion = migrations.size();

int versionOf(const Sqlite& database, const QString& schema = "main")
{
    const int version = database.value(QString("PRAGMA %1.user_version").arg(schema)).toInt();
    if (version > presentVersion)
        throw StoreError{StoreError::Cause::NewerVersion};
    if (version < 0)
        throw StoreError{StoreError::Cause::Damaged};
    return version;
}

void runMigrations(const Sqlite& database, int from, int to)
{
    for (int version = from; version < to; ++version) {
        for (const QString& statement : QString(migrations[version]).split(';'))
            database.run(statement);
    }
}

} // namespace

void migrate(const Sqlite& database)
{
    const int found = versionOf(database);
    database.run("PRAGMA foreign_keys = ON");
    if (found == presentVersion)
        return;
    database.inTransaction([&] {
        // Asked again, since another copy may have been quicker.
        runMigrations(database, versionOf(database), presentVersion);
        database.run(QString("PRAGMA user_version = %1").arg(presentVersion));
    });
}

void migrateInMemory(const Sqlite& database)
{
    const int found = versionOf(database, "disk");
    if (found == presentVersion)
        return;
    if (found == 0)
        throw StoreError{StoreError::Cause::Unwritable};
    // Only `games` is copied. Without a table of its name here, any other is read from the disk.
    runMigrations(database, 0, found);
    for (const QString& table : database.texts(
             "SELECT name FROM main.sqlite_master WHERE type = 'table' AND name != 'games'"))
        database.run("DROP TABLE main." + table);
    database.run("INSERT INTO main.games SELECT * FROM disk.games");
    runMigrations(database, found, presentVersion);
}

void requireKnownSchema(const Sqlite& database) { versionOf(database); }

void migrateOnce(const Sqlite& database)
{
    const int found = versionOf(database);
    runMigrations(database, found, found + 1);
    database.run(QString("PRAGMA user_version = %1").arg(found + 1));
}

bool isOfPresentVersion(const Sqlite& database) { return versionOf(database) == presentVersion; }

bool hasGarbledSchema(const QString& path)
{
    try {
        // As it was last checkpointed, which is one version with its own tables.
        const Sqlite both(path, Sqlite::Access::ReadOnly);
        runMigrations(both, 0, versionOf(both, "disk"));
        const auto columnsIn = [&](const QString& schema) {
            return both.texts(QString("SELECT t.name || '.' || c.name "
                                      "FROM %1.sqlite_master t, pragma_table_info(t.name, '%1') c "
                                      "WHERE t.type = 'table' AND t.name IN ('games', 'moves', "
                                      "'detours', 'progress') ORDER BY t.name, c.cid")
                                  .arg(schema));
        };
        return columnsIn("main") != columnsIn("disk");
    } catch (const StoreError&) {
        return false;
    }
}

} // namespace nonet
