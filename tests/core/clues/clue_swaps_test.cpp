#include "core/explain/lesson.h"
#include "core/logic/finders.h"
#include "core/logic/patterns/swaps.h"
#include "tests/core/clues/clued_puzzles.h"
#include "tests/core/rules/plain_checker.h"
#include "tests/support/test.h"

using namespace nonet;

class TestClueSwaps : public QObject {
    Q_OBJECT

    /// The corners of each rectangle of the grid whose two digits the houses would let swap.
    static std::vector<std::vector<Cell>> rectanglesIn(const Grid& grid, int size)
    {
        const Position bare(emptyPuzzle(Shape::classic(size)));
        const Shape& shape = bare.shape();
        std::vector<std::vector<Cell>> rectangles;
        for (const Cell first : shape.cells()) {
            for (const Cell last : shape.cells()) {
                const auto [top, left] = shape.locationOf(first);
                const auto [bottom, right] = shape.locationOf(last);
                const std::vector cells{first, *shape.cellAt({top, right}),
                                        *shape.cellAt({bottom, left}), last};
                if (top < bottom && left < right && grid[first] == grid[last]
                    && grid[cells[1]] == grid[cells[2]]
                    && canSwap(bare, cells, {grid[first], grid[cells[1]]}))
                    rectangles.push_back(cells);
            }
        }
        return rectangles;
    }

private slots:
    void noSwapIsTrustedThatAClueWouldBreak_data() { test::addRowForEachRule(); }

    void noSwapIsTrustedThatAClueWouldBreak()
    {
        auto [rule, random] = test::ruleOfRow();
        int broken = 0;
        for (int round = 0; round < 8; ++round) {
            const int size = round % 2 == 0 ? 6 : 9;
            const auto board = test::randomCluedBoard({.size = size}, {&rule}, size, random);
            if (!board)
                continue;
            const Position position(emptyPuzzle(board->shape));
            for (const std::vector<Cell>& cells : rectanglesIn(board->solution, size)) {
                Grid swapped = board->solution;
                std::swap(swapped[cells[0]], swapped[cells[1]]);
                std::swap(swapped[cells[2]], swapped[cells[3]]);
                if (test::keepsAllClues(*board->shape, swapped))
                    continue;
                ++broken;
                QVERIFY(!canSwap(position, cells, {swapped[cells[0]], swapped[cells[1]]}));
            }
        }
        rulesThatBroke_ += broken > 0 ? 1 : 0;
        ++rulesTried_;
    }

    /// A rule for the whole board may leave no rectangle to swap.
    void nearlyEveryRuleBrokeASwap() const { QVERIFY(rulesThatBroke_ * 10 >= rulesTried_ * 8); }

    void aClueOnItsCellsSilencesAUniquenessPattern_data()
    {
        QTest::addColumn<Technique>("technique");
        for (const Technique technique :
             {Technique::UniqueRectangle, Technique::HiddenRectangle, Technique::AvoidableRectangle,
              Technique::UniqueLoop, Technique::Bug})
            QTest::newRow(std::string(idOf(technique)).c_str()) << technique;
    }

    void aClueOnItsCellsSilencesAUniquenessPattern()
    {
        QFETCH(Technique, technique);
        const Lesson lesson = lessonFor(technique);
        const Cell cell = lesson.step.evidence.groups[SwapCells].cells.front();
        const int next = indexOf(cell) + (indexOf(cell) % 9 == 0 ? 1 : -1);
        const ShapePtr clued = test::emptyPuzzleWith("greater-than", {indexOf(cell), next}).shape;
        for (const ShapePtr& shape : {Shape::classic(9), clued}) {
            Position position({shape, lesson.position.puzzle().givens});
            position.setUnique(true);
            for (const Cell open : CellSet(position.emptyCells())) {
                for (const Digit digit : shape->digits() - lesson.position.options(open))
                    position.remove({open, digit});
                if (const Digit value = lesson.position.values()[open]; value != noDigit)
                    position.place({open, value});
            }
            bool isFound = false;
            findSteps(position, technique, [&](Step&& step) {
                isFound = std::ranges::count(step.evidence.groups[SwapCells].cells, cell) > 0;
                return !isFound;
            });
            QCOMPARE(isFound, shape != clued);
        }
    }

private:
    int rulesTried_ = 0;
    int rulesThatBroke_ = 0;
};

NONET_TEST(TestClueSwaps)
#include "clue_swaps_test.moc"
