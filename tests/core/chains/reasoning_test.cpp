#include "core/logic/path.h"
#include "core/logic/technique_logic.h"
#include "core/solve/solve.h"
#include "tests/core/chains/auditor.h"
#include "tests/core/chains/positions.h"
#include "tests/core/chains/proofreader.h"
#include "tests/core/logic/samples.h"
#include "tests/support/test.h"

#include <set>

using namespace nonet;

class TestReasoning : public QObject {
    Q_OBJECT

private slots:
    void everyLinkFollowsAndEveryPuzzleIsFinished_data()
    {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const test::RuleSet& rules : test::ruleSets())
            QTest::newRow(rules.name) << index++;
    }

    void everyLinkFollowsAndEveryPuzzleIsFinished()
    {
        QFETCH(int, index);
        const test::RuleSet rules = test::ruleSets()[index];
        Random random(100 + index);
        for (int puzzle = 0; puzzle <= rules.puzzles / 5; ++puzzle) {
            auto [position, solution] = test::randomSample(rules, random);
            int chainCount = 0;
            while (const std::optional<Step> step = nextStep(position)) {
                if (step->technique >= Technique::RemotePair) {
                    QCOMPARE(flawOf(*step, position, solution), QString());
                    if (chainCount++ % 64 == 0)
                        QCOMPARE(firstFlawOfAnyTechnique(position, solution, random), QString());
                }
                apply(*step, position);
            }
            QCOMPARE(position.values(), solution);
        }
    }

    void oneOfTheHardestPuzzlesIsFinished()
    {
        Position position(test::puzzleOf(test::needsNestedNets));
        const Grid solution = solve(position.puzzle()).grids.front();
        while (const std::optional<Step> step = nextStep(position)) {
            if (step->technique >= Technique::RemotePair)
                QCOMPARE(flawOf(*step, position, solution), QString());
            apply(*step, position);
        }
        QCOMPARE(position.values(), solution);
    }

    void theSamplesShowedEveryTechniqueAndRule()
    {
        qInfo("%d steps, %lld links", stepCount_, linkCount_);
        QCOMPARE(techniques_.size(), grandmasterTechniques().size());
        // The tests of killers and of clues look for these.
        rules_.insert(
            {LinkReason::CageSum, LinkReason::CageNeeds, LinkReason::HouseSum, LinkReason::Clue});
        QCOMPARE(static_cast<int>(rules_.size()), static_cast<int>(LinkReason::Refuted) + 1);
        QCOMPARE(static_cast<int>(arguments_.size()), static_cast<int>(Argument::DeadEnd) + 1);
    }

private:
    static std::span<const Technique> grandmasterTechniques()
    {
        const std::span<const Technique> grading = techniquesFor(*Shape::classic(9));
        return {std::ranges::find(grading, Technique::RemotePair), grading.end()};
    }

    QString flawOf(const Step& step, const Position& position, const Grid& solution)
    {
        ++stepCount_;
        linkCount_ += std::ssize(step.reasoning.links);
        techniques_.insert(step.technique);
        arguments_.insert(step.reasoning.argument);
        for (const Link& link : step.reasoning.links)
            rules_.insert(link.rule);

        const auto isTrue = [&](Candidate each) { return solution[each.cell] == each.digit; };
        QString flaw = test::firstGapIn(step, position);
        if (std::ranges::any_of(step.removed, isTrue) || !std::ranges::all_of(step.placed, isTrue))
            flaw = "it contradicts the solution";
        if (flaw.isEmpty())
            flaw = test::firstBlemishIn(step, position);
        if (flaw.isEmpty())
            return {};
        qInfo().noquote() << test::transcriptOf(explain(step, position)).left(4000);
        return QString("%1 %2: %3")
            .arg(idOf(step.technique).data(), test::resultOf(step, position.shape()), flaw);
    }

    /// Audits the simplest instances of each, and a thinning sample of the rest.
    QString firstFlawOfAnyTechnique(const Position& position, const Grid& solution, Random& random)
    {
        QString flaw;
        for (const Technique technique : grandmasterTechniques()) {
            int count = 0;
            const auto audit = [&](Step&& step) {
                if (flaw.isEmpty() && random.below(++count) < 3)
                    flaw = flawOf(step, position, solution);
                return flaw.isEmpty();
            };
            const bool isSmall = position.emptyCells().count() < 64;
            (isSmall ? logicOf(technique).findAll : logicOf(technique).find)(position, audit, {});
        }
        return flaw;
    }

    std::set<Technique> techniques_;
    std::set<Argument> arguments_;
    std::set<LinkReason> rules_;
    int stepCount_ = 0;
    long long linkCount_ = 0;
};

NONET_TEST(TestReasoning)
#include "reasoning_test.moc"
