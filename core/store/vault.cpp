#include "core/store/vault.h"

#include <QUuid>

namespace nonet {

Vault::Vault(const QString& folder, Listener listener)
    : folder_(folder), listener_(std::move(listener))
{}

void Vault::save(StoredGame game)
{
    folder_.mkpath(".");
    if (!isPlayedHere(game.id))
        claim(game.id, lock(game.id));
    std::erase_if(waiting_, [&](const StoredGame& other) { return other.id == game.id; });
    waiting_.push_back(std::move(game));
    flush();
}

Result<std::optional<StoredGame>, StoreError> Vault::take(const QString& id)
{
    std::optional<StoredGame> game;
    if (id.isEmpty())
        return game;
    // The game on the table keeps its lock until another is there to replace it.
    std::unique_ptr<QLockFile> taken = isPlayedHere(id) ? nullptr : lock(id);
    if (!taken && !isPlayedHere(id))
        return StoreError{StoreError::Cause::InUse};
    const auto unwritten = std::ranges::find(waiting_, id, &StoredGame::id);
    if (unwritten != waiting_.end())
        game = *unwritten;
    else if (const auto error = attempt([&](GameDatabase& database) { game = database.load(id); }))
        return *error;
    if (game)
        claim(id, std::move(taken));
    return game;
}

void Vault::flush()
{
    if (!waiting_.empty())
        report(change([](GameDatabase&) {}));
}

std::optional<StoreError> Vault::change(const std::function<void(GameDatabase&)>& work)
{
    if (readOnlyCause_) {
        // Opening again may mean migrating in memory again, so not while it is sure to fail.
        if (database_ && !QFileInfo(folder_.path()).isWritable())
            return readOnlyCause_;
        database_.reset();
    }
    const auto error = attempt([&](GameDatabase& database) {
        if (readOnlyCause_)
            return;
        for (const StoredGame& game : waiting_)
            database.save(game);
        waiting_.clear();
        work(database);
    });
    return error ? error : readOnlyCause_;
}

Result<Holdings, StoreError> Vault::holdings()
{
    flush();
    if (const auto error = attempt([](GameDatabase&) {}))
        return *error;
    return Holdings{databasePath(),
                    readOnlyCause_ ? Sqlite::Access::ReadOnly : Sqlite::Access::ReadWrite,
                    waiting_};
}

bool Vault::isPlayedElsewhere(const QString& id) const
{
    return !isPlayedHere(id) && QFile::exists(lockPath(id)) && !lock(id);
}

std::optional<StoreError> Vault::attempt(const std::function<void(GameDatabase&)>& work)
{
    for (bool isFirstTry = true;; isFirstTry = false) {
        try {
            if (!database_)
                open();
            work(*database_);
            return std::nullopt;
        } catch (const StoreError& error) {
            if (error.cause == StoreError::Cause::BadGame)
                return error;
            // The next try starts afresh, in case the cause has gone by then.
            database_.reset();
            if (error.cause != StoreError::Cause::Damaged || !isFirstTry || !setAside())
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
        // An immutable database ignores its log, and so would show an older state of the game.
        if (QFileInfo(databasePath()).size() == 0 || QFileInfo(databasePath() + "-wal").size() > 0)
            throw;
        database_.emplace(databasePath(), Sqlite::Access::ReadOnly);
        readOnlyCause_ = error;
    }
}

bool Vault::setAside()
{
    const QString stamp = QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss-zzz");
    const QString aside = folder_.filePath(QString("games-damaged-%1.sqlite").arg(stamp));
    if (!QFile::rename(databasePath(), aside))
        return false;
    for (const char* suffix : {"-wal", "-shm"})
        QFile::rename(databasePath() + suffix, aside + suffix);
    listener_.onSetAside(aside);
    return true;
}

void Vault::claim(const QString& id, std::unique_ptr<QLockFile> taken)
{
    if (!taken)
        return;
    claim_ = std::move(taken);
    claimedId_ = id;
}

std::unique_ptr<QLockFile> Vault::lock(const QString& id) const
{
    auto file = std::make_unique<QLockFile>(lockPath(id));
    // A lock is stale when its process has gone, however long it has been held.
    file->setStaleLockTime(0);
    if (!file->tryLock() && file->error() == QLockFile::LockFailedError)
        return nullptr;
    return file;
}

QString Vault::lockPath(const QString& id) const
{
    // Through QUuid, so that no id from a database can name a path of its own.
    return folder_.filePath(QUuid::createUuidV5({}, id).toString(QUuid::Id128) + ".lock");
}

void Vault::report(const std::optional<StoreError>& error)
{
    const auto cause = error ? std::optional(error->cause) : std::nullopt;
    if (std::exchange(reported_, cause) != cause)
        listener_.onStoring(error);
}

} // namespace nonet
