#include "core/generate/generate.h"
#include "core/rules/rule.h"
#include "core/store/sqlite.h"
#include "tests/core/store/shelf.h"
#include "tests/support/disk.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

using namespace nonet;
using namespace std::chrono_literals;
using test::playedOn;
using test::Shelf;

class TestCatalogue : public QObject {
    Q_OBJECT

    const Game easy_{test::puzzleOf(test::easyLine), {.level = Level::Easy}};
    const Game medium_{test::puzzleOf(test::mediumLine), {.level = Level::Medium}};

    static Game dealt(std::uint64_t seed, int size = 4, Variant variant = {})
    {
        return Game(
            generate({.shape = Shape::classic(size), .seed = seed, .variant = variant})->puzzle);
    }
    static Game solved(Game game)
    {
        game.countAssist();
        game.play(moves::Solve{test::solutionOf(game.puzzle())});
        return game;
    }
    static Game hinted(Game game)
    {
        game.countAssist();
        return game;
    }
    static Game mostlyGiven(const Game& game)
    {
        return Game({game.puzzle().shape, playedOn(game, 40).values()});
    }
    static LevelTally onlyTally(Shelf& shelf)
    {
        return shelf->statistics().result().sheets.at(0).tallies.at(0);
    }

    void keepEveryKind(Shelf& shelf) const
    {
        shelf.keep("begun", playedOn(easy_, 3));
        shelf.keep("repeat", playedOn(easy_));
        shelf.keep("unaided", playedOn(medium_));
        shelf.keep("hinted", playedOn(hinted(dealt(1))));
        shelf.keep("solved", solved(dealt(2)));
        shelf.keep("mostly given", playedOn(mostlyGiven(easy_)));
        shelf.keep("untouched", dealt(3));
        shelf.keep("killer", playedOn(dealt(4, 6, {.diagonal = true, .killer = true}), 2));
        shelf.keep("jigsaw", playedOn(dealt(5, 6, {.jigsaw = true}), 2));
        shelf.keep("windoku", playedOn(dealt(6, 9, {.windoku = true}), 2));
        shelf.keep("samurai",
                   Game(emptyPuzzle(frameOf(Shape::classic(9), {.samurai = true})), {"A title"}),
                   GameOrigin::Chosen);
    }

private slots:
    void opensTheFixtures_data()
    {
        QTest::addColumn<int>("version");
        QTest::addColumn<bool>("isReadOnly");
        for (const int version : test::fixtureVersions()) {
            QTest::addRow("version %d", version) << version << false;
            QTest::addRow("version %d, read-only", version) << version << true;
        }
    }

    void opensTheFixtures()
    {
        QFETCH(int, version);
        QFETCH(bool, isReadOnly);
        const QString name = QString("version-%1").arg(version);
        const Record expected = test::fixtureRecord(version);
        Shelf shelf(name + ".sqlite");
        const QByteArray before = test::contentsOf(shelf.path());
        std::optional<test::ReadOnlyFolder> readOnly;
        if (isReadOnly)
            readOnly.emplace(shelf.folder());

        const StoredGame game = shelf->loadLast().result().game.value();
        QCOMPARE(game.record, expected);
        QCOMPARE(shelf.ids({.finished = false, .level = expected.details.level}).value(0), game.id);
        QCOMPARE(shelf->statistics().result().finished, version == 1 ? 0 : 1);
        shelf->save(game);
        shelf.reopen();
        QCOMPARE(test::contentsOf(shelf.path()) == before, isReadOnly);
    }

    void theMigrationFillsInWhatSavingWould()
    {
        Shelf present;
        keepEveryKind(present);
        present.ask("UPDATE games SET begun_at = begun_at - 5000");
        Shelf old("version-1.sqlite");
        {
            const Sqlite file(old.path(), Sqlite::Access::ReadWrite);
            const QString columns =
                old.ask("SELECT name FROM pragma_table_info('games')").join(u',');
            file.run("DELETE FROM games");
            file.run("ATTACH ? AS present", {present.path()});
            file.run("INSERT INTO games SELECT " + columns + " FROM present.games");
            file.run("INSERT INTO moves SELECT * FROM present.moves");
        }
        QCOMPARE(old.ids(), present.ids());
        const QString derived =
            "SELECT json_array(id, level, rules_key, origin, outcome, outcome_time) "
            "FROM games ORDER BY id";
        QCOMPARE(old.ask(derived), present.ask(derived));
    }

    void theMigrationLeavesEveryGameAsItWas_data()
    {
        QTest::addColumn<int>("version");
        for (const int version : test::fixtureVersions())
            QTest::addRow("version %d", version) << version;
    }

    void theMigrationLeavesEveryGameAsItWas()
    {
        QFETCH(int, version);
        Shelf shelf(QString("version-%1.sqlite").arg(version));
        const QString games = "SELECT json_array(id, puzzle, fingerprint, elapsed, played_at, "
                              "(SELECT group_concat(move) FROM moves WHERE game = id)) "
                              "FROM games ORDER BY id";
        const QStringList before = shelf.ask(games);
        for (const QString& id : shelf.ids())
            QCOMPARE(shelf->loadLastWith(shelf.recordOf(id).puzzle).result().game.value().id, id);
        QCOMPARE(shelf.ask("PRAGMA user_version"),
                 QStringList{QString::number(test::fixtureVersions().last())});
        QCOMPARE(shelf.ask(games), before);
    }

    void eachSetOfRulesIsListedApart()
    {
        Shelf shelf;
        const auto keep = [&](const QString& id, std::vector<Clue> clues) {
            const Game game(emptyPuzzle(*Shape::make({.clues = std::move(clues)})));
            shelf.keep(id, game, GameOrigin::Chosen);
        };
        std::vector<Clue> all;
        for (const Rule* rule : allRules()) {
            keep(QString::fromUtf8(rule->kind.id), rule->examples());
            all.push_back(rule->examples().front());
        }
        keep("all", all);

        const std::vector<ListedRules> listed = shelf->list({}).result().ruleSets;
        QCOMPARE(listed.size(), allRules().size() + 1);
        for (const ListedRules& rules : listed)
            QCOMPARE(shelf.ids({.rules = rules.key}).size(), 1);
        QCOMPARE(shelf.ids({.rules = listed.back().key}), QStringList{"all"});
        QCOMPARE(shelf.ids({.rules = "9+thermo"}), QStringList{"thermo"});
        // None has a given, so only their clues tell them apart.
        QCOMPARE(shelf.ask("SELECT DISTINCT fingerprint FROM games").size(), std::ssize(listed));
    }

    void theMigrationGetsPastADamagedGame()
    {
        Shelf shelf("version-1.sqlite");
        shelf.ask("UPDATE games SET puzzle = '{', finished_at = 1");
        QVERIFY(shelf->summaries(shelf.ids()).result().at(0).isDamaged());
    }

    void writesEachDetourOnce()
    {
        Shelf shelf;
        Game game = playedOn(easy_, 3);
        const auto turnOff = [&] {
            game.undo();
            game = playedOn(game, 2);
            shelf.keep("game", game);
        };
        turnOff();
        shelf.ask("UPDATE detours SET detour = ' ' || detour");
        turnOff();
        QCOMPARE(shelf.ask("SELECT substr(detour, 1, 1) FROM detours"), QStringList({" ", "{"}));
        QCOMPARE(shelf.recordOf("game"), game.record());
    }

    void listsAndFilters()
    {
        Shelf shelf;
        keepEveryKind(shelf);
        QCOMPARE(shelf.ids({.finished = false}),
                 QStringList({"samurai", "windoku", "jigsaw", "killer", "begun"}));
        QCOMPARE(shelf.ids({.finished = true, .level = Level::Easy}), QStringList{"repeat"});
        const std::vector<ListedRules> rules = shelf->list({}).result().ruleSets;
        QCOMPARE(rules.size(), 6U);
        QCOMPARE(rules.back().example->layout(), shelf.recordOf("killer").puzzle.shape->layout());
        QCOMPARE(shelf.ids({.rules = rules.back().key}), QStringList{"killer"});
        QCOMPARE(shelf->summaries({"begun"}).result().at(0).values, playedOn(easy_, 3).values());
    }

    void saysHowEachGameWasFinished()
    {
        Shelf shelf;
        keepEveryKind(shelf);
        shelf.keep("came begun", playedOn(dealt(7)), GameOrigin::CameBegun);
        shelf.keep("came finished", playedOn(dealt(8)), GameOrigin::CameFinished);
        QCOMPARE(
            shelf.ask(
                "SELECT id || ' ' || outcome FROM games WHERE outcome >= 0 ORDER BY outcome, id"),
            QStringList({"unaided 0", "came begun 1", "mostly given 1", "repeat 1", "hinted 2",
                         "solved 3"}));
    }

    void theFirstFinishStands()
    {
        Shelf shelf;
        Game game = playedOn(easy_);
        const Milliseconds time = game.record().elapsed;
        shelf.keep("game", game);
        game.undo();
        shelf.keep("game", game);
        QCOMPARE(onlyTally(shelf).best, time);
        shelf.keep("game", playedOn(hinted(game)));
        QCOMPARE(onlyTally(shelf).best, time);
        QCOMPARE(onlyTally(shelf).finished(), 1);
    }

    void aSolutionOnceSeenGivesNoTime()
    {
        Shelf shelf;
        Game game = solved(easy_);
        shelf.keep("game", game);
        game.undo();
        shelf.keep("game", game);
        QCOMPARE(shelf->statistics().result().finished, 0);
        shelf.keep("game", playedOn(game));
        QCOMPARE(onlyTally(shelf).helped, 1);
        QVERIFY(!onlyTally(shelf).best);
    }

    void aDeletedGameCanComeBackForADay()
    {
        Shelf shelf;
        shelf.keep("old", playedOn(medium_, 2));
        shelf.keep("game", playedOn(easy_));
        QCOMPARE(shelf->remove({"game"}).result().ids, QStringList{"game"});
        shelf.reopen();
        QCOMPARE(shelf.ids(), QStringList{"old"});
        QCOMPARE(shelf->statistics().result().finished, 0);
        QVERIFY(!shelf->loadLastWith(easy_.puzzle()).result().game);
        QCOMPARE(shelf->loadLast().result().game.value().id, "old");

        QCOMPARE(shelf->reinstate({"game"}).result().ids, QStringList{"game"});
        QCOMPARE(shelf.recordOf("game"), playedOn(easy_).record());

        shelf->remove({"game"}).waitForFinished();
        shelf.ask("UPDATE games SET deleted_at = deleted_at - 25 * 3600 * 1000");
        shelf->remove({"old"}).waitForFinished();
        QCOMPARE(shelf->reinstate({"game", "old"}).result().ids, QStringList{"old"});
        QCOMPARE(shelf.ask("SELECT DISTINCT game FROM moves"), QStringList{"old"});
    }

    void leavesTheGameOfAnotherCopy()
    {
        Shelf shelf;
        shelf.keep("idle", playedOn(medium_, 2));
        shelf.keep("played", playedOn(easy_, 2));
        const Changed changed = GameStore(shelf.folder()).remove({"played", "idle"}).result();
        QCOMPARE(changed.ids, QStringList{"idle"});
        QVERIFY(changed.problem.contains("another Nonet window"));
        QCOMPARE(shelf.ids(), QStringList{"played"});
    }
};

NONET_TEST(TestCatalogue)
#include "catalogue_test.moc"
