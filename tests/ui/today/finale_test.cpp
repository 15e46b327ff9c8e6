#include "core/logic/path.h"
#include "core/today/finish_words.h"
#include "tests/ui/today/finishing.h"

#include <QAbstractButton>
#include <QClipboard>

using namespace nonet;
using namespace std::chrono_literals;
using test::Player;

class TestFinale : public QObject {
    Q_OBJECT

    static void play(Player& player, std::string_view line, Milliseconds elapsed)
    {
        player.open({.puzzle = test::puzzleOf(line),
                     .details = {.level = Level::Easy},
                     .elapsed = elapsed});
        test::finishGame(player);
    }

private slots:
    void aBestTimeIsToldAndTheResultCopied()
    {
        Player player;
        play(player, "1..4.4..2.4.4..1", 9min);
        QTRY_VERIFY(player.said().contains("first of its kind"));
        play(player, "12.4.4..2.4.4..1", 5min);
        QTRY_VERIFY(player.said().contains("That is your best time at this level. It was 9:"));

        player.push("Copy your result");
        QVERIFY(QApplication::clipboard()->text().startsWith(
            "Nonet · Easy · Classic 4×4 · Solved in 5:"));
        QVERIFY(player.said().contains("best time"));
        QVERIFY(test::findButton(player.window(), "Your result is copied"));
    }

    void aFirstUnaidedUseIsTold()
    {
        Player player;
        player.open({test::puzzleOf(test::easyLine), {.level = Level::Easy}});
        // By the solver's own path, as a player who reasons would go.
        Position position(player.document().game().puzzle());
        for (const Step& step : solvePath(position).steps) {
            for (const Candidate placed : step.placed)
                player.enter(placed.cell, placed.digit);
        }
        QTRY_VERIFY_WITH_TIMEOUT(player.said().contains("For the first time, you used “"), 60000);
    }

    void aListOfTechniquesIsInTheLanguageOfItsSentence()
    {
        const Player player;
        const QLocale before;
        QLocale::setDefault(QLocale(QLocale::Italian));
        const QString words =
            FinishWords::firstUnaidedUses(std::array{Technique::HiddenSingle, Technique::XWing});
        QLocale::setDefault(before);
        QCOMPARE(words, "For the first time, you used “Hidden single” and “X-Wing” without help.");
    }

    void solveIsNothingToShare()
    {
        Player player(test::easyLine);
        player.choose("Solve");
        QTRY_VERIFY(player.said().startsWith("Solved for you"));
        QVERIFY(!test::findButton(player.window(), "Copy your result"));
    }
};

NONET_TEST(TestFinale, QApplication)
#include "finale_test.moc"
