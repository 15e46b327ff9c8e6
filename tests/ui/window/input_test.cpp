#include "tests/ui/support/player.h"

#include <QAbstractButton>

using namespace nonet;
using test::Player;

class TestInput : public QObject {
    Q_OBJECT

    static constexpr std::string_view small = "1..4.4.22.4..3.1";

    static void type(const QString& figures, Qt::KeyboardModifiers modifiers = {})
    {
        for (const QChar figure : figures)
            Player::press(Qt::Key_0 + figure.digitValue(), modifiers);
    }

private slots:
    void theDigitCanComeFirstByMouse()
    {
        Player player(small);
        player.prefer(&Preferences::input, InputOrder::DigitFirst);
        player.push("3");
        QVERIFY(test::findButton(player.window(), "3")->isChecked());
        QVERIFY(!player.document().game().canUndo());
        player.click(1, 3);
        player.click(2, 1);
        QCOMPARE(player.at(1, 3).value, 3);
        QCOMPARE(player.at(2, 1).value, 3);
        player.click(2, 1);
        QCOMPARE(player.at(2, 1).value, noDigit);
        player.click(3, 4, Qt::ShiftModifier);
        QCOMPARE(player.at(3, 4).value, noDigit);

        // A given hands over its digit.
        player.click(2, 4);
        player.push("Note");
        player.click(1, 2);
        QCOMPARE(player.at(1, 2), CellState{.centre = {2}});
        player.push("2");
        player.click(4, 3);
        QCOMPARE(player.at(4, 3), CellState());
    }

    void theDigitCanComeFirstByKeyboard()
    {
        Player player(small);
        player.prefer(&Preferences::input, InputOrder::DigitFirst);
        for (const int key : {Qt::Key_2, Qt::Key_Right, Qt::Key_Return})
            Player::press(key);
        QCOMPARE(player.at(1, 2).value, 2);
        QCOMPARE(player.board().scene().held, 2);
        for (const int key : {Qt::Key_Escape, Qt::Key_Right, Qt::Key_Return})
            Player::press(key);
        QCOMPARE(player.at(1, 3).value, noDigit);
    }

    void aKeyThatCanDoNothingSaysWhy()
    {
        Player player(small);
        const QString given = "This digit is part of the puzzle. Choose an empty cell.";
        player.push("3");
        QCOMPARE(player.said("remark"), given);
        player.click(1, 2);
        Player::press(Qt::Key_Delete);
        QCOMPARE(player.said("remark"), "");
        type("7");
        QCOMPARE(player.said("remark"), "This board has only the digits 1 to 4.");
        type("22");
        QCOMPARE(player.said("remark"), "");
        type("3", Qt::ControlModifier);
        QCOMPARE(player.said("remark"), "Notes go only in empty cells.");

        player.click(1, 1);
        Player::press(Qt::Key_Delete);
        QCOMPARE(player.said("remark"), given);
        type("3", Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(player.said("remark"), "");
        player.prefer(&Preferences::input, InputOrder::DigitFirst);
        type("9");
        QCOMPARE(player.said("remark"), "This board has only the digits 1 to 4.");
    }

    void theReasonStaysOnTheBoardAndOffTheCursor()
    {
        Player player(small);
        player.window().resize(1, 1);
        QCoreApplication::processEvents();
        for (const Cell cell : {player.cell(1, 1), player.cell(4, 4)}) {
            player.enter(cell, 2);
            const QRect remark = player.window().findChild<QWidget*>("remark")->geometry();
            const QRect cursor = player.board().boardGeometry().cellRect(cell).toRect();
            QVERIFY(player.board().geometry().contains(remark));
            QVERIFY(!remark.intersects(cursor.translated(player.board().pos())));
        }
    }

    void aNoteKeyStrikesAnAutomaticNote()
    {
        Player player("1...............");
        player.prefer(&Preferences::automaticNotes, true);
        player.enter(player.cell(1, 2), 3, Qt::ControlModifier);
        QCOMPARE(player.board().scene().board[player.cell(1, 2)].centre, (Digits{2, 4}));
        QCOMPARE(player.board().scene().board[player.cell(1, 3)].centre, (Digits{2, 3, 4}));
    }

    void twoFiguresMakeOneNumberAndOneMove()
    {
        Player player(std::string(256, '.'));
        player.prefer(&Preferences::largeValues, LargeValues::Numbers);
        QVERIFY(test::findButton(player.window(), "16"));
        player.click(1, 2);
        type("10", Qt::ControlModifier);
        type("1", Qt::ControlModifier);
        QCOMPARE(player.at(1, 2).centre, (Digits{1, 10}));

        player.click(1, 1);
        type("12");
        QCOMPARE(player.at(1, 1).value, 12);
        QCOMPARE(player.at(1, 2).centre, (Digits{1, 10}));
        QCOMPARE(player.document().record().moves.size(), 3U);
        QVERIFY(player.document().record().detours.empty());
        type("17");
        QCOMPARE(player.at(1, 1).value, 7);

        player.prefer(&Preferences::largeValues, LargeValues::Letters);
        QVERIFY(test::findButton(player.window(), "G"));
        type("12");
        QCOMPARE(player.at(1, 1).value, 2);
    }

    void oneKeyComesBackToACheckpointThatOutlivesTheProgram()
    {
        Player player(small);
        player.enter(player.cell(1, 2), 2);
        const Board marked = player.document().game().board();
        Player::press(Qt::Key_F5);
        player.enter(player.cell(1, 3), 1);
        player.enter(player.cell(2, 1), 3);
        player.relaunch();
        QCOMPARE(player.board().scene().onTrial, (CellSet{player.cell(1, 3), player.cell(2, 1)}));
        Player::press(Qt::Key_F9);
        QCOMPARE(player.document().game().board(), marked);
        Player::press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(player.at(1, 3).value, 1);
    }

    void checkpointsHaveButtons()
    {
        Player player(small);
        player.push("Checkpoint Here");
        QVERIFY(!test::findButton(player.window(), "Back to Checkpoint"));
        player.enter(player.cell(1, 2), 2);
        player.push("Back to Checkpoint");
        QCOMPARE(player.at(1, 2).value, noDigit);
        QVERIFY(test::findButton(player.window(), "Checkpoint Here")->isChecked());
        player.push("Checkpoint Here");
        QVERIFY(player.document().record().checkpoints.empty());
    }
};

NONET_TEST(TestInput, QApplication)
#include "input_test.moc"
