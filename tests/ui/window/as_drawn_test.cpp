#include "core/play/fog.h"
#include "core/rules/rule.h"
#include "tests/support/drawn_puzzles.h"
#include "tests/ui/support/errands.h"
#include "ui/dialogs/telling_dialog.h"

#include <QComboBox>
#include <QLabel>

using namespace nonet;
using test::Player;

class TestPlayAsDrawn : public QObject {
    Q_OBJECT

    static void put(Player& player, const Puzzle& puzzle)
    {
        player.open({puzzle,
                     {.title = "Twilight",
                      .author = "<b>Nonet</b>",
                      .description = "Mind the <i>purple</i> line."}});
        QTRY_VERIFY(player.document().game().puzzle() == puzzle);
    }

    static Puzzle thermometerUnderFog()
    {
        const Clue thermo{&findRule("thermo")->kind, {toCell(0), toCell(1)}};
        const Puzzle whole{*Shape::make({.size = 4, .clues = {thermo}}),
                           test::puzzleOf("..343.12..434321").givens};
        return test::asDrawn(whole, test::solutionOf(whole), Fog());
    }

    static void chooseByKeys(QComboBox& choice, const QString& text)
    {
        Player::press(Qt::Key_Home);
        for (int presses = 0; presses < choice.count() && !choice.currentText().contains(text);
             ++presses)
            Player::press(Qt::Key_Down);
        QVERIFY(choice.currentText().contains(text));
    }

private slots:
    void theRulesCardGivesTheSettersWordsAndWhatIsChecked()
    {
        Player player(test::easyLine);
        put(player, test::purpleLinePuzzle(test::Answer::Withheld));
        for (const char* words :
             {"Twilight, by <b>Nonet</b>", "Mind the <i>purple</i> line.",
              "Nonet checks: • Rows, columns and boxes", "Nonet cannot check: • Lines (purple)",
              "cannot confirm your answer"})
            QVERIFY2(player.said("rules").contains(words), qPrintable(player.said("rules")));
    }

    void anAnswerThatCannotBeConfirmedIsNotCalledSolved()
    {
        Player player(test::easyLine);
        put(player, test::purpleLinePuzzle(test::Answer::Withheld));
        for (const auto& [cell, digit] : {std::pair{0, 2}, {1, 1}, {8, 1}, {9, 2}})
            player.enter(toCell(cell), digit);
        QVERIFY(player.said().contains("cannot confirm") && !player.said().contains("Solved"));
        Player::press(Qt::Key_Delete);
        QCOMPARE(player.at(3, 2).value, noDigit);
    }

    void itIsStoredAndResumed()
    {
        for (const Puzzle& puzzle :
             {test::openBoardPuzzle(test::Answer::Given), thermometerUnderFog()}) {
            Player player(test::easyLine);
            put(player, puzzle);
            player.enter(toCell(1), 2);
            const Record played = player.document().game().record();
            player.relaunch();
            QVERIFY(player.document().game().puzzle() == puzzle);
            QCOMPARE(player.document().game().record().moves, played.moves);
            QCOMPARE(player.document().game().record().details, played.details);
        }
    }

    void aClueUnderFogIsNeitherNamedNorEnforced()
    {
        Player player(test::easyLine);
        put(player, thermometerUnderFog());
        player.enter(player.cell(1, 1), 2);
        player.enter(player.cell(1, 2), 1);
        QCOMPARE(player.said("conflict"), QString());
        QVERIFY(!player.said("rules").contains("Thermometer"));

        player.enter(player.cell(2, 2), 4);
        QVERIFY(player.said("conflict").contains("thermometer"));

        Player::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.said("conflict"), QString());
    }

    void theRulesCardFollowsTheFog()
    {
        Player player(test::easyLine);
        put(player, thermometerUnderFog());
        player.enter(player.cell(2, 2), 4);
        QVERIFY(player.said("rules").contains("Thermometer"));
        Player::press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(player.said("rules").contains("Fog")
                && !player.said("rules").contains("Thermometer"));
    }

    void clearingFogKeepsTheZoom()
    {
        Player player(test::easyLine);
        const Grid answer = test::solutionOf(player.document().game().puzzle());
        put(player, test::asDrawn(player.document().game().puzzle(), answer, Fog()));
        player.click(1, 1);
        player.choose("Zoom In");
        const double zoom = player.board().zoom();
        Player::press(Qt::Key_0 + answer[toCell(0)]);
        QCOMPARE(fogOver(player.board().scene().puzzle, player.document().game().values()).count(),
                 77);
        QVERIFY(zoom > 1);
        QCOMPARE(player.board().zoom(), zoom);
    }

    void thePlayerSaysWhatALineMeans()
    {
        Player player(test::easyLine);
        put(player, test::purpleLinePuzzle(test::Answer::Given));
        player.enter(player.cell(3, 1), 1, Qt::ControlModifier);
        player.push("Say what the drawings mean…");
        auto& dialog = test::awaitDialog<TellingDialog>(player);
        auto* choice = dialog.findChild<QComboBox*>();
        const auto* verdict = dialog.findChild<QLabel*>("verdict");
        QVERIFY(choice->hasFocus());
        QCOMPARE(dialog.findChild<BoardView*>()->scene().litArtwork, std::vector{0});

        chooseByKeys(*choice, "No rule");
        test::push(dialog, "Try these rules");
        QTRY_VERIFY(verdict->text().contains("several solutions"));
        chooseByKeys(*choice, "hisper");
        test::push(dialog, "Try these rules");
        QTRY_VERIFY(verdict->text().contains("setter’s solution breaks"));
        chooseByKeys(*choice, "Renban");
        Player::press(Qt::Key_Return);

        QTRY_VERIFY(!player.document().game().shape().asDrawn());
        QTRY_VERIFY(!player.dialog<TellingDialog>());
        QCOMPARE(player.document().game().shape().clues().front().kind->id, "renban");
        QCOMPARE(player.at(3, 1).centre, Digits::only(1));
        QVERIFY(player.said().contains("exactly one solution"));
    }
};

NONET_TEST(TestPlayAsDrawn, QApplication)
#include "as_drawn_test.moc"
