#include "core/explain/rule_sentences.h"
#include "core/model/named_layouts.h"
#include "tests/support/test.h"

using namespace nonet;

class TestRuleSentences : public QObject {
    Q_OBJECT

    static std::vector<Cell> cellsAt(std::initializer_list<int> indices)
    {
        std::vector<Cell> cells;
        for (const int index : indices)
            cells.push_back(toCell(index));
        return cells;
    }

private slots:
    void eachRuleIsStatedAndNoOther_data()
    {
        QTest::addColumn<Puzzle>("puzzle");
        QTest::addColumn<QStringList>("phrases");
        const auto row = [](const char* name, const Layout& layout, const QStringList& phrases) {
            QTest::newRow(name) << emptyPuzzle(*Shape::make(layout)) << phrases;
        };
        const QString boxes = "row, column and box";
        const std::vector<Cell> corners = cellsAt({0, 3, 12, 15});
        row("classic", {}, {boxes});
        row("10", {.size = 10}, {boxes, "A, which stands for 10"});
        row("25", {.size = 25}, {boxes, "A to P, which stand for 10 to 25"});
        row("jigsaw", {.size = 4, .regions = {0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2, 3, 2, 3, 3, 3}},
            {"outlined region"});
        row("samurai", {.grids = samuraiGrids()}, {boxes, "several 9×9 grids"});
        row("one diagonal", {.risingDiagonal = true}, {boxes, "marked diagonal"});
        row("windoku with diagonals", {.fallingDiagonal = true, .extraHouses = windokuWindows()},
            {boxes, "four shaded windows", "marked diagonal"});
        row("an extra house", {.size = 4, .extraHouses = {corners}}, {boxes, "The shaded cells"});
        row("two extra houses", {.size = 4, .extraHouses = {corners, cellsAt({5, 6, 9, 10})}},
            {boxes, "r1c1", "r2c2"});
        row("killer", {.clues = cluesOf({{3, cellsAt({0, 1})}})}, {boxes, "add up"});
        row("a cage without a sum", {.clues = cluesOf({{0, cellsAt({0, 1})}})},
            {boxes, "no number"});

        Puzzle sukaku = emptyPuzzle(Shape::classic(4));
        sukaku.allowed = CellMap<Digits>(16, Digits::upTo(4));
        QTest::newRow("sukaku") << sukaku << QStringList{boxes, "noted in it"};
    }

    void eachRuleIsStatedAndNoOther()
    {
        QFETCH(Puzzle, puzzle);
        QFETCH(QStringList, phrases);
        const QStringList sentences = ruleSentencesOf(puzzle);
        QCOMPARE(sentences.size(), phrases.size());
        for (int index = 0; index < phrases.size(); ++index)
            QVERIFY2(sentences[index].contains(phrases[index]), qPrintable(sentences[index]));
    }
};

NONET_TEST(TestRuleSentences)
#include "rule_sentences_test.moc"
