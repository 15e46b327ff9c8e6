#include "ui/desk/game_session.h"

#include "core/generate/generate.h"
#include "core/store/kinship.h"
#include "core/store/outcome.h"
#include "ui/desk/card_host.h"
#include "ui/desk/document.h"
#include "ui/jobs/when_ready.h"

#include <QRandomGenerator>

namespace nonet {
namespace {

/// The most of the clock that a crash can lose.
constexpr std::chrono::seconds clockSaveInterval(3);
constexpr std::chrono::milliseconds patienceAtQuit(600);

Record gameAt(Level level)
{
    const Request request{.level = level,
                          .symmetry = Symmetry::Rotate,
                          .seed = QRandomGenerator::global()->generate64()};
    return {generate(request)->puzzle, {.level = request.level}};
}

} // namespace

GameSession::GameSession(Document& document, GameStore& store, CardHost& cards)
    : document_(document), store_(store), cards_(cards)
{
    connect(&store, &GameStore::troubleChanged, this, [this](const QString& message) {
        trouble_ = message;
        emit troubleChanged();
    });
    connect(&store, &GameStore::startedAfresh, this, [this](const QString& message) {
        Card card = Card::saying(Card::Kind::Warning, tr("Stored games"), message.split(u'\n'));
        card.outlivesMoves = true;
        cards_.show(std::move(card));
    });
}

GameSession::~GameSession()
{
    if (!document_.id().isEmpty())
        save();
}

void GameSession::start(GameStore::Loaded last)
{
    if (last.game) {
        savedAt_ = last.game->record.elapsed;
        origin_ = last.game->origin;
    }
    isFirstEver_ = !last.game && last.message.isEmpty();
    const Level level = isFirstEver_ ? Level::Beginner : Level::Easy;
    // A game dealt here is stored once it is played: a file named at launch may yet replace it.
    document_.replace(last.game ? std::move(*last.game) : StoredGame{.record = gameAt(level)});
    if (!last.message.isEmpty())
        cards_.warn(tr("Your last game"), last.message);

    connect(&document_, &Document::boardChanged, this, &GameSession::save);
    connect(&document_, &Document::detailsChanged, this, &GameSession::save);
    connect(&document_, &Document::clockChanged, this, &GameSession::followClock);
    connect(&document_, &Document::aboutToBeReplaced, this, [this] {
        storeClock();
        origin_ = std::exchange(nextOrigin_, GameOrigin::Dealt);
    });
}

template <class Use>
void GameSession::whenLoaded(const QFuture<GameStore::Loaded>& future, Use use)
{
    supersede();
    whenReady(future, *this, [=, this, request = lastRequest_](GameStore::Loaded loaded) {
        if (request == lastRequest_)
            use(std::move(loaded));
    });
}

void GameSession::open(Record record, const QString& filePath)
{
    const auto future = store_.loadLastWith(record.puzzle);
    whenLoaded(future, [=, this, record = std::move(record)](const GameStore::Loaded& loaded) {
        StoredGame game{.record = record, .filePath = filePath, .origin = GameOrigin::Chosen};
        if (const std::optional<StoredGame>& stored = loaded.game) {
            // The game on the table may have moved on since it was loaded.
            const bool isOnTable = stored->id == document_.id();
            if (auto both = reunite(isOnTable ? document_.record() : stored->record, record)) {
                game.id = stored->id;
                game.record = std::move(*both);
                game.origin = std::max(game.origin, stored->origin);
            }
        }
        put(std::move(game));
        if (!filePath.isEmpty())
            store_.markSaved(document_.id(), record);
    });
}

void GameSession::openOrResume(Record record)
{
    const auto future = store_.loadLastWith(record.puzzle);
    whenLoaded(future, [this, record = std::move(record)](GameStore::Loaded loaded) {
        if (!loaded.game || loaded.game->record.puzzle != record.puzzle)
            put({.record = record, .origin = GameOrigin::Chosen});
        else if (loaded.game->id != document_.id())
            put(std::move(*loaded.game));
    });
}

void GameSession::resume(const QString& id)
{
    if (id == document_.id()) {
        supersede();
        // A load that is under way takes the lock off this game, and a save brings it back.
        storeClock();
        return;
    }
    whenLoaded(store_.load(id), [this](GameStore::Loaded loaded) {
        if (loaded.game)
            put(std::move(*loaded.game));
        else if (!loaded.message.isEmpty())
            cards_.warn(tr("That game stays where it is"), loaded.message);
    });
}

void GameSession::replay(const Record& record)
{
    put({.record = {record.puzzle, record.details}, .origin = GameOrigin::Chosen});
}

void GameSession::clearTable() { put({.record = gameAt(Level::Easy)}); }

void GameSession::storeClock()
{
    if (savedAt_)
        save();
}

void GameSession::supersede()
{
    ++lastRequest_;
    emit superseded();
}

std::vector<StoredGame> GameSession::unstored()
{
    storeClock();
    return store_.unstored(patienceAtQuit);
}

void GameSession::put(StoredGame game)
{
    supersede();
    nextOrigin_ = originOf(game);
    cards_.close();
    document_.replace(std::move(game));
}

void GameSession::save()
{
    savedAt_ = document_.elapsed();
    StoredGame game = document_.stored();
    game.origin = origin_;
    store_.save(std::move(game));
}

void GameSession::followClock()
{
    const Milliseconds unsaved = document_.elapsed() - savedAt_.value_or(Milliseconds());
    if (unsaved >= clockSaveInterval
        || (savedAt_ && unsaved.count() > 0 && !document_.isClockRunning()))
        save();
}

} // namespace nonet
