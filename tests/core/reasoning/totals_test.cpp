#include "core/booklet/booklet.h"
#include "core/explain/examples.h"
#include "core/play/game.h"
#include "core/reasoning/sums/clue_notes.h"
#include "core/reasoning/sums/total_words.h"
#include "tests/support/test.h"

using namespace nonet;

class TestTotals : public QObject {
    Q_OBJECT

    static Puzzle with(std::vector<Clue> clues)
    {
        return emptyPuzzle(*Shape::make({.clues = std::move(clues)}));
    }

    static QString listed(const Puzzle& puzzle, int cell = 0)
    {
        QStringList words;
        for (const CombinationList& list :
             combinationsAround(puzzle, puzzle.givens, {toCell(cell)})) {
            words << TotalWords::heading(list, *puzzle.shape);
            for (const SumCombination& each : list.combinations)
                words << TotalWords::combination(each, list);
        }
        return words.join(u' ');
    }

    static CellSet firstCells(int count)
    {
        return CellSet(Shape::classic(9)->cells().first(count));
    }

private slots:
    void eachKindOfSumHasItsList()
    {
        const std::initializer_list<int> row{0, 1, 2, 3, 4, 5, 6, 7, 8};
        QCOMPARE(listed(with({lessonClue("killer", {0, 1}, {7})})),
                 "The 7 cage can be: 1+6 2+5 3+4");
        QCOMPARE(listed(with({lessonClue("killer", {0, 1})})), "");
        QCOMPARE(listed(with({lessonClue("sandwich", row, {9})})),
                 "The sandwich of row 1 can be: 2+3+4 2+7 3+6 4+5");
        QCOMPARE(listed(with({lessonClue("x-sum", row, {8})})),
                 "The X-sum of row 1 can be: 1+3+4 2+6");
        // Its first cell and its others lie in different boxes.
        QVERIFY(listed(with({lessonClue("little-killer", {3, 11, 19, 27}, {6})}), 3)
                    .endsWith(": 1+1+1+3 1+1+2+2"));

        Puzzle arrow = with({lessonClue("arrow", {0, 1, 2}, {1})});
        arrow.givens[toCell(1)] = 6;
        QCOMPARE(listed(arrow), "The arrow can be: 1+6=7 2+6=8 3+6=9");
        Puzzle spoilt = with({lessonClue("killer", {0, 1}, {3})});
        spoilt.givens[toCell(2)] = 1;
        QCOMPARE(listed(spoilt), "No combination is left for the 3 cage.");
    }

    void aHugeSumIsNotListed()
    {
        std::vector<Cell> cells;
        cells.reserve(12);
        for (int index = 0; index < 12; ++index)
            cells.push_back(toCell(index));
        const Puzzle puzzle =
            emptyPuzzle(*Shape::make({.size = 25, .clues = cluesOf({{150, cells}})}));
        QCOMPARE(listed(puzzle), "The 150 cage has too many combinations to list.");
    }

    void theRuleOf45()
    {
        const Puzzle puzzle =
            with({lessonClue("killer", {0, 1, 2, 3}, {20}),
                  lessonClue("killer", {4, 5, 6, 7}, {18}), lessonClue("killer", {8, 17}, {10})});
        const auto said = [&](const CellSet& cells) {
            return TotalWords::selection(*puzzle.shape, puzzle.givens, cells, Notation::Expert);
        };
        QCOMPARE(said(firstCells(9)),
                 "The total of row 1 is 45. Whole cages and digits take 38, which leaves 7 for "
                 "r1c9. The cages that stick out have 3 outside, in r2c9.");
        QCOMPARE(said(firstCells(18)),
                 "The total of rows 1 and 2 is 90. Whole cages and digits take 48, which leaves 42 "
                 "for the other 8 cells.");
        QCOMPARE(said(firstCells(4)),
                 "These 4 cells add up to 20. That leaves 25 for the rest of row 1.");
        QCOMPARE(said(firstCells(9) - firstCells(4)),
                 "The rest of row 1 adds up to 20, which leaves 25 for these 5 cells.");
        QCOMPARE(said(firstCells(3)), "");
        QCOMPARE(TotalWords::selection(*Shape::classic(9), puzzle.givens, firstCells(9), {}), "");
    }

    void notesRespectEachClueAlone()
    {
        Game game(with({lessonClue("killer", {0, 1}, {4}), lessonClue("killer", {2, 3}, {5}),
                        lessonClue("thermo", {40, 41, 42})}));
        const auto fill = [&](bool respects) {
            game.play(moveToFillNotes(game.puzzle(), game.board(), respects));
        };
        const auto notes = [&](int cell) { return game.board()[toCell(cell)].centre; };
        game.play(moves::Write{Layer::Centre, {toCell(0)}, 1});
        fill(true);
        QCOMPARE(notes(0), (Digits{1, 3}));
        QCOMPARE(notes(2), (Digits{1, 2, 3, 4}));
        QCOMPARE(notes(40), Digits::upTo(7));
        QCOMPARE(notes(80), Digits::upTo(9));
        QCOMPARE(game.position().candidates(toCell(0)), (Digits{1, 3}));

        game.play(moves::Strike{SumCombination::of({toCell(2), toCell(3)}, {1, 4})});
        fill(true);
        QCOMPARE(notes(2), (Digits{2, 3}));
        // A broken cage leaves its cell the legal digits.
        game.play(moves::Write{Layer::Value, {toCell(0)}, 9});
        fill(true);
        QCOMPARE(notes(1), Digits::upTo(8));
        fill(false);
        QVERIFY(game.endsWith<moves::FillNotes>());
    }

    void aBookletSharesItsPuzzlesOut()
    {
        using Shares = std::vector<std::uint64_t>;
        QCOMPARE(sharesOf(8, 3), (Shares{3, 3, 2}));
        QCOMPARE(sharesOf(2, 4), (Shares{1, 0, 0, 1}));
        QCOMPARE(sharesOf(1, 2), (Shares{1, 0}));
    }
};

NONET_TEST(TestTotals)
#include "totals_test.moc"
