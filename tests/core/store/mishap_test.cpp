#include "core/store/sqlite.h"
#include "tests/core/store/shelf.h"
#include "tests/support/disk.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

#include <QDir>
#include <QSignalSpy>
#include <QSysInfo>

#include <filesystem>

using namespace nonet;
using namespace std::chrono_literals;

/// What befalls the data folder while a game is played.
class TestMishap : public QObject {
    Q_OBJECT

    using Befall = std::function<void(const test::Shelf&)>;

    const Game begun_ = test::playedOn(Game(test::puzzleOf(test::easyLine)), 3);
    const Game further_ = test::playedOn(begun_, 2);

    /// What a new launch would find if the program were killed now.
    static std::vector<Record> onDisk(const test::Shelf& shelf, const QString& id)
    {
        // Through SQLite, since closing a file of our own would drop the store's locks.
        return QFile::exists(shelf.path()) ? GameStore(shelf.folder()).records({id}).result()
                                           : std::vector<Record>();
    }
    static QByteArray libraryWith(const QString& id, const Game& game)
    {
        test::Shelf other;
        other.keep(id, game);
        other.reopen();
        return test::contentsOf(other.path());
    }
    static void moveIn(const test::Shelf& shelf, const QByteArray& library)
    {
        test::writeFile(shelf.path("new"), library);
        std::filesystem::rename(shelf.path("new").toStdString(), shelf.path().toStdString());
    }
    static QString lockIn(const test::Shelf& shelf)
    {
        return QDir(shelf.folder()).entryInfoList({"*.lock"}).value(0).filePath();
    }
    static QStringList idsOf(const std::vector<StoredGame>& games)
    {
        QStringList ids;
        for (const StoredGame& game : games)
            ids.append(game.id);
        return ids;
    }

private slots:
    void storesTheOpenGameAgain_data()
    {
        QTest::addColumn<Befall>("befall");
        QTest::addColumn<int>("games");
        const QByteArray other = libraryWith("other", further_);
        QTest::newRow("deleted") << Befall([](auto& shelf) { QFile::remove(shelf.path()); }) << 1;
        QTest::newRow("folder deleted")
            << Befall([](auto& shelf) { QDir(shelf.folder()).removeRecursively(); }) << 1;
        QTest::newRow("renamed") << Befall([](auto& shelf) {
            QFile::rename(shelf.path(), shelf.path("old"));
        }) << 1;
        QTest::newRow("emptied") << Befall([](auto& shelf) { test::writeFile(shelf.path(), {}); })
                                 << 1;
        QTest::newRow("replaced") << Befall([=](auto& shelf) { moveIn(shelf, other); }) << 2;
        QTest::newRow("written over") << Befall([=](auto& shelf) {
            test::writeFile(shelf.path(), other);
            // On a file system with a coarse clock, a person would still be slower than this.
            std::filesystem::last_write_time(shelf.path().toStdString(), {});
        }) << 2;
    }

    void storesTheOpenGameAgain()
    {
        QFETCH(Befall, befall);
        QFETCH(int, games);
        test::Shelf shelf;
        QSignalSpy told(shelf.operator->(), &GameStore::startedAfresh);
        shelf.keep("game", begun_);
        befall(shelf);
        shelf.keep("game", further_);
        QCOMPARE(onDisk(shelf, "game"), std::vector{further_.record()});
        QCOMPARE(shelf.ids().size(), games);
        QCOMPARE(shelf.ask("PRAGMA integrity_check"), QStringList{"ok"});
        QVERIFY(GameStore(shelf.folder()).load("game").result().message.contains("another Nonet"));
        QTRY_COMPARE(told.size(), 1);
        QVERIFY(told[0][0].toString().contains("deleted or replaced"));
    }

    void noticesWithoutAnotherMove()
    {
        test::Shelf shelf;
        shelf.keep("game", begun_);
        shelf.reopen();
        QVERIFY(shelf->loadLast().result().game);
        shelf->caughtUp().waitForFinished();
        QSignalSpy told(shelf.operator->(), &GameStore::startedAfresh);
        QDir(shelf.folder()).removeRecursively();
        QTRY_COMPARE_WITH_TIMEOUT(told.size(), 1, 30'000);
        shelf->caughtUp().result();
        QCOMPARE(onDisk(shelf, "game"), std::vector{begun_.record()});
    }

    void aReplacementLosesNoMoveOfEitherSide()
    {
        Game elsewhere = begun_;
        elsewhere.play(moves::FillNotes{});
        test::Shelf shelf;
        shelf.keep("game", begun_);
        moveIn(shelf, libraryWith("game", elsewhere));
        shelf.keep("game", further_);
        QCOMPARE(shelf->records(shelf.ids()).result(),
                 std::vector({further_.record(), elsewhere.record()}));
    }

    void aGameThatWasDeletedStaysSo()
    {
        test::Shelf shelf;
        shelf.keep("game", begun_);
        shelf->remove({"game"}).result();
        QFile::remove(shelf.path());
        QVERIFY(shelf->unstored(30s).empty());
        QCOMPARE(shelf.ids(), QStringList());
    }

    void aLockThatNobodyHoldsBlocksNothing_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<bool>("isReadOnly");
        const QByteArray living = "1\nnonet\n" + QSysInfo::machineHostName().toUtf8() + "\n";
        for (const bool isReadOnly : {false, true}) {
            QTest::addRow("another machine's %d", isReadOnly)
                << QByteArray("4242\nnonet\nlaptop\n0123abcd\n") << isReadOnly;
            QTest::addRow("empty %d", isReadOnly) << QByteArray() << isReadOnly;
            QTest::addRow("garbage %d", isReadOnly) << QByteArray(50, '\0') << isReadOnly;
            QTest::addRow("a number used again %d", isReadOnly) << living << isReadOnly;
        }
    }

    void aLockThatNobodyHoldsBlocksNothing()
    {
        QFETCH(QByteArray, text);
        QFETCH(bool, isReadOnly);
        test::Shelf shelf;
        shelf.keep("game", begun_);
        const QString lock = lockIn(shelf);
        shelf.reopen();
        test::writeFile(lock, text);
        std::optional<test::ReadOnlyFolder> readOnly;
        if (isReadOnly)
            readOnly.emplace(shelf.folder());
        const GameStore::Loaded loaded = shelf->loadLast().result();
        shelf->caughtUp().waitForFinished();
        QCOMPARE(loaded.message, "");
        QCOMPARE(loaded.game.value().record, begun_.record());
        if (!isReadOnly)
            QVERIFY(!GameStore(shelf.folder()).loadLast().result().game);
        shelf.reopen();
    }

    void aLockThatIsHeldCountsWhateverItSays()
    {
        test::Shelf shelf;
        shelf.keep("game", begun_);
        test::writeFile(lockIn(shelf), "4242\nnonet\nlaptop\n");
        QVERIFY(GameStore(shelf.folder()).loadLast().result().message.contains("another Nonet"));
    }

    void knowsWhichMovesAreOnNoDiskAndRetriesUnasked()
    {
        test::Shelf shelf;
        shelf.keep("only the clock", begun_);
        const Sqlite other(shelf.path(), Sqlite::Access::ReadWrite);
        other.run("BEGIN IMMEDIATE");
        Record later = begun_.record();
        later.elapsed += 5s;
        shelf->save({"only the clock", later});
        shelf->save({"left", begun_.record()});
        shelf->save({"untouched", {begun_.puzzle()}});
        shelf->save({"in a file", begun_.record()});
        shelf->markSaved("in a file", begun_.record());
        shelf->save({"open", begun_.record()});
        shelf->markSaved("open", begun_.record());
        shelf->save({"open", further_.record()});
        QCOMPARE(idsOf(shelf->unstored(30s)), QStringList({"left", "open"}));

        other.run("ROLLBACK");
        QTRY_VERIFY_WITH_TIMEOUT(shelf->unstored().empty(), 30'000);
        QCOMPARE(onDisk(shelf, "open"), std::vector{further_.record()});
    }

    void aGameIsAtRiskWhenItsFolderCannotBeMadeAgain()
    {
        const QTemporaryDir home;
        GameStore store(home.filePath("data"));
        store.save({"game", begun_.record()});
        QVERIFY(store.unstored(30s).empty());
        QDir(home.filePath("data")).removeRecursively();
        test::writeFile(home.filePath("data"), "in the way");
        QCOMPARE(idsOf(store.unstored(30s)), QStringList{"game"});
    }

    void aFinishCountsThoughItIsUndoneBeforeItIsStored()
    {
        test::Shelf shelf;
        shelf.keep("game", begun_);
        Game game = test::playedOn(begun_);
        {
            const test::FullDisk full;
            shelf.keep("game", game);
            game.undo();
            shelf.keep("game", game);
        }
        QVERIFY(shelf->unstored(30s).empty());
        QCOMPARE(shelf->statistics().result().finished, 1);
    }
};

NONET_TEST(TestMishap)
#include "mishap_test.moc"
