#include "core/store/statistics.h"
#include "tests/support/test.h"

#include <QTimeZone>

using namespace nonet;
using namespace std::chrono_literals;

class TestStatistics : public QObject {
    Q_OBJECT

    const std::vector<ListedRules> rules_{{"9"}, {"16"}, {"9+killer"}};
    const QDateTime now_ = QDateTime::fromSecsSinceEpoch(1'800'000'000, QTimeZone::utc());

    static QDateTime inBerlin(const QString& text)
    {
        const QDateTime plain = QDateTime::fromString("2026-" + text + 'Z', Qt::ISODate);
        return {plain.date(), plain.time(), QTimeZone("Europe/Berlin")};
    }

    LevelTally tallyOf(const QList<int>& seconds) const
    {
        std::vector<Finish> finishes;
        for (const int each : seconds)
            finishes.push_back({std::ssize(finishes), std::chrono::seconds(each), {}, {}, "9"});
        std::ranges::reverse(finishes);
        return statisticsOf(finishes, rules_, now_).sheets.at(0).tallies.at(0);
    }

private slots:
    void findsTheBestAndTheMedian_data()
    {
        QTest::addColumn<QList<int>>("seconds");
        QTest::addColumn<int>("best");
        QTest::addColumn<int>("median");
        QTest::newRow("one") << QList{90} << 90'000 << 90'000;
        QTest::newRow("odd") << QList{300, 100, 9000} << 100'000 << 300'000;
        QTest::newRow("even") << QList{7, 1, 4, 100} << 1000 << 5500;
    }

    void findsTheBestAndTheMedian()
    {
        QFETCH(QList<int>, seconds);
        const LevelTally tally = tallyOf(seconds);
        QTEST(int(tally.best.value().count()), "best");
        QTEST(int(tally.median.value().count()), "median");
        QCOMPARE(std::ssize(tally.trend), seconds.size());
        QCOMPARE(tally.trend.front().time, std::chrono::seconds(seconds.front()));
    }

    void aLongTrendCoversEveryGame()
    {
        QList<int> seconds(3 * mostTrendPoints + 1);
        std::iota(seconds.begin(), seconds.end(), 1);
        const std::vector<TrendPoint> trend = tallyOf(seconds).trend;
        QCOMPARE(std::ssize(trend), mostTrendPoints);
        QCOMPARE(trend.front().time, 2s);
        QCOMPARE(trend.back().time, 119'500ms);
        int games = 0;
        for (const TrendPoint& point : trend)
            games += point.games;
        QCOMPARE(games, seconds.size());
    }

    void countsEachKindApart()
    {
        using enum GameOutcome;
        const Statistics statistics = statisticsOf({{1, 50s, Unaided, Level::Master, "9"},
                                                    {2, 1s, Hinted, Level::Master, "9"},
                                                    {3, 2s, SolvedForYou, Level::Master, "9"},
                                                    {4, 3s, HeadStart, Level::Master, "9"},
                                                    {5, 4s, Unaided, {}, "9"},
                                                    {7, 5s, Hinted, Level::Easy, "9"},
                                                    {6, 6s, Unaided, Level::Master, "16"}},
                                                   rules_, now_);
        QCOMPARE(statistics.finished, 7);
        QCOMPARE(statistics.latest.value().level, Level::Easy);
        QCOMPARE(statistics.sheets.size(), 2U);
        const std::vector<LevelTally>& nine = statistics.sheets[0].tallies;
        QCOMPARE(nine.size(), 3U);
        QVERIFY(nine[0].level == Level::Easy && !nine[0].best && nine[0].trend.empty());
        QCOMPARE(std::tuple(nine[1].unaided, nine[1].helped, nine[1].withHeadStart),
                 std::tuple(1, 2, 1));
        QCOMPARE(nine[1].best, 50s);
        QVERIFY(!nine[2].level);
        QCOMPARE(statistics.sheets[1].tallies.at(0).best, 6s);
    }

    void aYearOfGamesNearMidnightIsOneStreakThoughTheClocksChange()
    {
        for (const char* time : {"T00:10", "T23:50"}) {
            std::vector<Finish> finishes;
            for (QDate day(2026, 1, 1); day.year() == 2026; day = day.addDays(1))
                finishes.push_back({inBerlin(day.toString("MM-dd") + time).toMSecsSinceEpoch()});
            QCOMPARE(streakOf(finishes, inBerlin("12-31T23:55")), Streak({365, 0, true}));
        }
    }

    void countsDaysInARow_data()
    {
        QTest::addColumn<QString>("finished");
        QTest::addColumn<QString>("now");
        QTest::addColumn<Streak>("streak");
        const auto row = [](const char* name, const char* finished, const char* now,
                            Streak streak) { QTest::newRow(name) << finished << now << streak; };
        row("none", "", "05-03T12:00", {0, 0, false});
        row("twice today", "05-03T08:00 05-03T09:00", "05-03T12:00", {1, 0, true});
        row("today yet to play", "05-01T00:10 05-02T00:10", "05-03T23:59", {2, 0, false});
        row("a day missed", "05-01T12:00 05-02T23:59", "05-04T00:00", {0, 2, false});
        row("begun again", "04-01T12:00 04-02T12:00 05-03T09:00", "05-03T12:00", {1, 2, true});
        row("local midnight", "05-02T23:59 05-03T00:01", "05-03T12:00", {2, 0, true});
        row("a day of 23 hours", "03-28T23:50 03-29T23:50 03-30T00:10", "03-30T12:00",
            {3, 0, true});
        row("over a day of 23 hours", "03-28T23:50 03-30T00:10", "03-30T12:00", {1, 1, true});
        row("a day of 25 hours", "10-25T00:10 10-25T23:50", "10-25T23:55", {1, 0, true});
        row("a clock that was ahead", "05-03T08:00 09-01T12:00", "05-03T12:00", {1, 0, true});
    }

    void countsDaysInARow()
    {
        QFETCH(QString, finished);
        QFETCH(QString, now);
        std::vector<Finish> finishes;
        for (const QString& moment : finished.split(u' ', Qt::SkipEmptyParts))
            finishes.push_back({inBerlin(moment).toMSecsSinceEpoch(), 1s, GameOutcome::Hinted});
        QTEST(statisticsOf(finishes, rules_, inBerlin(now)).streak, "streak");
    }

    void aStreakSurvivesTravel_data()
    {
        QTest::addColumn<QString>("finished");
        QTest::addColumn<QString>("now");
        QTest::addColumn<Streak>("streak");
        const auto row = [](const char* name, const char* finished, const char* now,
                            Streak streak) { QTest::newRow(name) << finished << now << streak; };
        row("days stay as they were lived", "05-01T08:00+02 05-02T22:00+02 05-03T08:00+02",
            "05-04T10:00+09", {3, 0, false});
        row("a day lost at the date line", "05-01T20:00-07 05-03T10:00+10", "05-03T12:00+10",
            {2, 0, true});
        row("just landed", "05-01T20:00-07", "05-03T07:00+10", {1, 0, false});
        row("two days lost", "05-01T20:00-07 05-04T10:00+10", "05-04T12:00+10", {1, 1, true});
        row("a day over again", "05-01T12:00+09 05-02T01:00+09 05-01T20:00-07 05-03T09:00-07",
            "05-03T12:00-07", {3, 0, true});
        row("tomorrow is already done", "05-02T01:00+09", "05-01T18:00-07", {1, 0, true});
        row("daylight saving is no journey", "03-28T23:50+01 03-30T00:10+02", "03-30T12:00+02",
            {1, 1, true});
    }

    void aStreakSurvivesTravel()
    {
        QFETCH(QString, finished);
        QFETCH(QString, now);
        const auto momentOf = [](const QString& text) {
            return QDateTime::fromString("2026-" + text + ":00", Qt::ISODate);
        };
        std::vector<Finish> finishes;
        for (const QString& text : finished.split(u' ')) {
            finishes.push_back({.at = momentOf(text).toMSecsSinceEpoch(),
                                .offset = std::chrono::seconds(momentOf(text).offsetFromUtc())});
        }
        QTEST(streakOf(finishes, momentOf(now)), "streak");
    }

    void solveMakesNoStreak()
    {
        const Finish solved{now_.toMSecsSinceEpoch(), 1s, GameOutcome::SolvedForYou};
        QCOMPARE(statisticsOf({solved}, rules_, now_).streak, Streak());
    }
};

NONET_TEST(TestStatistics)
#include "statistics_test.moc"
