#include "core/course/almost_step.h"
#include "core/course/disguise.h"
#include "core/course/first_moves.h"
#include "core/course/stage_puzzle.h"
#include "core/course/words/objection.h"
#include "core/course/words/question.h"
#include "core/explain/lesson.h"
#include "core/logic/path.h"
#include "core/model/random.h"
#include "core/play/game.h"
#include "tests/support/test.h"

#include <set>

using namespace nonet;

class TestTask : public QObject {
    Q_OBJECT

    static QString wordsOn(const Page& page)
    {
        QStringList words;
        for (const Paragraph& paragraph : page.paragraphs)
            words << textOf(paragraph);
        return words.join(u' ');
    }

    static Task lessonTask(Technique technique)
    {
        const Position position = lessonFor(technique).position;
        Position solved = position;
        for (const Step& step : solvePath(position).steps)
            apply(step, solved);
        return taskOf({technique, position, solved.values(), allSteps(position, technique)});
    }

    static std::vector<Attempt> triesThatDoNotFollow(const Task& task, Attempt::Kind kind)
    {
        std::vector<Attempt> attempts;
        for (const Cell cell : task.position.emptyCells()) {
            for (const Digit digit : kind == Attempt::Kind::Places ? task.position.shape().digits()
                                                                   : task.position.candidates(cell))
                attempts.push_back({kind, {cell, digit}});
        }
        std::erase_if(attempts, [&](Attempt attempt) {
            return judge(task, attempt).verdict == Judgement::Verdict::Follows;
        });
        return attempts;
    }

    static std::set<Candidate> removalsBy(Technique technique, const Position& position)
    {
        std::set<Candidate> removals;
        for (const Step& step : allSteps(position, technique))
            removals.insert(step.removed.begin(), step.removed.end());
        return removals;
    }

private slots:
    void everyStageHasASpareTaskThatAnswersAnyTry_data()
    {
        QTest::addColumn<Technique>("technique");
        for (const Technique technique : allTechniques())
            QTest::newRow(idOf(technique).data()) << technique;
    }

    void everyStageHasASpareTaskThatAnswersAnyTry()
    {
        QFETCH(Technique, technique);
        const Task task = spareTask(technique, 7).value();
        QVERIFY(task.position.values() != lessonFor(technique).position.values()
                || task.position.shape() != lessonFor(technique).position.shape());
        for (const Step& step : task.steps) {
            for (const Candidate placed : step.placed)
                QCOMPARE(task.solution[placed.cell], placed.digit);
            for (const Candidate removed : step.removed)
                QVERIFY(task.solution[removed.cell] != removed.digit);
        }
        QSet<QString> questions;
        for (const Aid aid : {Aid::None, Aid::Number, Aid::Place, Aid::Pattern}) {
            const Page page = questionOf(task, aid, Notation::Words);
            questions << wordsOn(page);
            for (const Marks::Badge& badge : page.marks.badges)
                QVERIFY(!isResultOf(task.steps.front(), {Attempt::Kind::Places, badge.candidate}));
        }
        QCOMPARE(questions.size(), 4);
        const Marks pattern = questionOf(task, Aid::Pattern, Notation::Words).marks;
        QVERIFY(!pattern.tints.empty() || !pattern.badges.empty() || !pattern.unknowns.empty());

        Random random(1);
        for (const auto kind : {Attempt::Kind::Places, Attempt::Kind::RulesOut}) {
            const std::vector<Attempt> tries = triesThatDoNotFollow(task, kind);
            if (tries.empty() || (task.isBare && kind == Attempt::Kind::RulesOut))
                continue;
            const Attempt attempt = random.pick(tries);
            const Page page = objectionTo(attempt, task, Notation::Words).page;
            QVERIFY2(wordsOn(page).contains("olumn") || wordsOn(page).contains("marked"),
                     qPrintable(wordsOn(page)));
            QCOMPARE(page.marks.frames.back().cell, attempt.candidate.cell);
        }
    }

    void singlesComeOnABareBoardAndPatternsWithNotes()
    {
        using enum Technique;
        for (const Technique technique : {FullHouse, HiddenSingle, NakedSingle, Pointing, Bug})
            QCOMPARE(spareTask(technique, 1)->isBare, technique <= NakedSingle);
        QVERIFY(freshTask(HiddenSingle, 1)->isBare);
    }

    void aDisguiseKeepsTheCandidatesThatWereRuledOut()
    {
        for (const Technique technique : {Technique::XyWing, Technique::LawOfLeftovers}) {
            const Position position = lessonFor(technique).position;
            for (std::uint64_t seed = 0; seed < 12; ++seed) {
                const Position other = disguised(position, seed);
                QCOMPARE(importOf(other).centre.size(), importOf(position).centre.size());
                QCOMPARE(allSteps(other, technique).size(), allSteps(position, technique).size());
            }
        }
    }

    void aMoveIsReadOffTheBoard()
    {
        const Task task = lessonTask(Technique::NakedPair);
        Game game(task.position.puzzle());
        game.play(importOf(task.position));
        const Candidate note = task.steps.front().removed.front();
        game.play(moves::Write{Layer::Colour, {note.cell}, 1});
        QVERIFY(isUntouched(task, game.board()));
        const Digits absent = Digits::upTo(9) - task.position.candidates(note.cell);
        game.play(moves::Write{Layer::Centre, {note.cell}, absent.first()});
        QVERIFY(!isUntouched(task, game.board()) && attemptsOn(task, game.board()).empty());
        game.undo();
        game.play(moves::Erase{Layer::Centre, {note.cell}, note.digit});
        QCOMPARE(attemptsOn(task, game.board()),
                 (std::vector<Attempt>{{Attempt::Kind::RulesOut, note}}));
        game.undo();
        game.play(moves::Write{Layer::Value, {note.cell}, note.digit});
        QCOMPARE(attemptsOn(task, game.board()),
                 (std::vector<Attempt>{{Attempt::Kind::Places, note}}));
    }

    void aSpoiledPatternIsFoundWithWhatSpoilsIt_data()
    {
        QTest::addColumn<Technique>("technique");
        using enum Technique;
        for (const Technique technique :
             {Pointing, NakedPair, HiddenPair, XWing, Skyscraper, XyWing})
            QTest::newRow(idOf(technique).data()) << technique;
    }

    /// Taking each candidate away in turn finds the moves that one spoiler stands in the way of.
    void aSpoiledPatternIsFoundWithWhatSpoilsIt()
    {
        QFETCH(Technique, technique);
        const Position position = lessonFor(technique).position;
        const std::set<Candidate> real = removalsBy(technique, position);
        std::set<Candidate> spoiled;
        for (const Candidate candidate : importOf(position).centre) {
            Position without = position;
            without.remove(candidate);
            // Or the cell would be solved, and nobody would see a pattern in it.
            if (!without.candidates(candidate.cell).isSingle())
                std::ranges::set_difference(removalsBy(technique, without), real,
                                            std::inserter(spoiled, spoiled.end()));
        }
        QVERIFY(!spoiled.empty());
        for (const Candidate move : spoiled) {
            const std::optional<AlmostStep> almost =
                almostStepFor(position, technique, {Attempt::Kind::RulesOut, move});
            QVERIFY(almost);
            QCOMPARE(almost->spoilers.size(), 1U);
            Position without = position;
            without.remove(almost->spoilers.front());
            QVERIFY(removalsBy(technique, without).contains(move));
        }
    }

    void aWrongTryIsAnsweredFromThePosition_data()
    {
        QTest::addColumn<Technique>("technique");
        QTest::addColumn<int>("rowColumnDigit");
        QTest::addColumn<QString>("answer");
        const auto row = [](Technique technique, int move, const QString& answer) {
            QTest::addRow("%s %d", idOf(technique).data(), move) << technique << move << answer;
        };
        const QString allTheSame =
            " Your move does agree with the solution, but it takes more than this to prove it.";
        using enum Technique;
        row(FullHouse, 845,
            "r8c4 is not the last empty cell of its row, its column or its box. The fullest of "
            "them is box 8, which has 4 more to fill.");
        row(HiddenSingle, 851, "With a 1 at r8c5, column 5 would have no place left for its 3.");
        row(HiddenSingle, 247,
            "The 7 has other places in the box, the row and the column of this cell. In box 2 it "
            "also fits at r3c4 and r3c6. In row 2 it also fits at r2c7. In column 4 it also fits "
            "at r3c4, r4c4 and r7c4."
                + allTheSame);
        row(NakedSingle, 814,
            "r8c1 could also be 9, which its row, its column and its box all lack.");
        row(Pointing, 131,
            "You are in the right place, but the 1 at r1c3 is part of the pattern itself, and the "
            "pattern does not say that it is false. Ask which other notes it leaves no room for.");
        row(Pointing, 999,
            "All the places for the 9 are marked. However they are grouped, they make no such "
            "pattern that reaches r9c9. On this board it takes no 9 away. Try 1 or 2.");
        row(Claiming, 639,
            "The nearest thing to a reason against this 9 lies at r5c1 and r5c2, and it does not "
            "hold. The 9 of row 5 would have to be at r5c1 and r5c2, but it also fits at r5c8. "
            "Your move is sound all the same. It follows from another technique: Finned "
            "swordfish.");
        row(NakedPair, 546,
            "The nearest thing to a reason against this 6 lies at r6c4 and r7c4, and it does not "
            "hold. r6c4 would have to be 6 or 8, but it can also be 9. r7c4 would have to be 6 or "
            "8, but it can also be 5.");
        row(XWing, 139,
            "The nearest thing to a reason against this 9 lies at r3c2, r3c3, r7c2 and r7c3, and "
            "it does not hold. The 9 of row 3 would have to be at r3c2 and r3c3, but it also fits "
            "at r3c5."
                + allTheSame);
        row(ClueBounds, 544,
            "The thermometer does not rule out a 4 at r5c4 by itself. Its cells could still hold "
            "1, 2, 3 and 4, as the board shows.");
    }

    void aWrongTryIsAnsweredFromThePosition()
    {
        QFETCH(Technique, technique);
        QFETCH(int, rowColumnDigit);
        QFETCH(QString, answer);
        const Task task = lessonTask(technique);
        const Attempt attempt{
            task.isBare ? Attempt::Kind::Places : Attempt::Kind::RulesOut,
            {test::cellAt(task.position.shape(), rowColumnDigit / 100, rowColumnDigit / 10 % 10),
             static_cast<Digit>(rowColumnDigit % 10)}};
        QCOMPARE(wordsOn(objectionTo(attempt, task, Notation::Expert).page), answer);
    }

    void everyWrongDigitOfTheFirstMovesBreaksARuleOrHasARival()
    {
        for (FirstMoves moves; !moves.isOver(); moves.place(moves.easiestStep().placed.front())) {
            const Task& task = moves.task();
            for (const Attempt attempt : triesThatDoNotFollow(task, Attempt::Kind::Places)) {
                if (judge(task, attempt).verdict != Judgement::Verdict::Wrong)
                    continue;
                const Objection objection = objectionTo(attempt, task, Notation::Words);
                QVERIFY2(objection.ground == Objection::Ground::BrokenRule
                             || wordsOn(objection.page).contains("could also be"),
                         qPrintable(wordsOn(objection.page)));
            }
        }
    }

    void aStagesPuzzleCallsForItsTechnique_data()
    {
        QTest::addColumn<Technique>("technique");
        for (const Technique technique : allTechniques())
            QTest::newRow(idOf(technique).data()) << technique;
    }

    void aStagesPuzzleCallsForItsTechnique()
    {
        QFETCH(Technique, technique);
        // These are quick to make afresh.
        using enum Technique;
        constexpr std::array withoutSpare{FullHouse, NakedSingle, InnieOutieDifference,
                                          ClueFish,  Skyscraper,  ColourTrail,
                                          Bug,       XyChain};
        if (std::ranges::count(withoutSpare, technique) == 0) {
            const std::optional<StagePuzzle> spare = spareStagePuzzle(technique, 1);
            QVERIFY(spare && callsFor(spare->puzzle, technique));
        }
        if (prerequisiteOf(technique) == mainPath && technique <= NakedPair) {
            const StagePuzzle fresh = freshStagePuzzle(technique, 1).value();
            QVERIFY(callsFor(fresh.puzzle, technique));
            QVERIFY(!fresh.getsHarder);
        }
    }
};

NONET_TEST(TestTask)
#include "task_test.moc"
