// People share seeds and play the same daily puzzle on different releases. If one of these hashes
// changes, so have their puzzles.

#include "core/generate/daily.h"
#include "core/generate/series.h"
#include "core/model/symbols.h"
#include "tests/support/test.h"

#include <QCryptographicHash>

using namespace nonet;
using namespace std::chrono;

class TestSeeds : public QObject {
    Q_OBJECT

    static std::vector<Request> series(const Request& request, int count)
    {
        std::vector<Request> requests(count, request);
        for (std::uint64_t index = 0; Request & member : requests)
            member.seed = seedInSeries(2026, index++);
        return requests;
    }

private slots:
    void keepTheirPuzzles_data()
    {
        QTest::addColumn<std::vector<Request>>("requests");
        QTest::addColumn<QString>("hash");
        QTest::newRow("minimal") << series({}, 50) << "8753a81c7c541a45";
        QTest::newRow("loose") << series({.loose = true, .maxDistinct = 7}, 5)
                               << "37be8e91ac802825";
        QTest::newRow("12x12 minimal") << series({Shape::classic(12)}, 2) << "0935131fbcd1f95c";
        QTest::newRow("6x6 master")
            << series({Shape::classic(6), Level::Master}, 3) << "c631fce89c4bf74d";
        QTest::newRow("16x16 advanced")
            << series({Shape::classic(16), Level::Advanced, Symmetry::Quarter}, 3)
            << "2e7ae3b6adfccec0";
        QTest::newRow("technique")
            << series({.technique = Technique::XyWing}, 5) << "33b169990820c230";
        QTest::newRow("rating") << series({.rating = RatingBand{{66}, {72}}}, 5)
                                << "1b5bdea970c6745c";
        QTest::newRow("jigsaw") << series({.level = Level::Easy, .variant = {.jigsaw = true}}, 5)
                                << "f19fb244f458713f";
        QTest::newRow("killer") << series({.level = Level::Medium, .variant = {.killer = true}}, 5)
                                << "18ac4b153fe236cf";
        QTest::newRow("master killer")
            << series({.level = Level::Master, .variant = {.killer = true}}, 2)
            << "ab79a8e2fcad7335";
        QTest::newRow("killer with a technique") << series(
            {.technique = Technique::NakedTriple, .variant = {.jigsaw = true, .killer = true}}, 2)
                                                 << "ea269ceaa2750dfd";
        QTest::newRow("windoku with a technique") << series({.symmetry = Symmetry::Rotate,
                                                             .technique = Technique::XyWing,
                                                             .variant = {.windoku = true}},
                                                            2)
                                                  << "5100d5908d99496b";

        // A rule set that is added later gets a row of its own, so that this hash stays.
        std::vector<Request> clued;
        for (const char* id :
             {"thermo",    "whispers",        "renban",   "palindrome", "between",    "entropic",
              "arrow",     "region-sum",      "zipper",   "kropki",     "xv",         "quadruple",
              "odd-even",  "little-killer",   "sandwich", "x-sum",      "skyscraper", "anti-knight",
              "anti-king", "non-consecutive", "disjoint"}) {
            clued.push_back({.shape = Shape::classic(6),
                             .level = Level::Medium,
                             .seed = 2026,
                             .variant = variantFromId(id).value()});
        }
        QTest::newRow("each rule of clues") << clued << "644b04869acb6ed7";
        QTest::newRow("advanced clues") << series(
            {.level = Level::Advanced, .variant = variantFromId("thermo+kropki").value()}, 2)
                                        << "d537d86a569d9080";

        std::vector<Request> dailies;
        for (unsigned day = 1; day <= 10; ++day) {
            for (const Level level : allLevels)
                dailies.push_back(dailyRequest(2027y / January / day, level));
        }
        QTest::newRow("daily") << dailies << "acc65d0335e41d4a";
    }

    void keepTheirPuzzles()
    {
        QFETCH(std::vector<Request>, requests);
        QFETCH(QString, hash);
        QCryptographicHash sum(QCryptographicHash::Sha256);
        for (const Request& request : requests) {
            const Generated made = *generate(request);
            sum.addData(QByteArray::fromStdString(toLine(made.puzzle.givens)));
            for (const Cage& cage : made.puzzle.shape->cages()) {
                sum.addData(QByteArray::number(cage.sum) + ':');
                for (const Cell cell : cage.cells)
                    sum.addData(QByteArray::number(indexOf(cell)) + ' ');
            }
            // Puzzles with clues may have few givens, or none.
            if (hasClueRules(request.variant))
                sum.addData(QByteArray::fromStdString(toLine(made.solution)));
        }
        QCOMPARE(QString(sum.result().toHex().first(16)), hash);
    }

    void eachDayAndLevelHasItsOwnPuzzle()
    {
        std::set<std::string> solutions;
        for (sys_days day = 2027y / December / 25; day < 2028y / January / 4; day += days(1)) {
            for (const Level level : allLevels)
                solutions.insert(toLine(generate(dailyRequest(day, level))->solution));
        }
        QCOMPARE(solutions.size(), 10 * allLevels.size());
        QCOMPARE(dailyRequest(2026y / December / 25, Level::Medium).seed, 202612253U);
    }
};

NONET_TEST(TestSeeds)
#include "seed_test.moc"
