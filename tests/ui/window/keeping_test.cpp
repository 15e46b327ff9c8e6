#include "core/formats/read.h"
#include "core/store/sqlite.h"
#include "tests/ui/support/errands.h"
#include "ui/exchange/importer.h"
#include "ui/window/dealer.h"
#include "ui/window/unstored_dialog.h"

#include <QDir>

using namespace nonet;

/// No move is lost to quitting, or to a game that comes late.
class TestKeeping : public QObject {
    Q_OBJECT

    std::optional<test::Player> player_;
    std::optional<Sqlite> otherProgram_;

    GameSession& session() { return player_->desktop().session; }
    void settle()
    {
        player_->desktop().store.caughtUp().result();
        QCoreApplication::processEvents();
    }
    void lockDatabase()
    {
        settle();
        otherProgram_.emplace(player_->path("data/games.sqlite"), Sqlite::Access::ReadWrite);
        otherProgram_->run("BEGIN IMMEDIATE");
    }
    void makeAMove() { player_->enter(player_->cell(1, 1), 3); }
    UnstoredDialog& quit()
    {
        test::Player::press(Qt::Key_Q, Qt::ControlModifier);
        return test::awaitDialog<UnstoredDialog>(*player_);
    }
    Record fileNamed(const QString& name) const
    {
        return *readFirst(test::contentsOf(player_->path(name)));
    }

private slots:
    void init() { player_.emplace(test::easyLine); }
    void cleanup()
    {
        otherProgram_.reset();
        player_.reset();
    }

    void asksNothingWhenOnlyTheClockIsUnstored()
    {
        makeAMove();
        lockDatabase();
        QVERIFY(player_->window().close());
    }

    void offersToSaveEveryUnstoredGame()
    {
        lockDatabase();
        makeAMove();
        const Record left = player_->document().record();
        player_->open({test::puzzleOf(test::newspaper.toStdString())});
        player_->enter(player_->cell(1, 3), 4);
        test::writeFile(player_->path("mine-2.nonet"), "someone else's");

        test::push(quit(), "&Save…");
        test::answerFileDialog(*player_, player_->path("mine.nonet"));
        QTRY_VERIFY(!player_->window().isVisible());
        QCOMPARE(fileNamed("mine.nonet").moves, player_->document().record().moves);
        QCOMPARE(fileNamed("mine-3.nonet").moves, left.moves);
        QCOMPARE(test::contentsOf(player_->path("mine-2.nonet")), "someone else's");
    }

    void aFailedSaveKeepsTheQuestionOpen()
    {
        lockDatabase();
        makeAMove();
        UnstoredDialog& dialog = quit();
        test::push(dialog, "&Save…");
        {
            const test::FullDisk full;
            test::answerFileDialog(*player_, player_->path("mine.nonet"));
        }
        QTRY_VERIFY(dialog.accessibleDescription().contains("could not be saved"));
        QVERIFY(dialog.isVisible() && player_->window().isVisible());
    }

    void thePlayerMayStayOrGiveTheMovesUp()
    {
        lockDatabase();
        makeAMove();
        QTest::keyClick(&quit(), Qt::Key_Escape);
        test::returnToWindow(*player_);
        QVERIFY(!player_->window().close());
        test::push(test::awaitDialog<UnstoredDialog>(*player_), "&Quit Without Saving");
        QTRY_VERIFY(!player_->window().isVisible());
    }

    void quitsOnceTheMovesAreStoredAfterAll()
    {
        lockDatabase();
        makeAMove();
        player_->document().setPaused(true);
        quit();
        otherProgram_.reset();
        QTRY_VERIFY_WITH_TIMEOUT(!player_->window().isVisible(), 30'000);
        player_->relaunch();
        QCOMPARE(player_->at(1, 1).value, 3);
    }

    void asksNothingAfterSave()
    {
        lockDatabase();
        makeAMove();
        test::trigger(player_->window(), "save");
        test::answerFileDialog(*player_, player_->path("mine.nonet"));
        QTRY_VERIFY(!player_->document().filePath().isEmpty());
        QVERIFY(player_->window().close());
    }

    void aDeletedFolderIsNoticedWhilePaused()
    {
        makeAMove();
        player_->document().setPaused(true);
        settle();
        QDir(player_->path("data")).removeRecursively();
        QTRY_VERIFY_WITH_TIMEOUT(player_->said().contains("deleted or replaced"), 30'000);
        player_->relaunch();
        QCOMPARE(player_->at(1, 1).value, 3);
    }

    void aSlowRequestNeverReplacesANewerGame_data()
    {
        QTest::addColumn<QString>("slow");
        QTest::addColumn<bool>("staysWithTheOpenGame");
        for (const char* slow : {"open", "resume", "paste", "daily", "deal"}) {
            QTest::addRow("%s, then another game", slow) << slow << false;
            QTest::addRow("%s, then the open game", slow) << slow << true;
        }
    }

    /// No answer comes before the event loop runs, so each request is slower than the next.
    void aSlowRequestNeverReplacesANewerGame()
    {
        QFETCH(QString, slow);
        QFETCH(bool, staysWithTheOpenGame);
        const QString first = player_->document().id();
        player_->open({test::puzzleOf(test::mediumLine)});
        Desktop& desktop = player_->desktop();
        const WindowContext app{player_->window(), desktop.document, desktop.cards,
                                desktop.session,   desktop.store,    desktop.settings};
        Importer importer(app);
        Dealer dealer(app);
        if (slow == "open")
            session().open({test::puzzleOf(test::easyLine)});
        else if (slow == "resume")
            session().resume(first);
        else if (slow == "paste")
            importer.openText(test::tiny);
        else if (slow == "daily")
            dealer.dealDaily({QDate::currentDate(), DailyKind::Beginner});
        else
            dealer.dealNext();

        if (staysWithTheOpenGame)
            session().resume(player_->document().id());
        else
            session().put({.record = {test::puzzleOf(test::looseLine)}});
        const QString wanted = player_->document().id();
        QTest::qWait(200);
        settle();
        QCOMPARE(player_->document().id(), wanted);
        QVERIFY(!player_->said().contains("Opening") && !player_->said().contains("Making"));
    }
};

NONET_TEST(TestKeeping, QApplication)
#include "keeping_test.moc"
