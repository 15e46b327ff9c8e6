#include "core/play/input.h"
#include "core/play/last_cells.h"
#include "core/play/marking.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

using namespace nonet;

class TestMarking : public QObject {
    Q_OBJECT

    const Puzzle puzzle_ = test::puzzleOf("1...............");
    const Candidate one_{toCell(1), 2};
    const Candidate other_{toCell(2), 2};
    const DrawnLink strong_{one_, other_, LinkStrength::Strong};

private slots:
    void aSecondColourSplitsACellAndComesOffAlone()
    {
        Game game(puzzle_);
        for (const Digit colour : {3, 9, 5, 3})
            game.play(*moveForDigit(game, {Cell{}}, Layer::Colour, colour));
        QCOMPARE(game.board()[Cell{}].colours, (Digits{5, 9}));
        // As games saved before cells could be split have it.
        game.play(moves::Write{Layer::Colour, {Cell{}}, 7});
        QCOMPARE(game.board()[Cell{}].colours, Digits{7});
        game.play(*moveForClear(game, {Cell{}}, Layer::Colour));
        QCOMPARE(game.board(), startingBoard(puzzle_));
    }

    void aNoteIsColouredUntilEveryCellHasTheColour()
    {
        Game game(puzzle_);
        const auto colour = [&](const CellSet& cells) {
            return moveForNoteColour(puzzle_, game.board(), cells, 1, 4);
        };
        QVERIFY(!colour({toCell(0), toCell(1)}));
        game.play(*colour({toCell(6)}));
        const CellSet cells{toCell(1), toCell(6), toCell(7)};
        const std::vector<Candidate> notes{{toCell(6), 1}, {toCell(7), 1}};
        QCOMPARE(*colour(cells), Move(moves::ColourNotes{notes, 4}));
        game.play(*colour(cells));
        QCOMPARE(*colour(cells), Move(moves::ColourNotes{notes, 0}));
    }

    void twoCandidatesHaveOneLinkWhicheverWayItIsDrawn()
    {
        Game game(puzzle_);
        const DrawnLink weak{other_, one_, LinkStrength::Weak};
        game.play(moveForLink(game.board(), strong_));
        game.play(moveForLink(game.board(), weak));
        QCOMPARE(game.board().overlay.links, std::vector{weak});
        game.play(moveForLink(game.board(), {one_, other_, LinkStrength::Weak}));
        QCOMPARE(game.board().overlay, Overlay());
        game.undo();
        game.undo();
        QCOMPARE(game.board().overlay.links, std::vector{strong_});
    }

    void aLinkGoesWithEitherEnd_data()
    {
        QTest::addColumn<Move>("move");
        QTest::newRow("filled") << Move(moves::Write{Layer::Value, {other_.cell}, 3});
        QTest::newRow("seen") << Move(moves::Write{Layer::Value, {toCell(13)}, 2});
        QTest::newRow("left out of the notes") << Move(moves::Write{Layer::Centre, {one_.cell}, 3});
        QTest::newRow("ruled out") << Move(moves::Hint{.removed = {one_}});
        QTest::newRow("wiped") << Move(moves::Wipe{moves::Wipe::Kind::Links, {other_.cell}});
        QTest::newRow("restart") << Move(moves::Restart{});
    }

    void aLinkGoesWithEitherEnd()
    {
        QFETCH(Move, move);
        Game game(puzzle_);
        game.play(moveForLink(game.board(), strong_));
        QVERIFY(game.play(move));
        QVERIFY(linksInPlay(puzzle_, game.board()).empty());
        game.undo();
        QCOMPARE(linksInPlay(puzzle_, game.board()), std::vector{strong_});
    }

    void aLineDrawnOverComesOff()
    {
        Game game(puzzle_);
        game.play(moveForLine(game.board(), {toCell(0), toCell(5)}, 1));
        game.play(moveForLine(game.board(), {toCell(9), toCell(5), toCell(0)}, 1));
        game.play(moveForLine(game.board(), {toCell(0), toCell(5)}, 1));
        QCOMPARE(game.board().overlay.lines, (std::vector<DrawnLine>{{toCell(5), toCell(9), 1}}));
    }

    void clearReachesMarksLastAndLeavesCombinations()
    {
        Game game(puzzle_);
        game.play(moves::Strike{{{other_.cell, one_.cell}, {4, 1}}});
        const Board bare = game.board();
        QVERIFY(bare.overlay.isStruck({{one_.cell, other_.cell}, {1, 4}}));
        game.play(moveForLink(game.board(), strong_));
        game.play(moves::ColourNotes{{one_}, 2});
        game.play(moves::Line{{one_.cell, toCell(15)}, 2});
        game.play(moves::Write{Layer::Centre, {one_.cell}, 2});
        game.play(*moveForClear(game, {one_.cell}, Layer::Value));
        QCOMPARE(game.board().overlay.links.size(), 1U);
        game.play(*moveForClear(game, {one_.cell}, Layer::Value));
        QCOMPARE(game.board(), bare);
        QVERIFY(!moveForClear(game, {one_.cell}, Layer::Value));
    }

    void aFullOverlayTakesNoMore()
    {
        Overlay overlay;
        for (int index = 0; index <= static_cast<int>(Overlay::mostMarks); ++index)
            overlay.setLine(toCell(index % 100), toCell(100 + index / 100), 1);
        QCOMPARE(overlay.lines.size(), Overlay::mostMarks);
        overlay.setLine(toCell(0), toCell(100), 2);
        QCOMPARE(overlay.lineBetween(toCell(100), toCell(0)), 2);
    }

    void lastCellsAreFilled_data()
    {
        QTest::addColumn<QString>("values");
        QTest::addColumn<QString>("after");
        // The entry is the first cell.
        QTest::newRow("two left") << "12.............."
                                  << "12..............";
        QTest::newRow("row") << "12.4............"
                             << "1234............";
        QTest::newRow("one from another") << "12.4..1...4....."
                                          << "1234..12..4...2.";
        QTest::newRow("another house") << "1...........432."
                                       << "1...........432.";
        QTest::newRow("would clash") << "12.4......3....."
                                     << "12.4......3.....";
        QTest::newRow("conflict elsewhere") << "12.4........44.."
                                            << "12.4........44..";
        QTest::newRow("repeat in the house") << "1124............"
                                             << "1124............";
    }

    void lastCellsAreFilled()
    {
        QFETCH(QString, values);
        QFETCH(QString, after);
        const Puzzle empty = emptyPuzzle(Shape::classic(4));
        Grid grid = test::puzzleOf(values.toStdString()).givens;
        for (const auto [cell, digit] : lastCellsAfter(empty, grid, {Cell{}}).placed)
            grid[cell] = digit;
        QCOMPARE(grid, test::puzzleOf(after.toStdString()).givens);
    }

    void lastCellsAfterRightEntriesAreRight()
    {
        Random random(5);
        const Puzzle puzzle = test::puzzleOf(test::easyLine);
        const Grid solution = test::solutionOf(puzzle);
        Game game(puzzle);
        int filled = 0;
        while (!game.isFinished()) {
            const Cell cell = random.pick(game.shape().cells());
            if (game.board()[cell].value != noDigit)
                continue;
            game.play(moves::Write{Layer::Value, {cell}, solution[cell]});
            const moves::FillLast last = lastCellsAfter(puzzle, game.values(), {cell});
            for (const Candidate placed : last.placed)
                QCOMPARE(placed.digit, solution[placed.cell]);
            filled += game.play(last) ? 1 : 0;
        }
        QVERIFY(filled > 3);
    }
};

NONET_TEST(TestMarking)
#include "marking_test.moc"
