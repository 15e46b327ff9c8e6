#include "core/today/finish_words.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

using namespace nonet;
using namespace std::chrono_literals;

class TestNotable : public QObject {
    Q_OBJECT

    const QDateTime now_ = QDateTime::fromString("2026-05-20T12:00Z", Qt::ISODate);

    Finish finish(int daysAgo, Milliseconds time, GameOutcome outcome = GameOutcome::Unaided,
                  std::optional<Level> level = Level::Easy, const QString& rules = "9") const
    {
        return {now_.addDays(-daysAgo).toMSecsSinceEpoch(), time, outcome, level, rules};
    }

private slots:
    void tellsOnlyWhatIsNew_data()
    {
        QTest::addColumn<std::vector<Finish>>("finishes");
        QTest::addColumn<Notable>("notable");
        // The last of each row has just happened.
        const auto row = [](const char* name, const std::vector<Finish>& finishes,
                            const Notable& notable) { QTest::newRow(name) << finishes << notable; };
        using enum GameOutcome;
        row("the first", {finish(0, 90s)}, {.isFirstUnaided = true});
        row("ungraded", {finish(0, 90s, Unaided, {})}, {});
        row("slower", {finish(9, 80s), finish(0, 90s)}, {});
        row("faster", {finish(9, 80s), finish(7, 95s), finish(0, 70s)}, {.formerBest = 80s});
        row("the same on the clock", {finish(9, 80'900ms), finish(0, 80'100ms)}, {});
        row("faster by hints", {finish(9, 80s), finish(0, 70s, Hinted)}, {});
        row("faster the second time", {finish(9, 80s), finish(0, 70s, HeadStart)}, {});
        row("other kinds do not count",
            {finish(9, 1s, Hinted), finish(7, 1s, Unaided, Level::Beginner),
             finish(5, 1s, Unaided, Level::Easy, "4"), finish(3, 80s), finish(0, 70s)},
            {.formerBest = 80s});
        row("a streak", {finish(2, 9s), finish(1, 9s), finish(0, 9s, Hinted)}, {.streak = 3});
        row("once a day", {finish(1, 9s), finish(0, 9s), finish(0, 9s)}, {});
        row("by Solve", {finish(1, 9s), finish(0, 9s, SolvedForYou)}, {});
        row("as long as the last", {finish(9, 9s), finish(8, 9s), finish(1, 9s), finish(0, 9s)},
            {.streak = 2});
        row("longer than the last",
            {finish(9, 9s), finish(8, 9s), finish(2, 9s), finish(1, 9s), finish(0, 9s)},
            {.streak = 3, .isLongestStreak = true});
    }

    void tellsOnlyWhatIsNew()
    {
        QFETCH(std::vector<Finish>, finishes);
        QCOMPARE(notableOf("this", finishes, now_), Notable());
        finishes.back().game = "this";
        QTEST(notableOf("this", finishes, now_), "notable");
    }

    void aResultIsOneLineWithoutADigitOfThePuzzle()
    {
        Record record{test::puzzleOf(test::easyLine),
                      {.title = "Sun\nrise %2", .level = Level::Easy}};
        record.elapsed = 402s;
        QCOMPARE(FinishWords::result(record),
                 "Nonet · Sun rise %2 · Easy · Classic 9×9 · Solved in 6:42, without help.");
        record.details = {};
        record.assists = 2;
        QCOMPARE(FinishWords::result(record), "Nonet · Classic 9×9 · Solved in 6:42, with help.");
    }
};

NONET_TEST(TestNotable)
#include "notable_test.moc"
