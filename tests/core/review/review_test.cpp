#include "core/generate/generate.h"
#include "core/play/input.h"
#include "core/review/review.h"
#include "tests/core/review/simulated_player.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

using namespace nonet;
using namespace nonet::test;
using namespace std::chrono_literals;

namespace {

using Script = std::function<void(SimulatedPlayer&)>;

/// "entry@4 stall+hint@9"
QString outlineOf(const Review& review)
{
    const QStringList kinds{"stall", "entry", "notes", "trial", "hint", "solve"};
    QStringList parts;
    for (const Moment& moment : review.moments) {
        QString name = moment.isSlip ? "slip" : kinds[static_cast<int>(moment.kind)];
        if (moment.hasStall() && moment.kind != Moment::Kind::Stall)
            name.prepend("stall+");
        parts.append(name + '@' + QString::number(moment.turn));
    }
    return parts.join(u' ');
}

void guess(SimulatedPlayer& player) { player.think(5).enter(player.temptation()); }

void strikeTruth(SimulatedPlayer& player)
{
    const Cell cell = player.temptation().cell;
    player.think(5).play(moves::Erase{Layer::Centre, {cell}, player.solution()[cell]});
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void findsMoments_data()
    {
        QTest::addColumn<Script>("script");
        QTest::addColumn<QString>("outline");
        const auto row = [](const char* name, const QString& outline, const Script& script) {
            QTest::newRow(name) << script << outline;
        };
        using P = SimulatedPlayer&;
        row("steady", "", [](P player) { player.advance(3); });
        row("stall", "stall@4", [](P player) { player.advance(3).advance(1, 31); });
        row("under the floor", "", [](P player) { player.advance(3).advance(1, 29); });
        row("slow throughout", "", [](P player) { player.finish(40); });
        row("slow, with a stall", "stall@2",
            [](P player) { player.advance(1, 190).advance(1, 210).finish(40); });
        row("notes do not end a stall", "stall@3", [](P player) {
            player.think(15).play(moves::FillNotes{}).think(15);
            player.play(moves::Write{Layer::Colour, {Cell{}}, 1}).advance(1);
        });
        row("wrong entry, undone", "entry@3", [](P player) {
            guess(player.advance(2));
            player.think(10).undo();
        });
        row("wrong entry, written over", "entry@1", [](P player) {
            guess(player);
            player.advance(2);
        });
        row("slip", "slip@1", [](P player) {
            guess(player);
            player.undo().advance(1, 2);
        });
        row("guess after a stall", "stall+entry@1", [](P player) {
            guess(player.think(60));
            player.think(10).undo();
        });
        row("trial", "trial@3", [](P player) {
            guess(player.advance(2).checkpoint());
            player.think(10).undo();
        });
        row("trial, deeper in", "trial@3", [](P player) {
            guess(player.checkpoint().advance(2));
            player.think(10).undo(3);
        });
        row("mistake long after a checkpoint", "entry@6", [](P player) {
            guess(player.checkpoint().advance(5));
            player.think(10).undo();
        });
        row("checkpoint on a later line", "entry@3", [](P player) {
            guess(player.advance(2));
            player.think(10).undo(2).advance(1).checkpoint();
        });
        row("true note struck", "notes@2", [](P player) {
            strikeTruth(player.play(moves::FillNotes{}));
            player.think(10).undo();
        });
        row("notes emptied one by one", "", [](P player) {
            const Cell cell = player.temptation().cell;
            strikeTruth(player.play(moves::FillNotes{}));
            for (const Digit digit : Digits(player.game().board()[cell].centre))
                player.think(1).play(moves::Erase{Layer::Centre, {cell}, digit});
        });
        row("true automatic note struck", "notes@1", [](P player) {
            const Cell cell = player.temptation().cell;
            player.play(*moveForDigit(player.game(), {cell}, Layer::Centre, player.solution()[cell],
                                      {.automaticNotes = true}));
            player.think(10).undo();
        });
        row("false automatic note struck", "", [](P player) {
            const auto [cell, digit] = player.temptation();
            player.play(*moveForDigit(player.game(), {cell}, Layer::Centre, digit,
                                      {.automaticNotes = true}));
        });
        row("notes half written", "", [](P player) {
            const auto [cell, digit] = player.temptation();
            player.play(moves::Write{Layer::Centre, {cell}, digit});
        });
        row("a hint of several steps", "hint@1", [](P player) {
            player.play(moves::Hint{.removed = {player.temptation()}}).takeHint();
        });
        row("two hints", "hint@1 hint@2", [](P player) { player.takeHint().takeHint(); });
        row("solve", "solve@3",
            [](P player) { player.advance(2).play(moves::Solve{player.solution()}); });
        row("solve, undone", "solve@1",
            [](P player) { player.play(moves::Solve{player.solution()}).undo(); });
        row("restart", "entry@1", [](P player) {
            guess(player);
            player.think(10).play(moves::Restart{});
        });
        row("import", "", [](P player) {
            player.think(600).play(moves::Import{.values = {player.temptation()}});
        });
    }

    void findsMoments()
    {
        QFETCH(Script, script);
        QFETCH(QString, outline);
        SimulatedPlayer player(puzzleOf(easyLine));
        script(player);
        QVERIFY(player.finish().game().isFinished());
        QCOMPARE(outlineOf(*reviewOf(player.record())), outline);
    }

    void namesWhatTheNextDigitNeeded()
    {
        SimulatedPlayer player(puzzleOf(mediumLine));
        player.advanceBySingles().advance(1, 125).finish();
        const Review review = *reviewOf(player.record());
        QCOMPARE(review.moments.size(), 1U);
        QCOMPARE(review.moments[0].technique, Technique::Pointing);
        QVERIFY(review.moments[0].stepCount > 1);
        QCOMPARE(review.advice->technique, Technique::Pointing);
        QCOMPARE(review.advice->time, 120s);
    }

    void advisesByWhatWasLost()
    {
        SimulatedPlayer player(puzzleOf(mediumLine));
        player.advance(1, 45).advance(1, 45).advanceBySingles();
        guess(player);
        player.think(95).undo().finish();
        const Advice advice = *reviewOf(player.record())->advice;
        QCOMPARE(advice.technique, Technique::Pointing);
        QCOMPARE(advice.mistakes, 1);
        QCOMPARE(advice.time, 100s);
    }

    void blamesTheFirstOfAChainOfMistakes()
    {
        SimulatedPlayer player(puzzleOf(easyLine));
        const Candidate first = player.temptation();
        // The place that the wrong digit has taken, in the same row.
        const auto row = player.game().shape().cells().first(9);
        const Cell robbed = *std::ranges::find(row, first.digit,
                                               [&](Cell cell) { return player.solution()[cell]; });
        player.enter(first).think(9).enter({robbed, player.solution()[first.cell]});
        const Review review = *reviewOf(player.undo(2).finish().record());
        QCOMPARE(outlineOf(review), "entry@1");
        QCOMPARE(review.moments[0].followers, 1);
        QCOMPARE(review.moments[0].mendedBy, 3);
    }

    void givesNoAdviceWithoutCause()
    {
        const Puzzle puzzle = puzzleOf(mediumLine);
        QVERIFY(!reviewOf(SimulatedPlayer(puzzle).finish().record())->advice);
        QVERIFY(
            !reviewOf(
                 SimulatedPlayer(puzzle).think(3).play(moves::Solve{solutionOf(puzzle)}).record())
                 ->advice);
        QVERIFY(!reviewOf({puzzle})->advice);
    }

    void findsMistakesWithoutTimes()
    {
        SimulatedPlayer player(puzzleOf(easyLine));
        const Review review =
            *reviewOf(player.enter(player.temptation()).undo().finish(0).record());
        QVERIFY(!review.history.isTimed());
        QCOMPARE(outlineOf(review), "entry@1");
        QCOMPARE(review.advice->mistakes, 1);
    }

    void onlySpoilingEverySolutionIsAMistake()
    {
        SimulatedPlayer player(puzzleOf("................"));
        const Digit other =
            player.game().shape().digits().without(player.solution()[Cell{}]).first();
        player.think(1).enter({toCell(0), other}).think(1).enter({toCell(1), other});
        const Review review = *reviewOf(player.think(9).undo(2).finish().record());
        QCOMPARE(outlineOf(review), "entry@2");
        QCOMPARE(review.standings[1].rightEntries, 1);
    }

    void holdsOnEveryBoard_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<int>("size");
        for (const auto& [rules, size] : {std::pair("classic", 4),
                                          {"classic", 9},
                                          {"classic", 16},
                                          {"diagonal", 9},
                                          {"jigsaw", 6},
                                          {"windoku", 9},
                                          {"killer", 6},
                                          {"samurai", 9}})
            QTest::addRow("%s %d", rules, size) << rules << size;
    }

    void holdsOnEveryBoard()
    {
        QFETCH(QString, rules);
        QFETCH(int, size);
        const Puzzle puzzle =
            generate({.shape = Shape::classic(size),
                      .level = size == 9 && rules != "samurai" ? Level::Medium : Level::Beginner,
                      .seed = 1,
                      .variant = *variantFromId(rules.toStdString())})
                ->puzzle;
        const Grid solution = solutionOf(puzzle);
        for (int seed = 0; seed < 3; ++seed) {
            Random random(seed);
            const Review review = *reviewOf(humanGame(puzzle, random));
            Milliseconds lost{};
            for (const Moment& moment : review.moments) {
                const bool isTrue = solution[moment.candidate.cell] == moment.candidate.digit;
                QVERIFY(!moment.isWrong() || (moment.mendedBy > moment.turn && !isTrue));
                QVERIFY(moment.technique);
                lost += moment.lost;
            }
            QVERIFY(lost <= review.history.duration());
            for (int count = 0; count <= review.history.size(); ++count) {
                CellSet wrong;
                for (const Mistake mistake :
                     mistakesOn(review.history.boardAfter(count), solution)) {
                    if (mistake.kind == Mistake::Kind::Value)
                        wrong.add(mistake.cell);
                }
                QVERIFY(review.standings[count].wrongEntries == wrong);
            }
        }
    }

    void examinesOnlyTheWeightiestOfThousands()
    {
        SimulatedPlayer player(puzzleOf(easyLine));
        const Candidate wrong = player.temptation();
        for (int round = 0; round < 1000; ++round)
            player.enter(wrong)
                .think(round == 900 ? 25 : 10)
                .play(moves::Erase{Layer::Value, {wrong.cell}});
        const Review review = *reviewOf(player.finish().record());
        QCOMPARE(review.moments.size(), 1000U);
        QCOMPARE(std::ranges::count(review.moments, 0, &Moment::stepCount), 900);
        QVERIFY(review.moments[900].technique);
    }

    void stopsWhileExamining()
    {
        SimulatedPlayer player(puzzleOf(easyLine));
        player.advance(3, 60).finish();
        std::stop_source source;
        int reports = 0;
        QVERIFY(!reviewOf(player.record(), source.get_token(), [&](double) {
            ++reports;
            source.request_stop();
        }));
        QCOMPARE(reports, 1);
    }
};

NONET_TEST(ReviewTest)
#include "review_test.moc"
