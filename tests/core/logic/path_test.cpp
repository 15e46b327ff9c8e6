#include "core/logic/path.h"
#include "core/logic/teaching_path.h"
#include "tests/core/logic/samples.h"
#include "tests/support/test.h"

#include <set>

using namespace nonet;

namespace {

/// The level as it is defined, from the steps of the solve path.
Level levelByPath(const Position& position)
{
    const Path path = solvePath(position, {.hardest = Technique::FinnedJellyfish});
    Level level = path.finished ? Level::Beginner : Level::Grandmaster;
    for (const Step& step : path.steps) {
        const bool inALine = step.technique == Technique::HiddenSingle
            && step.evidence.baseHouses[0] != position.shape().regionOf(step.placed[0].cell);
        level = std::max(level, inALine ? Level::Easy : levelOf(step.technique));
    }
    return level;
}

} // namespace

class TestPath : public QObject {
    Q_OBJECT

private slots:
    void theTeachingPathShowsTheTechniqueThatGrades()
    {
        Random random(6);
        for (const test::RuleSet& rules : test::ruleSets()) {
            for (int puzzle = 0; puzzle <= rules.puzzles / 8; ++puzzle) {
                const Position start = test::randomSample(rules, random).position;
                const PathOptions patterns{.hardest = Technique::FinnedJellyfish};
                const Path graded = solvePath(start, patterns);
                if (!graded.finished || graded.steps.empty())
                    continue;
                const Path shown = teachingPath(start, patterns);
                const Technique hardest =
                    std::ranges::max(graded.steps, {}, &Step::technique).technique;
                QVERIFY(shown.finished);
                QVERIFY(std::ranges::count(shown.steps, hardest, &Step::technique) > 0);
                for (const Step& step : graded.steps)
                    QCOMPARE(roleOf(step.technique), Role::Grades);
            }
        }
    }

    void techniquesHaveNamesAndRisingLevels()
    {
        Level level = Level::Beginner;
        for (const Technique technique : allTechniques()) {
            QCOMPARE(techniqueFromId(idOf(technique)), technique);
            QVERIFY(levelOf(technique) >= level);
            level = levelOf(technique);
        }
        QVERIFY(!techniqueFromId("guess"));
    }

    void theLevelIsThatOfThePath()
    {
        Random random(5);
        std::set<Level> seen;
        for (const test::RuleSet& rules : test::ruleSets()) {
            for (int puzzle = 0; puzzle < rules.puzzles / 2; ++puzzle) {
                const Position position = test::randomSample(rules, random).position;
                const Level level = levelByPath(position);
                QCOMPARE(levelOf(position.puzzle()), level);
                for (const Level ceiling : allLevels) {
                    QCOMPARE(levelUpTo(position.puzzle(), ceiling),
                             level <= ceiling ? std::optional(level) : std::nullopt);
                }
                seen.insert(level);
            }
        }
        QCOMPARE(seen.size(), allLevels.size());
    }

    void thePathEndsInTheSolution()
    {
        Random random(6);
        for (int puzzle = 0; puzzle < 100; ++puzzle) {
            auto [position, solution] = test::randomSample({}, random);
            const Path path = solvePath(position);
            QVERIFY(path.finished);
            for (const Step& step : path.steps)
                apply(step, position);
            QCOMPARE(position.values(), solution);
        }
    }

    void chainsAreListedOnlyWhereNoPatternApplies()
    {
        Random random(7);
        int stalls = 0;
        while (stalls < 3) {
            Position position = test::randomSample({}, random).position;
            const Path path = solvePath(position, {.hardest = Technique::FinnedJellyfish});
            if (path.finished || path.steps.empty())
                continue;
            ++stalls;
            const std::vector<Step> atFirst = availableSteps(position);
            QCOMPARE(atFirst.front().technique, path.steps.front().technique);
            QVERIFY(levelOf(atFirst.back().technique) < Level::Grandmaster);
            for (const Step& step : path.steps)
                apply(step, position);
            QCOMPARE(levelOf(availableSteps(position).at(0).technique), Level::Grandmaster);
        }
    }
};

NONET_TEST(TestPath)
#include "path_test.moc"
