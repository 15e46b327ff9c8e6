#include "core/logic/patience.h"
#include "tests/core/clues/clued_puzzles.h"
#include "tests/support/test.h"

using namespace nonet;

namespace {

int stepsUntilSpent(const Shape& shape, const Step& step)
{
    constexpr int never = 10'000;
    Patience patience(shape);
    int steps = 0;
    for (; steps < never && !patience.isSpent(); ++steps)
        patience.spendOn(step);
    return steps < never ? steps : -1;
}

} // namespace

class TestPatience : public QObject {
    Q_OBJECT

private slots:
    void netsSpendItByTheirWorkAndChainsByTheirNumber()
    {
        const Puzzle puzzle = test::emptyPuzzleWith("thermo", {0, 1});
        const Step net{.technique = Technique::ForcingNet, .work = 50'000'000};
        const int nets = stepsUntilSpent(*puzzle.shape, net);
        QVERIFY(nets > 1 && nets < 10);
        QVERIFY(stepsUntilSpent(*puzzle.shape, {.technique = Technique::Aic}) > 100);
        QCOMPARE(stepsUntilSpent(*puzzle.shape, {.technique = Technique::XWing}), -1);
        QCOMPARE(stepsUntilSpent(*Shape::classic(9), net), -1);
    }

    void onlyAPathWithNetsIsCutShort()
    {
        const Puzzle puzzle = test::emptyPuzzleWith("thermo", {0, 1});
        Patience patience(*puzzle.shape);
        QCOMPARE(patience.temper({}).hardest, Technique::ForcingNet);
        patience.spendOn({.technique = Technique::ForcingNet, .work = 1'000'000'000});
        QCOMPARE(levelOf(patience.temper({}).hardest), Level::Master);
        QCOMPARE(patience.temper({.hardest = Technique::Aic}).hardest, Technique::Aic);
    }
};

NONET_TEST(TestPatience)
#include "patience_test.moc"
