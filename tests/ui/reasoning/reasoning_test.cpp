#include "core/explain/lesson.h"
#include "core/logic/path.h"
#include "core/model/cage.h"
#include "tests/ui/support/errands.h"
#include "ui/dialogs/steps_dialog.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QLabel>
#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>
#include <QTreeWidget>

using namespace nonet;
using namespace nonet::test;

class TestReasoningInWindow : public QObject {
    Q_OBJECT

    static Lesson openLesson(Player& player, Technique technique)
    {
        Lesson lesson = lessonFor(technique);
        player.open({.puzzle = lesson.position.puzzle(), .moves = {{importOf(lesson.position)}}});
        return lesson;
    }

    static void openKiller(Player& player)
    {
        player.open({emptyPuzzle(*Shape::make(
            {.clues = cluesOf({{7, {toCell(0), toCell(1)}}, {17, {toCell(2), toCell(3)}}})}))});
        player.click(1, 1);
        QTRY_VERIFY(player.said().startsWith("About this puzzle"));
        Player::press(Qt::Key_Escape);
    }

    static bool hasListed(const QDialog& dialog)
    {
        return dialog.findChild<QLabel*>("status")->text().contains("step");
    }

private slots:
    void aPatternIsNamedExplainedAndApplied()
    {
        Player player;
        const Lesson lesson = openLesson(player, Technique::XyWing);
        Player::press(Qt::Key_J, Qt::ControlModifier);
        QVERIFY(player.said().contains("Select the cells of a pattern"));
        const std::vector<Group>& groups = lesson.step.evidence.groups;
        for (const Group& group : groups)
            player.click(group.cells.front(),
                         &group == &groups.front() ? Qt::NoModifier : Qt::ControlModifier);
        Player::press(Qt::Key_J, Qt::ControlModifier);
        QTRY_VERIFY(player.said().contains("known pattern: XY-Wing"));
        QCOMPARE(player.document().record().assists, 1);
        player.push("Show why");
        QVERIFY(player.said().startsWith("XY-Wing"));
        while (player.desktop().cards.card())
            Player::press(Qt::Key_Return);
        const Candidate removed = lesson.step.removed.front();
        QVERIFY(!player.document().game().board()[removed.cell].centre.has(removed.digit));
    }

    void aChainIsMendedAndApplied()
    {
        Player player;
        const Lesson lesson = openLesson(player, Technique::XyChain);
        const std::vector<Link>& links = lesson.step.reasoning.links;
        const auto at = [&](std::size_t index) {
            return Candidate{links[index].claim.cells[0], links[index].claim.digits.first()};
        };
        for (std::size_t index = 1; index < links.size(); ++index)
            QVERIFY(player.document().play(
                moves::Link{at(index - 1), at(index), LinkStrength::Strong}));
        player.choose("Check My Reasoning");
        QTRY_VERIFY(player.said().startsWith("A link fails"));
        while (player.said().startsWith("A link fails")) {
            player.push("Make it a weak link");
            QTRY_VERIFY(player.said().contains("link"));
        }
        QVERIFY(player.said().startsWith("Your chain holds"));
        player.push("Copy as Eureka");
        QVERIFY(QGuiApplication::clipboard()->text().contains("<>"));
        player.push("Apply");
        const Candidate removed = lesson.step.removed.front();
        QVERIFY(player.document().game().board()[removed.cell].ruledOut.has(removed.digit));
    }

    void aStruckCombinationIsRemembered()
    {
        Player player;
        openKiller(player);
        const auto list = [&] {
            return player.window().findChild<QWidget*>("combinations")->findChild<QListWidget*>();
        };
        const auto spoken = [&](int row) {
            return list()->item(row)->data(Qt::AccessibleTextRole).toString();
        };
        QCOMPARE(list()->accessibleName(), "The 7 cage can be:");
        QTest::mouseClick(list()->viewport(), Qt::LeftButton, {},
                          list()->visualItemRect(list()->item(0)).center());
        QCOMPARE(spoken(0), "1+6, struck out");
        QVERIFY(player.board().hasFocus());
        list()->setFocus();
        Player::press(Qt::Key_Right);
        Player::press(Qt::Key_Space);
        QCOMPARE(spoken(1), "2+5, struck out");
        Player::press(Qt::Key_Space);
        QCOMPARE(spoken(1), "2+5");

        player.prefer(&Preferences::notesRespectClues, true);
        player.relaunch();
        player.choose("Fill In All Notes");
        QCOMPARE(player.at(1, 1).centre, (Digits{2, 3, 4, 5}));
        QCOMPARE(player.at(1, 3).centre, (Digits{8, 9}));
    }

    void aHouseShowsItsRemainder()
    {
        Player player;
        openKiller(player);
        Player::press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(player.said("sums").contains("leaves 38"));
        Player::press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(player.said("sums").startsWith(
            "The total of row 1 is 45. Whole cages and digits take 24, which leaves 21"));
    }

    void aLongRemainderFitsTheSmallestWindow()
    {
        Player player;
        player.open({emptyPuzzle(*Shape::make(
            {.clues =
                 cluesOf({{20, {toCell(0), toCell(1), toCell(9), toCell(10), toCell(18)}}})}))});
        player.click(1, 1);
        QTRY_VERIFY(player.said().startsWith("About this puzzle"));
        Player::press(Qt::Key_Escape);
        Player::press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
        const auto* sums = player.window().findChild<QWidget*>("sums");
        const auto* label = sums->findChild<QLabel*>();
        const QString full = player.said("sums");
        QTRY_COMPARE(label->text(), full);

        player.window().resize(1, 1);
        QTRY_VERIFY(label->text().contains("r3c3"));
        QVERIFY(sums->parentWidget()->rect().contains(sums->geometry()));
        QTRY_COMPARE(sums->findChild<QScrollArea*>()->verticalScrollBar()->maximum(), 0);
        QCOMPARE(player.said("sums"), full);
    }

    void stepsArePlayedAsOneMoveEach()
    {
        Player player(mediumLine);
        const Game& game = player.document().game();
        const int givens = filledCount(game.values());
        player.choose("Steps…");
        auto& dialog = awaitDialog<StepsDialog>(player);
        QTRY_VERIFY(hasListed(dialog));
        QVERIFY(!findButton(dialog, "Copy as &Eureka")->isEnabled());
        push(dialog, "&Apply This Step");
        QCOMPARE(filledCount(game.values()), givens + 1);
        QTRY_VERIFY(hasListed(dialog));
        push(dialog, "&Fill All Singles");
        QCOMPARE_GT(filledCount(game.values()), givens + 1);
        QCOMPARE(nextStep(game.position())->technique, Technique::Pointing);

        push(dialog, "Whole path");
        QTRY_VERIFY(hasListed(dialog));
        QVERIFY(!findButton(dialog, "&Fill All Singles")->isEnabled());
        QTest::keyClick(dialog.findChild<QTreeWidget*>(), Qt::Key_End);
        push(dialog, "&Play Up to Here");
        QCOMPARE(filledCount(game.values()), 80);
        QCOMPARE(game.movesPlayed(), 3);
    }

    void aStepIsCopiedInEureka()
    {
        Player player;
        openLesson(player, Technique::XyChain);
        player.choose("Steps…");
        auto& dialog = awaitDialog<StepsDialog>(player);
        QTRY_VERIFY_WITH_TIMEOUT(hasListed(dialog), 60'000);
        auto* list = dialog.findChild<QTreeWidget*>();
        list->setCurrentItem(list->findItems("XY-Chain", Qt::MatchFixedString).value(0));
        QGuiApplication::clipboard()->clear();
        push(dialog, "Copy as &Eureka");
        QVERIFY(QGuiApplication::clipboard()->text().contains(" => "));
    }
};

NONET_TEST(TestReasoningInWindow, QApplication)
#include "reasoning_test.moc"
