#include "core/play/clock.h"
#include "core/play/input.h"
#include "core/play/selection.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

using namespace nonet;
using namespace std::chrono_literals;

class TestGame : public QObject {
    Q_OBJECT

    const Puzzle puzzle_ = test::puzzleOf("1..4.4.22.4..3.1");
    const Cell given_ = toCell(0);
    const Cell first_ = toCell(1);
    const Cell second_ = toCell(2);

private slots:
    void refusesIllegalMoves_data()
    {
        QTest::addColumn<Move>("move");
        QTest::newRow("value on a given") << Move(moves::Write{Layer::Value, {first_, given_}, 2});
        QTest::newRow("note on a given") << Move(moves::Write{Layer::Centre, {given_}, 2});
        QTest::newRow("erasing a given") << Move(moves::Erase{Layer::Value, {given_}});
        QTest::newRow("value too large") << Move(moves::Write{Layer::Value, {first_}, 5});
        QTest::newRow("no value") << Move(moves::Write{Layer::Value, {first_}, noDigit});
        QTest::newRow("colour too large") << Move(moves::Write{Layer::Colour, {first_}, 10});
        QTest::newRow("cell outside") << Move(moves::Write{Layer::Value, {toCell(16)}, 1});
        QTest::newRow("hint on a given") << Move(moves::Hint{.removed = {{given_, 2}}});
        QTest::newRow("solution with gaps") << Move(moves::Solve{puzzle_.givens});
        QTest::newRow("solution against a given") << Move(moves::Solve{Grid(16, 3)});
        QTest::newRow("import on a given") << Move(moves::Import{.values = {{given_, 2}}});
        QTest::newRow("adding no colour") << Move(moves::AddColour{{first_}, 0});
        QTest::newRow("colour on a given's note") << Move(moves::ColourNotes{{{given_, 2}}, 1});
        QTest::newRow("note colour too large") << Move(moves::ColourNotes{{{first_, 2}}, 10});
        QTest::newRow("link to itself") << Move(moves::Link{{first_, 2}, {first_, 2}});
        QTest::newRow("link to no digit") << Move(moves::Link{{first_, 2}, {second_, 5}});
        QTest::newRow("line of one cell") << Move(moves::Line{{first_}, 1});
        QTest::newRow("line outside") << Move(moves::Line{{first_, toCell(16)}, 1});
        QTest::newRow("wipe outside") << Move(moves::Wipe{.cells = {toCell(16)}});
        QTest::newRow("combination too long") << Move(moves::Strike{{{first_}, {2, 3}}});
        QTest::newRow("last cell on a given") << Move(moves::FillLast{{{given_, 2}}});
    }

    void refusesIllegalMoves()
    {
        QFETCH(Move, move);
        Game game(puzzle_);
        QVERIFY(!game.play(move));
        QCOMPARE(game.board(), startingBoard(puzzle_));
        QCOMPARE(Game::replay({.puzzle = puzzle_, .moves = {{moves::FillNotes{}}, {move}}})
                     .error()
                     .number,
                 2);
    }

    void aValueClearsItsNotesFromPeersAndOneUndoBringsThemBack()
    {
        Game game(puzzle_);
        const Cell stranger = toCell(11);
        game.play(moves::Write{Layer::Centre, {second_, stranger}, 3});
        game.play(moves::Write{Layer::Corner, {second_}, 3});
        const Board before = game.board();

        game.play(moves::Write{Layer::Value, {first_}, 3});
        QCOMPARE(game.board()[second_], CellState());
        QCOMPARE(game.board()[stranger].centre, Digits{3});
        game.undo();
        QCOMPARE(game.board(), before);
    }

    void fillingNotesKeepsWhatHintsRuledOut()
    {
        Game game(test::puzzleOf("1..............."));
        game.play(moves::Hint{.removed = {{first_, 4}}});
        game.play(moves::FillNotes{});
        QCOMPARE(game.board()[first_].centre, (Digits{2, 3}));
        QCOMPARE(game.board()[second_].centre, (Digits{2, 3, 4}));
    }

    void aMoveWithoutEffectKeepsTheRedoTail()
    {
        Game game(puzzle_);
        game.play(moves::Write{Layer::Value, {first_}, 2});
        game.undo();
        QVERIFY(!game.play(moves::Restart{}));
        QVERIFY(game.canRedo());
        QVERIFY(game.play(moves::FillNotes{}));
        QVERIFY(!game.canRedo());
    }

    void undoRedoAndReplayAgree()
    {
        Random random(7);
        for (int round = 0; round < 40; ++round) {
            const Puzzle puzzle = round % 2 == 0 ? puzzle_ : test::puzzleOf(test::easyLine);
            Game game = test::randomGame(puzzle, 60, random);
            const auto replayed = Game::replay(game.record());
            QCOMPARE(replayed->board(), game.board());
            QCOMPARE(replayed->record(), game.record());
            QVERIFY(Game::checkpointsFit(game.record()) && Game::detoursFit(game.record()));

            while (game.canUndo())
                game.undo();
            Board expected = startingBoard(puzzle);
            QCOMPARE(game.board(), expected);
            for (const TimedMove& timed : game.record().moves) {
                expected = applyMove(puzzle, expected, timed.move).value();
                game.redo();
                QCOMPARE(game.board(), expected);
            }
        }
    }

    void aNoteKeyAddsUntilEveryCellHasIt()
    {
        Game game(puzzle_);
        const CellSet cells{given_, first_, second_};
        game.play(*moveForDigit(game, {first_}, Layer::Centre, 2));
        QCOMPARE(*moveForDigit(game, cells, Layer::Centre, 2),
                 Move(moves::Write{Layer::Centre, {first_, second_}, 2}));
        game.play(*moveForDigit(game, cells, Layer::Centre, 2));
        QCOMPARE(*moveForDigit(game, cells, Layer::Centre, 2),
                 Move(moves::Erase{Layer::Centre, {first_, second_}, 2}));
        QVERIFY(!moveForDigit(game, {given_}, Layer::Value, 2));
        QVERIFY(!moveForDigit(game, {first_}, Layer::Value, 5));
    }

    void automaticNotesFollowTheBoardUntilThePlayerChangesThem()
    {
        Game game(test::puzzleOf("1..............."));
        const Cell third = toCell(3);
        game.play(moves::Write{Layer::Value, {third}, 4});
        QCOMPARE(withAutomaticNotes(game)[first_].centre, (Digits{2, 3}));
        game.play(moves::Erase{Layer::Value, {third}});
        QCOMPARE(withAutomaticNotes(game)[first_].centre, (Digits{2, 3, 4}));

        const InputStyle automatic{.automaticNotes = true};
        game.play(*moveForDigit(game, {first_}, Layer::Centre, 3, automatic));
        QCOMPARE(game.board()[first_].centre, (Digits{2, 4}));
        game.play(*moveForDigit(game, {first_, second_}, Layer::Centre, 3, automatic));
        QCOMPARE(game.board()[first_].centre, (Digits{2, 3, 4}));
        QCOMPARE(game.board()[second_].centre, Digits());
    }

    void checkpointsNestAndGoWithTheLineThatTheyWereOn()
    {
        Game game(puzzle_);
        QCOMPARE(game.movesSinceCheckpoint(), std::nullopt);
        game.toggleCheckpoint();
        game.play(moves::Write{Layer::Value, {first_}, 3});
        game.play(moves::FillNotes{});
        QCOMPARE(game.cellsOnTrial(), CellSet{first_});
        game.toggleCheckpoint();
        QCOMPARE(game.cellsOnTrial(), CellSet());
        QCOMPARE(game.movesSinceCheckpoint(), 2);
        game.play(moves::Write{Layer::Value, {second_}, 2});
        QCOMPARE(game.movesSinceCheckpoint(), 1);
        QCOMPARE(game.cellsOnTrial(), CellSet{second_});

        const std::vector<TimedMove> tried = game.record().moves;
        while (game.canUndo())
            game.undo();
        QCOMPARE(game.record().checkpoints, (std::vector{0, 2}));
        game.play(moves::Write{Layer::Value, {first_}, 2});
        QCOMPARE(game.record().checkpoints, std::vector{0});
        QCOMPARE(game.record().detours, (std::vector{Detour{0, tried}}));
    }

    void clearPeelsOneLayerAtATime()
    {
        Game game(puzzle_);
        for (const Layer layer : {Layer::Colour, Layer::Corner, Layer::Centre, Layer::Value})
            game.play(moves::Write{layer, {first_}, 2});
        QCOMPARE(*moveForClear(game, {first_}, Layer::Colour),
                 Move(moves::Erase{Layer::Colour, {first_}}));
        for (const Layer layer : {Layer::Value, Layer::Centre, Layer::Corner, Layer::Colour}) {
            const Move move = *moveForClear(game, {first_}, Layer::Value);
            QCOMPARE(move, Move(moves::Erase{layer, {first_}}));
            game.play(move);
        }
        QVERIFY(!moveForClear(game, {first_, given_}, Layer::Value));
    }

    void arrowsWrapAndCrossGaps()
    {
        QCOMPARE(neighbourOf(*puzzle_.shape, given_, {0, -1}), toCell(3));
        QCOMPARE(neighbourOf(*puzzle_.shape, given_, {-1, 0}), toCell(12));
        const ShapePtr twins = *Shape::make({.grids = {{0, 0}, {0, 12}, {6, 6}}});
        QCOMPARE(neighbourOf(*twins, *twins->cellAt({0, 8}), {0, 1}), *twins->cellAt({0, 12}));
    }

    void theClockCountsOnlyWhileItRuns()
    {
        const Clock::Instant start;
        Clock clock(5s);
        clock.setRunning(true, start);
        clock.setRunning(true, start + 1s);
        clock.setRunning(false, start + 2s);
        QCOMPARE(clock.elapsed(start + 60s), 7s);
        clock.setRunning(true, start + 60s);
        QCOMPARE(clock.elapsed(start + 63s), 10s);
    }
};

NONET_TEST(TestGame)
#include "game_test.moc"
