#include "core/store/sqlite.h"
#include "tests/core/store/shelf.h"
#include "tests/support/disk.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

#include <QDir>

using namespace nonet;

class TestBackup : public QObject {
    Q_OBJECT

    using Spoil = std::function<void(const QString&)>;

    const Game begun_ = test::playedOn(Game(test::puzzleOf(test::easyLine)), 5);
    const Game other_ = test::playedOn(Game(test::puzzleOf(test::mediumLine)));
    std::optional<QTemporaryDir> drive_;

    QString backup() const { return drive_->filePath("backup"); }
    void backUp(test::Shelf& shelf) const
    {
        QCOMPARE(shelf->backUp(backup()).result().problem, "");
    }

    /// And checks that the file is left alone, and that a second time changes nothing.
    Restored restore(test::Shelf& shelf) const
    {
        const QByteArray bytes = test::contentsOf(backup());
        Restored first = shelf->restore(backup()).result();
        [&] {
            const QStringList after = shelf.everything();
            const Restored second = shelf->restore(backup()).result();
            QCOMPARE(second.added + second.advanced + second.keptBoth, 0);
            QCOMPARE(shelf.everything(), after);
            QCOMPARE(test::contentsOf(backup()), bytes);
            QCOMPARE(QDir(drive_->path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
        }();
        return first;
    }

    /// A letter for each action: right entry, undo, fill notes.
    static Game after(Game game, const QString& actions)
    {
        for (const QChar action : actions) {
            if (action == u'e')
                game = test::playedOn(game, 1);
            else if (action == u'u')
                game.undo();
            else
                game.play(moves::FillNotes{});
        }
        return game;
    }

    static Spoil bySql(const char* statement)
    {
        return [=](const QString& path) { Sqlite(path, Sqlite::Access::ReadWrite).run(statement); };
    }

private slots:
    void init() { drive_.emplace(); }

    void bringsBackTheWholeLibraryAndKeepsNewerGames()
    {
        Random random(2);
        const Game winding = test::randomGame(begun_.puzzle(), 80, random);
        test::Shelf old;
        old.keep("finished", other_);
        old.keep("deleted", begun_);
        old.keep("winding", winding);
        old->remove({"deleted"});
        QCOMPARE(old->backUp(backup()).result().games, 2);

        test::Shelf fresh;
        fresh.keep("newer", begun_);
        QCOMPARE(restore(fresh), Restored{.added = 2});
        QCOMPARE(fresh.ids(), QStringList({"newer", "winding", "finished"}));
        QCOMPARE(fresh.recordOf("winding"), winding.record());
        QCOMPARE(fresh->statistics().result().sheets.at(0).tallies.at(0).best,
                 other_.record().elapsed);

        fresh->remove({"winding"});
        QCOMPARE(restore(fresh), Restored({.added = 1, .known = 1}));
    }

    void mergesTwoCopiesOfOneGame_data()
    {
        QTest::addColumn<QString>("here");
        QTest::addColumn<QString>("there");
        QTest::addColumn<bool>("isOnTable");
        QTest::addColumn<Restored>("restored");
        QTest::newRow("the same") << ""
                                  << "" << true << Restored{.known = 1};
        QTest::newRow("played on here") << "euun"
                                        << "" << true << Restored{.known = 1};
        QTest::newRow("played on there") << ""
                                         << "euun" << false << Restored{.advanced = 1};
        QTest::newRow("on the table") << ""
                                      << "ee" << true << Restored{.keptBoth = 1};
        QTest::newRow("diverged") << "n"
                                  << "ee" << false << Restored{.keptBoth = 1};
    }

    void mergesTwoCopiesOfOneGame()
    {
        QFETCH(QString, here);
        QFETCH(QString, there);
        QFETCH(bool, isOnTable);
        QFETCH(Restored, restored);
        test::Shelf ours;
        test::Shelf theirs;
        ours.keep("game", begun_);
        backUp(ours);
        restore(theirs);
        ours.keep("game", after(begun_, here));
        theirs.keep("game", after(begun_, there));
        backUp(theirs);
        if (!isOnTable)
            ours.reopen();

        QCOMPARE(restore(ours), restored);
        QCOMPARE(ours.recordOf("game"), after(begun_, restored.advanced ? there : here).record());
        QStringList beside = ours.ids();
        beside.removeAll("game");
        QCOMPARE(beside.size(), restored.keptBoth);
        for (const QString& id : std::as_const(beside))
            QCOMPARE(ours.recordOf(id), after(begun_, there).record());

        // Carried back again, no copy is copied once more.
        backUp(ours);
        theirs.reopen();
        restore(theirs);
        QCOMPARE(theirs.ids().size(), here == "n" ? 2 : 1);
    }

    void aGameFinishedElsewhereBringsItsTime()
    {
        test::Shelf ours;
        test::Shelf theirs;
        ours.keep("game", begun_);
        backUp(ours);
        restore(theirs);
        theirs.keep("game", test::playedOn(begun_));
        backUp(theirs);
        ours.reopen();
        restore(ours);
        QCOMPARE(ours->statistics().result().sheets.at(0).tallies.at(0).unaided, 1);
    }

    void restoresEachVersion_data()
    {
        QTest::addColumn<int>("version");
        for (const int version : test::fixtureVersions())
            QTest::addRow("%d", version) << version;
    }

    void restoresEachVersion()
    {
        QFETCH(int, version);
        test::Shelf theirs(QString("version-%1.sqlite").arg(version));
        test::writeFile(backup(), test::contentsOf(theirs.path()));
        const QStringList ids = theirs.ids();
        const QString derived =
            "SELECT json_array(id, fingerprint, rules_key) FROM games ORDER BY id";
        for (int generation = 0; generation < 2; ++generation) {
            test::Shelf ours;
            QCOMPARE(
                restore(ours),
                Restored({.added = static_cast<int>(ids.size()), .progress = version < 4 ? 0 : 4}));
            QCOMPARE(ours.recordOf(ids.at(0)), test::fixtureRecord(version));
            QCOMPARE(ours.ask(derived), theirs.ask(derived));
            backUp(ours);
        }
    }

    void refusesABadFile_data()
    {
        QTest::addColumn<Spoil>("spoil");
        QTest::addColumn<QString>("says");
        const auto byBytes = [](auto change) -> Spoil {
            return
                [=](const QString& path) { test::writeFile(path, change(test::contentsOf(path))); };
        };
        QTest::newRow("missing") << Spoil([](const QString& path) { QFile::remove(path); })
                                 << "could not be read";
        QTest::newRow("empty") << byBytes([](const auto&) { return ""; }) << "not a backup";
        QTest::newRow("text") << byBytes([](const auto&) { return "1..4"; }) << "not a backup";
        QTest::newRow("cut short")
            << byBytes([](const auto& bytes) { return bytes.left(2 * 4096); }) << "damaged";
        QTest::newRow("sent as text")
            << byBytes([](QByteArray bytes) { return bytes.replace("\n", "\r\n"); }) << "damaged";
        QTest::newRow("another program's") << bySql("DROP TABLE moves") << "not a backup";
        QTest::newRow("with a trigger")
            << bySql("CREATE TRIGGER t AFTER UPDATE ON games BEGIN DELETE FROM moves; END")
            << "not a backup";
        QTest::newRow("a column short") << bySql("ALTER TABLE games DROP undone") << "damaged";
        QTest::newRow("newer") << bySql("PRAGMA user_version = 99") << "newer version";
    }

    void refusesABadFile()
    {
        QFETCH(Spoil, spoil);
        QFETCH(QString, says);
        test::Shelf shelf;
        shelf.keep("lost", other_);
        backUp(shelf);
        shelf->remove({"lost"});
        shelf.keep("game", begun_);
        spoil(backup());
        const QStringList before = shelf.everything();
        const QString problem = shelf->restore(backup()).result().problem;
        QVERIFY2(problem.contains(says) && problem.contains(backup()), qPrintable(problem));
        QCOMPARE(shelf.everything(), before);
    }

    void noStrayByteHarmsTheLibrary()
    {
        test::Shelf old;
        old.keep("lost", begun_);
        backUp(old);
        const QByteArray sound = test::contentsOf(backup());
        test::Shelf shelf;
        shelf.keep("game", other_);
        Random random(4);
        for (int tries = 0; tries < 40;) {
            QByteArray bytes = sound;
            char& byte = bytes[random.below(static_cast<int>(bytes.size()))];
            if (byte == 0)
                continue;
            ++tries;
            byte = static_cast<char>(random.below(256));
            test::writeFile(backup(), bytes);
            shelf->restore(backup()).waitForFinished();
        }
        QCOMPARE(shelf.recordOf("game"), other_.record());
        QCOMPARE(std::ssize(shelf->records(shelf.ids()).result()), shelf.ids().size());
    }

    void leavesOutOneDamagedGame()
    {
        test::Shelf old;
        old.keep("sound", begun_);
        old.keep("damaged", other_);
        old.ask("DELETE FROM moves WHERE game = 'damaged' AND number = 3");
        backUp(old);
        test::Shelf shelf;
        QCOMPARE(restore(shelf), Restored({.added = 1, .damaged = 1}));
    }

    void bringsBackAGameDamagedSinceTheBackup_data()
    {
        QTest::addColumn<QString>("damage");
        QTest::newRow("a lost move") << "DELETE FROM moves WHERE number = 3";
        QTest::newRow("a garbled move") << "UPDATE moves SET move = '?' WHERE number = 3";
        QTest::newRow("a garbled detour") << "UPDATE detours SET detour = '?'";
        QTest::newRow("the puzzle") << "UPDATE games SET puzzle = '?'";
        QTest::newRow("the undo count") << "UPDATE games SET undone = 999";
    }

    void bringsBackAGameDamagedSinceTheBackup()
    {
        QFETCH(QString, damage);
        const Game game = after(begun_, "uf");
        test::Shelf shelf;
        shelf.keep("game", game);
        backUp(shelf);
        shelf.ask(damage);
        QCOMPARE(restore(shelf), Restored({.keptBoth = 1}));
        QStringList added = shelf.ids();
        added.removeOne("game");
        QCOMPARE(shelf->load(added.value(0)).result().game.value().record, game.record());
    }

    void aStoppedRestoreChangesNothing()
    {
        test::Shelf old;
        old.keep("game", begun_);
        backUp(old);
        const std::stop_source stop;
        stop.request_stop();
        test::Shelf shelf;
        QVERIFY(shelf->restore(backup(), stop.get_token()).result().wasStopped);
        QVERIFY(shelf.ids().isEmpty());
    }

    void neverTouchesTheLiveDatabase()
    {
        test::Shelf shelf;
        shelf.keep("game", begun_);
        QVERIFY(QFile::link(shelf.path(), backup()));
        for (const QString& path : {shelf.path(), shelf.path("./games.sqlite-wal"), backup()}) {
            QVERIFY(shelf->backUp(path).result().problem.contains("keeps your games"));
            QVERIFY(shelf->restore(path).result().problem.contains("keeps your games"));
        }
    }

    void aFullDiskLeavesTheLastBackupWhole()
    {
        test::Shelf shelf;
        shelf.keep("game", begun_);
        backUp(shelf);
        const QByteArray before = test::contentsOf(backup());
        shelf.keep("other", other_);
        QString problem;
        {
            const test::FullDisk full;
            problem = shelf->backUp(backup()).result().problem;
        }
        QVERIFY2(problem.contains("full"), qPrintable(problem));
        QCOMPARE(test::contentsOf(backup()), before);
        QCOMPARE(QDir(drive_->path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    void rescuesWhatAReadOnlyLibraryCouldNotTake()
    {
        test::Shelf old("version-1.sqlite");
        QFile::setPermissions(drive_->path(), QFile::Permissions(0x7777));
        {
            const test::ReadOnlyFolder readOnly(old.folder());
            old.keep("unwritten", begun_);
            backUp(old);
            QVERIFY(old->restore(backup()).result().problem.contains("may not write"));
            old.reopen();
        }
        test::Shelf shelf;
        QCOMPARE(restore(shelf), Restored{.added = 2});
    }
};

NONET_TEST(TestBackup)
#include "backup_test.moc"
