#include "core/course/first_moves.h"
#include "core/course/placement.h"
#include "core/course/words/course_words.h"
#include "core/logic/path.h"
#include "core/solve/solve.h"
#include "tests/support/test.h"

#include <map>

using namespace nonet;

class TestSyllabus : public QObject {
    Q_OBJECT

private slots:
    void everyTechniqueIsOneStageOfAShortChapterOnItsPath()
    {
        QVERIFY(std::ranges::is_permutation(allStages(), allTechniques()));
        std::map<Chapter, std::vector<Technique>> chapters;
        for (const Technique stage : allStages())
            chapters[chapterOf(stage)].push_back(stage);
        QSet<QString> names;
        for (const auto& [chapter, stages] : chapters) {
            names << CourseWords::chapter(chapter);
            QVERIFY2(stages.size() <= 10, qPrintable(CourseWords::chapter(chapter)));
            QCOMPARE(prerequisiteOf(stages.front()), prerequisiteOf(stages.back()));
        }
        QCOMPARE(names.size(), static_cast<int>(Chapter::CluesTogether) + 1);
        QVERIFY(std::ranges::is_sorted(allStages(), {}, prerequisiteOf));
        QVERIFY(std::ranges::is_sorted(stagesOn(mainPath)));
        QCOMPARE(CourseWords::place(Technique::HiddenPair), "Pairs, stage 2 of 2");
    }

    void helpFadesWithFindsAndComesBackWithMisses()
    {
        StageProgress stage;
        stage.finish(StageStep::See);
        std::vector<Aid> given;
        for (const bool isFound : {false, true, true, false, true, true}) {
            QCOMPARE(stage.nextStep(), StageStep::WithHelp);
            given.push_back(stage.aid);
            isFound ? stage.countFind(StageStep::WithHelp) : stage.countMiss();
        }
        using enum Aid;
        QCOMPARE(given, std::vector({Pattern, Pattern, Place, Number, Place, Number}));
        for (int find = 0; find < StageProgress::findsToPass; ++find) {
            QCOMPARE(stage.nextStep(), StageStep::Alone);
            stage.countFind(StageStep::Alone);
        }
        QCOMPARE(stage.nextStep(), StageStep::Puzzle);
        QCOMPARE(CourseWords::standing(stage), "3 of 4 steps done");
        stage.finish(StageStep::Puzzle);
        QVERIFY(stage.isComplete());
    }

    void theNextStageKeepsToItsPathAndPassesWhatIsBehind()
    {
        CourseProgress progress;
        progress[Technique::FullHouse].finish(StageStep::Puzzle);
        progress[Technique::NakedSingle].isSkipped = true;
        QCOMPARE(progress.nextStage(), Technique::HiddenSingle);
        QCOMPARE(progress.countBehind(mainPath), 2);
        QCOMPARE(progress.stageAfter(Technique::HiddenSingle), Technique::Pointing);
        QCOMPARE(progress.stageAfter(Technique::CageCombination), Technique::CageValue);
        QCOMPARE(progress.stageAfter(Technique::LawOfLeftovers), Technique::HiddenSingle);
        for (const Technique stage : allStages())
            progress[stage].isSkipped = true;
        QVERIFY(!progress.nextStage());
    }

    void placementFindsWhereAPlayerStands_data()
    {
        QTest::addColumn<Technique>("firstUnknown");
        QTest::addColumn<std::optional<Level>>("level");
        const auto row = [](Technique first, std::optional<Level> level) {
            QTest::newRow(idOf(first).data()) << first << level;
        };
        row(Technique::FullHouse, {});
        row(Technique::Pointing, Level::Easy);
        row(Technique::NakedPair, Level::Medium);
        row(Technique::NakedTriple, Level::Medium);
        row(Technique::XWing, Level::Advanced);
        row(Technique::XyWing, Level::Advanced);
        row(Technique::Swordfish, Level::Advanced);
        row(Technique::FinnedXWing, Level::Advanced);
        row(Technique::RemotePair, Level::Master);
    }

    void placementFindsWhereAPlayerStands()
    {
        QFETCH(Technique, firstUnknown);
        QFETCH(std::optional<Level>, level);
        PlacementTest placement;
        while (const std::optional<Technique> question = placement.question()) {
            QVERIFY(placement.questionNumber() <= PlacementTest::mostQuestions);
            placement.answer(*question < firstUnknown);
        }
        std::vector<Technique> known = stagesOn(mainPath);
        std::erase_if(known, [&](Technique stage) { return stage >= firstUnknown; });
        QCOMPARE(placement.knownStages(), known);
        QCOMPARE(placement.knownLevel(), level);
    }

    void eachGuidedMoveFollowsFromTheHouseThatItShows()
    {
        FirstMoves moves;
        QCOMPARE(solve(moves.task().position.puzzle()).count, 1U);
        int guided = 0;
        for (; moves.askedCell(); ++guided) {
            const Position& position = moves.task().position;
            const Candidate asked{*moves.askedCell(), moves.task().solution[*moves.askedCell()]};
            const CellSet shown(moves.page().marks.tints.back().cells);
            QCOMPARE(shown & position.places(asked.digit), CellSet{asked.cell});
            QVERIFY(!moves.place({asked.cell, static_cast<Digit>(asked.digit % 4 + 1)}));
            QVERIFY(moves.place(asked));
        }
        QCOMPARE(guided, 4);
        while (!moves.isOver()) {
            QVERIFY(moves.easiestStep().technique <= Technique::HiddenSingle);
            QVERIFY(moves.place(moves.easiestStep().placed.front()));
        }
        for (const int size : {6, 9})
            QCOMPARE(levelOf(FirstMoves::firstGame(size, 1)), Level::Beginner);
    }
};

NONET_TEST(TestSyllabus)
#include "syllabus_test.moc"
