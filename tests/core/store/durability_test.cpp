#include "core/formats/atomic_write.h"
#include "core/store/journal.h"
#include "tests/core/store/shelf.h"
#include "tests/support/disk.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

#include <QFileInfo>

#include <unistd.h>

#include <mutex>
#include <thread>
#include <utility>

using namespace nonet;

namespace {

struct Sync {
    QString path;
    std::thread::id thread;
};

std::mutex syncsMutex;
/// Null while no test is listening.
std::vector<Sync>* syncsHeard = nullptr;

int noteSync(int file)
{
    const std::scoped_lock lock(syncsMutex);
    if (syncsHeard) {
        syncsHeard->push_back({QFile::symLinkTarget(QString("/proc/self/fd/%1").arg(file)),
                               std::this_thread::get_id()});
    }
    return 0;
}

std::vector<Sync> syncsDuring(const std::function<void()>& work)
{
    std::vector<Sync> syncs;
    const auto listen = [](std::vector<Sync>* into) {
        const std::scoped_lock lock(syncsMutex);
        syncsHeard = into;
    };
    listen(&syncs);
    work();
    listen(nullptr);
    return syncs;
}

} // namespace

// These stand in for the C library's in this whole program, which so never waits for the disk.
extern "C" int fsync(int file) { return noteSync(file); }
extern "C" int fdatasync(int file) { return noteSync(file); }

class TestDurability : public QObject {
    Q_OBJECT

    const Game begun_ = test::playedOn(Game(test::puzzleOf(test::easyLine)), 3);

    /// The last two: of the content, and then of the name.
    static void checkFileAndFolder(const std::vector<Sync>& syncs, const QTemporaryDir& folder)
    {
        const QString path = QFileInfo(folder.path()).canonicalFilePath();
        QVERIFY(syncs.size() >= 2);
        QVERIFY(syncs[syncs.size() - 2].path.startsWith(path + u'/'));
        QCOMPARE(syncs.back().path, path);
    }

private slots:
    void initTestCase()
    {
        if (!QFileInfo::exists("/proc/self/fd"))
            QSKIP("There is no /proc to name the files.");
    }

    void eachMoveIsSyncedOffTheCallersThread()
    {
        test::Shelf shelf;
        shelf.keep("game", begun_);
        // A reader stops the log from being emptied, and must not stop it from being synced.
        const Sqlite reader(shelf.path(), Sqlite::Access::ReadWrite);
        for (int moves = 1; moves <= 4; ++moves) {
            if (moves == 3 && reader.value("PRAGMA journal_mode") == "wal") {
                reader.run("BEGIN");
                reader.value("SELECT count(*) FROM games");
            }
            const auto syncs =
                syncsDuring([&] { shelf.keep("game", test::playedOn(begun_, moves)); });
            QVERIFY(!syncs.empty());
            for (const Sync& sync : syncs)
                QVERIFY(sync.thread != std::this_thread::get_id());
        }
    }

    void aSavedFileAndABackupAreSyncedWithTheirNames()
    {
        const QTemporaryDir drive;
        checkFileAndFolder(
            syncsDuring([&] { QVERIFY(!writeAtomically(drive.filePath("game"), "moves")); }),
            drive);
        test::Shelf shelf;
        shelf.keep("game", begun_);
        checkFileAndFolder(syncsDuring([&] { shelf->backUp(drive.filePath("backup")).result(); }),
                           drive);
    }

    void theDatabaseIsWholeWithoutItsLog()
    {
        test::Shelf shelf;
        shelf.keep("game", begun_);
        test::Shelf copy;
        test::writeFile(copy.path(), test::contentsOf(shelf.path()));
        QCOMPARE(copy.recordOf("game"), begun_.record());
    }

    void onlyALocalDiskGetsAWriteAheadLog()
    {
        for (const char* name :
             {"nfs", "nfs4", "cifs", "smb3", "fuse.sshfs", "9p", "afs", "NTFS", ""})
            QVERIFY2(journalFor(name) == Journal::Rollback, name);
        for (const char* name : {"ext4", "btrfs", "xfs"})
            QVERIFY2(journalFor(name) == Journal::WriteAhead, name);
    }

    void aNetworkFolderLeavesWalModeWithoutSharedMemory()
    {
        test::Shelf shelf;
        {
            const Sqlite local(shelf.path(), Sqlite::Access::ReadWrite);
            openForWriting(local, Journal::WriteAhead);
        }
        // Shared memory is out of reach.
        QVERIFY(QFile::link("nowhere/at/all", shelf.path("games.sqlite-shm")));
        const Sqlite first(shelf.path(), Sqlite::Access::ReadWrite);
        openForWriting(first, Journal::Rollback);
        const Sqlite second(shelf.path(), Sqlite::Access::ReadWrite);
        openForWriting(second, Journal::Rollback);
        QCOMPARE(second.value("PRAGMA journal_mode"), "delete");
        for (const Sqlite* each : {&first, &second})
            QVERIFY(!syncsDuring([&] { each->run("PRAGMA user_version = 2"); }).empty());
    }
};

NONET_TEST(TestDurability)
#include "durability_test.moc"
