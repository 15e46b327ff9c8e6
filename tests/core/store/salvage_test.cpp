#include "core/store/salvage/salvage.h"
#include "core/store/sqlite.h"
#include "tests/core/store/shelf.h"
#include "tests/support/disk.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

#include <QDir>
#include <QSignalSpy>
#include <QUuid>

#include <map>

using namespace nonet;

class TestSalvage : public QObject {
    Q_OBJECT

    static constexpr int pageSize = 4096;
    /// Enough for every tree to have an inner page.
    const int count_ = qEnvironmentVariableIsSet("NONET_LONG_TESTS") ? 2000 : 110;
    std::map<QString, Record> games_;
    QByteArray sound_;
    /// The middle page of each kind, by "table, kind".
    std::map<QString, int> pages_;

    QByteArray zeroed(int page) const
    {
        return QByteArray(sound_).replace((page - 1) * pageSize, pageSize, QByteArray(pageSize, 0));
    }

    /// The games that are not there. It fails unless all the others are whole.
    QStringList missingFrom(test::Shelf& shelf) const
    {
        const QStringList ids = shelf.ids();
        const std::vector<Record> records = shelf->records(ids).result();
        [&] {
            QCOMPARE(std::ssize(records), ids.size());
            for (qsizetype index = 0; index < ids.size(); ++index)
                QCOMPARE(records[index], games_.at(ids[index]));
        }();
        QStringList missing;
        for (const auto& [id, record] : games_) {
            if (!ids.contains(id))
                missing.append(id);
        }
        return missing;
    }

    static Restored restore(test::Shelf& shelf, const QByteArray& bytes)
    {
        test::writeFile(shelf.path("backup"), bytes);
        return shelf->restore(shelf.path("backup")).result();
    }

private slots:
    void initTestCase()
    {
        test::Shelf shelf;
        Random random(7);
        for (int number = 0; number < count_; ++number) {
            Game game = test::playedOn(Game(test::puzzleOf(test::easyLine)), 2 + random.below(3));
            // A detour. Now and then it and the puzzle are too long for one page.
            const bool isLong = number % 25 == 0;
            game = test::playedOn(game, isLong ? 20 : 1);
            for (int undos = isLong ? 20 : 1; undos > 0; --undos)
                game.undo();
            game.play(moves::FillNotes{});
            Record record = game.record();
            record.details.description = std::string(isLong ? 5000 : 5, 'x');
            const QString id =
                QUuid::createUuidV5({}, QString::number(number)).toString(QUuid::WithoutBraces);
            shelf->save({id, record});
            games_[id] = record;
        }
        shelf.reopen();
        for (const QString& row : shelf.ask("SELECT name || ', ' || pagetype || ':' || "
                                            "group_concat(pageno, ' ') FROM dbstat "
                                            "GROUP BY name, pagetype")) {
            const QStringList numbers = row.section(u':', 1).split(u' ');
            pages_[row.section(u':', 0, 0)] = numbers[numbers.size() / 2].toInt();
        }
        sound_ = test::contentsOf(shelf.path());
        for (const char* kind : {"games, internal", "games, overflow", "moves, internal",
                                 "detours, overflow", "sqlite_autoindex_games_1, internal"})
            QVERIFY2(pages_.contains(kind), kind);
    }

    void aZeroedPageCostsOnlyTheGamesOnIt_data()
    {
        QTest::addColumn<int>("page");
        for (const auto& [kind, page] : pages_)
            QTest::newRow(qPrintable(kind)) << page;
    }

    void aZeroedPageCostsOnlyTheGamesOnIt()
    {
        QFETCH(int, page);
        const QByteArray kind = QTest::currentDataTag();
        test::Shelf shelf;
        const Restored restored = restore(shelf, zeroed(page));
        const QStringList missing = missingFrom(shelf);
        const auto lost = static_cast<int>(missing.size());
        QCOMPARE(restored, Restored({.added = count_ - lost, .damaged = lost}));
        qInfo("%d of %d lost", lost, count_);
        if (kind.endsWith("overflow")) {
            QCOMPARE(lost, 1);
        } else if (kind == "games, leaf" || kind.startsWith("moves")
                   || kind.startsWith("detours")) {
            QVERIFY(lost > 0);
            for (const QString& id : missing)
                QVERIFY(sound_.mid((page - 1) * pageSize, pageSize).contains(id.toLatin1()));
        } else {
            QCOMPARE(lost, 0);
        }
    }

    void theLibraryIsSalvagedWhenDamageIsMet_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("the first page") << zeroed(1);
        QTest::newRow("the header") << QByteArray(sound_).replace(0, 100, QByteArray(100, 0));
        QTest::newRow("the version") << QByteArray(sound_).replace(60, 4, QByteArray(4, 0));
        QTest::newRow("a column's name") << QByteArray(sound_).replace("played_at", "pleyed_at");
        QTest::newRow("games") << zeroed(pages_.at("games, leaf"));
        QTest::newRow("moves, met by a backup") << zeroed(pages_.at("moves, leaf"));
    }

    void theLibraryIsSalvagedWhenDamageIsMet()
    {
        QFETCH(QByteArray, bytes);
        test::Shelf shelf;
        test::writeFile(shelf.path(), bytes);
        QSignalSpy told(shelf.operator->(), &GameStore::startedAfresh);
        QVERIFY(shelf->loadLast().result().game);
        const BackedUp backedUp = shelf->backUp(shelf.path("backup")).result();
        const qsizetype lost = missingFrom(shelf).size();
        QCOMPARE(backedUp.games, count_ - lost);
        QVERIFY(lost < 20);
        QTRY_COMPARE(told.size(), 1);
        const QStringList said = told[0][0].toString().split(u'\n');
        QCOMPARE(said.size(), 3);
        QVERIFY2(said[1].startsWith(QLocale().toString(count_ - lost)), qPrintable(said[1]));
        QVERIFY2(said[2].startsWith(lost == 0 ? "No game" : QString::number(lost)),
                 qPrintable(said[2]));
        QCOMPARE(shelf.ask("PRAGMA integrity_check"), QStringList{"ok"});
        QCOMPARE(QDir(shelf.folder()).entryList({"games-damaged-*.sqlite"}).size(), 1);
    }

    void aFileCutShortGivesWhatItHas()
    {
        test::Shelf shelf;
        const Restored restored = restore(shelf, sound_.left(sound_.size() / 2));
        const qsizetype lost = missingFrom(shelf).size();
        QCOMPARE(restored.added, count_ - lost);
        QVERIFY(restored.added > 0);
        QVERIFY(restored.damaged == lost || (restored.damaged < lost && restored.mayLackMore));
    }

    void garbledPagesNeverGiveAnotherGame()
    {
        Random random(11);
        QByteArray bytes = sound_;
        // The start of a tree's page says where its rows are. That of an overflow page is text.
        for (int page = 0; page < bytes.size() / pageSize; page += 1 + random.below(6)) {
            for (int strays = sound_[page * pageSize] == 0 ? 0 : 3; strays > 0; --strays)
                bytes[page * pageSize + random.below(24)] = static_cast<char>(random.below(256));
        }
        test::Shelf shelf;
        const Restored restored = restore(shelf, bytes);
        QCOMPARE(restored.added, count_ - missingFrom(shelf).size());
        QVERIFY(restored.added > 0);
    }

    void salvagesEachVersion_data()
    {
        QTest::addColumn<int>("version");
        for (const int version : test::fixtureVersions())
            QTest::addRow("%d", version) << version;
    }

    void salvagesEachVersion()
    {
        QFETCH(int, version);
        test::Shelf whole(QString("version-%1.sqlite").arg(version));
        test::Shelf shelf;
        test::writeFile(
            shelf.path(),
            test::contentsOf(whole.path()).replace(0, pageSize, QByteArray(pageSize, 0)));
        QCOMPARE(shelf->loadLast().result().game.value().record, test::fixtureRecord(version));
        QCOMPARE(shelf.ids(), whole.ids());
        QCOMPARE(shelf.everything(), whole.everything());
    }

    void readsWhatACrashLeftInTheLog()
    {
        test::Shelf old;
        test::writeFile(old.path(), sound_);
        const Sqlite running(old.path(), Sqlite::Access::ReadWrite);
        running.run("PRAGMA journal_mode = WAL");
        running.run("UPDATE games SET elapsed = 999999");
        test::Shelf shelf;
        test::writeFile(shelf.path("damaged"), zeroed(1));
        test::writeFile(shelf.path("damaged-wal"), test::contentsOf(old.path("games.sqlite-wal")));
        QCOMPARE(salvage(shelf.path("damaged"), shelf.path()).rescued, count_);
        QCOMPARE(shelf.ask("SELECT DISTINCT elapsed FROM games"), QStringList{"999999"});
    }

    void aSalvageWithoutRoomLeavesTheFileAsItIs()
    {
        test::Shelf shelf;
        test::writeFile(shelf.path(), zeroed(1));
        {
            const test::FullDisk full;
            QVERIFY(!shelf->loadLast().result().game);
        }
        QCOMPARE(QDir(shelf.folder()).entryList(QDir::Files), QStringList{"games.sqlite"});
        shelf.reopen();
        QCOMPARE(missingFrom(shelf), QStringList());
    }
};

NONET_TEST(TestSalvage)
#include "salvage_test.moc"
