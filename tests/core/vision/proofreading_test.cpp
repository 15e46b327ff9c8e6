#include "core/vision/cheapest_first.h"
#include "core/vision/proofreading.h"
#include "tests/studio/position.h"
#include "tests/support/test.h"

using namespace nonet;
using namespace nonet::vision;

class ProofreadingTest : public QObject {
    Q_OBJECT

    /// Seen plainly as one value, or nearly as well as a second.
    void see(Cell cell, Digit value, Digit second = noDigit, float cost = 30)
    {
        glances_[cell].costs.assign(10, 30);
        glances_[cell].costs[second] = cost;
        glances_[cell].costs[value] = 0;
        normalise(glances_[cell].costs);
    }

    Cell firstCell(bool isGiven) const
    {
        return *std::ranges::find(position_.puzzle.shape->cells(), isGiven, [&](Cell cell) {
            return position_.puzzle.givens[cell] != noDigit;
        });
    }

    Digit wrongFor(Cell cell) const
    {
        // One that a peer has as a given, so that no solution can have it.
        const Puzzle& puzzle = position_.puzzle;
        return (puzzle.shape->digits() - legalDigits(puzzle, puzzle.givens, cell)).first();
    }

    Proof proof() const
    {
        return proofread({position_.puzzle.shape}, glances_, {odds_}, Repairs::Allowed);
    }

    test::Attempted position_;
    CellMap<Glance> glances_{81};
    GivenOdds odds_{81};

private slots:
    void init()
    {
        Random random(1);
        position_ = test::attempted(9, "classic", {}, random);
        for (const Cell cell : position_.puzzle.shape->cells()) {
            see(cell, position_.puzzle.givens[cell]);
            odds_[cell] = position_.puzzle.givens[cell] == noDigit ? -30 : 30;
        }
    }

    void hasNoDoubtOfWhatIsPlain()
    {
        QVERIFY(proof().isSound);
        QVERIFY(proof().doubts.empty());
    }

    void mendsAGivenAndSaysSo()
    {
        const Cell cell = firstCell(true);
        see(cell, wrongFor(cell), position_.solution[cell], 3);
        QVERIFY(proof().puzzle == position_.puzzle);
        QVERIFY(proof().doubts == CellSet{cell});
    }

    void needNotDoubtARivalThatTheRulesExclude()
    {
        const Cell cell = firstCell(true);
        see(cell, position_.solution[cell], wrongFor(cell), 1);
        QVERIFY(proof().doubts.empty());
    }

    void takesPrintThatClashesForPen()
    {
        const Cell cell = firstCell(false);
        see(cell, wrongFor(cell));
        odds_[cell] = 2;
        QVERIFY(proof().puzzle == position_.puzzle);
        QCOMPARE(proof().values[cell], wrongFor(cell));
    }

    void doubtsARightDigitThatMayBePrintOrPen()
    {
        const Cell cell = firstCell(false);
        see(cell, position_.solution[cell]);
        odds_[cell] = 2;
        QVERIFY(proof().doubts == CellSet{cell});
    }

    void leavesAMistakeThatIsPlain()
    {
        const Cell cell = firstCell(false);
        see(cell, wrongFor(cell), position_.solution[cell], 4);
        QCOMPARE(proof().values[cell], wrongFor(cell));
    }

    void givesAScrawlTheBenefitOfADoubt()
    {
        const Cell cell = firstCell(false);
        see(cell, wrongFor(cell), position_.solution[cell], 1);
        QCOMPARE(proof().values[cell], position_.solution[cell]);
        QVERIFY(proof().doubts == CellSet{cell});
    }

    void leavesAMisprintAndPointsAtIt()
    {
        const Cell cell = firstCell(true);
        see(cell, wrongFor(cell));
        QVERIFY(!proof().isSound);
        QCOMPARE(proof().puzzle.givens[cell], wrongFor(cell));
        QVERIFY(proof().doubts.has(cell));
    }

    void offersEverySetOfChangesOnceInOrder()
    {
        std::vector<float> costs;
        forEachCheapestFirst({{0, 1, 4}, {1, 1, 1}, {0, 2, 2}, {2, 1, 8}}, 100,
                             [&](std::span<const Change>, float cost) {
                                 costs.push_back(cost);
                                 return true;
                             });
        QCOMPARE(costs, (std::vector<float>{0, 1, 2, 3, 4, 5, 8, 9, 10, 11, 12, 13}));
    }
};

NONET_TEST(ProofreadingTest)
#include "proofreading_test.moc"
