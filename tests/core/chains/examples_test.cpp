#include "core/logic/finders.h"
#include "core/logic/technique_logic.h"
#include "core/solve/solve.h"
#include "tests/core/chains/auditor.h"
#include "tests/core/chains/positions.h"
#include "tests/core/chains/proofreader.h"
#include "tests/core/logic/samples.h"

using namespace nonet;

namespace {

constexpr const char* manyPairs =
    ".58..12794.127.5687.258.134..481.75.51...7.8.8276.5.1328.754.911459.8.27.7.1..845";
constexpr const char* manyChains =
    "...126..42.4395.....6847..5.9....5....79.3..8...5.49..6...5..7.8.36...59..5.3....";
constexpr const char* crossings =
    "...7..38.3.6.........9.3.2.4....8.32..9.37....3...6.5854.82...3923675841...3..2.5";

struct Example {
    const char* name;
    Technique technique;
    Argument argument;
    const char* puzzle;
    const char* result;
    int links;
};

const std::vector<Example>& examples()
{
    using enum Technique;
    static const std::vector<Example> all{
        {"remote pair", RemotePair, Argument::TwoColours, manyPairs, "r1c5-3 r1c5-6", 11},
        {"colour trap", SimpleColouring, Argument::TwoColours,
         "....1..54159864..2.42..51.6..71....343.69...1..1.53.69..3..1..5.....9.17.1...6..8",
         "r7c4-4", 4},
        {"colour clash", SimpleColouring, Argument::TwoColours, manyPairs,
         "r1c5-6 r3c2-6 r4c9-6 r5c3-6 r7c7-6 r8c5-6 r9c1-6 r9c6-6", 13},
        {"x-chain", XChain, Argument::EitherEnd, manyPairs, "r1c5-6 r3c2-6", 4},
        {"grouped x-chain", XChain, Argument::EitherEnd, manyChains, "r7c7-2", 4},
        {"xy-chain", XyChain, Argument::EitherEnd, manyPairs, "r9c6-6", 8},
        {"sue de coq", SueDeCoq, Argument::None, crossings,
         "r1c3-1 r3c3-1 r3c3-7 r6c1-2 r9c3-1 r9c3-7", 0},
        {"aic, one digit", Aic, Argument::EitherEnd, manyChains, "r8c7-2", 8},
        {"aic, two digits", Aic, Argument::EitherEnd, manyChains, "r6c5-7", 8},
        {"aic, one cell", Aic, Argument::EitherEnd, crossings, "r9c2-8", 8},
        {"aic through sets", Aic, Argument::EitherEnd, manyChains, "r4c1-1 r5c1-1", 4},
        {"continuous loop", Aic, Argument::Loop, manyPairs, "r1c5-3 r5c5-3", 6},
        {"loop through a set", Aic, Argument::Loop,
         ".....25..5...6..12.2.51..9.95..26.4..1493.25.2.........9524.....4....72..32......",
         "r1c9-7 r6c2-8 r6c3-7 r6c3-8", 8},
        {"loop that places", Aic, Argument::Reversal, manyChains, "r8c7=4", 10},
        {"loop that removes", Aic, Argument::Reversal, manyChains, "r4c9-7", 12},
        {"als-xz", AlsXz, Argument::Cases, manyChains, "r6c5-7", 5},
        {"doubly joined als-xz", AlsXz, Argument::Loop,
         "86.39.24.2.36....9.95..2.63.26....98..4.896..9..2.6...65.92...4139564.....2..3956",
         "r4c7-3 r4c7-4 r4c7-5 r6c5-1 r6c5-4 r6c5-7", 4},
        {"als-xy-wing", AlsXyWing, Argument::Cases, manyChains, "r6c5-7", 7},
        {"aligned pair", AlignedExclusion, Argument::None, manyChains, "r1c2-3", 0},
        {"aligned triple", AlignedExclusion, Argument::None,
         "36.715..481.294....4.836...5.142...9...15.42.423689..7.3.97..4..5436.97..9.542.3.",
         "r3c9-5", 0},
        {"als-chain", AlsChain, Argument::Cases, manyChains, "r5c7-4 r7c7-4 r8c2-4 r9c7-4 r9c8-4",
         9},
        {"death blossom", DeathBlossom, Argument::Cases,
         "7....3..1..519...81.....3.29...1........3.92....9....3576341289.2.579.....9.8.7..",
         "r4c3-2", 9},
        {"cell forcing chain", ForcingChain, Argument::Cases,
         "..1..5.89.8296..71.9.1.82.6...5.78.4..86..1.7.3.8.9..28...5...3...781..5.5..9...8",
         "r1c2-6", 14},
        {"house forcing chain", ForcingChain, Argument::Cases, manyChains, "r8c7-2", 12},
        {"forcing net", ForcingNet, Argument::DeadEnd,
         "7...52..93.967...5452...7..294....7.13......26..2..91.8........9413..6.75..16..9.",
         "r7c2-2", 18},
    };
    return all;
}

std::optional<Step> stepOf(const Example& example, const Position& position)
{
    for (Step& step : allSteps(position, example.technique)) {
        if (test::resultOf(step, position.shape()) == example.result)
            return std::move(step);
    }
    return std::nullopt;
}

void addExampleRows()
{
    QTest::addColumn<int>("index");
    int index = 0;
    for (const Example& example : examples())
        QTest::newRow(example.name) << index++;
}

} // namespace

class TestExamples : public QObject {
    Q_OBJECT

private slots:
    void eachFormIsFoundAndExplained_data() { addExampleRows(); }

    void eachFormIsFoundAndExplained()
    {
        QFETCH(int, index);
        const Example& example = examples()[index];
        const Position position = test::afterBasics(example.puzzle);
        const std::optional<Step> step = stepOf(example, position);
        QVERIFY(step);
        QCOMPARE(step->reasoning.argument, example.argument);
        QCOMPARE(std::ssize(step->reasoning.links), example.links);
        QCOMPARE(test::firstGapIn(*step, position), QString());
        QCOMPARE(test::firstBlemishIn(*step, position), QString());
    }

    void theAuditNoticesAFlaw_data() { addExampleRows(); }

    void theAuditNoticesAFlaw()
    {
        QFETCH(int, index);
        const Position position = test::afterBasics(examples()[index].puzzle);
        const Step sound = stepOf(examples()[index], position).value();

        Step wrong = sound;
        const Cell cell = position.emptyCells().first();
        wrong.removed.push_back({cell, solve(position.puzzle()).grids.front()[cell]});
        QVERIFY(!test::firstGapIn(wrong, position).isEmpty());

        Step unfounded = sound;
        unfounded.premises.clear();
        QVERIFY(!test::firstGapIn(unfounded, position).isEmpty());

        for (std::size_t link = 1; link < sound.reasoning.links.size(); ++link) {
            Step broken = sound;
            Claim& claim = broken.reasoning.links[link].claim;
            claim.holds = !claim.holds;
            QVERIFY(!test::firstGapIn(broken, position).isEmpty());
        }
    }

    void aChainIsWalkedADigitAtATime()
    {
        const Position position = test::afterBasics(manyPairs);
        QCOMPARE(
            test::transcriptOf(explain(*firstStep(position, Technique::XChain), position)),
            "X-Chain: Follow the 6s. Suppose that one of their places in the top left box is "
            "wrong, and see where that forces others.\n"
            "We will see that at least one of these is right: the 6 at row 1, column 1, or the 6 "
            "at row 3, column 6.\n"
            "If the first is right, there is nothing to show. Suppose row 1, column 1 is not a 6.\n"
            "Column 1 has only two places for a 6. It is not at row 1, column 1, so it must be at "
            "row 9, column 1.\n"
            "Row 9 now has its 6, which blocks row 9, column 6. That leaves column 6 only one "
            "place for a 6, so row 3, column 6 is a 6.\n"
            "Either there is a 6 at row 1, column 1, or there is not, and then the chain puts a 6 "
            "at row 3, column 6. Row 1, column 5 shares row 1 with one and the top middle box with "
            "the other, so it cannot be a 6. Row 3, column 2 shares row 3 with one and the top "
            "left box with the other, so it cannot be a 6.\n");
    }

    void aStoppedFinderOffersNothingMore()
    {
        for (const Example& example : examples()) {
            const Position position = test::afterBasics(example.puzzle);
            for (const Finder finder :
                 {logicOf(example.technique).find, logicOf(example.technique).findAll}) {
                std::stop_source source;
                int offered = 0;
                const auto stopAtOnce = [&](Step&&) {
                    ++offered;
                    return source.request_stop();
                };
                finder(position, stopAtOnce, source.get_token());
                finder(position, stopAtOnce, source.get_token());
                QCOMPARE(offered, 1);
            }
        }
    }
};

NONET_TEST(TestExamples)
#include "examples_test.moc"
