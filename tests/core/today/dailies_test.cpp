// Everyone plays the same daily puzzles on every release. If one of these hashes changes, so have
// their puzzles.

#include "core/generate/daily.h"
#include "core/logic/path.h"
#include "core/model/fingerprint.h"
#include "core/today/dailies.h"
#include "tests/support/test.h"

#include <QCryptographicHash>

#include <set>

using namespace nonet;

class TestDailies : public QObject {
    Q_OBJECT

    const QDate monday_{2027, 1, 4};

private slots:
    void theClassicsAreThoseOfTheirSeeds()
    {
        using namespace std::chrono;
        for (const Level level : allLevels) {
            QCOMPARE(generate(Daily{monday_, static_cast<DailyKind>(level)})->puzzle,
                     generate(dailyRequest(2027y / January / 4, level))->puzzle);
        }
    }

    void keepTheirPuzzles_data()
    {
        QTest::addColumn<DailyKind>("kind");
        QTest::addColumn<int>("days");
        QTest::addColumn<int>("ruleSets");
        QTest::addColumn<QString>("hash");
        QTest::newRow("killer") << DailyKind::Killer << 14 << 1 << "faf5899a26eec809";
        QTest::newRow("modern") << DailyKind::Modern << 21 << 21 << "90439f60eee4c121";
    }

    void keepTheirPuzzles()
    {
        QFETCH(DailyKind, kind);
        QFETCH(int, days);
        QCryptographicHash sum(QCryptographicHash::Sha256);
        std::set<std::string> ruleSets;
        for (int day = 0; day < days; ++day) {
            const Daily daily{monday_.addDays(day), kind};
            const Puzzle puzzle = generate(daily)->puzzle;
            QCOMPARE(levelOf(puzzle), requestOf(daily).level);
            QVERIFY(variantOf(*puzzle.shape) == requestOf(daily).variant);
            ruleSets.insert(idOf(variantOf(*puzzle.shape)));
            sum.addData(QByteArray::number(quint64{fingerprintOf(puzzle)}));
        }
        QTEST(static_cast<int>(ruleSets.size()), "ruleSets");
        QTEST(QString(sum.result().toHex().first(16)), "hash");
    }

    void aPersonCanTypeTheirSeeds()
    {
        QCOMPARE(requestOf({monday_, DailyKind::Killer}).seed, 202701047U);
        QCOMPARE(requestOf({monday_, DailyKind::Modern}).seed, 202701048U);
        QCOMPARE(requestOf({monday_, DailyKind::Killer}).level, Level::Easy);
        QCOMPARE(requestOf({monday_.addDays(-1), DailyKind::Killer}).level, Level::Advanced);
    }

    void areRecognisedOnTheirDayAndThoseBesideIt()
    {
        const Daily daily{monday_, DailyKind::Medium};
        const quint64 fingerprint = fingerprintOf(generate(daily)->puzzle);
        for (const int shift : {-2, -1, 0, 1, 2}) {
            const std::array games{UnfiledGame{fingerprint, Level::Medium, monday_.addDays(shift)},
                                   UnfiledGame{fingerprint + 1, Level::Medium, monday_},
                                   UnfiledGame{fingerprint, Level::Medium, QDate()}};
            const ProgressEntries found = recogniseDailies(games);
            QCOMPARE(found.size(), std::abs(shift) < 2 ? 1U : 0U);
            QVERIFY(found.empty() || found[0].key == "2027-01-04/medium");
        }
    }
};

NONET_TEST(TestDailies)
#include "dailies_test.moc"
