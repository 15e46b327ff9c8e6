#include "core/explain/board_words.h"
#include "core/logic/path.h"
#include "tests/ui/support/player.h"
#include "ui/dialogs/new_game_dialog.h"
#include "ui/dialogs/rules_dialog.h"
#include "ui/dialogs/steps_dialog.h"

#include <QAbstractButton>
#include <QLabel>
#include <QTreeWidget>

using namespace nonet;
using test::Player;

class TestDialogs : public QObject {
    Q_OBJECT

private slots:
    void newGameDealsWhatWasChosenAndRemembersIt()
    {
        Player player;
        Player::press(Qt::Key_N, Qt::ControlModifier);
        auto* dialog = player.dialog<NewGameDialog>();
        test::push(*dialog, "4×4");
        QVERIFY(!test::findButton(*dialog, "Grandmaster")->isEnabled());
        for (const char* name : {"12×12", "Medium", "Mirror", "Start"})
            test::push(*dialog, name);
        QTRY_COMPARE_WITH_TIMEOUT(player.document().game().shape().size(), 12, 60000);

        const Puzzle puzzle = player.document().game().puzzle();
        QCOMPARE(levelOf(puzzle), Level::Medium);
        for (int row = 1; row <= 12; ++row)
            QCOMPARE(player.at(row, 1).value == noDigit, player.at(row, 12).value == noDigit);
        player.relaunch();
        Player::press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(player.dialog<NewGameDialog>()->choice(),
                 (GameChoice{{}, 12, Level::Medium, Symmetry::Mirror}));
    }

    void theArrowKeysStayAmongTheRulesInSight()
    {
        Player player;
        Player::press(Qt::Key_N, Qt::ControlModifier);
        auto* dialog = player.dialog<NewGameDialog>();
        test::push(*dialog, "Sum lines");
        test::findButton(*dialog, "Arrow")->setFocus();
        for (const char* rules : {"region-sum", "zipper", "zipper"}) {
            Player::press(Qt::Key_Right);
            QCOMPARE(idOf(dialog->choice().variant), rules);
        }
    }

    void teachMeShowsTheRuleAndDealsASmallGame()
    {
        Player player;
        Player::press(Qt::Key_N, Qt::ControlModifier);
        auto* dialog = player.dialog<NewGameDialog>();
        QVERIFY(!test::findButton(*dialog, "Kropki dots"));
        const QPoint start = test::findButton(*dialog, "Medium")->pos();
        test::push(*dialog, "Marks");
        QCOMPARE(idOf(dialog->choice().variant), "kropki");
        QVERIFY(!test::findButton(*dialog, "Beginner")->isEnabled());
        QCOMPARE(test::findButton(*dialog, "Beginner")->accessibleDescription(),
                 "At this level these rules would play no part.");
        QCOMPARE(test::findButton(*dialog, "Easy")->accessibleDescription(),
                 "Use what one mark says of the cells that it touches.");
        QCOMPARE(test::findButton(*dialog, "Medium")->pos(), start);
        test::push(*dialog, "Teach me");

        auto* lesson = player.dialog<RulesDialog>();
        QCOMPARE(idOf(lesson->variant()), "kropki");
        QTRY_VERIFY_WITH_TIMEOUT(test::findButton(*lesson, "Next"), 60000);
        while (!test::findButton(*lesson, "Start playing"))
            test::push(*lesson, "Next");
        test::push(*lesson, "Start playing");
        QTRY_COMPARE_WITH_TIMEOUT(BoardWords::rules(player.document().game().shape()),
                                  "Kropki dots 6×6", 60000);
    }

    void everyRuleSetIsDealtResumedHintedAndSolved_data()
    {
        QTest::addColumn<QStringList>("buttons");
        QTest::addColumn<QString>("rules");
        QTest::newRow("diagonal") << QStringList{"Diagonal", "6×6"} << "Diagonal 6×6";
        QTest::newRow("jigsaw") << QStringList{"Jigsaw", "6×6", "With diagonals"}
                                << "Jigsaw + Diagonal 6×6";
        QTest::newRow("windoku") << QStringList{"Windoku"} << "Windoku 9×9";
        QTest::newRow("killer") << QStringList{"Killer", "6×6"} << "Killer 6×6";
        QTest::newRow("samurai") << QStringList{"Samurai"} << "Samurai 9×9";
        QTest::newRow("thermo") << QStringList{"Lines", "6×6", "With diagonals"}
                                << "Thermometer + Diagonal 6×6";
        QTest::newRow("sandwich") << QStringList{"Outside", "Sandwich", "6×6"} << "Sandwich 6×6";
        QTest::newRow("anti-king") << QStringList{"Whole board", "Anti-king"} << "Anti-king 9×9";
    }

    void everyRuleSetIsDealtResumedHintedAndSolved()
    {
        QFETCH(QStringList, buttons);
        QFETCH(QString, rules);
        Player player;
        Player::press(Qt::Key_N, Qt::ControlModifier);
        for (const QString& name : buttons << "Start")
            test::push(*player.dialog<NewGameDialog>(), name);
        QTRY_COMPARE_WITH_TIMEOUT(BoardWords::rules(player.document().game().shape()), rules,
                                  60000);
        const Puzzle puzzle = player.document().game().puzzle();
        player.relaunch();
        QCOMPARE(player.document().game().puzzle(), puzzle);

        player.push("Hint");
        QTRY_VERIFY(player.said().startsWith("Where to look"));
        while (player.desktop().cards.card())
            Player::press(Qt::Key_Return);
        QCOMPARE(filledCount(player.document().game().values()), filledCount(puzzle.givens) + 1);
        player.choose("Solve");
        QTRY_VERIFY(player.document().isFinished());
    }

    void thePuzzleOfTheDayIsResumedAndNotBegunTwice()
    {
        Player player;
        player.choose("Beginner");
        QTRY_VERIFY(
            player.document().game().record().details.title.starts_with("Puzzle of the day"));
        const QString daily = player.document().id();
        player.open({test::puzzleOf(test::easyLine)});
        player.choose("Beginner");
        QTRY_COMPARE(player.document().id(), daily);
    }

    void stepsListsThePathAndDrawsTheSelectedStep()
    {
        Player player(test::mediumLine);
        player.choose("Steps…");
        auto* dialog = player.dialog<StepsDialog>();
        auto* list = dialog->findChild<QTreeWidget*>();
        const auto isDone = [&] {
            return dialog->findChild<QLabel*>("status")->text().contains("step");
        };
        QTRY_VERIFY(isDone());
        QVERIFY(list->topLevelItemCount() > 1);

        test::push(*dialog, "Whole path");
        QTRY_VERIFY(isDone());
        Position start(test::puzzleOf(test::mediumLine));
        QCOMPARE(list->topLevelItemCount(), std::ssize(solvePath(start).steps));
        QTest::keyClick(list, Qt::Key_End);
        const Scene& scene = dialog->findChild<BoardView*>()->scene();
        QCOMPARE(filledCount(valuesOf(scene.board)), 80);
        QVERIFY(!scene.marks.badges.empty());
    }
};

NONET_TEST(TestDialogs, QApplication)
#include "dialogs_test.moc"
