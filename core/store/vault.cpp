#include "core/store/vault.h"

#include "core/formats/atomic_write.h"
#include "core/store/kinship.h"
#include "core/store/progress_rows.h"
#include "core/store/schema.h"

#include <QScopeGuard>
#include <QUuid>

#include <utility>

namespace nonet {
namespace {

constexpr std::chrono::seconds pauseBetweenRepairs(30);

} // namespace

Vault::Vault(const QString& folder, Backlog& backlog, Listener listener)
    : folder_(folder), backlog_(backlog), listener_(std::move(listener)), lock_(folder_),
      draftLock_(folder_)
{}

void Vault::save(const QString& id, Place place)
{
    lockOf(place).aimAt(id);
    renewLocks();
    // An earlier call may have tried this very move, and a locked database is slow to refuse.
    if (backlog_.hasNews())
        tend();
}

Result<std::optional<StoredGame>, StoreError> Vault::take(const QString& id, Place place)
{
    std::optional<StoredGame> game;
    if (id.isEmpty())
        return game;
    if (!isPlayedHere(id) && isPlayedElsewhere(id))
        return StoreError{StoreError::Cause::InUse};
    for (const auto& unwritten : backlog_.games()) {
        if (unwritten->id == id)
            game = *unwritten;
    }
    const bool isWaiting = game.has_value();
    if (!isWaiting) {
        if (const auto error = attempt([&](GameDatabase& database) { game = database.load(id); }))
            return *error;
    }
    if (!game || game->isDiscarded || game->isDraft() != (place == Place::Editor))
        return std::optional<StoredGame>();
    if (!isWaiting && place == Place::Table) {
        stored_ = std::make_shared<const StoredGame>(*game);
        backlog_.markSafe(id, game->record);
    }
    // The game on the table keeps its lock until another is there to replace it.
    lockOf(place).aimAt(id);
    return game;
}

void Vault::note(const ProgressEntries& entries)
{
    for (const ProgressEntry& entry : entries)
        overlayProgress(unwrittenProgress_, entry);
    // A locked database is slow to refuse, and is tried every second anyway.
    if (!reported_)
        tend();
}

ProgressEntries Vault::progress(const QString& kind)
{
    ProgressEntries entries =
        query([&](GameDatabase& database) { return database.catalogue().progress(kind); });
    for (const ProgressEntry& entry : unwrittenProgress_) {
        if (entry.kind == kind)
            overlayProgress(entries, entry);
    }
    return entries;
}

void Vault::renewLocks()
{
    lock_.renew();
    draftLock_.renew();
}

void Vault::tend()
{
    renewLocks();
    closeIfDisturbed();
    if (!backlog_.games().empty() || !unwrittenProgress_.empty() || (stored_ && !database_))
        report(change([](GameDatabase&) {}));
}

std::optional<StoreError> Vault::change(const std::function<void(GameDatabase&)>& work)
{
    // From here on, whatever is waiting counts as tried.
    backlog_.hand();
    if (readOnlyCause_) {
        // Opening again may mean migrating in memory again, so not while it is sure to fail.
        if (database_ && !QFileInfo(folder_.path()).isWritable())
            return readOnlyCause_;
        database_.reset();
    }
    const auto error = attempt([&](GameDatabase& database) {
        if (readOnlyCause_)
            return;
        writeBacklog(database);
        work(database);
        database.emptyLog();
        if (const FileStamp now = FileStamp::of(databasePath()); now.isSameFileAs(stamp_))
            stamp_ = now;
    });
    return error ? error : readOnlyCause_;
}

std::optional<StoreError> Vault::remove(const QStringList& ids)
{
    return change([&](GameDatabase& database) {
        database.remove(ids);
        if (stored_ && ids.contains(stored_->id))
            stored_.reset();
    });
}

void Vault::writeBacklog(GameDatabase& database)
{
    for (const auto& game : backlog_.hand()) {
        if (rival_ && rival_->id == game->id) {
            database.saveBeside(*rival_);
            rival_.reset();
        }
        if (game->isDiscarded)
            database.remove({game->id});
        else
            database.save(*game);
        backlog_.remove(game);
        if (!game->isDraft())
            stored_ = game;
    }
    database.note(unwrittenProgress_);
    unwrittenProgress_.clear();
}

Result<Holdings, StoreError> Vault::holdings()
{
    tend();
    if (const auto error = attempt([](GameDatabase&) {}))
        return *error;
    Holdings holdings{databasePath(),
                      readOnlyCause_ ? Sqlite::Access::ReadOnly : Sqlite::Access::ReadWrite};
    for (const auto& game : backlog_.games()) {
        if (!game->isDiscarded)
            holdings.unwritten.push_back(*game);
    }
    holdings.unwrittenProgress = unwrittenProgress_;
    return holdings;
}

std::optional<StoreError> Vault::attempt(const std::function<void(GameDatabase&)>& work)
{
    for (bool isFirstTry = true;; isFirstTry = false) {
        try {
            closeIfDisturbed();
            if (!database_) {
                open();
                compareStoredGame();
            }
            work(*database_);
            return std::nullopt;
        } catch (StoreError& error) {
            if (error.cause == StoreError::Cause::BadGame)
                return error;
            // The next try starts afresh, in case the cause has gone by then.
            database_.reset();
            if (error.cause == StoreError::Cause::Other && hasGarbledSchema(databasePath()))
                error.cause = StoreError::Cause::Damaged;
            if (error.cause != StoreError::Cause::Damaged)
                return error;
            if (!isFirstTry)
                nextRepair_.setRemainingTime(pauseBetweenRepairs);
            if (!repair())
                return error;
        }
    }
}

void Vault::open()
{
    readOnlyCause_.reset();
    folder_.mkpath(".");
    try {
        database_.emplace(databasePath(), Sqlite::Access::ReadWrite);
    } catch (StoreError& error) {
        if (error.cause == StoreError::Cause::Damaged
            || error.cause == StoreError::Cause::NewerVersion)
            throw;
        // Qt does not pass on why a file would not open.
        if (!QFileInfo(folder_.path()).isDir() || !QFileInfo(folder_.path()).isWritable())
            error.cause = StoreError::Cause::Unwritable;
        // An immutable database ignores its log and its journal, and so would show another state.
        const auto sizeOf = [this](const char* suffix) {
            return QFileInfo(databasePath() + suffix).size();
        };
        if (sizeOf("") == 0 || sizeOf("-wal") > 0 || sizeOf("-journal") > 0
            || (error.cause == StoreError::Cause::Other && hasGarbledSchema(databasePath())))
            throw;
        readOnlyCause_ = error;
        database_.emplace(databasePath(), Sqlite::Access::ReadOnly);
    }
    stamp_ = FileStamp::of(databasePath());
}

/// SQLite goes on writing to a file that has been deleted, and trusts its cache of one that has
/// been written over.
void Vault::closeIfDisturbed()
{
    const FileStamp now = FileStamp::of(databasePath());
    if (now != stamp_)
        database_.reset();
    // Here already, since no new database may be possible.
    if (stored_ && now == FileStamp()) {
        listener_.onVanished();
        backlog_.addAgain(std::exchange(stored_, nullptr));
    }
}

/// A database that has just been opened need not be the one that took the last move.
void Vault::compareStoredGame()
{
    const bool isExplained = std::exchange(isJustRepaired_, false);
    if (!stored_)
        return;
    rival_.reset();
    std::optional<StoredGame> found = database_->peek(stored_->id);
    if (found && !continues(stored_->record, found->record))
        rival_ = found;
    if (found && continues(found->record, stored_->record))
        return;
    if (!isExplained && !database_->has(stored_->id))
        listener_.onVanished();
    backlog_.addAgain(std::exchange(stored_, nullptr));
}

bool Vault::repair()
{
    if (readOnlyCause_ || !nextRepair_.hasExpired())
        return false;
    database_.reset();
    nextRepair_.setRemainingTime(pauseBetweenRepairs);
    const FileStamp damaged = FileStamp::of(databasePath());
    QFile fresh(folder_.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".salvage"));
    const QScopeGuard tidy([&] { fresh.remove(); });
    try {
        const Salvage result = salvage(databasePath(), fresh.fileName());
        // Another running copy may have been quicker.
        if (FileStamp::of(databasePath()).isSameFileAs(damaged)) {
            const bool isSynced = fresh.open(QIODevice::Append) && syncFile(fresh);
            fresh.close();
            const std::optional<QString> aside = isSynced ? swapIn(fresh.fileName()) : std::nullopt;
            if (!aside)
                return false;
            listener_.onSalvaged(*aside, result);
        }
    } catch (const StoreError&) {
        return false;
    }
    nextRepair_.setRemainingTime(0);
    isJustRepaired_ = true;
    return true;
}

/// Returns where the old database went.
std::optional<QString> Vault::swapIn(const QString& path) const
{
    const QString stamp = QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss-zzz");
    const QString aside = folder_.filePath(QString("games-damaged-%1.sqlite").arg(stamp));
    if (!QFile::rename(databasePath(), aside))
        return std::nullopt;
    for (const char* suffix : {"-wal", "-shm", "-journal"})
        QFile::rename(databasePath() + suffix, aside + suffix);
    if (!QFile::rename(path, databasePath())) {
        QFile::rename(aside, databasePath());
        return std::nullopt;
    }
    syncFolderOf(databasePath());
    return aside;
}

void Vault::report(const std::optional<StoreError>& error)
{
    const auto cause = error ? std::optional(error->cause) : std::nullopt;
    if (std::exchange(reported_, cause) != cause)
        listener_.onStoring(error);
}

} // namespace nonet
