#include "core/explain/clue_words.h"
#include "core/play/move.h"
#include "core/rules/strokes.h"
#include "tests/core/rules/random_clues.h"
#include "tests/support/test.h"
#include "tests/ui/print/samples.h"
#include "tests/ui/print/web_suite.h"
#include "ui/print/web_data.h"
#include "ui/print/web_json.h"
#include "ui/print/web_page.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <numeric>

using namespace nonet;

class TestWebClues : public test::WebSuite {
    Q_OBJECT

    static Clue clue(std::string_view rule, const std::vector<int>& cells,
                     std::vector<int> numbers = {})
    {
        Clue made{&findRule(rule)->kind, {}, std::move(numbers)};
        for (const int index : cells)
            made.cells.push_back(toCell(index));
        return made;
    }

    static ShapePtr shapeWith(std::vector<Clue> clues, int size = 9)
    {
        return *Shape::make({.size = size, .clues = std::move(clues)});
    }

    /// An empty board, which is neither solved nor graded.
    static Exhibit exhibitOf(const ShapePtr& shape)
    {
        const Puzzle puzzle = emptyPuzzle(shape);
        return {.puzzle = puzzle, .board = startingBoard(puzzle), .title = "Clues"};
    }

    static qsizetype bytesOf(const std::vector<Exhibit>& exhibits)
    {
        return QJsonDocument(webDataOf(exhibits)).toJson(QJsonDocument::Compact).size();
    }

    /// From sparse to full, and from the solution to noise.
    static Grid spoilt(Grid grid, int size, Random& random)
    {
        const int blanks = random.below(8);
        const int changes = random.pick(std::array{0, 1, 4, 16});
        for (Digit& digit : grid) {
            if (digit == noDigit || random.below(16) < changes)
                digit = static_cast<Digit>(1 + random.below(size));
            if (random.below(8) < blanks)
                digit = noDigit;
        }
        return grid;
    }

    /// Each is the clue's index, and then its culprits.
    static QJsonArray breachesIn(const Shape& shape, const Grid& grid)
    {
        return jsonArrayOf(findBreaches(shape, grid), [](Breach breach) {
            std::ranges::sort(breach.cells);
            return QJsonArray{breach.clue, jsonArrayOf(breach.cells, indexOf)};
        });
    }

    /// Runs a second copy of the page's module, whose names are otherwise out of reach.
    QJsonValue evaluateInModule(const QString& expression)
    {
        static const QRegularExpression exportWord("^export ", QRegularExpression::MultilineOption);
        const QString module = browser().text("script[type=module]").remove(exportWord);
        return browser().evaluate("{" + module + expression + "}");
    }

    static std::vector<test::CluedBoard> randomBoardsOf(const Rule& rule, Random& random)
    {
        std::vector<test::CluedBoard> boards;
        for (const auto& rules : {std::vector{&rule}, {&rule, random.pick(allRules())}}) {
            if (auto board = test::randomCluedBoard({.size = 6}, rules, 3, random))
                boards.push_back(*board);
        }
        // These clues need not agree with each other.
        for (const int size : {9, 16}) {
            std::vector<Clue> clues(rule.kind.anchor == Anchor::Nowhere ? 1 : 3);
            for (Clue& each : clues)
                each = test::randomClue(rule, *Shape::classic(size), random);
            if (const auto shape = Shape::make({.size = size, .clues = clues}))
                boards.push_back({*shape, Grid(size * size)});
        }
        return boards;
    }

private slots:
    void everyRuleIsJudgedAsInTheCore()
    {
        Random random(13);
        std::vector<Exhibit> exhibits;
        QStringList names;
        QJsonArray cases;
        QJsonArray expected;
        for (const Rule* rule : allRules()) {
            qsizetype breaches = 0;
            for (const auto& [shape, solution] : randomBoardsOf(*rule, random)) {
                for (int round = shape->size() > 9 ? 4 : 24; round > 0; --round) {
                    const Grid grid = spoilt(solution, shape->size(), random);
                    cases.append(QJsonArray{static_cast<int>(exhibits.size()),
                                            jsonArrayOf(grid, [](int digit) { return digit; })});
                    expected.append(breachesIn(*shape, grid));
                    breaches += expected.last().toArray().size();
                    names << nameOf(*rule);
                }
                exhibits.push_back(exhibitOf(shape));
            }
            QVERIFY2(breaches > 0, rule->name);
        }
        browser().open(webPageOf(exhibits));
        const QJsonArray found =
            evaluateInModule(QJsonDocument(cases).toJson(QJsonDocument::Compact) + R"(
            .map(([index, values]) => {
                const shape = new Shape(page.puzzles[index]);
                return findConflicts(shape, values).filter(({ clue }) => clue).map(
                    ({ clue, cells }) => [shape.clues.indexOf(clue), cells.sort((a, b) => a - b)]);
            }))")
                .toArray();
        QCOMPARE(found.size(), expected.size());
        for (qsizetype index = 0; index < found.size(); ++index) {
            if (found.at(index) != expected.at(index))
                qWarning() << names[index] << cases.at(index) << found.at(index)
                           << expected.at(index);
            QVERIFY(found.at(index) == expected.at(index));
        }
    }

    void everyRuleIsDrawnAndSpoken()
    {
        std::vector<Exhibit> exhibits;
        for (const Rule* rule : allRules())
            exhibits.push_back(exhibitOf(shapeWith(rule->examples())));
        browser().open(webPageOf(exhibits));
        for (int number = 1; number <= std::ssize(exhibits); ++number) {
            const Shape& shape = *exhibits[number - 1].puzzle.shape;
            const std::vector<Cell>& cells = shape.clues().front().cells;
            const int first = cells.empty() ? 0 : indexOf(cells.front());
            const QJsonValue shown = browser().evaluate(QString(R"(new Promise(done => {
                addEventListener('hashchange', done, { once: true });
                location.hash = %1;
            }).then(() => {
                const box = document.getElementById('cell-%2');
                box.click();
                const count = selector => document.querySelectorAll(selector).length;
                return { label: box.ariaLabel, strokes: count('#board .strokes > *'),
                         lit: count('#board .strokes .lit'), samples: count('.sample') };
            }))")
                                                            .arg(number)
                                                            .arg(first));
            QCOMPARE(shown["strokes"].toInt(), std::ssize(drawingOf(shape).strokes));
            QCOMPARE(shown["lit"].toInt() > 0, !cells.empty());
            QCOMPARE(shown["samples"].toInt() > 0, !cells.empty());
            for (const QString& phrase : ClueWords::onCell(shape, toCell(first)))
                QVERIFY2(shown["label"].toString().contains(phrase), qPrintable(phrase));
        }
    }

    void aBrokenClueSaysWhy_data()
    {
        QTest::addColumn<Record>("record");
        QTest::addColumn<int>("second");
        QTest::addColumn<int>("digit");
        QTest::addColumn<QString>("why");
        const auto row = [](const char* name, const Clue& broken, int second, int digit,
                            const QString& why) {
            const ShapePtr shape = shapeWith({broken}, 6);
            QTest::newRow(name) << Record{emptyPuzzle(shape)} << second << digit
                                << QString(why).replace("RULE", statementsOf(*shape).at(0).text);
        };
        row("a cage's sum", clue("killer", {2, 3}, {5}), 3, 4, "The cage must add up to 5.");
        row("twice in a cage", clue("killer", {2, 3, 9}), 9, 2, "2 is already in the cage.");
        row("another repeat", clue("anti-knight", {}), 10, 2, "2 may not repeat here. RULE");
        row("another sum", clue("little-killer", {2, 7, 12}, {7}), 7, 5,
            "The sum here must be 7. RULE");
        row("across a gap", clue("thermo", {2, 3, 4}), 4, 3, "This breaks a rule. RULE");
    }

    void aBrokenClueSaysWhy()
    {
        QFETCH(Record, record);
        QFETCH(int, second);
        QFETCH(int, digit);
        QFETCH(QString, why);
        open({record});
        play(2, 2);
        QCOMPARE(browser().count(".conflict, .broken"), 0);
        play(second, static_cast<Digit>(digit));
        QCOMPARE(message(), why);
        QCOMPARE(browser().count(".conflict"), 2);
        QCOMPARE(browser().count(".broken") > 0, !drawingOf(*record.puzzle.shape).strokes.empty());
        browser().press("Backspace");
        QCOMPARE(browser().count(".conflict, .broken"), 0);
    }

    void cellsThatAClueKeepsApartArePeers()
    {
        open({{emptyPuzzle(shapeWith({clue("anti-knight", {})}, 6))}});
        browser().click(cell(10));
        browser().press("%", "Digit5", test::Browser::Shift);
        QCOMPARE(valueIn(10), "5");
        play(2, 5);
        QCOMPARE(browser().count("#cell-10.peer"), 1);
        QCOMPARE(valueIn(10), "");
    }

    void finishingNeedsEveryClueAndEachPuzzleKeepsItsOwnProgress()
    {
        Puzzle puzzle = test::puzzleOf(".234341221434321");
        puzzle.shape = shapeWith({clue("thermo", {0, 1})}, 4);
        open({{puzzle}});
        type(1);
        QVERIFY(message().startsWith("Solved in"));
        puzzle.shape = shapeWith({clue("thermo", {1, 0})}, 4);
        open({{puzzle}});
        QCOMPARE(valueIn(0), "");
        type(1);
        QVERIFY(message().startsWith("This breaks a rule."));
    }

    void aKillerKeepsTheKeyThatReleasedPagesGaveIt()
    {
        const ShapePtr shape =
            shapeWith({clue("killer", {0, 4}, {4}), clue("killer", {1, 5}, {6}),
                       clue("killer", {2, 3, 6}, {6}), clue("killer", {7, 11}, {6}),
                       clue("killer", {8, 12, 13}, {7}), clue("killer", {9, 10}, {4}),
                       clue("killer", {14, 15}, {7})},
                      4);
        open({{emptyPuzzle(shape)}});
        type(1);
        QVERIFY(holds("'nonet:36cf9ff5200f7b13' in localStorage"));
    }

    void outsideCluesAreInSightOnAPhone()
    {
        const ShapePtr shape = shapeWith({clue("sandwich", {0, 1, 2, 3, 4, 5, 6, 7, 8}, {12}),
                                          clue("x-sum", {80, 79, 78, 77, 76, 75, 74, 73, 72}, {21}),
                                          clue("killer", {40, 41}, {9})});
        const Exhibit exhibit = exhibitOf(shape);
        browser().setScreen(375, 553, true);
        browser().open(webPageOf({&exhibit, 1}));
        browser().evaluate("board.querySelectorAll('.strokes text').forEach("
                           "text => text.id = `label-${text.textContent}`)");
        QVERIFY(isInSight(".strokes #label-12") && isInSight(".strokes #label-21"));
        QVERIFY(holds(
            "frame.scrollWidth <= frame.clientWidth && frame.scrollHeight <= frame.clientHeight"));
        browser().tap("#zoom");
        QVERIFY(smallestPrint() >= 10);
        QVERIFY(isInSight(".strokes #label-12") && !isInSight(".strokes #label-21"));
        browser().press("ArrowUp");
        browser().press("ArrowLeft");
        QVERIFY(isInSight(".strokes #label-21"));
    }

    void aPageStaysSmall()
    {
        QVERIFY(!webPageOf(std::vector{exhibitOf(Shape::classic(9))}).contains("narrowAutomaton"));

        const Exhibit killer = exhibitOf(test::samplesOfEveryShape().at("killer").puzzle.shape);
        QVERIFY(bytesOf({killer, killer}) - bytesOf({killer}) < 700);

        std::vector<int> row(25);
        std::iota(row.begin(), row.end(), 0);
        QVERIFY(bytesOf({exhibitOf(shapeWith({clue("sandwich", row, {150})}, 25))})
                < bytesOf({exhibitOf(Shape::classic(25))}) + 50000);
    }
};

NONET_TEST(TestWebClues)
#include "web_clues_test.moc"
