#pragma once

#include "core/play/game.h"
#include "core/store/game_store.h"

#include <QTemporaryDir>

namespace nonet::test {

/// A store in a folder of its own.
class Shelf {
public:
    /// It begins as a copy of this file in tests/fixtures/database, if one is named.
    explicit Shelf(const QString& fixture = {});

    GameStore* operator->() { return &*store_; }
    QString folder() const { return folder_.path(); }
    QString path(const QString& name = "games.sqlite") const { return folder_.filePath(name); }
    /// As when the program is started again: no game is being played.
    void reopen();

    void keep(const QString& id, const Game& game, GameOrigin origin = GameOrigin::Dealt);
    QStringList ids(const GameFilter& filter = {});
    Record recordOf(const QString& id);
    /// The first column of what the statement gives, on a connection of its own.
    QStringList ask(const QString& statement) const;
    /// Every row of every table.
    QStringList everything() const;

private:
    QTemporaryDir folder_;
    std::optional<GameStore> store_;
};

/// Those of the database fixtures, from 1 up.
QList<int> fixtureVersions();
/// The last game in the database fixture of this version.
Record fixtureRecord(int version);

/// The game after so many more right entries, a second apart, or after all that remain.
Game playedOn(Game game, int entries = maxCells);

} // namespace nonet::test
