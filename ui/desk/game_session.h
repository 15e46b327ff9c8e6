#pragma once

#include "core/store/game_store.h"

#include <QObject>

namespace nonet {

class Document;
class CardHost;

/// Stores the document's game as it changes, and is the way to put another game on the table.
class GameSession : public QObject {
    Q_OBJECT

public:
    GameSession(Document& document, GameStore& store, CardHost& cards);
    ~GameSession() override;

    /// Resumes the game that the store's loadLast() gave, or deals a gentle one.
    void start(GameStore::Loaded last);
    /// Whether start() found no stored game at all.
    bool isFirstEver() const { return isFirstEver_; }

    /// Puts a game on the table at once.
    void put(StoredGame game);
    /// Begins the record as a game of its own, unless the store has this very game already.
    void open(Record record, const QString& filePath = {});
    /// Goes on with the player's last game of this puzzle if there is one.
    void openOrResume(Record record);
    void resume(const QString& id);
    /// Begins the record's puzzle afresh, as a game of its own.
    void replay(const Record& record);
    /// Deals an easy puzzle in place of the game on the table.
    void clearTable();
    /// Brings the store up to the second, for those about to read from it.
    void storeClock();

    /// Only the game that the player asked for last may come to the table. Call this before slow
    /// work towards one, and drop that work on superseded(). Every call above does so itself.
    void supersede();

    /// The games whose moves quitting would lose. It waits a moment for one more try to store them.
    std::vector<StoredGame> unstored();
    /// Of the game on the table.
    GameOrigin origin() const { return origin_; }
    /// Why moves are not being stored, if they are not.
    const QString& trouble() const { return trouble_; }

signals:
    void troubleChanged();
    void superseded();

private:
    void save();
    void followClock();
    template <class Use>
    void whenLoaded(const QFuture<GameStore::Loaded>& future, Use use);

    Document& document_;
    GameStore& store_;
    CardHost& cards_;
    QString trouble_;
    /// What the clock showed at the last save; empty for a game that has not been stored.
    std::optional<Milliseconds> savedAt_;
    /// Of the game on the table, and of the one that put() is about to bring.
    GameOrigin origin_ = GameOrigin::Dealt;
    GameOrigin nextOrigin_ = GameOrigin::Dealt;
    int lastRequest_ = 0;
    bool isFirstEver_ = false;
};

} // namespace nonet
