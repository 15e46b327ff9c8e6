#include "core/model/fingerprint.h"
#include "core/store/game_store.h"
#include "core/store/sqlite.h"
#include "tests/core/store/shelf.h"
#include "tests/support/disk.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace nonet;

class TestGameStore : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    Random random_{5};

    QString databasePath() const { return folder_->filePath("games.sqlite"); }

    StoredGame someGame(const QString& id)
    {
        return {id, test::randomGame(test::puzzleOf(test::easyLine), 30, random_).record()};
    }

    void storeAlone(const StoredGame& game) const { GameStore(folder_->path()).save(game); }
    GameStore::Loaded lastStored() const { return GameStore(folder_->path()).loadLast().result(); }
    void runSql(const QString& statement) const
    {
        Sqlite(databasePath(), Sqlite::Access::ReadWrite).run(statement);
    }
    static void drain(GameStore& store) { store.caughtUp().waitForFinished(); }

private slots:
    void init() { folder_.emplace(); }

    void aFirstLaunchHasNoGameAndNoMessage()
    {
        GameStore store(folder_->filePath("not/yet/there"));
        const GameStore::Loaded loaded = store.loadLast().result();
        QVERIFY(!loaded.game && loaded.message.isEmpty());
        QVERIFY(QFile::exists(folder_->filePath("not/yet/there/games.sqlite")));
    }

    void opensADatabaseOfVersion1()
    {
        test::writeFile(databasePath(),
                        test::contentsOf(test::fixturePath("database/version-1.sqlite")));
        const StoredGame game = lastStored().game.value();
        QCOMPARE(game.record, test::fixtureRecord(1));
        QCOMPARE(
            GameStore(folder_->path()).loadLastWith(game.record.puzzle).result().game.value().id,
            game.id);
    }

    void opensADatabaseOfVersion2()
    {
        test::writeFile(databasePath(),
                        test::contentsOf(test::fixturePath("database/version-2.sqlite")));
        QCOMPARE(lastStored().game.value().record, test::fixtureRecord(2));
        GameStore store(folder_->path());
        QCOMPARE(store.list({}).result().ids.size(), 2);
        const LevelTally tally = store.statistics().result().sheets.at(0).tallies.at(0);
        QCOMPARE(tally.level, Level::Medium);
        QCOMPARE(tally.best, std::chrono::seconds(58));
    }

    void followsAGameThroughUndosAndNewBranches()
    {
        Game game(test::puzzleOf(test::easyLine));
        for (int run = 0; run < 4; ++run) {
            {
                GameStore store(folder_->path());
                store.loadLast();
                for (int action = 0; action < 25; ++action) {
                    if (random_.below(3) == 0)
                        game.undo();
                    else
                        game.play(test::randomMove(game.puzzle(), random_));
                    store.save({"game", game.record()});
                }
            }
            QCOMPARE(lastStored().game.value().record, game.record());
        }
    }

    void keepsEveryGameAndItsText()
    {
        StoredGame first = someGame("first");
        first.record.details.title = "'); DROP TABLE games; --";
        first.finished = true;
        GameStore store(folder_->path());
        store.save(first);
        store.save(someGame("second"));

        QCOMPARE(store.list({}).result().ids, QStringList({"second", "first"}));
        QCOMPARE(store.load("first").result().game.value().record, first.record);
        QCOMPARE(store.finishedPuzzles().result(),
                 QSet<quint64>{fingerprintOf(first.record.puzzle)});
    }

    void setsADamagedDatabaseAside_data()
    {
        QTest::addColumn<int>("from");
        QTest::newRow("header") << 0;
        QTest::newRow("pages") << 4096;
    }

    void setsADamagedDatabaseAside()
    {
        QFETCH(int, from);
        storeAlone(someGame("old"));
        QByteArray damaged = test::contentsOf(databasePath());
        std::fill(damaged.begin() + from, damaged.end(), 'x');
        test::writeFile(databasePath(), damaged);

        GameStore store(folder_->path());
        QSignalSpy told(&store, &GameStore::startedAfresh);
        QVERIFY(!store.loadLast().result().game);
        store.save(someGame("new"));
        QCOMPARE(store.loadLast().result().game.value().id, "new");

        const QFileInfoList aside = QDir(folder_->path()).entryInfoList({"games-damaged-*.sqlite"});
        QCOMPARE(aside.size(), 1);
        QCOMPARE(test::contentsOf(aside[0].filePath()), damaged);
        QTRY_COMPARE(told.size(), 1);
        QVERIFY(told[0][0].toString().contains(aside[0].fileName()));
    }

    void leavesADamagedGameAsItIs()
    {
        storeAlone(someGame("old"));
        runSql("DELETE FROM moves WHERE number = 1");
        QVERIFY(lastStored().message.contains("damaged"));
        storeAlone(someGame("new"));
        QCOMPARE(GameStore(folder_->path()).list({}).result().ids.size(), 2);
    }

    void leavesANewerDatabaseAlone()
    {
        storeAlone(someGame("old"));
        runSql("PRAGMA user_version = 99");
        const QByteArray before = test::contentsOf(databasePath());
        {
            GameStore store(folder_->path());
            QSignalSpy trouble(&store, &GameStore::troubleChanged);
            QVERIFY(!store.loadLast().result().game);
            store.save(someGame("new"));
            QTRY_COMPARE(trouble.size(), 1);
            QVERIFY(trouble[0][0].toString().contains("newer version"));
        }
        QCOMPARE(test::contentsOf(databasePath()), before);
    }

    void catchesUpWhenAFullDiskHasRoomAgain()
    {
        const StoredGame waiting = someGame("waiting");
        GameStore store(folder_->path());
        QSignalSpy trouble(&store, &GameStore::troubleChanged);
        store.save(someGame("old"));
        drain(store);
        {
            const test::FullDisk full;
            store.save(waiting);
            drain(store);
        }
        store.save(someGame("new"));
        QTRY_VERIFY(trouble.size() >= 2 && trouble.last()[0].toString().isEmpty());
        QVERIFY2(trouble[0][0].toString().contains("full"), qPrintable(trouble[0][0].toString()));
        QCOMPARE(store.list({}).result().ids.size(), 3);
        QCOMPARE(store.load("waiting").result().game.value().record, waiting.record);
    }

    void resumesFromAReadOnlyFolderAndSaysSo()
    {
        const StoredGame game = someGame("old");
        storeAlone(game);
        const test::ReadOnlyFolder readOnly(folder_->path());
        GameStore store(folder_->path());
        QSignalSpy trouble(&store, &GameStore::troubleChanged);
        QCOMPARE(store.loadLast().result().game.value().record, game.record);
        store.save(game);
        QTRY_COMPARE(trouble.size(), 1);
        QVERIFY2(trouble[0][0].toString().contains("may not write"),
                 qPrintable(trouble[0][0].toString()));
    }

    void aSecondCopyLeavesTheFirstItsGame()
    {
        GameStore first(folder_->path());
        first.save(someGame("first"));
        drain(first);

        GameStore second(folder_->path());
        const GameStore::Loaded loaded = second.loadLast().result();
        QVERIFY(!loaded.game && loaded.message.contains("another Nonet window"));
        second.save(someGame("second"));
        drain(second);
        QCOMPARE(first.list({}).result().ids.size(), 2);
    }

    void aFailedLoadLeavesTheGameOnTheTableLocked()
    {
        storeAlone(someGame("damaged"));
        runSql("DELETE FROM moves WHERE number = 1");
        GameStore first(folder_->path());
        first.save(someGame("played"));
        GameStore second(folder_->path());
        for (const char* id : {"gone", "damaged"}) {
            QVERIFY(!first.load(id).result().game);
            QVERIFY(second.load("played").result().message.contains("another Nonet window"));
        }
    }
};

NONET_TEST(TestGameStore)
#include "game_store_test.moc"
