#include "core/store/daybook.h"
#include "tests/core/store/shelf.h"
#include "tests/support/disk.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

using namespace nonet;

class TestDraft : public QObject {
    Q_OBJECT

    /// It has two 1s in a row, and one region of four.
    static StoredGame brokenDraft()
    {
        return {.id = "draft",
                .record = {test::puzzleOf("11.............."), {"Sunrise", "Ada", "My rules"}},
                .origin = GameOrigin::Draft,
                .begunRegions = {CellSet{toCell(0), toCell(1), toCell(2), toCell(4)}}};
    }

    static void compareDraft(test::Shelf& shelf, const StoredGame& wanted)
    {
        const std::optional<StoredGame> found = shelf->loadDraft(wanted.id).result().game;
        QVERIFY(found && found->isDraft());
        QCOMPARE(found->record, wanted.record);
        QCOMPARE(found->begunRegions, wanted.begunRegions);
    }

private slots:
    void aDraftIsListedButNeverPlayed()
    {
        test::Shelf shelf;
        const StoredGame draft = brokenDraft();
        shelf.keep("game", test::playedOn(Game(test::puzzleOf(test::easyLine)), 1));
        shelf->save({.id = "draft",
                     .record = {emptyPuzzle(Shape::classic(9))},
                     .origin = GameOrigin::Draft});
        shelf->caughtUp().waitForFinished();
        shelf->save(draft);
        shelf.reopen();
        compareDraft(shelf, draft);
        QCOMPARE(shelf.ids(), QStringList({"draft", "game"}));
        QCOMPARE(shelf.ids({.onlyDrafts = true}), QStringList{"draft"});
        QCOMPARE(shelf.ids({.rules = "4"}), QStringList{"draft"});
        QCOMPARE(shelf.ids({.finished = false}), QStringList{"game"});
        QCOMPARE(shelf->loadLast().result().game->id, "game");
        QVERIFY(!shelf->loadLastWith(draft.record.puzzle).result().game);
        QVERIFY(!shelf->load("draft").result().game);
        QVERIFY(!shelf->loadDraft("game").result().game);
    }

    void aDraftAndAGameAreLockedSideBySide()
    {
        test::Shelf shelf;
        shelf.keep("game", Game(test::puzzleOf(test::easyLine)));
        shelf->save(brokenDraft());
        shelf->caughtUp().waitForFinished();
        GameStore other(shelf.folder());
        QVERIFY(!other.load("game").result().game);
        QCOMPARE(other.loadDraft("draft").result().message,
                 "That draft is open in another Nonet window.");
        QCOMPARE(shelf->remove({"draft"}).result().ids, QStringList{"draft"});
    }

    void aBackupHoldsDraftsAndOverwritesNone()
    {
        test::Shelf shelf;
        const QTemporaryDir drive;
        StoredGame draft = brokenDraft();
        shelf->save(draft);
        QCOMPARE(shelf->backUp(drive.filePath("backup")).result().games, 1);
        test::Shelf elsewhere;
        QCOMPARE(elsewhere->restore(drive.filePath("backup")).result().added, 1);
        compareDraft(elsewhere, draft);

        draft.record.puzzle.givens[Cell{}] = 2;
        shelf->save(draft);
        QCOMPARE(shelf->restore(drive.filePath("backup")).result().keptBoth, 1);
        QCOMPARE(shelf->restore(drive.filePath("backup")).result().known, 1);
        compareDraft(shelf, draft);
        QCOMPARE(shelf.ids({.onlyDrafts = true}).size(), 2);
    }

    void aRestoreKeepsADraftThatDiffersOnlyBesideItsPuzzle_data()
    {
        QTest::addColumn<Details>("details");
        QTest::addColumn<bool>("hasRegion");
        QTest::newRow("title") << Details{"Sunset", "Ada", "My rules"} << true;
        QTest::newRow("author") << Details{"Sunrise", "Bea", "My rules"} << true;
        QTest::newRow("rules text") << Details{"Sunrise", "Ada", {}} << true;
        QTest::newRow("regions") << brokenDraft().record.details << false;
    }

    void aRestoreKeepsADraftThatDiffersOnlyBesideItsPuzzle()
    {
        QFETCH(Details, details);
        QFETCH(bool, hasRegion);
        test::Shelf shelf;
        const QTemporaryDir drive;
        StoredGame earlier = brokenDraft();
        shelf->save(earlier);
        QCOMPARE(shelf->backUp(drive.filePath("backup")).result().games, 1);
        StoredGame later = earlier;
        later.record.details = details;
        later.begunRegions.resize(hasRegion ? 1 : 0);
        shelf->save(later);
        shelf.reopen();

        QCOMPARE(shelf->restore(drive.filePath("backup")).result().keptBoth, 1);
        QCOMPARE(shelf->restore(drive.filePath("backup")).result().known, 1);
        QStringList ids = shelf.ids({.onlyDrafts = true});
        QVERIFY(ids.removeOne(later.id) && ids.size() == 1);
        earlier.id = ids.front();
        compareDraft(shelf, earlier);
        compareDraft(shelf, later);
    }

    void regionsThatDoNotFitAreDamage()
    {
        test::Shelf shelf;
        shelf->save(brokenDraft());
        shelf.reopen();
        shelf.ask("UPDATE games SET puzzle = json_set(puzzle, '$.begun_regions[0][0]', 700)");
        const GameStore::Loaded loaded = shelf->loadDraft("draft").result();
        QVERIFY(!loaded.game && loaded.message.contains("damaged"));
    }

    void aDraftThatNoDiskHasIsWorthAQuestion()
    {
        test::Shelf shelf;
        StoredGame draft = brokenDraft();
        shelf->save(draft);
        shelf->caughtUp().waitForFinished();
        QVERIFY(shelf->unstored().empty());
        const test::FullDisk full;
        draft.record.details.title = "Sunset";
        shelf->save(draft);
        shelf->caughtUp().waitForFinished();
        QCOMPARE(shelf->unstored().size(), 1);
        shelf->markSaved(draft.id, draft.record);
        QVERIFY(shelf->unstored().empty());
    }

    void aDraftDiscardedOnAFullDiskStaysGone()
    {
        test::Shelf shelf;
        StoredGame draft = brokenDraft();
        shelf->save(draft);
        shelf->caughtUp().waitForFinished();
        {
            const test::FullDisk full;
            draft.record.details.title = "Sunset";
            shelf->save(draft);
            draft.isDiscarded = true;
            shelf->save(draft);
            QVERIFY(!shelf->loadDraft("draft").result().game);
            QVERIFY(shelf->unstored().empty());
        }
        shelf.reopen();
        QCOMPARE(shelf.ids(), QStringList());
        shelf->save(draft);
        shelf->save(brokenDraft());
        shelf.reopen();
        compareDraft(shelf, brokenDraft());
    }

    void aTestGameIsNotStored()
    {
        test::Shelf shelf;
        const Game game(test::puzzleOf(test::easyLine));
        shelf.keep("game", game);
        shelf.keep("test", test::playedOn(game), GameOrigin::TestPlay);
        QVERIFY(shelf->unstored().empty());
        QCOMPARE(shelf.ask("SELECT id FROM games"), QStringList{"game"});
    }

    void aTestGameInAnOlderDatabaseCountsForNothing()
    {
        test::Shelf shelf;
        const Game game(test::puzzleOf(test::easyLine));
        shelf.keep("test", test::playedOn(game, 3));
        shelf.reopen();
        shelf.ask("UPDATE games SET origin = 5, begun_at = 1");
        QCOMPARE(shelf.ids(), QStringList());
        QVERIFY(!shelf->loadLast().result().game);
        QVERIFY(!shelf->daybook().result().unfinished);

        shelf.keep("game", test::playedOn(game));
        QCOMPARE(shelf->finishes().result().at(0).outcome, GameOutcome::Unaided);
        shelf->remove({"game"}).waitForFinished();
        QCOMPARE(shelf.ask("SELECT id FROM games"), QStringList{"game"});
    }
};

NONET_TEST(TestDraft)
#include "draft_test.moc"
