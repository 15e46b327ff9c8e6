#include "tests/core/store/shelf.h"

#include "core/formats/read.h"
#include "core/store/sqlite.h"
#include "tests/support/disk.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

#include <QDir>

#include <numeric>

namespace nonet::test {

Shelf::Shelf(const QString& fixture)
{
    if (!fixture.isEmpty())
        writeFile(path(), contentsOf(fixturePath("database/" + fixture)));
    reopen();
}

void Shelf::reopen()
{
    store_.reset();
    store_.emplace(folder());
}

void Shelf::keep(const QString& id, const Game& game, GameOrigin origin)
{
    const int filled = filledCount(game.values()) - filledCount(game.puzzle().givens);
    store_->save({id, game.record(), {}, filled, game.isFinished(), origin});
    store_->caughtUp().result();
}

QStringList Shelf::ids(const GameFilter& filter) { return store_->list(filter).result().ids; }

Record Shelf::recordOf(const QString& id) { return store_->records({id}).result().at(0); }

QStringList Shelf::ask(const QString& statement) const
{
    return Sqlite(path(), Sqlite::Access::ReadWrite).texts(statement);
}

QStringList Shelf::everything() const
{
    QStringList rows;
    for (const QString table : {"games", "moves", "detours", "progress"}) {
        const QStringList columns =
            ask(QString("SELECT 'quote(' || name || ')' FROM pragma_table_info('%1')").arg(table));
        rows += ask(QString("SELECT %1 FROM %2 ORDER BY 1").arg(columns.join("||','||"), table));
    }
    return rows;
}

QList<int> fixtureVersions()
{
    QList<int> versions(QDir(fixturePath("database")).entryList({"version-*.sqlite"}).size());
    std::iota(versions.begin(), versions.end(), 1);
    return versions;
}

Record fixtureRecord(int version)
{
    // Version 4 has the games of version 3, and progress.
    const QString name = QString("nonet/version-%1.nonet").arg(version == 4 ? 3 : version);
    return *readFirst(contentsOf(fixturePath(name)));
}

Game playedOn(Game game, int entries)
{
    const Grid solution = solutionOf(game.puzzle());
    for (const Cell cell : game.shape().cells()) {
        if (game.board()[cell].value != solution[cell] && entries-- > 0) {
            game.setElapsed(game.record().elapsed + std::chrono::seconds(1));
            game.play(moves::Write{Layer::Value, {cell}, solution[cell]});
        }
    }
    return game;
}

} // namespace nonet::test
