#include "core/explain/board_words.h"
#include "tests/ui/support/errands.h"
#include "tests/ui/today/finishing.h"
#include "ui/course/course_dialog.h"
#include "ui/skills/skill_entries.h"
#include "ui/today/calendar.h"
#include "ui/today/day_words.h"
#include "ui/today/today_page.h"

#include <QAbstractButton>
#include <QLabel>
#include <QPointingDevice>
#include <QPushButton>
#include <QSignalSpy>

using namespace nonet;
using test::Player;

class TestTodayPage : public QObject {
    Q_OBJECT

    static constexpr std::string_view nearlyDone = "12343412214343..";

    static TodayPage* pageOf(Player& player)
    {
        auto* page = player.window().findChild<TodayPage*>();
        return page && page->isVisible() ? page : nullptr;
    }

    static QString captionOf(Player& player, const QString& tile)
    {
        const QAbstractButton* button = test::findButton(player.window(), tile);
        return button ? button->accessibleDescription() : QString();
    }

    static void openPage() { Player::press(Qt::Key_D, Qt::ControlModifier); }
    static QString focusedName() { return QApplication::focusWidget()->accessibleName(); }

private slots:
    void aFingerTurnsTheCalendarAndDealsAPuzzle()
    {
        Player player(nearlyDone);
        const QString before = player.document().id();
        openPage();
        QTRY_VERIFY(pageOf(player));
        QCoreApplication::processEvents();
        QPointingDevice* screen = QTest::createTouchDevice();
        screen->setParent(this);
        const auto tap = [&](const QWidget& part) {
            QWindow* window = player.window().windowHandle();
            const QPoint place = part.mapTo(&player.window(), part.rect().center());
            QTest::touchEvent(window, screen).press(0, place, window);
            QTest::touchEvent(window, screen).release(0, place, window);
        };
        auto* calendar = pageOf(player)->findChild<Calendar*>();
        const QSignalSpy days(calendar, &Calendar::dayChosen);
        tap(*calendar->findChild<QPushButton*>());
        QTRY_COMPARE(days.size(), 1);
        QVERIFY(days.front().front().toDate() < QDate::currentDate());
        tap(*test::findButton(*pageOf(player), "Easy"));
        QTRY_VERIFY_WITH_TIMEOUT(player.document().id() != before, 60000);
        QCOMPARE(player.document().record().details.level, Level::Easy);
    }

    void aLaunchShowsItOnlyAfterAFinishedGame()
    {
        Player player(nearlyDone);
        player.enter(player.cell(4, 3), 2);
        player.relaunch();
        QVERIFY(!player.window().findChild<TodayPage*>());

        test::finishGame(player);
        player.relaunch();
        QVERIFY(pageOf(player) && !player.dialog<QDialog>());
        QTRY_VERIFY(pageOf(player)->findChild<QLabel*>("streak")->text().contains("of 1 day"));
        QCOMPARE(focusedName(), "Next game");
        Player::press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(!player.document().isFinished(), 60000);
        QVERIFY(!pageOf(player) && player.board().hasFocus());
        for (const char* control : {"Pause", "9", "Undo", "Hint", "Today"})
            QVERIFY2(test::findButton(player.window(), control), control);
    }

    void aLaunchGoesThroughNoGamesBeforeItsFirstPaint()
    {
        const QTemporaryDir folder;
        const Record won{test::puzzleOf(nearlyDone), {.level = Level::Beginner}};
        {
            Desktop earlier(folder.path(), folder.filePath("settings.json"));
            earlier.session.put({.record = won});
            earlier.document.play(moves::Write{Layer::Value, {Cell(14)}, 2});
            earlier.document.play(moves::Write{Layer::Value, {Cell(15)}, 1});
        }
        Desktop desktop(folder.path(), folder.filePath("settings.json"));
        const auto* streak = desktop.window->findChild<QLabel*>("streak");
        QVERIFY(streak);
        // The store answers in order, so whatever the launch has asked has come by then.
        desktop.store.progress("stage").waitForFinished();
        QTest::qWait(50);
        QCOMPARE(streak->text(), " ");
        desktop.window->show();
        QTRY_VERIFY(streak->text().contains("of 1 day"));
    }

    void itOffersToContinueAGameButNoTestOfADraft()
    {
        Player player(nearlyDone);
        player.enter(player.cell(4, 3), 2);
        const QString game = player.document().id();
        player.desktop().session.put({.record = {test::puzzleOf(test::easyLine), {"My draft"}},
                                      .origin = GameOrigin::TestPlay});
        openPage();
        QTRY_VERIFY(captionOf(player, "Continue your game").contains("4×4"));
        player.push("Continue your game");
        QTRY_COMPARE(player.document().id(), game);
    }

    void theGameWaitsBehindIt()
    {
        Player player(test::easyLine);
        player.click(1, 1);
        openPage();
        QVERIFY(pageOf(player) && !player.document().isClockRunning());
        Player::press(Qt::Key_3);
        Player::press(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(!player.document().game().canUndo());
        player.push("Continue your game");
        QVERIFY(!pageOf(player) && player.document().isClockRunning());

        player.document().setPaused(true);
        openPage();
        Player::press(Qt::Key_Escape);
        QVERIFY(!pageOf(player) && player.document().isPaused());
    }

    void itOffersTheLastUnfinishedGame()
    {
        Player player(test::easyLine);
        player.enter(player.cell(1, 1), 3);
        const QString begun = player.document().id();
        player.open({test::puzzleOf(nearlyDone)});
        test::finishGame(player);
        openPage();
        QTRY_VERIFY(captionOf(player, "Continue your game").contains("Classic 9×9"));
        player.push("Continue your game");
        QTRY_COMPARE(player.document().id(), begun);
        QVERIFY(!pageOf(player));
    }

    void itGivesWayToNewsAndOutlivesAChangeOfLanguage()
    {
        Player player(test::easyLine);
        openPage();
        player.prefer(&Preferences::language, "en");
        QTRY_VERIFY(pageOf(player));
        test::paste(player, "no puzzle");
        QTRY_VERIFY(!player.said().isEmpty());
        QVERIFY(!pageOf(player) && !player.document().isPaused());
    }

    void itLeadsToTheCourseAndToAFittingPuzzle()
    {
        Player player(test::easyLine);
        openPage();
        QVERIFY(!test::findButton(player.window(), "Practice")->isEnabled());
        auto* course = pageOf(player)->findChild<QAbstractButton*>("course");
        // It names no stage before the skills have had their say.
        QCOMPARE(course->accessibleDescription(), "");
        QTRY_VERIFY(course->accessibleDescription().contains("0 of"));
        player.push(course->accessibleName());
        test::awaitDialog<CourseDialog>(player).close();
        player.push("A puzzle for me");
        QTRY_VERIFY_WITH_TIMEOUT(player.said().startsWith("A puzzle for you"), 60000);
    }

    void aTechniqueThatIsDueIsOfferedForPractice()
    {
        Player player(test::easyLine);
        const Instant lastMonth(
            Milliseconds(QDateTime::currentDateTime().addDays(-30).toMSecsSinceEpoch()));
        Sitting sitting{.at = lastMonth, .isPractice = true};
        ++sitting.showings[Technique::HiddenSingle][Showing::Helped];
        player.desktop().store.note(practiceEntry(sitting));
        openPage();
        const QString practice = "Practice: " + nameOf(Technique::HiddenSingle);
        QTRY_VERIFY(test::findButton(player.window(), practice));
        player.push(practice);
        QVERIFY(player.dialog<CourseDialog>());
    }

    void aPastDayIsPlayedByKeyboardAndTickedOff()
    {
        const QDate today = QDate::currentDate();
        const QDate day = today.addMonths(-1).addDays(-8);
        Player player(test::easyLine);
        const auto goToTheDay = [&] {
            openPage();
            for (int press = 0; press < 20 && !focusedName().startsWith("Today, "); ++press)
                Player::press(Qt::Key_Tab);
            // There is no going into the future.
            for (const auto key : {Qt::Key_Down, Qt::Key_PageUp, Qt::Key_Up, Qt::Key_Left})
                Player::press(key);
        };
        goToTheDay();
        QCOMPARE(focusedName(), DayWords::day(day));
        Player::press(Qt::Key_Return);
        QCOMPARE(focusedName(), "Beginner");
        Player::press(Qt::Key_Return);
        QTRY_COMPARE(player.document().game().puzzle(),
                     generate(Daily{day, DailyKind::Beginner})->puzzle);
        test::finishGame(player);

        goToTheDay();
        QTRY_VERIFY(focusedName().startsWith(DayWords::day(day) + ": 1 puzzle"));
        QVERIFY(captionOf(player, "Beginner").startsWith("Done in"));
        // It is on the table already.
        player.push("Beginner");
        QTRY_VERIFY(!pageOf(player));
        openPage();
        QCOMPARE(captionOf(player, "Beginner"), "Not begun");
    }

    void theKillerOfTheDayIsDealtAndResumed()
    {
        Player player(test::easyLine);
        openPage();
        player.push("Killer");
        QTRY_COMPARE_WITH_TIMEOUT(BoardWords::rules(player.document().game().shape()), "Killer 9×9",
                                  60000);
        const QString killer = player.document().id();
        player.enter(player.cell(1, 1), 3);
        player.open({test::puzzleOf(test::easyLine)});
        openPage();
        QTRY_VERIFY(captionOf(player, "Killer").endsWith("Begun"));
        player.push("Killer");
        QTRY_COMPARE_WITH_TIMEOUT(player.document().id(), killer, 60000);
    }

    void aDailyOfAnEarlierReleaseCounts()
    {
        Player player;
        player.desktop().session.put(
            {.record = {generate(Daily{QDate::currentDate(), DailyKind::Beginner})->puzzle,
                        {.title = "Grille du jour, 1 janvier 2027", .level = Level::Beginner}},
             .origin = GameOrigin::Chosen});
        test::finishGame(player);
        openPage();
        QTRY_VERIFY(captionOf(player, "Beginner").startsWith("Done in"));
    }

    void todayMovesOnAtMidnightAndAChosenDayStays()
    {
        const Player player;
        const QDate eve(2027, 12, 31);
        TodayPage page(nullptr);
        page.resize(1000, 700);
        page.show();
        std::vector<QDate> dealt;
        connect(&page, &TodayPage::dailyRequested, this,
                [&](Daily daily) { dealt.push_back(daily.day); });
        page.present({.today = eve});
        QVERIFY(!test::findButton(page, "Next Month")->isEnabled());
        page.present({.today = eve.addDays(1)});
        test::push(page, "Easy");
        test::push(page, "Previous Month");
        test::push(page, DayWords::day(eve));
        page.present({.today = eve.addDays(2)});
        test::push(page, "Easy");
        test::push(page, "Back to today");
        test::push(page, "Easy");
        QCOMPARE(dealt, (std::vector{eve.addDays(1), eve, eve.addDays(2)}));
    }
};

NONET_TEST(TestTodayPage, QApplication)
#include "page_test.moc"
