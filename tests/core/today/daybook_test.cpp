#include "core/play/game.h"
#include "core/store/game_store.h"
#include "core/today/dailies.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

using namespace nonet;
using namespace std::chrono_literals;

class TestDaybook : public QObject {
    Q_OBJECT

    const Daily daily_{QDate(2026, 3, 9), DailyKind::Beginner};
    const Puzzle puzzle_ = generate(daily_)->puzzle;
    std::optional<QTemporaryDir> folder_;
    std::optional<GameStore> store_;

    /// After so many right entries, a second apart.
    static Game played(const Puzzle& puzzle, int entries = maxCells, const Details& details = {})
    {
        Game game(puzzle, details);
        const Grid solution = test::solutionOf(puzzle);
        for (const Cell cell : game.shape().cells()) {
            if (puzzle.givens[cell] == noDigit && entries-- > 0) {
                game.setElapsed(game.record().elapsed + 1s);
                game.play(moves::Write{Layer::Value, {cell}, solution[cell]});
            }
        }
        return game;
    }

    void keep(const QString& id, const Game& game)
    {
        store_->save({id, game.record(), {}, 1, game.isFinished(), GameOrigin::Chosen});
    }

    Daybook book() { return store_->daybook().result(); }

private slots:
    void init()
    {
        store_.reset();
        store_.emplace(folder_.emplace().path());
        store_->note(filingOf(daily_, puzzle_));
    }

    void followsADailyFromBegunToDone()
    {
        keep("a", played(puzzle_, 0));
        QVERIFY(!progressOf(book(), daily_) && !book().unfinished);
        keep("a", played(puzzle_, 3));
        QVERIFY(!progressOf(book(), daily_).value().outcome);
        QCOMPARE(book().unfinished.value().id, "a");
        QCOMPARE(doneOn(book(), daily_.day), 0);

        const Game done = played(puzzle_);
        keep("a", done);
        QCOMPARE(progressOf(book(), daily_).value().time, done.record().elapsed);
        QCOMPARE(doneOn(book(), daily_.day), 1);
        QCOMPARE(doneOn(book(), QDate::currentDate()), 0);
        QVERIFY(!book().unfinished);

        keep("replay", played(puzzle_, 2));
        QCOMPARE(progressOf(book(), daily_).value().outcome, GameOutcome::Unaided);
        store_->remove({"a"});
        QCOMPARE(doneOn(book(), daily_.day), 0);
    }

    void solveDoesNotDoADay()
    {
        Game game(puzzle_);
        game.play(moves::Solve{test::solutionOf(puzzle_)});
        keep("a", game);
        QCOMPARE(progressOf(book(), daily_).value().outcome, GameOutcome::SolvedForYou);
        QCOMPARE(doneOn(book(), daily_.day), 0);
        QCOMPARE(book().streak, Streak());
    }

    void aBackupKeepsTheDaysAndTheirZones()
    {
        keep("a", played(puzzle_));
        store_->note(zoneEntry("a", QDateTime::fromString("2026-03-09T08:00+05:45", Qt::ISODate)));
        const QTemporaryDir other;
        QCOMPARE(store_->backUp(other.filePath("backup")).result().games, 1);
        GameStore restored(other.filePath("data"));
        QCOMPARE(restored.restore(other.filePath("backup")).result().added, 1);
        QCOMPARE(doneOn(restored.daybook().result(), daily_.day), 1);
        QCOMPARE(restored.finishes().result().at(0).offset, 5h + 45min);
    }

    void findsTheDailiesOfEarlierReleases()
    {
        const Daily old{QDate::currentDate(), DailyKind::Easy};
        keep("old",
             played(generate(old)->puzzle, maxCells,
                    {.title = "今日の問題（2026年3月9日）", .level = Level::Easy}));
        keep("namesake",
             played(test::puzzleOf(test::easyLine), maxCells,
                    {.title = "Puzzle of the day, 9 March 2026", .level = Level::Easy}));
        keep("other", played(test::puzzleOf(test::mediumLine), 1, {.level = Level::Medium}));
        QCOMPARE(book().unfiled.size(), 2U);
        store_->noteAll(recogniseDailies(book().unfiled));
        QVERIFY(progressOf(book(), old).value().isDone());
        QCOMPARE(doneOn(book(), old.day), 1);
        QCOMPARE(book().unfiled.size(), 1U);
    }
};

NONET_TEST(TestDaybook)
#include "daybook_test.moc"
