#include "core/store/game_store.h"

#include "core/model/fingerprint.h"
#include "core/store/vault.h"
#include "core/store/worker.h"

#include <QCoreApplication>
#include <QEvent>
#include <QPromise>

#include <future>
#include <utility>

namespace nonet {
namespace {

constexpr std::chrono::seconds tendingInterval(1);

template <class Work>
auto runOn(Worker& thread, Work work)
{
    auto promise = std::make_shared<QPromise<std::invoke_result_t<Work>>>();
    promise->start();
    thread.add([promise, work = std::move(work)] {
        promise->addResult(work());
        promise->finish();
    });
    return promise->future();
}

GameStore::Loaded locked(Vault& vault, GameStore::Loaded loaded)
{
    vault.renewLocks();
    return loaded;
}

} // namespace

template <class Work>
auto GameStore::enqueue(Work work)
{
    return runOn(*thread_, std::move(work));
}

template <class Work>
auto GameStore::query(Work work)
{
    return enqueue([this, work = std::move(work)] {
        return vault_->query([&](GameDatabase& games) { return work(games.catalogue()); });
    });
}

GameStore::GameStore(const QString& folder, QObject* parent)
    : QObject(parent), folder_(QDir::toNativeSeparators(folder)),
      backlog_(std::make_unique<Backlog>()), errands_(std::make_unique<Worker>())
{
    const auto onStoring = [this](const std::optional<StoreError>& error) {
        say(&GameStore::troubleChanged, error ? describe(*error) : QString());
    };
    const auto onSalvaged = [this](const QString& aside, const Salvage& salvage) {
        say(&GameStore::startedAfresh, describe(aside, salvage));
    };
    const auto onVanished = [this] {
        say(&GameStore::startedAfresh,
            tr("The file of your games in %1 was deleted or replaced while Nonet was running. The "
               "game on the table goes into the new one.")
                .arg(folder_));
    };
    vault_ = std::make_unique<Vault>(folder, *backlog_,
                                     Vault::Listener{onStoring, onSalvaged, onVanished});
    connect(this, &GameStore::startedAfresh, this, [this] { emit progressChanged({}); });
    const auto tend = [this] {
        if (vault_)
            vault_->tend();
    };
    thread_ = std::make_unique<Worker>(tend, tendingInterval);
}

GameStore::~GameStore()
{
    errands_.reset();
    // A connection belongs to its thread to the last.
    thread_->add([this] {
        vault_->tend();
        vault_.reset();
    });
    thread_.reset();
}

/// Through this object's thread, so that nothing is said before anyone could be listening.
void GameStore::say(void (GameStore::*signal)(const QString&), const QString& message)
{
    const std::scoped_lock lock(mutex_);
    unsaid_.emplace_back([this, signal, message] { emit(this->*signal)(message); });
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void GameStore::customEvent(QEvent*)
{
    std::unique_lock lock(mutex_);
    const auto unsaid = std::exchange(unsaid_, {});
    lock.unlock();
    for (const auto& emitSignal : unsaid)
        emitSignal();
}

void GameStore::save(StoredGame game)
{
    if (game.origin == GameOrigin::TestPlay)
        return;
    const QString id = game.id;
    const Vault::Place place = game.isDraft() ? Vault::Place::Editor : Vault::Place::Table;
    backlog_->add(std::move(game));
    thread_->add([this, id, place] { vault_->save(id, place); });
}

std::vector<StoredGame> GameStore::unstored(std::chrono::milliseconds patience)
{
    if (patience.count() > 0) {
        const auto tried = std::make_shared<std::promise<void>>();
        const std::future<void> future = tried->get_future();
        thread_->add([this, tried] {
            vault_->tend();
            tried->set_value();
        });
        future.wait_for(patience);
    }
    return backlog_->atRisk();
}

void GameStore::markSaved(const QString& id, const Record& record)
{
    backlog_->markSafe(id, record);
}

QFuture<std::monostate> GameStore::caughtUp()
{
    return enqueue([] { return std::monostate(); });
}

QFuture<GameStore::Loaded> GameStore::load(const QString& id)
{
    return enqueue([this, id] { return locked(*vault_, take(id)); });
}

QFuture<GameStore::Loaded> GameStore::loadLast()
{
    QFuture<Loaded> loaded = enqueue([this] {
        return take(vault_->query([](GameDatabase& games) { return games.catalogue().latest(); }));
    });
    // Straight after the answer, so that a launch does not wait for the disk.
    thread_->add([this] { vault_->renewLocks(); });
    return loaded;
}

QFuture<GameStore::Loaded> GameStore::loadLastWith(const Puzzle& puzzle)
{
    return enqueue([this, fingerprint = fingerprintOf(puzzle)] {
        const QString id = vault_->query(
            [&](GameDatabase& games) { return games.catalogue().latestWith(fingerprint); });
        return locked(*vault_, take(id));
    });
}

QFuture<GameStore::Loaded> GameStore::loadDraft(const QString& id)
{
    return enqueue([this, id] {
        auto taken = vault_->take(id, Vault::Place::Editor);
        if (taken)
            return locked(*vault_, {std::move(*taken)});
        return Loaded{.message = taken.error().cause == StoreError::Cause::InUse
                          ? tr("That draft is open in another Nonet window.")
                          : describe(taken.error())};
    });
}

QFuture<QSet<quint64>> GameStore::finishedPuzzles()
{
    return query(std::mem_fn(&GameCatalogue::finishedPuzzles));
}

QFuture<GameListing> GameStore::list(const GameFilter& filter)
{
    return query([filter](const GameCatalogue& games) { return games.list(filter); });
}

QFuture<std::vector<GameSummary>> GameStore::summaries(const QStringList& ids)
{
    return query([ids](const GameCatalogue& games) { return games.summaries(ids); });
}

QFuture<std::vector<Record>> GameStore::records(const QStringList& ids)
{
    return query([ids](const GameCatalogue& games) { return games.records(ids); });
}

QFuture<Statistics> GameStore::statistics()
{
    return query([](const GameCatalogue& games) {
        return statisticsOf(games.finishes(), games.ruleSets(), QDateTime::currentDateTime());
    });
}

QFuture<std::vector<Finish>> GameStore::finishes()
{
    return query(std::mem_fn(&GameCatalogue::finishes));
}

QFuture<Daybook> GameStore::daybook()
{
    return enqueue([this] {
        return vault_->query(
            [](GameDatabase& games) { return games.daybook(QDateTime::currentDateTime()); });
    });
}

QFuture<std::vector<RecentGame>> GameStore::recent(int most)
{
    return query([most](const GameCatalogue& games) { return games.recent(most); });
}

void GameStore::note(ProgressEntry entry) { noteAll({std::move(entry)}); }

void GameStore::noteAll(ProgressEntries entries)
{
    QSet<QString> kinds;
    for (ProgressEntry& entry : entries) {
        kinds.insert(entry.kind);
        if (entry.at == 0)
            entry.at = QDateTime::currentMSecsSinceEpoch();
    }
    thread_->add([this, entries = std::move(entries)] { vault_->note(entries); });
    for (const QString& kind : kinds)
        say(&GameStore::progressChanged, kind);
}

QFuture<ProgressEntries> GameStore::progress(const QString& kind)
{
    return enqueue([this, kind] { return vault_->progress(kind); });
}

QFuture<Changed> GameStore::remove(const QStringList& ids)
{
    return enqueue([this, ids] {
        QStringList free = ids;
        free.removeIf([&](const QString& id) { return vault_->isPlayedElsewhere(id); });
        if (const auto error = vault_->remove(free))
            return Changed{.problem = describeChange(*error)};
        say(&GameStore::progressChanged, {});
        const auto kept = static_cast<int>(ids.size() - free.size());
        return Changed{
            free,
            kept == 0 ? QString()
                      : tr("%Ln game(s) could not be deleted while open in another Nonet window.",
                           nullptr, kept)};
    });
}

QFuture<Changed> GameStore::reinstate(const QStringList& ids)
{
    return enqueue([this, ids] {
        Changed changed;
        const auto error =
            vault_->change([&](GameDatabase& games) { changed.ids = games.reinstate(ids); });
        say(&GameStore::progressChanged, {});
        return error ? Changed{.problem = describeChange(*error)} : changed;
    });
}

QFuture<BackedUp> GameStore::backUp(const QString& path)
{
    return runOn(*errands_, [this, path] {
        const BackedUp first = writeBackupTo(path);
        // A backup reads every page, and so is often the first to meet damage.
        return first.metDamage && enqueue([this] { return vault_->repair(); }).result()
            ? writeBackupTo(path)
            : first;
    });
}

BackedUp GameStore::writeBackupTo(const QString& path)
{
    const auto holdings = enqueue([this] { return vault_->holdings(); }).result();
    return holdings ? writeBackup(*holdings, path)
                    : BackedUp{.problem = describeChange(holdings.error())};
}

QFuture<Restored> GameStore::restore(const QString& path, const std::stop_token& stop)
{
    return runOn(*errands_, [this, path, stop, database = vault_->databasePath()] {
        const Result<CheckedBackup, QString> backup = checkBackup(path, database, stop);
        if (stop.stop_requested())
            return Restored{.wasStopped = true};
        if (!backup)
            return Restored{.problem = backup.error()};
        const auto isPlayed = [this](const QString& id) {
            return vault_->isPlayedHere(id) || vault_->isPlayedElsewhere(id);
        };
        return enqueue([&] {
                   Restored restored;
                   const auto error = vault_->change([&](GameDatabase& games) {
                       restored = games.merge(backup->path, isPlayed);
                   });
                   restored.damaged = backup->damaged;
                   restored.mayLackMore = backup->mayLackMore;
                   say(&GameStore::progressChanged, {});
                   return error ? Restored{.problem = describeChange(*error)} : restored;
               })
            .result();
    });
}

GameStore::Loaded GameStore::take(const QString& id)
{
    auto taken = vault_->take(id, Vault::Place::Table);
    return taken ? Loaded{std::move(*taken)} : Loaded{.message = describe(taken.error())};
}

QString GameStore::describe(const QString& aside, const Salvage& salvage)
{
    QStringList texts{
        tr("The file of your games was damaged, so Nonet has begun a new one. The old "
           "one is kept as %1.")
            .arg(QDir::toNativeSeparators(aside))};
    texts << (salvage.rescued == 0 ? tr("No game could be rescued.")
                                   : tr("%Ln game(s) were rescued.", nullptr, salvage.rescued));
    if (salvage.lost > 0)
        texts << tr("%Ln game(s) were lost.", nullptr, salvage.lost);
    else if (salvage.isCountExact)
        texts << tr("No game was lost.");
    if (!salvage.isCountExact && salvage.rescued + salvage.lost > 0)
        texts << tr("The damage is so wide that more games may be missing.");
    return texts.join(u'\n');
}

QString GameStore::describe(const StoreError& error) const
{
    switch (error.cause) {
        using enum StoreError::Cause;
    case Full:
        return tr("The disk is full, so your moves are not being stored. Play on: they will be "
                  "once there is room.");
    case Unwritable:
        return tr("Nonet may not write to %1, so your moves are not being stored. Use Save to keep "
                  "this game.")
            .arg(folder_);
    case Busy:
        return tr("Another program has locked the file of your games. Play on: your moves will be "
                  "stored once it lets go.");
    case Damaged:
        return tr("The file of your games in %1 is damaged, so your moves are not being stored. "
                  "Use Save to keep this game.")
            .arg(folder_);
    case NewerVersion:
        return tr("Your games were stored by a newer version of Nonet, and this one leaves them "
                  "alone. Use Save to keep this game.");
    case BadGame:
        return tr("The stored game is damaged and cannot be resumed. It has been left as it is.");
    case InUse:
        return tr(
            "That game is open in another Nonet window, so this window plays a different one.");
    case Foreign:
    case Other:
        break;
    }
    return tr("Your moves could not be stored in %1 (%2). The disk may be full. Nonet will keep "
              "trying.")
        .arg(folder_, error.detail);
}

QString GameStore::describeChange(const StoreError& error) const
{
    switch (error.cause) {
        using enum StoreError::Cause;
    case Full:
        return tr("The disk that holds %1 is full.").arg(folder_);
    case Unwritable:
        return tr("Nonet may not write to %1.").arg(folder_);
    case Busy:
        return tr("Another program has locked the file of your games. Try again in a moment.");
    case NewerVersion:
        return tr("Your games were stored by a newer version of Nonet, and this one leaves them "
                  "alone.");
    default:
        return tr("The file of your games in %1 could not be used (%2). The disk may be full.")
            .arg(folder_, error.detail);
    }
}

} // namespace nonet
