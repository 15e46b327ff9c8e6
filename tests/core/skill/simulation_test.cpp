#include "core/logic/path.h"
#include "core/skill/match.h"
#include "tests/core/skill/simulated_learner.h"
#include "tests/support/test.h"

using namespace nonet;

/// The model against simulated players whose skills are known.
class TestSimulation : public QObject {
    Q_OBJECT

private slots:
    void findsTheGap_data()
    {
        QTest::addColumn<int>("gap");
        QTest::addColumn<int>("stated");
        const auto row = [](const char* name, Technique gap, std::optional<Level> stated) {
            QTest::newRow(name) << int(gap) << (stated ? int(*stated) : -1);
        };
        row("a newcomer", Technique::Pointing, {});
        row("one who says nothing", Technique::NakedPair, {});
        row("one who says what they know", Technique::XWing, Level::Advanced);
    }

    void findsTheGap()
    {
        QFETCH(int, gap);
        QFETCH(int, stated);
        Random random(gap);
        const auto learner = test::Learner::stoppedBy(Technique(gap), random);
        const std::vector<Skills> models = test::observe(
            learner, 12, stated < 0 ? std::nullopt : std::optional(Level(stated)), random);
        QCOMPARE_LE(test::gamesToFind(Technique(gap), models).value_or(99), 10);
        QVERIFY(models.back().of(Technique::HiddenSingle).isKnown());
    }

    void oneWhoOnlyGuessesLearnsNothing()
    {
        Random random(3);
        test::Learner learner = test::Learner::stoppedBy(Technique::Pointing, random);
        learner.known.erase(Technique::Claiming);
        learner.guesses = 100;
        const Skills skills = test::observe(learner, 15, Level::Easy, random).back();
        for (const Technique technique : allTechniques())
            QVERIFY2(technique <= Technique::NakedSingle || !skills.of(technique).isKnown(),
                     idOf(technique).data());
    }

    void aMatchNeedsItsTechnique()
    {
        using enum Technique;
        for (const Technique technique : {NakedSingle, Claiming, HiddenPair, XyWing, InnieOutie}) {
            const Match match = matchFor(technique, 1).value();
            QCOMPARE(match.technique, technique);
            QCOMPARE(match.level, levelOf(technique));
            Position start(match.puzzle);
            start.setUnique(true);
            QCOMPARE(std::ranges::max(solvePath(start).steps, {}, &Step::technique).technique,
                     technique);
        }
        QCOMPARE(matchFor(HiddenSingle, 1).value().level, Level::Beginner);
    }
};

NONET_TEST(TestSimulation)
#include "simulation_test.moc"
