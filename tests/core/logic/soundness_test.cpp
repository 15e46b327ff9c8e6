#include "core/logic/finders.h"
#include "core/logic/path.h"
#include "core/solve/solve.h"
#include "tests/core/logic/samples.h"
#include "tests/core/solve/boards.h"
#include "tests/support/test.h"

#include <set>

using namespace nonet;

namespace {

/// Empty if the step agrees with the solution, changes something, and has true premises.
QString flawOf(const Step& step, const Position& position, const Grid& solution)
{
    const auto isTrue = [&](Candidate each) { return solution[each.cell] == each.digit; };
    const auto isOpen = [&](Candidate each) { return position.has(each); };
    const char* flaw = nullptr;
    if (!std::ranges::all_of(step.placed, isTrue) || std::ranges::any_of(step.removed, isTrue))
        flaw = "is wrong";
    else if (!std::ranges::all_of(step.placed, isOpen) || !std::ranges::all_of(step.removed, isOpen)
             || (step.placed.empty() && step.removed.empty()))
        flaw = "does nothing new";
    else if (std::ranges::any_of(step.premises, isOpen))
        flaw = "has false premises";
    if (flaw == nullptr)
        return {};
    return QString("%1 %2: %3")
        .arg(idOf(step.technique).data(), flaw, test::resultOf(step, position.shape()));
}

/// A player's progress in no particular order: a few right digits, and some notes crossed out.
void playAtRandom(Position& position, const Grid& solution, Random& random)
{
    const std::vector<Cell> empty = position.emptyCells().toVector();
    for (std::size_t i = 0; i <= empty.size() / 8; ++i) {
        const Cell cell = random.pick(empty);
        const Digits wrong = position.candidates(cell).without(solution[cell]);
        if (wrong.empty())
            continue;
        if (random.below(8) == 0)
            position.place({cell, solution[cell]});
        else
            position.remove({cell, random.below(2) == 0 ? wrong.first() : wrong.last()});
    }
}

} // namespace

class TestSoundness : public QObject {
    Q_OBJECT

private slots:
    void noStepContradictsTheSolution_data() { test::addRowForEachRuleSet(); }

    void noStepContradictsTheSolution()
    {
        QFETCH(int, index);
        const test::RuleSet rules = test::ruleSets()[index];
        Random random(index);
        int positions = 0;
        for (int puzzle = 0; puzzle < rules.puzzles; ++puzzle) {
            auto [position, solution] = test::randomSample(rules, random);
            QCOMPARE(firstFlaw(position, solution, Technique::FinnedJellyfish), QString());
            for (test::takeSingles(position); !position.isFull(); test::takeSingles(position)) {
                QCOMPARE(firstFlaw(position, solution, hardestFor(position, positions++)),
                         QString());
                playAtRandom(position, solution, random);
            }
            QCOMPARE(position.values(), solution);
        }
    }

    void theSamplesShowedEveryTechnique()
    {
        qInfo("%d positions, %d steps", positionCount_, stepCount_);
        for (const Technique technique : techniquesFor(*Shape::classic(9)))
            QVERIFY2(seen_.contains(technique), idOf(technique).data());
    }

    void noStepLosesOneOfSeveralSolutions()
    {
        const ShapePtr shape = Shape::classic(9);
        Random random(1);
        int ambiguous = 0;
        for (int board = 0; board < 100; ++board) {
            Position position(
                test::withGivens(shape, test::randomSolution(shape, random), 36, random));
            const Solutions solutions = solve(position.puzzle(), {.maxSolutions = 4, .keep = 4});
            ambiguous += solutions.count > 1 ? 1 : 0;
            test::takeSingles(position);
            for (const Grid& solution : solutions.grids)
                QCOMPARE(firstFlaw(position, solution, Technique::XyChain), QString());
        }
        QVERIFY(ambiguous > 50);
    }

private:
    /// Patterns are cheap enough for every position, chains and nets only for some.
    static Technique hardestFor(const Position& position, int number)
    {
        const bool isSmall = position.emptyCells().count() < 60;
        if (number % 24 == 2 && isSmall)
            return Technique::ForcingNet;
        return number % 6 == 2 ? Technique::DeathBlossom : Technique::FinnedJellyfish;
    }

    QString firstFlaw(const Position& position, const Grid& solution, Technique hardest)
    {
        ++positionCount_;
        QString flaw;
        for (const Technique technique : allTechniques().first(static_cast<int>(hardest) + 1)) {
            int wanted = technique >= Technique::ForcingChain ? 1 : 100;
            findSteps(position, technique, [&](Step&& step) {
                ++stepCount_;
                seen_.insert(step.technique);
                if (flaw.isEmpty())
                    flaw = flawOf(step, position, solution);
                return --wanted > 0;
            });
        }
        return flaw;
    }

    std::set<Technique> seen_;
    int positionCount_ = 0;
    int stepCount_ = 0;
};

NONET_TEST(TestSoundness)
#include "soundness_test.moc"
