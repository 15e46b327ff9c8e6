#include "core/generate/practice.h"
#include "core/logic/path.h"
#include "tests/core/generate/audit.h"
#include "tests/support/test.h"

using namespace nonet;

class TestDirectedSearch : public QObject {
    Q_OBJECT

    /// The searches that take longest run only when NONET_TEST_SCALE is set.
    static void addTechniques(std::initializer_list<Technique> slow)
    {
        QTest::addColumn<Technique>("technique");
        for (const Technique technique : allTechniques()) {
            const bool isSlow =
                technique > (test::isDebugBuild ? Technique::XyWing : Technique::Aic)
                || std::ranges::count(slow, technique) > 0;
            if (roleOf(technique) == Role::Grades
                && (!isSlow || qEnvironmentVariableIsSet("NONET_TEST_SCALE")))
                QTest::newRow(idOf(technique).data()) << technique;
        }
    }

private slots:
    void thePathNeedsTheTechniqueAndNothingHarder_data()
    {
        using enum Technique;
        addTechniques({AvoidableRectangle, FinnedJellyfish, RemotePair});
    }

    void thePathNeedsTheTechniqueAndNothingHarder()
    {
        QFETCH(Technique, technique);
        const auto made =
            generate({.seed = 1, .technique = technique, .variant = variantFor(technique)});
        QVERIFY(made);
        QVERIFY(test::isSound(*made));
        QCOMPARE(test::hardestOf(made->puzzle), technique);
        if (technique != Technique::ForcingNet && hasRating(*made->puzzle.shape))
            QVERIFY(rate(made->puzzle)->rating < Rating{85});
    }

    void aTechniqueCombinesWithSizeAndSymmetry()
    {
        for (const int size : {6, 12, 16}) {
            const auto made = generate({.shape = Shape::classic(size),
                                        .symmetry = Symmetry::Mirror,
                                        .technique = Technique::Skyscraper});
            QVERIFY(made && test::isSound(*made));
            QVERIFY(test::isSymmetric(made->puzzle, Symmetry::Mirror));
            QCOMPARE(test::hardestOf(made->puzzle), Technique::Skyscraper);
        }
    }

    void theRatingLiesInTheBand_data()
    {
        QTest::addColumn<int>("lowest");
        QTest::addColumn<int>("highest");
        const std::array<std::pair<int, int>, 8> bands{
            {{10, 10}, {0, 12}, {15, 15}, {26, 30}, {40, 41}, {42, 50}, {70, 73}, {85, 200}}};
        for (const auto& [lowest, highest] : bands)
            QTest::addRow("%d to %d", lowest, highest) << lowest << highest;
    }

    void theRatingLiesInTheBand()
    {
        QFETCH(int, lowest);
        QFETCH(int, highest);
        const auto made = generate({.seed = 2, .rating = RatingBand{{lowest}, {highest}}});
        QVERIFY(made && test::isSound(*made));
        const int rating = rate(made->puzzle)->rating.tenths;
        QVERIFY(rating >= lowest && rating <= highest);
    }

    void aRatingCombinesWithALevel()
    {
        const auto made = generate({.level = Level::Master, .rating = RatingBand{{70}, {72}}});
        QVERIFY(made);
        QCOMPARE(levelOf(made->puzzle), Level::Master);
        QCOMPARE(RatingBand({70}, {72}).distanceTo(rate(made->puzzle)->rating), 0);
    }

    void practiceLandsWhereTheTechniqueIsNext_data()
    {
        using enum Technique;
        addTechniques({HiddenQuad, Jellyfish, RemotePair, SimpleColouring});
    }

    void practiceLandsWhereTheTechniqueIsNext()
    {
        using enum Judgement::Verdict;
        QFETCH(Technique, technique);
        const auto exercise = makeExercise(technique, 3);
        QVERIFY(exercise);
        QVERIFY(test::isSound({exercise->position.puzzle(), exercise->solution}));
        QCOMPARE(nextStep(exercise->position)->technique, technique);
        QVERIFY(!exercise->steps.empty());
        for (const Step& step : exercise->steps) {
            for (const Candidate placed : step.placed) {
                QCOMPARE(judgePlacement(*exercise, placed).verdict, Follows);
                QCOMPARE(judgeElimination(*exercise, placed).verdict, Wrong);
            }
            for (const Candidate removed : step.removed) {
                QCOMPARE(judgeElimination(*exercise, removed).verdict, Follows);
                QCOMPARE(judgePlacement(*exercise, removed).verdict, Wrong);
            }
        }
    }

    void theJudgeTellsWhatFollowsFromWhatIsMerelyTrue()
    {
        using enum Judgement::Verdict;
        Position position(emptyPuzzle(Shape::classic(4)));
        const Grid solution = test::puzzleOf("1234341221434321").givens;
        position.remove({toCell(0), 3});
        position.remove({toCell(0), 4});
        const Exercise exercise{
            Technique::Pointing,
            position,
            solution,
            {Step{.removed = {{toCell(15), 2}}}, Step{.removed = {{toCell(0), 2}}}}};

        QCOMPARE(judgeElimination(exercise, {toCell(0), 2}).step, 1U);
        QCOMPARE(judgeElimination(exercise, {toCell(5), 2}).verdict, RightForAnotherReason);
        const Judgement single = judgePlacement(exercise, {toCell(0), 1});
        QCOMPARE(single.verdict, Follows);
        QCOMPARE(single.step, 1U);
        QCOMPARE(judgePlacement(exercise, {toCell(15), 1}).verdict, RightForAnotherReason);
    }
};

NONET_TEST(TestDirectedSearch)
#include "technique_test.moc"
