#include "tests/core/review/simulated_player.h"
#include "tests/ui/support/player.h"
#include "ui/course/course_dialog.h"
#include "ui/desk/card_view.h"
#include "ui/review/moment_list.h"
#include "ui/review/review_dialog.h"
#include "ui/review/timeline.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QLabel>

using namespace nonet;
using namespace nonet::test;

namespace {

/// A wrong digit at move 3, undone at 4; and later a long think where pointing is needed.
SimulatedPlayer eventfulPlayer()
{
    SimulatedPlayer player(puzzleOf(mediumLine));
    player.advance(2).think(5).enter(player.temptation()).think(10).undo();
    return player.advanceBySingles().advance(1, 200).finish();
}

/// The review of a game, opened from the window as a player would.
struct Onlooker : Player {
    explicit Onlooker(const Record& record = eventfulPlayer().record())
    {
        open(record);
        press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(QTest::qWaitForWindowActive(dialog<ReviewDialog>()));
        QVERIFY(QTest::qWaitFor([this] { return timeline().maximum() > 0; }));
    }

    ReviewDialog& review() { return *dialog<ReviewDialog>(); }
    Timeline& timeline() { return *review().findChild<Timeline*>(); }
    const Scene& scene() { return review().findChild<BoardView*>()->scene(); }
    QString card() { return review().findChild<CardView*>()->accessibleName(); }
    QString line() { return review().findChild<QLabel*>("line")->text(); }
    QPoint pointOf(int stop, int y = 50) { return {qRound(timeline().xOf(stop)), y}; }
};

} // namespace

class ReviewDialogTest : public QObject {
    Q_OBJECT

private slots:
    void keysScrub()
    {
        const std::vector<Board> boards = eventfulPlayer().boards();
        Onlooker user;
        for (int count = 0; count < 6; ++count) {
            QVERIFY(user.scene().board == boards[count]);
            Player::press(Qt::Key_Right);
        }
        Player::press(Qt::Key_Left);
        Player::press(Qt::Key_Left);
        QVERIFY(user.line().startsWith("You undid"));
        Player::press(Qt::Key_PageUp);
        QVERIFY(user.card().startsWith("A wrong digit"));
        QVERIFY(user.scene().wrong == CellSet{user.scene().marks.frames.at(0).cell});
        Player::press(Qt::Key_PageDown);
        QVERIFY(user.card().startsWith("A long think"));
        Player::press(Qt::Key_End);
        QVERIFY(user.card().startsWith("Summary"));
        QVERIFY(user.scene().board == boards.back());
        Player::press(Qt::Key_Home);
        QVERIFY(user.scene().board == boards.front());
    }

    void mouseScrubs()
    {
        Onlooker user;
        Timeline* timeline = &user.timeline();
        QTest::mousePress(timeline, Qt::LeftButton, {}, user.pointOf(10));
        QCOMPARE(timeline->value(), 10);
        QTest::mouseMove(timeline, user.pointOf(20));
        QCOMPARE(timeline->value(), 20);
        QTest::mouseRelease(timeline, Qt::LeftButton, {}, user.pointOf(20));
        // Beside its marker, and nearer to another move.
        QTest::mouseClick(timeline, Qt::LeftButton, {}, user.pointOf(2, 12));
        QCOMPARE(timeline->value(), 3);

        push(user.review(), "Next move");
        QCOMPARE(timeline->value(), 4);
        push(user.review(), "Previous moment");
        push(user.review(), "Previous move");
        QCOMPARE(timeline->value(), 2);

        auto* list = user.review().findChild<MomentList*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->topLevelItem(1)).center());
        QVERIFY(user.card().startsWith("A long think"));
    }

    void theListHasEveryLongThinkHoweverItEnded()
    {
        SimulatedPlayer player(puzzleOf(easyLine));
        player.advance(6).think(200).enter(player.temptation()).think(10).undo();
        player.advance(2).think(200).takeHint().advance(1, 200).finish();
        Onlooker user(player.record());
        auto* list = user.review().findChild<MomentList*>();
        QStringList titles;
        for (int row = 0; row < list->topLevelItemCount(); ++row)
            titles << list->topLevelItem(row)->text(2);
        QCOMPARE(titles,
                 QStringList({"A long think", "A wrong digit", "A long think", "A hint",
                              "A long think", "Summary"}));

        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->topLevelItem(0)).center());
        QVERIFY(user.card().contains("without placing a digit"));
        list->setFocus();
        for (int row = 1; row < titles.size(); ++row) {
            Player::press(Qt::Key_Down);
            QCOMPARE(list->currentIndex().row(), row);
        }
    }

    void touchScrubs()
    {
        Onlooker user;
        QWindow* window = user.review().windowHandle();
        const QPoint from = user.pointOf(10) + user.timeline().pos();
        const QPoint to = user.pointOf(20) + user.timeline().pos();
        QPointingDevice* screen = QTest::createTouchDevice();
        screen->setParent(this);
        QTest::touchEvent(window, screen).press(0, from);
        QTest::touchEvent(window, screen).move(0, to);
        QTest::touchEvent(window, screen).release(0, to);
        QTRY_COMPARE(user.timeline().value(), 20);
    }

    void enterLeadsThroughItAllToPractice()
    {
        Onlooker user;
        QStringList titles;
        while (!user.card().startsWith("Summary") && titles.size() < 20) {
            const QString before = user.card();
            Player::press(Qt::Key_Return);
            QTRY_VERIFY(user.card() != before && !user.card().startsWith("Searching"));
            titles.append(user.card().section(u'.', 0, 0));
        }
        QCOMPARE(titles.mid(0, 4),
                 QStringList({"A wrong digit", "Hidden single", "A long think", "Pointing pair"}));
        QVERIFY(user.card().contains("would have helped most: Pointing"));
        push(user.review(), "Learn this technique");
        QCOMPARE(user.dialog<CourseDialog>()->place(),
                 (CourseDialog::Place{Technique::Pointing, StageStep::See}));
        push(user.review(), "Practise it");
        QCOMPARE(user.dialog<CourseDialog>()->place(),
                 (CourseDialog::Place{Technique::Pointing, StageStep::Alone}));
    }

    void explainsAMistakeAndComesBack()
    {
        Onlooker user;
        Player::press(Qt::Key_PageDown);
        push(user.review(), "Why is it wrong?");
        QTRY_VERIFY(findButton(user.review(), "Back"));
        push(user.review(), "Back");
        QVERIFY(user.card().startsWith("A wrong digit"));
    }

    void followsTheNotation()
    {
        Onlooker user;
        Player::press(Qt::Key_PageDown);
        QVERIFY(user.card().contains("row 1, column"));
        user.desktop().settings.setPreferences({.expertNotation = true});
        QVERIFY(user.card().contains("r1c") && user.line().contains("r1c"));
    }

    void followsAutomaticNotes()
    {
        Onlooker user;
        QVERIFY(user.scene().board[Cell{}].centre.empty());
        user.desktop().settings.setPreferences({.automaticNotes = true});
        QVERIFY(!user.scene().board[Cell{}].centre.empty());
    }

    void keysWorkFromAButton()
    {
        Onlooker user;
        findButton(user.review(), "Next move")->setFocus();
        Player::press(Qt::Key_Return);
        QCOMPARE(user.timeline().value(), 1);
        Player::press(Qt::Key_End);
        QVERIFY(user.card().startsWith("Summary"));
    }

    void timelineKeepsItsHeight()
    {
        Onlooker user;
        const int height = user.timeline().height();
        user.review().resize(1, 1);
        QCoreApplication::processEvents();
        QCOMPARE(user.timeline().height(), height);
    }

    void timelineIsASliderToScreenReaders()
    {
        Onlooker user;
        QAccessibleInterface* slider = QAccessible::queryAccessibleInterface(&user.timeline());
        QCOMPARE(slider->role(), QAccessible::Slider);
        QCOMPARE(slider->text(QAccessible::Name), "Timeline");
        slider->valueInterface()->setCurrentValue(3);
        QVERIFY(slider->text(QAccessible::Description).startsWith("You put"));
        QVERIFY(user.card().startsWith("A wrong digit"));
    }

    void takesAGameOfOneMoveWithoutTimes()
    {
        const Puzzle puzzle = puzzleOf(easyLine);
        Onlooker user({.puzzle = puzzle, .moves = {{moves::Solve{solutionOf(puzzle)}}}});
        QVERIFY(user.card().contains("without times"));
        QTest::mouseClick(&user.timeline(), Qt::LeftButton, {}, user.pointOf(2));
        QVERIFY(user.card().contains("Nonet finished the puzzle for you."));
        QVERIFY(!findButton(user.review(), "Practise it"));
    }

    void aSecondReviewTakesThePlaceOfTheFirst()
    {
        Onlooker user;
        const QPointer<ReviewDialog> first = &user.review();
        user.choose("Review…");
        QVERIFY(!first);
        QCOMPARE(user.window().findChildren<ReviewDialog*>().size(), 1);
    }
};

NONET_TEST(ReviewDialogTest, QApplication)
#include "dialog_test.moc"
