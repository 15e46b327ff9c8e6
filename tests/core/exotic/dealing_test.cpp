#include "core/generate/practice.h"
#include "core/generate/stock.h"
#include "core/generate/teaching_search.h"
#include "core/logic/finders.h"
#include "core/logic/hint.h"
#include "core/logic/path.h"
#include "core/logic/teaching_path.h"
#include "core/solve/solve.h"
#include "tests/core/exotic/examiner.h"
#include "tests/core/generate/audit.h"
#include "tests/support/test.h"

#include <QFile>

using namespace nonet;

class TestDealing : public QObject {
    Q_OBJECT

    static bool isHintedBeforeAnyNet(const Puzzle& puzzle, Technique technique)
    {
        Position position(puzzle);
        position.setUnique(true);
        while (!position.isFull()) {
            for (const Step& step : stepsToNextDigit(position)) {
                if (step.technique == technique || step.technique == Technique::ForcingNet)
                    return step.technique == technique;
                apply(step, position);
            }
        }
        return false;
    }

private slots:
    void theStockMeetsItsPatternInAnyDisguise_data()
    {
        QTest::addColumn<Technique>("technique");
        for (const Technique technique : allTechniques()) {
            if (!stockOf(technique).empty())
                QTest::newRow(idOf(technique).data()) << technique;
        }
    }

    void theStockMeetsItsPatternInAnyDisguise()
    {
        QFETCH(Technique, technique);
        QVERIFY(stockOf(technique).size() >= 3);
        Random random(4);
        for (const std::string_view line : stockOf(technique)) {
            const Puzzle puzzle = permuted(test::puzzleOf(line), random);
            QCOMPARE(solve(puzzle).count, 1U);
            QCOMPARE(filledCount(puzzle.givens), filledCount(test::puzzleOf(line).givens));
            QVERIFY2(whereTaught(puzzle, technique, {}), line.data());
        }
    }

    void famousPuzzlesMeetTheirPatternInAnyDisguise()
    {
        NONET_NEEDS_SHARED();
        QFile file(test::sharedPath("data/famous.tsv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QList<QByteArray> lines = file.readAll().trimmed().split('\n').mid(1);
        QVERIFY(!lines.empty());
        Random random(5);
        for (const QByteArray& line : lines) {
            const QList<QByteArray> fields = line.split('\t');
            const Technique technique = techniqueFromId(fields[2].toStdString()).value();
            for (int round = 0; round < 4; ++round) {
                const Puzzle puzzle = permuted(test::puzzleOf(fields[1].toStdString()), random);
                const std::optional<Position> position = whereTaught(puzzle, technique, {});
                QVERIFY2(position, fields[0].data());
                QCOMPARE(test::firstFaultOf(firstStep(*position, technique).value(), *position),
                         QString());
                QVERIFY2(test::isDebugBuild || round > 1 || isHintedBeforeAnyNet(puzzle, technique),
                         fields[0].data());
            }
        }
    }

    void aSeedGivesOnePuzzleThatTeachesTheTechnique_data()
    {
        QTest::addColumn<Technique>("technique");
        for (const Technique technique : allTechniques()) {
            const bool isSlow = stockOf(technique).empty()
                && (test::isDebugBuild || technique == Technique::MultiColouring
                    || technique == Technique::FrankenFish);
            if (roleOf(technique) == Role::Teaches
                && (!isSlow || qEnvironmentVariableIsSet("NONET_TEST_SCALE")))
                QTest::newRow(idOf(technique).data()) << technique;
        }
    }

    void aSeedGivesOnePuzzleThatTeachesTheTechnique()
    {
        QFETCH(Technique, technique);
        const auto made =
            generate({.seed = 3, .technique = technique, .variant = variantFor(technique)});
        QVERIFY(made);
        const Solutions solutions = solve(made->puzzle);
        QCOMPARE(solutions.count, 1U);
        QCOMPARE(solutions.grids.front(), made->solution);

        Position position(made->puzzle);
        position.setUnique(true);
        Technique last{};
        walkTeachingPath(position, {}, [&](Step&& step) {
            last = step.technique;
            return last != technique;
        });
        QCOMPARE(last, technique);

        const auto exercise = makeExercise(technique, 3);
        QVERIFY(exercise && exercise->position.puzzle() == made->puzzle);
        QCOMPARE(nextStep(exercise->position, {.repertoire = Repertoire::Whole})->technique,
                 technique);
        for (const Candidate removed : exercise->steps.at(0).removed)
            QCOMPARE(judgeElimination(*exercise, removed).verdict, Judgement::Verdict::Follows);
    }

    void aCommonOneCombinesWithOtherWishes()
    {
        const auto made = generate({.shape = Shape::classic(8),
                                    .level = Level::Grandmaster,
                                    .symmetry = Symmetry::Rotate,
                                    .technique = Technique::WxyzWing});
        QVERIFY(made);
        QCOMPARE(made->puzzle.shape->size(), 8);
        QCOMPARE(levelOf(made->puzzle), Level::Grandmaster);
        QVERIFY(whereTaught(made->puzzle, Technique::WxyzWing, {}));
    }

    void aBoardWithoutTheLevelIsRefused()
    {
        const auto made = generate({.shape = Shape::classic(4), .technique = Technique::WxyzWing});
        QVERIFY(!made);
        QCOMPARE(made.error().cause, Refusal::Cause::TechniqueNotMet);
    }
};

NONET_TEST(TestDealing)
#include "dealing_test.moc"
