#include "tests/bench/library/history.h"

#include "core/generate/generate.h"
#include "core/model/random.h"
#include "core/play/game.h"
#include "core/store/game_database.h"
#include "tests/support/disk.h"
#include "tests/support/test.h"

#include <QDir>
#include <QUuid>

namespace nonet::bench {
namespace {

Request requestFor(int number, Random& random)
{
    Request request{.level = allLevels[random.below(4)],
                    .seed = static_cast<std::uint64_t>(number)};
    switch (random.below(100)) {
    case 0:
        request.shape = Shape::classic(16);
        request.level = Level::Easy;
        break;
    case 1:
    case 2:
        request.variant.killer = true;
        request.level = Level::Medium;
        break;
    case 3:
    case 4:
        request.variant.jigsaw = true;
        break;
    case 5:
    case 6:
        request.variant.diagonal = true;
        break;
    default:
        break;
    }
    return request;
}

/// With notes, and slips that are undone. One game in seven is left unfinished.
StoredGame playThrough(const Generated& dealt, Level level, Random& random)
{
    Game game(dealt.puzzle, {.level = level});
    const auto play = [&](Layer layer, Cell cell, Digit digit) {
        const int longestThought = 2500 * (1 + static_cast<int>(level));
        game.setElapsed(game.record().elapsed + Milliseconds(300 + random.below(longestThought)));
        game.play(moves::Write{layer, {cell}, digit});
    };
    const auto anyDigit = [&] { return static_cast<Digit>(1 + random.below(game.shape().size())); };

    std::vector<Cell> cells = game.position().emptyCells().toVector();
    random.shuffle(cells);
    if (random.below(7) == 0)
        cells.resize(1 + random.below(static_cast<int>(cells.size())));
    if (random.below(5) == 0)
        game.countAssist();
    for (const Cell cell : cells) {
        for (int notes = random.below(3); notes > 0; --notes)
            play(Layer::Centre, cell, anyDigit());
        if (random.below(20) == 0) {
            play(Layer::Value, cell, anyDigit());
            game.undo();
        }
        play(Layer::Value, cell, dealt.solution[cell]);
    }
    return {.record = game.record(),
            .filled = static_cast<int>(cells.size()),
            .finished = game.isFinished()};
}

} // namespace

void makeHistory(const QString& folder, int games)
{
    QDir(folder).mkpath(".");
    const QString path = folder + "/games.sqlite";
    GameDatabase database(path, Sqlite::Access::ReadWrite);
    Random random(1);
    for (int number = 0; number < games; ++number) {
        const Request request = requestFor(number, random);
        StoredGame game = playThrough(*generate(request), *request.level, random);
        game.id = QUuid::createUuidV5({}, QString::number(number)).toString(QUuid::WithoutBraces);
        database.save(game);
    }
    // One every four hours, up to now.
    Sqlite(path, Sqlite::Access::ReadWrite)
        .run(R"(
        UPDATE games SET begun_at = at - elapsed, played_at = at,
                         finished_at = finished_at * 0 + at, outcome_at = outcome_at * 0 + at
        FROM (SELECT rowid AS number, ? - (? - rowid) * 14400000 AS at FROM games)
        WHERE games.rowid = number)",
             {QDateTime::currentMSecsSinceEpoch(), games});
}

void copyAsVersion1(const QString& fromFolder, const QString& toFolder)
{
    const QString path = toFolder + "/games.sqlite";
    test::writeFile(path, test::contentsOf(test::fixturePath("database/version-1.sqlite")));
    const Sqlite old(path, Sqlite::Access::ReadWrite);
    old.run("ATTACH ? AS present", {fromFolder + "/games.sqlite"});
    const QString columns =
        old.texts("SELECT name FROM pragma_table_info('games', 'main')").join(", ");
    old.run(QString("INSERT INTO main.games SELECT %1 FROM present.games").arg(columns));
    old.run("INSERT INTO main.moves SELECT * FROM present.moves");
}

} // namespace nonet::bench
