#include "core/store/kinship.h"
#include "tests/core/store/shelf.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

using namespace nonet;

class TestKinship : public QObject {
    Q_OBJECT

    const Game begun_ = test::playedOn(Game(test::puzzleOf(test::easyLine)), 4);

private slots:
    void aGameContinuesEveryEarlierStateAndNoLaterOne()
    {
        Random random(3);
        Game game = begun_;
        std::vector<Record> states{game.record()};
        while (states.size() < 40) {
            game.setElapsed(game.record().elapsed + Milliseconds(1));
            if (random.below(3) == 0)
                game.undo();
            else if (game.play(test::randomMove(game.puzzle(), random)))
                states.push_back(game.record());
        }
        for (std::size_t one = 0; one < states.size(); ++one) {
            for (std::size_t other = 0; other < states.size(); ++other)
                QCOMPARE(continues(states[one], states[other]), one >= other);
        }
    }

    void reunitingLosesNothing()
    {
        Game game = begun_;
        game.toggleCheckpoint();
        game = test::playedOn(game, 2);
        game.undo();
        game = test::playedOn(game, 1);
        Record bare = game.record();
        bare.detours.clear();
        bare.checkpoints = {1};
        bare.elapsed = {};
        bare.assists = 2;

        Record whole = game.record();
        whole.checkpoints = {1, 4};
        whole.assists = 2;
        QCOMPARE(reunite(game.record(), bare), whole);
        QCOMPARE(reunite(bare, game.record()), whole);

        bare.detours = {{0, {{moves::FillNotes{}}}}};
        QVERIFY(!reunite(game.record(), bare));
        QVERIFY(!reunite(game.record(), begun_.record()));
    }
};

NONET_TEST(TestKinship)
#include "kinship_test.moc"
