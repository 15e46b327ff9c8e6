#include "core/review/history.h"
#include "tests/core/review/simulated_player.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

using namespace nonet;
using namespace nonet::test;
using namespace std::chrono_literals;

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void passesThroughTheBoardsThatThePlayerDid()
    {
        const Puzzle puzzle = puzzleOf(easyLine);
        std::size_t detours = 0;
        for (int seed = 0; seed < 100; ++seed) {
            Random random(seed);
            SimulatedPlayer player(puzzle);
            for (int action = 0; action < 80; ++action) {
                player.think(random.below(9));
                const int kind = random.below(8);
                if (kind == 0)
                    player.undo(1 + random.below(6));
                else if (kind == 1)
                    player.redo();
                else
                    player.play(randomMove(puzzle, random));
            }
            const History history = *History::of(player.record());
            const std::vector<Board> boards = player.boards();
            QCOMPARE(history.size() + 1, std::ssize(boards));
            Milliseconds total{};
            for (int count = 1; count <= history.size(); ++count) {
                QVERIFY2(history.boardAfter(count) == boards[count],
                         qPrintable(QString::number(seed)));
                total += history.turn(count).took;
                QCOMPARE(history.clockAfter(count), total);
            }
            detours += player.record().detours.size();
        }
        QVERIFY(detours > 300);
    }

    void anUndoIsOneTurnAndTakesNoTime()
    {
        SimulatedPlayer player(puzzleOf(easyLine));
        player.advance(3, 5).think(20).undo(2).advance(1, 4);
        const History history = *History::of(player.record());
        QCOMPARE(history.size(), 5);
        QCOMPARE(history.turn(4).undone, 2);
        QCOMPARE(history.turn(4).took, 0ms);
        QCOMPARE(history.turn(5).took, 24s);
    }

    void theClockNeverRunsBack()
    {
        Record record = SimulatedPlayer(puzzleOf(easyLine)).advance(3, 5).record();
        record.moves[1].at = 1s;
        const History history = *History::of(record);
        QCOMPARE(history.turn(2).took, 0ms);
        QCOMPARE(history.duration(), 15s);
    }

    void stops()
    {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!History::of(SimulatedPlayer(puzzleOf(easyLine)).finish().record(),
                             source.get_token()));
    }
};

NONET_TEST(HistoryTest)
#include "history_test.moc"
