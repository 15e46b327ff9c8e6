#include "tests/ui/support/errands.h"
#include "ui/course/course_dialog.h"
#include "ui/dialogs/new_game_dialog.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLineEdit>

using namespace nonet;
using test::Player;

class TestWelcome : public QObject {
    Q_OBJECT

    static std::optional<Level> levelOnTable(Player& player)
    {
        return player.document().game().record().details.level;
    }

private slots:
    void aFirstLaunchDealsABeginnerPuzzleAndAsksOnce()
    {
        Player player;
        QCOMPARE(levelOnTable(player), Level::Beginner);
        QVERIFY(player.board().hasFocus());
        player.enter(player.document().game().position().emptyCells().toVector().front(), 1);
        QVERIFY(player.document().game().canUndo());
        QCOMPARE(player.said(), "Welcome. How well do you know Sudoku?");
        player.relaunch();
        QCOMPARE(player.said(), "");
    }

    void theClockWaitsWhileTheQuestionIsRead_data()
    {
        QTest::addColumn<int>("key");
        QTest::newRow("the board is touched") << int{Qt::Key_Right};
        QTest::newRow("the card is closed") << int{Qt::Key_Escape};
    }

    void theClockWaitsWhileTheQuestionIsRead()
    {
        QFETCH(int, key);
        Player player;
        QVERIFY(!player.document().isClockRunning());
        player.push("I have solved some");
        QVERIFY(!player.document().isClockRunning());
        Player::press(key);
        QVERIFY(player.document().isClockRunning());
    }

    void aPlayerWithStoredGamesIsNotAsked()
    {
        const QTemporaryDir folder;
        GameStore(folder.path()).save({"mine", {test::puzzleOf(test::easyLine)}});
        const Desktop desktop(folder.path(), folder.filePath("settings.json"));
        QCOMPARE(desktop.document.id(), "mine");
        QVERIFY(!desktop.cards.card());
    }

    void twoClicksStartAFittingGame_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("game");
        QTest::addColumn<Level>("level");
        QTest::newRow("some") << "I have solved some"
                              << "A medium game" << Level::Medium;
        QTest::newRow("expert") << "I am an expert"
                                << "Master: fish and wings" << Level::Master;
    }

    void twoClicksStartAFittingGame()
    {
        QFETCH(QString, answer);
        QFETCH(QString, game);
        QFETCH(Level, level);
        Player player;
        player.push(answer);
        player.push(game);
        QTRY_COMPARE_WITH_TIMEOUT(levelOnTable(player), level, 60000);
        QCOMPARE(player.said(), "");
        QCOMPARE(GameChoice::rememberedIn(player.desktop().settings).level, level);
    }

    void theOtherAnswersLeadIntoTheCourse_data()
    {
        QTest::addColumn<QStringList>("answers");
        QTest::addColumn<bool>("staysBehind");
        QTest::newRow("first moves") << QStringList{"I am new to it"} << true;
        QTest::newRow("placement") << QStringList{"I have solved some", "Find my level"} << false;
    }

    void theOtherAnswersLeadIntoTheCourse()
    {
        QFETCH(QStringList, answers);
        Player player;
        for (const QString& answer : answers)
            player.push(answer);
        QVERIFY(player.dialog<CourseDialog>());
        QTEST(!player.said().isEmpty(), "staysBehind");
    }

    void theQuestionOutlivesAChangeOfLanguage()
    {
        Player player;
        player.prefer(&Preferences::language, "de");
        player.prefer(&Preferences::language, "en");
        QTRY_VERIFY(player.said().startsWith("Welcome"));
    }

    void openProposesNoFileWhereTheLastFolderHasGone()
    {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        Player player;
        player.desktop().settings.setValue("files/folder", player.path("unplugged"));
        player.push("Open");
        const auto& dialog = test::awaitDialog<QFileDialog>(player);
        QCOMPARE(dialog.findChild<QLineEdit*>("fileNameEdit")->text(), "");
        QVERIFY(dialog.directory().exists());
    }

    void theCommonCommandsNeedNoMenu_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("smallest") << QSize(1, 1);
        QTest::newRow("usual") << QSize(1000, 720);
    }

    void theCommonCommandsNeedNoMenu()
    {
        QFETCH(QSize, size);
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        Player player(test::easyLine);
        player.window().resize(size);
        player.push("Fill Notes");
        QVERIFY(player.at(1, 1).centre.count() > 0);
        player.push("New Game");
        test::awaitDialog<NewGameDialog>(player).reject();
        player.push("Open");
        test::awaitDialog<QFileDialog>(player).close();

        test::returnToWindow(player);
        QVERIFY(!test::findButton(player.window(), "Solve"));
        Player::press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(player.document().isFinished());
    }
};

NONET_TEST(TestWelcome, QApplication)
#include "welcome_test.moc"
