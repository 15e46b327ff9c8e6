#include "core/store/game_store.h"
#include "tests/app/desktop/screen_reader.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

#include <QDir>
#include <QElapsedTimer>

using namespace nonet;

class TestProcess : public QObject {
    Q_OBJECT

    std::optional<test::VirtualDesktop> desktop_;
    std::optional<test::ScreenReader> reader_;
    std::array<QProcess, 2> games_;

    /// Returns once the window takes keys.
    bool launch(QProcess& game, const QStringList& arguments = {})
    {
        desktop_->start(game, test::programPath("nonet"), arguments);
        return desktop_->focus(game)
            && QTest::qWaitFor([&] { return !reader_->cellName(1, 1).isEmpty(); }, 20000);
    }

    bool launchEasy()
    {
        return launch(games_[0], {QString::fromUtf8(test::easyLine)})
            && QTest::qWaitFor(
                   [&] {
                       return reader_->cellName(1, 3).endsWith("1, given")
                           && reader_->cellName(1, 4).endsWith("2, given");
                   },
                   20000);
    }

    static void kill(QProcess& game)
    {
        game.kill();
        game.waitForFinished();
    }

    bool hasAlert(const QString& words) const
    {
        return !reader_->namesOf("alert message").filter(words).isEmpty();
    }

private slots:
    void init()
    {
#ifdef QT_NO_ACCESSIBILITY_ATSPI_BRIDGE
        QSKIP("This Qt was built without AT-SPI, through which these tests read the window.");
#endif
        if (!test::VirtualDesktop::isAvailable())
            QSKIP("Xvfb, dbus-daemon or xdotool is not installed.");
        reader_.emplace(desktop_.emplace());
    }

    void cleanup()
    {
        std::ranges::for_each(games_, kill);
        reader_.reset();
        desktop_.reset();
    }

    void aScreenReaderSeesATableAndHearsMessages()
    {
        QVERIFY(launchEasy());
        QCOMPARE(reader_->tableSize(), QSize(9, 9));
        QCOMPARE(reader_->cellName(1, 3), "Row 1, column 3: 1, given");
        QCOMPARE(reader_->cellName(2, 1), "Row 2, column 1: empty");

        QVERIFY(desktop_->press({"5", "Right", "ctrl+2", "ctrl+4", "ctrl+KP_7"}));
        QTRY_COMPARE(reader_->cellName(1, 2), "Row 1, column 2: empty, notes 2 4 7");
        QCOMPARE(reader_->cellName(1, 1), "Row 1, column 1: 5, conflict");
        QVERIFY2(hasAlert("Row 1 has more than one 5."),
                 qPrintable(reader_->namesOf("alert message").join('|')));
        QVERIFY(desktop_->press({"ctrl+h"}));
        QTRY_VERIFY(hasAlert("One of your entries is wrong"));
    }

    void aScreenReaderFindsANameOnEveryControl()
    {
        QVERIFY(launchEasy());
        QVERIFY(desktop_->press({"F5", "3"}));
        QTRY_COMPARE(reader_->cellName(1, 1), "Row 1, column 1: 3, entered since the checkpoint");
        QVERIFY(desktop_->press({"ctrl+comma"}));
        QTRY_VERIFY(reader_->namesOf("check box").contains("Automatic notes"));
        QCOMPARE(reader_->namesOf("combo box").size(), 6);
        QVERIFY(reader_->namesOf("push button").contains("Back to Checkpoint"));
        for (const char* role : {"check box", "combo box", "table"})
            QVERIFY2(!reader_->namesOf(role).contains(QString()), role);
    }

    void aKillJustAfterAKeyLosesNothing()
    {
        QVERIFY(launchEasy());
        QVERIFY(desktop_->press({"shift+3", "ctrl+8", "ctrl+shift+2", "Right", "9", "7"}));
        QTRY_COMPARE(reader_->cellName(1, 2), "Row 1, column 2: 7");
        QVERIFY(desktop_->press({"ctrl+z"}));
        QTest::qSleep(100);
        kill(games_[0]);

        QVERIFY(launch(games_[0]));
        QCOMPARE(reader_->cellName(1, 1),
                 "Row 1, column 1: empty, notes 8, corner notes 3, colour 2");
        QCOMPARE(reader_->cellName(1, 2), "Row 1, column 2: 9");
        QVERIFY(desktop_->press({"ctrl+shift+z"}));
        QTRY_COMPARE(reader_->cellName(1, 2), "Row 1, column 2: 7");
        QVERIFY(desktop_->press(QStringList(5, "ctrl+z")));
        QTRY_COMPARE(reader_->cellName(1, 1), "Row 1, column 1: empty");
    }

    void aKillDuringThoughtKeepsTheClockToWithinFiveSeconds()
    {
        QVERIFY(launchEasy());
        QElapsedTimer playing;
        playing.start();
        QTest::qSleep(6500);
        const qint64 played = playing.elapsed();
        kill(games_[0]);
        const StoredGame game = GameStore(desktop_->dataFolder()).loadLast().result().game.value();
        QVERIFY2(game.record.elapsed.count() >= played - 5000,
                 qPrintable(QString::number(game.record.elapsed.count())));
    }

    void aSecondCopySaysSoAndPlaysAnotherGame()
    {
        QVERIFY(launchEasy());
        QVERIFY(desktop_->press({"3"}));
        QTRY_COMPARE(reader_->cellName(1, 1), "Row 1, column 1: 3");
        QVERIFY(launch(games_[1]));
        QTRY_VERIFY(hasAlert("another Nonet window"));
        QVERIFY(desktop_->press({"ctrl+f", "ctrl+q"}));
        QVERIFY(games_[1].waitForFinished());
        QCOMPARE(games_[1].exitCode(), 0);
        QCOMPARE(reader_->cellName(1, 1), "Row 1, column 1: 3");
        QCOMPARE(GameStore(desktop_->dataFolder()).list({}).result().ids.size(), 2);
    }

    void aSignalRescuesMovesThatCannotBeStored()
    {
        QFile obstacle(QFileInfo(desktop_->dataFolder()).path());
        QVERIFY(obstacle.open(QIODevice::WriteOnly));
        QVERIFY(launchEasy());
        QVERIFY(desktop_->press({"3"}));
        QTRY_COMPARE(reader_->cellName(1, 1), "Row 1, column 1: 3");
        games_[0].terminate();
        QVERIFY(games_[0].waitForFinished());

        QVERIFY(launch(games_[0]));
        QTRY_VERIFY(hasAlert("nonet-rescued.nonet"));
        kill(games_[0]);
        const QDir home(desktop_->environment().value("HOME"));
        QVERIFY(launch(games_[0], {home.filePath("nonet-rescued.nonet")}));
        QTRY_COMPARE(reader_->cellName(1, 1), "Row 1, column 1: 3");
    }

    void playGoesOnWithoutADataFolder()
    {
        // A file stands where the folder should be made.
        QFile obstacle(QFileInfo(desktop_->dataFolder()).path());
        QVERIFY(obstacle.open(QIODevice::WriteOnly));
        QVERIFY(launchEasy());
        QVERIFY(desktop_->press({"3"}));
        QTRY_COMPARE(reader_->cellName(1, 1), "Row 1, column 1: 3");
        QVERIFY(hasAlert("your moves are not being stored"));
    }
};

NONET_TEST(TestProcess)
#include "process_test.moc"
