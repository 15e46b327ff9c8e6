#include "tests/core/store/shelf.h"
#include "tests/support/disk.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

#include <QSignalSpy>

using namespace nonet;

class TestProgress : public QObject {
    Q_OBJECT

    const Game begun_ = test::playedOn(Game(test::puzzleOf(test::easyLine)), 3);

    /// "key=value", and "@game" if it has one.
    static QStringList entriesOn(test::Shelf& shelf, const QString& kind = "stage")
    {
        QStringList texts;
        for (const ProgressEntry& entry : shelf->progress(kind).result())
            texts << entry.key + u'=' + entry.value
                    + (entry.game.isEmpty() ? "" : '@' + entry.game);
        return texts;
    }
    static Restored carry(test::Shelf& from, test::Shelf& to)
    {
        const QString path = to.path("backup");
        const BackedUp backedUp = from->backUp(path).result();
        return backedUp.problem.isEmpty() ? to->restore(path).result()
                                          : Restored{.problem = backedUp.problem};
    }

private slots:
    void anEntryReplacesItsNamesake()
    {
        test::Shelf shelf;
        QSignalSpy changed(shelf.operator->(), &GameStore::progressChanged);
        shelf->note({.kind = "stage", .key = "a", .value = "seen", .at = 1});
        shelf->note({.kind = "stage", .key = "b'; --", .at = 2});
        shelf->note({.kind = "other", .key = "a", .value = "1"});
        shelf->note({.kind = "stage", .key = "a", .value = "done"});
        QTRY_COMPARE(changed.size(), 4);
        QCOMPARE(changed[2][0], "other");
        shelf.reopen();
        QCOMPARE(entriesOn(shelf), QStringList({"b'; --=", "a=done"}));
    }

    void anEntryGoesWithItsGame()
    {
        test::Shelf shelf;
        shelf.keep("game", test::playedOn(begun_));
        shelf->noteAll({{"stage", "a", "1", "game", 1}, {"stage", "b", "2", {}, 2}});
        const LinkedGame linked = shelf->progress("stage").result().at(0).linked.value();
        QCOMPARE(linked.outcome, GameOutcome::Unaided);
        QCOMPARE(linked.outcomeTime, test::playedOn(begun_).record().elapsed);

        shelf->remove({"game"});
        QCOMPARE(entriesOn(shelf), QStringList{"b=2"});
        test::Shelf other;
        carry(shelf, other);
        QCOMPARE(other.ask("SELECT key FROM progress"), QStringList{"b"});

        shelf->reinstate({"game"});
        QCOMPARE(entriesOn(shelf), QStringList({"a=1@game", "b=2"}));
        shelf->remove({"game"}).result();
        shelf.ask("UPDATE games SET deleted_at = 1");
        shelf->remove({}).result();
        QCOMPARE(shelf.ask("SELECT key FROM progress"), QStringList{"b"});
    }

    void aRestoreKeepsTheLaterOfTwo()
    {
        test::Shelf theirs;
        test::Shelf ours;
        theirs->noteAll({{"stage", "a", "old", {}, 1},
                         {"stage", "b", "new", {}, 5},
                         {"stage", "c", "only", {}, 6}});
        ours->noteAll({{"stage", "a", "new", {}, 3}, {"stage", "b", "old", {}, 2}});
        QCOMPARE(carry(theirs, ours), Restored{.progress = 2});
        QCOMPARE(entriesOn(ours), QStringList({"a=new", "b=new", "c=only"}));
        QCOMPARE(carry(theirs, ours), Restored());
    }

    void anEntryFollowsAGameThatIsKeptBesideOurs()
    {
        test::Shelf theirs;
        test::Shelf ours;
        theirs.keep("game", begun_);
        carry(theirs, ours);
        Game other = begun_;
        other.play(moves::FillNotes{});
        ours.keep("game", other);
        theirs.keep("game", test::playedOn(begun_, 1));
        theirs->note({"stage", "a", "1", "game"});
        for (int round = 0; round < 2; ++round) {
            carry(theirs, ours);
            const ProgressEntries entries = ours->progress("stage").result();
            QCOMPARE(entries.size(), 1U);
            QCOMPARE(ours.recordOf(entries[0].game), theirs.recordOf("game"));
        }
    }

    void aBackupFromTheFutureDoesNotWinForEver()
    {
        test::Shelf theirs;
        test::Shelf ours;
        theirs->note({"stage", "a", "1", {}, std::numeric_limits<qint64>::max()});
        carry(theirs, ours);
        QCOMPARE_LE(ours->progress("stage").result().at(0).at, QDateTime::currentMSecsSinceEpoch());
    }

    void waitsInMemoryInAReadOnlyFolder_data()
    {
        QTest::addColumn<int>("version");
        for (const int version : test::fixtureVersions())
            QTest::addRow("version %d", version) << version;
    }

    void waitsInMemoryInAReadOnlyFolder()
    {
        QFETCH(int, version);
        test::Shelf shelf(QString("version-%1.sqlite").arg(version));
        const QByteArray before = test::contentsOf(shelf.path());
        QStringList expected{"a=1"};
        if (version >= 4)
            expected.prepend("x-wing/alone=done");
        {
            const test::ReadOnlyFolder readOnly(shelf.folder());
            shelf->note({"stage", "a", "1"});
            QCOMPARE(entriesOn(shelf), expected);
            test::Shelf other;
            QCOMPARE(carry(shelf, other).problem, "");
            QCOMPARE(entriesOn(other), expected);
            QCOMPARE(test::contentsOf(shelf.path()), before);
        }
        shelf.reopen();
        QCOMPARE(entriesOn(shelf), expected);
    }

    void waitsForRoomOnAFullDisk()
    {
        test::Shelf shelf;
        shelf.keep("game", begun_);
        {
            const test::FullDisk full;
            shelf->note({"stage", "a", "1"});
            QCOMPARE(entriesOn(shelf), QStringList{"a=1"});
        }
        shelf.reopen();
        QCOMPARE(entriesOn(shelf), QStringList{"a=1"});
    }

    void isSalvaged()
    {
        test::Shelf whole;
        whole.keep("game", begun_);
        // Enough for an inner page, and for overflow.
        ProgressEntries entries;
        for (int number = 1; number <= 200; ++number) {
            entries.push_back({"stage", QString::number(number),
                               QString(number % 50 == 0 ? 5000 : number % 3 * 40, u'x'),
                               number % 2 ? "game" : "", number});
        }
        whole->noteAll(entries);
        whole.reopen();
        test::Shelf shelf;
        test::writeFile(shelf.path(),
                        test::contentsOf(whole.path()).replace(0, 4096, QByteArray(4096, 0)));
        QCOMPARE(entriesOn(shelf).size(), 200);
        QCOMPARE(shelf.everything(), whole.everything());
    }

    void aRenamedColumnIsDamage()
    {
        test::Shelf shelf("version-4.sqlite");
        test::writeFile(
            shelf.path(),
            test::contentsOf(shelf.path())
                .replace("at INTEGER NOT NULL,           --", "ax INTEGER NOT NULL,           --"));
        QCOMPARE(entriesOn(shelf), QStringList{"x-wing/alone=done"});
    }
};

NONET_TEST(TestProgress)
#include "progress_test.moc"
