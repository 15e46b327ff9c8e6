#include "core/logic/finders.h"
#include "core/logic/hint.h"
#include "core/logic/planning/effort.h"
#include "core/logic/sums/yield.h"
#include "core/logic/technique_logic.h"
#include "tests/core/logic/samples.h"
#include "tests/support/test.h"

using namespace nonet;

namespace {

constexpr Technique hardestPattern = Technique::FinnedJellyfish;

/// The last step of a sum may place a digit that it would otherwise leave as a single.
bool isFoundIn(const Position& position, const Step& step)
{
    if (const auto work = logicOf(step.technique).sums.work) {
        const std::optional<Step> whole = work(step.evidence, position);
        if (whole && whole->placed != step.placed)
            return settled(*whole, position).value_or(Step()).placed == step.placed;
        return whole && std::ranges::includes(whole->removed, step.removed);
    }
    bool found = false;
    findSteps(position, step.technique, [&](Step&& each) {
        found = each.placed == step.placed && std::ranges::includes(each.removed, step.removed);
        return !found;
    });
    return found;
}

/// Whether each step but the one left out finds its premises met when its turn comes.
bool holdsWithout(Position position, const std::vector<Step>& plan, const Step* leftOut)
{
    for (const Step& step : plan) {
        if (&step == leftOut)
            continue;
        if (std::ranges::any_of(step.premises, [&](Candidate each) { return position.has(each); }))
            return false;
        apply(step, position);
    }
    return true;
}

int effortOfAll(const std::vector<Step>& steps, const Position& position)
{
    int effort = 0;
    for (const Step& step : steps)
        effort += effortOf(step, position, Level::Master);
    return effort;
}

} // namespace

class TestHint : public QObject {
    Q_OBJECT

private slots:
    void leavesOutWhatTheDigitDoesNotNeed()
    {
        const Position position(test::puzzleOf("..9...84.78.5.4.9...4.89.75.9..4..38473618259"
                                               "..839..149.78....33.29...878..4739.."));
        QVERIFY(allSteps(position, Technique::Pointing).size() > 1);
        const std::vector<Step> plan = stepsToNextDigit(position);
        QCOMPARE(plan.size(), 2U);
        QCOMPARE(plan[0].technique, Technique::Pointing);
        QCOMPARE(test::resultOf(plan[0], position.shape()), "r7c8-2");
        QCOMPARE(plan[1].placed.size(), 1U);
    }

    void everyStepHoldsAndIsNeeded()
    {
        Random random(2);
        int longPlans = 0;
        for (const test::RuleSet& rules : test::ruleSets()) {
            for (int puzzle = 0; puzzle < rules.puzzles / 3; ++puzzle) {
                auto [position, solution] = test::randomSample(rules, random);
                while (!QTest::currentTestFailed()) {
                    test::takeSingles(position);
                    const auto plan = stepsToNextDigit(position, {.hardest = hardestPattern});
                    if (plan.empty())
                        break;
                    longPlans += plan.size() > 2 ? 1 : 0;
                    follow(plan, position, solution);
                }
            }
        }
        QVERIFY(longPlans > 50);
    }

    void keepsToWhatTheLevelHasTaughtUnlessAnotherWayIsFarShorter()
    {
        Random random(5);
        int withinLevel = 0;
        int beyondLevel = 0;
        for (int puzzle = 0; puzzle < 300; ++puzzle) {
            Position position = test::randomSample({}, random).position;
            if (levelOf(position.puzzle()) != Level::Medium)
                continue;
            for (test::takeSingles(position); !position.isFull(); test::takeSingles(position)) {
                const std::vector<Step> plan = stepsToNextDigit(position);
                const std::vector<Step> plain =
                    stepsToNextDigit(position, {.hardest = Technique::Claiming});
                const bool isBeyond =
                    std::ranges::max(plan, {}, &Step::technique).technique > Technique::Claiming;
                ++(isBeyond ? beyondLevel : withinLevel);
                QVERIFY(!isBeyond
                        || 4 * effortOfAll(plan, position) < 3 * effortOfAll(plain, position));
                for (const Step& step : plan)
                    apply(step, position);
            }
        }
        QVERIFY(withinLevel > 30);
        QVERIFY(withinLevel > 10 * beyondLevel);
    }

    void refutesAFalseCandidate()
    {
        Random random(3);
        for (int puzzle = 0; puzzle < 60; ++puzzle) {
            auto [position, solution] = test::randomSample({}, random);
            const Cell cell = random.pick(position.emptyCells().toVector());
            for (const Digit digit : position.candidates(cell).without(solution[cell])) {
                const std::vector<Step> plan = stepsAgainst(position, {cell, digit});
                QVERIFY(holdsWithout(position, plan, nullptr));
                Position after = position;
                for (const Step& step : plan) {
                    QVERIFY(after.has({cell, digit}));
                    apply(step, after);
                }
                QVERIFY(!after.has({cell, digit}));
            }
        }
    }

    void hasNothingAgainstATrueCandidate()
    {
        Random random(4);
        const auto [position, solution] = test::randomSample({}, random);
        const Cell cell = position.emptyCells().first();
        QVERIFY(stepsAgainst(position, {cell, solution[cell]}).empty());
    }

    void stopsWhenAsked()
    {
        std::stop_source source;
        std::vector<Technique> tried;
        const auto stopAtPointing = [&](Technique technique) {
            tried.push_back(technique);
            if (technique == Technique::Pointing)
                source.request_stop();
        };
        const Position empty(emptyPuzzle(Shape::classic(9)));
        QVERIFY(stepsToNextDigit(empty, {.stop = source.get_token(), .onTrying = stopAtPointing})
                    .empty());
        QCOMPARE(tried.back(), Technique::Pointing);
    }

private:
    static void follow(const std::vector<Step>& plan, Position& position, const Grid& solution)
    {
        const Candidate placed = plan.back().placed.at(0);
        QCOMPARE(placed.digit, solution[placed.cell]);
        QVERIFY(holdsWithout(position, plan, nullptr));
        for (const Step& step : std::span(plan).first(plan.size() - 1))
            QVERIFY(!holdsWithout(position, plan, &step));
        for (const Step& step : plan) {
            QVERIFY2(isFoundIn(position, step), idOf(step.technique).data());
            apply(step, position);
        }
    }
};

NONET_TEST(TestHint)
#include "hint_test.moc"
