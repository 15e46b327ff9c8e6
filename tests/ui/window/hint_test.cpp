#include "core/logic/path.h"
#include "tests/ui/support/player.h"

#include <QAbstractButton>

using namespace nonet;
using test::Player;

class TestHints : public QObject {
    Q_OBJECT

    static void hint() { Player::press(Qt::Key_H, Qt::ControlModifier); }
    static void solve() { Player::press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier); }

    /// The medium puzzle where its singles run out, with every note.
    static Record stuck()
    {
        Position position(test::puzzleOf(test::mediumLine));
        while (const auto step = nextStep(position, {.hardest = Technique::NakedSingle}))
            apply(*step, position);
        return {.puzzle = position.puzzle(), .moves = {{importOf(position)}}};
    }

private slots:
    void threePressesNudgeExplainAndMove()
    {
        Player player(test::easyLine);
        const Puzzle puzzle = test::puzzleOf(test::easyLine);
        hint();
        QTRY_VERIFY(player.said().startsWith("Where to look"));
        QVERIFY(player.board().scene().marks.badges.empty());
        hint();
        QVERIFY(!player.board().scene().marks.badges.empty());
        QVERIFY(!player.document().game().canUndo());
        hint();

        const Cell placed = player.document().selection().cursor;
        QCOMPARE(puzzle.givens[placed], noDigit);
        QCOMPARE(player.document().game().values()[placed], test::solutionOf(puzzle)[placed]);
        QCOMPARE(player.said(), "");
        QCOMPARE(player.document().game().record().assists, 1);
        Player::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.document().game().values(), puzzle.givens);
    }

    void stepsLeadToTheNextDigitByMouse()
    {
        Player player;
        player.open(stuck());
        const int filled = filledCount(player.document().game().values());
        player.push("Hint");
        QTRY_VERIFY(player.said().startsWith("Where to look"));
        QVERIFY(player.desktop().cards.card()->corner.startsWith("Step 1 of "));
        while (player.desktop().cards.card())
            player.push(player.desktop().cards.card()->primary->label);
        QCOMPARE(filledCount(player.document().game().values()), filled + 1);
        QVERIFY(player.document().game().movesPlayed() >= 3);
    }

    void anEliminationThatWasShownIsNotShownAgain()
    {
        Player player;
        player.open(stuck());
        hint();
        QTRY_VERIFY(player.said().startsWith("Where to look"));
        hint();
        const QString first = player.said();
        Player::press(Qt::Key_Escape);
        hint();
        QTRY_VERIFY(player.said().startsWith("Where to look"));
        hint();
        QVERIFY(player.said() != first);
    }

    void onlyASettingThatBearsOnAHintClosesIt()
    {
        Player player;
        player.open(stuck());
        hint();
        QTRY_VERIFY(player.said().startsWith("Where to look"));
        hint();
        const QString reason = player.said();
        QVERIFY(reason.contains("row "));
        player.prefer(&Preferences::theme, ThemeChoice::HighContrast);
        Player::press(Qt::Key_F3);
        QVERIFY(player.desktop().settings.preferences().showsFilterBar);
        QCOMPARE(player.said(), reason);
        player.prefer(&Preferences::expertNotation, true);
        QCOMPARE(player.said(), "");
    }

    void aMistakeComesFirstAndOffersTheWayBack()
    {
        Player player("1..4.4.22.4..3.1");
        player.enter(player.cell(2, 1), 3);
        player.enter(player.cell(1, 2), 3);
        player.enter(player.cell(2, 3), 1);
        hint();
        QTRY_VERIFY(player.said().contains("One of your entries is wrong"));
        hint();
        QCOMPARE(player.board().scene().marks.frames.at(0).cell, player.cell(1, 2));
        player.push("Go back to the last correct position");
        QCOMPARE(player.document().game().movesPlayed(), 1);
        QVERIFY(player.document().game().canRedo());
    }

    void aWrongDigitCanBeErasedAsSoonAsItIsNamed()
    {
        Player player(test::mediumLine);
        const Position start = player.document().game().position();
        const Cell cell = start.emptyCells().first();
        player.enter(
            cell, start.candidates(cell).without(test::solutionOf(start.puzzle())[cell]).first());
        hint();
        QTRY_VERIFY(player.said().contains("One of your entries is wrong"));
        QVERIFY(!test::findButton(player.window(), "Erase it"));
        hint();
        QVERIFY(test::findButton(player.window(), "Erase it"));
        player.push("Show why");
        player.push("Erase it");
        QCOMPARE(player.document().game().values(), start.values());
    }

    void theCardSaysHowItTookTheNotesAndRemembersTheAnswer()
    {
        Player player(
            ".6.3.9..55.9....6.....7..89.9.4....8...9.2...2....1.3.14..5.....2....4.69..7.3.1.");
        player.enter(player.cell(1, 8), 4, Qt::ControlModifier);
        player.enter(player.cell(2, 9), 4, Qt::ControlModifier);
        hint();
        QTRY_VERIFY(player.said().startsWith("Where to look"));
        QVERIFY(player.said().contains("took your notes as reminders"));
        player.push("My notes list every possible digit");
        QTRY_VERIFY(player.said().startsWith("A mistake in your notes"));
        player.push("Let Nonet judge my notes");
        QTRY_VERIFY(player.said().startsWith("Where to look"));
        player.push("My notes are only reminders");
        QTRY_VERIFY(player.said().startsWith("Where to look"));
        QCOMPARE(player.document().game().record().assists, 1);
        player.relaunch();
        hint();
        QTRY_VERIFY(player.said().startsWith("Where to look"));
        QVERIFY(!player.said().contains("notes"));
    }

    void aVeryLongHintOffersTheDigitFirst()
    {
        Player player(test::longHintLine);
        hint();
        QTRY_VERIFY_WITH_TIMEOUT(player.said().startsWith("A long way"), 250'000);
        player.push("Show the digit");
        player.push("Back");
        QVERIFY(test::findButton(player.window(), "Read all the reasoning"));
        hint();
        hint();
        const Cell placed = player.document().selection().cursor;
        QCOMPARE(player.document().game().movesPlayed(), 1);
        QCOMPARE(player.document().game().values()[placed],
                 test::solutionOf(player.document().game().puzzle())[placed]);
    }

    void aMoveTakesDownTheHintAndDropsOneUnderWay()
    {
        Player player(test::easyLine);
        hint();
        Player::press(Qt::Key_1, Qt::ShiftModifier);
        QTest::qWait(400);
        QCOMPARE(player.said(), "");
    }

    void solveIsOneMove()
    {
        Player player(test::mediumLine);
        player.enter(player.cell(1, 1), 9);
        const Board before = player.document().game().board();
        solve();
        QTRY_VERIFY(player.document().isFinished());
        QVERIFY2(player.said().startsWith("Solved for you")
                     && player.said().contains("of your entries"),
                 qPrintable(player.said()));
        Player::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.document().game().board(), before);
        QVERIFY(player.document().isClockRunning());
    }

    void bothSayWhenThereIsNotOneSolution_data()
    {
        QTest::addColumn<std::string_view>("line");
        QTest::addColumn<QString>("words");
        QTest::newRow("none") << test::impossibleLine << "has no solution";
        QTest::newRow("several") << std::string_view("1...............") << "has several solutions";
    }

    void bothSayWhenThereIsNotOneSolution()
    {
        QFETCH(std::string_view, line);
        QFETCH(QString, words);
        Player player(line);
        QTRY_VERIFY(player.said().contains(words));
        for (const auto command : {hint, solve}) {
            Player::press(Qt::Key_Escape);
            QCOMPARE(player.said(), "");
            command();
            QTRY_VERIFY(player.said().contains(words));
        }
    }

    void aLoosePuzzleAcceptsEitherFilling_data()
    {
        QTest::addColumn<bool>("swapped");
        QTest::newRow("one way") << false;
        QTest::newRow("the other") << true;
    }

    void aLoosePuzzleAcceptsEitherFilling()
    {
        QFETCH(bool, swapped);
        Player player(test::looseLine);
        QTRY_VERIFY(player.said().contains("6 and 9 are interchangeable"));
        const Grid solution = test::solutionOf(test::puzzleOf(test::looseLine));
        for (const Cell cell : player.document().game().shape().cells())
            player.enter(cell,
                         swapped && Digits{6, 9}.has(solution[cell]) ? 15 - solution[cell]
                                                                     : solution[cell]);
        QVERIFY(player.said().startsWith("Solved"));
    }

    void longWorkShowsProgressAndCanBeCancelled()
    {
        Player player(test::easyLine);
        CardHost& cards = player.desktop().cards;
        const QObject owner;
        int cancelled = 0;
        connect(&cards, &CardHost::closed, &owner,
                [&](const QObject* whose) { cancelled += whose == &owner ? 1 : 0; });
        cards.showBusy({.title = "Busy"}, &owner);
        QCOMPARE(player.said(), "");
        QTRY_VERIFY(player.said().startsWith("Busy"));
        player.push("Cancel");
        QCOMPARE(cancelled, 1);
    }

    void aboutThisPuzzleGivesLevelRatingAndTechniques()
    {
        Player player(test::mediumLine);
        Player::press(Qt::Key_I, Qt::ControlModifier);
        QTRY_VERIFY(player.said().contains("Its level is Medium"));
        QVERIFY2(player.said().contains("It rates ") && player.said().contains("Pointing"),
                 qPrintable(player.said()));
    }

    void notesCanBeFiltered()
    {
        Player player(test::mediumLine);
        Player::press(Qt::Key_5, Qt::AltModifier);
        QCOMPARE(player.board().scene().filter, NoteFilter{.digit = 5});
        player.push("Cells with Two Notes");
        QCOMPARE(player.board().scene().filter, NoteFilter{.twoCandidateCells = true});
    }
};

NONET_TEST(TestHints, QApplication)
#include "hint_test.moc"
