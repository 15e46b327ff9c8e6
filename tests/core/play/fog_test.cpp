#include "core/model/fingerprint.h"
#include "core/play/fog.h"
#include "core/rules/rule.h"
#include "tests/support/drawn_puzzles.h"
#include "tests/support/games.h"
#include "tests/support/test.h"

using namespace nonet;

class TestFog : public QObject {
    Q_OBJECT

    static Grid answer() { return test::puzzleOf("1234341221434321").givens; }

    static Puzzle foggy(Fog fog, std::vector<Clue> clues = {})
    {
        const Puzzle bare = emptyPuzzle(*Shape::make({.size = 4, .clues = std::move(clues)}));
        return test::asDrawn(bare, answer(), std::move(fog));
    }

    static Clue clue(std::string_view rule, std::initializer_list<int> cells = {})
    {
        Clue made{&findRule(rule)->kind};
        std::ranges::transform(cells, std::back_inserter(made.cells),
                               [](int index) { return toCell(index); });
        return made;
    }

    static Grid gridOf(const QString& line) { return test::puzzleOf(line.toStdString()).givens; }

private slots:
    void rightDigitsClearIt_data()
    {
        QTest::addColumn<bool>("hasTrigger");
        QTest::addColumn<QString>("values");
        QTest::addColumn<QString>("fog");
        QTest::newRow("at first") << false << "................"
                                  << "###############.";
        QTest::newRow("a wrong digit") << false << ".....1.........."
                                       << "###############.";
        QTest::newRow("in a corner") << false << "1..............."
                                     << "..##..#########.";
        QTest::newRow("in the middle") << false << ".....4.........."
                                       << "...#...#...####.";
        QTest::newRow("half of a cause") << true << "1..............."
                                         << ".##############.";
        QTest::newRow("a whole cause") << true << "12.............."
                                       << "..##########.##.";
    }

    void rightDigitsClearIt()
    {
        QFETCH(bool, hasTrigger);
        QFETCH(QString, values);
        Fog fog{.clearAtFirst = {toCell(15)}};
        if (hasTrigger)
            fog.triggers = {{{toCell(0), toCell(1)}, {toCell(12)}}};
        QString picture(16, u'.');
        for (const Cell cell : fogOver(foggy(fog), gridOf(values)))
            picture[indexOf(cell)] = u'#';
        QTEST(picture, "fog");
    }

    void aClueCountsOnceAllOfItIsInSight()
    {
        const Puzzle puzzle = foggy({}, {clue("thermo", {0, 1, 2})});
        QVERIFY(puzzle.shape->clues().empty());
        QVERIFY(inSight(puzzle, gridOf("1...............")).shape->clues().empty());
        QCOMPARE(inSight(puzzle, gridOf(".2..............")).shape->clues().size(), 1U);
    }

    void aRuleWithExceptionsWaitsForAllTheFogToGo()
    {
        Clue five = clue("xv", {13, 14});
        five.numbers = {5};
        const Puzzle puzzle = foggy({}, {clue("negative-xv"), five});
        QVERIFY(inSight(puzzle, gridOf(".....4..........")).shape->clues().empty());
        QCOMPARE(inSight(puzzle, answer()).shape->clues().size(), 2U);
    }

    void whatAHintPlacesClearsNothing()
    {
        const Puzzle seen = inSight(foggy({}), gridOf("1..............."));
        QCOMPARE(fogOver(seen, answer()).count(), 12);
    }

    void finishingGoesByTheAnswerOrElseByTheSureRules()
    {
        const moves::Solve otherWayRound{gridOf("2134341212434321")};
        for (const test::Answer kind : {test::Answer::Given, test::Answer::Withheld}) {
            Game game(test::purpleLinePuzzle(kind));
            QVERIFY(game.play(otherWayRound));
            QCOMPARE(game.isFinished(), kind == test::Answer::Withheld);
            QVERIFY(game.play(moves::Solve{answer()}));
            QVERIFY(game.isFinished());
        }
    }

    void solveLeavesAnUncheckedCellAlone()
    {
        Game game(test::openBoardPuzzle(test::Answer::Given));
        QVERIFY(game.play(moves::Solve{game.shape().asDrawn()->answer}));
        QVERIFY(game.isFinished());
        QCOMPARE(filledCount(game.values()), 5);
        QVERIFY(!Game(test::puzzleOf("1..............."))
                     .play(moves::Solve{gridOf("12..............")}));
    }

    void puzzlesThatDifferOnlyInTheirDrawingsAreToldApart()
    {
        const Puzzle puzzle = test::purpleLinePuzzle(test::Answer::Withheld);
        Layout layout = puzzle.shape->layout();
        std::get<art::Line>(layout.asDrawn->artwork[0].figure).points[0].y += 1;
        QVERIFY(fingerprintOf({*Shape::make(layout), puzzle.givens}) != fingerprintOf(puzzle));
    }

    void aLayoutAsDrawnIsChecked_data()
    {
        using Change = std::function<void(Layout&)>;
        QTest::addColumn<Change>("change");
        const auto lineOf = [](Layout& layout) -> art::Line& {
            return std::get<art::Line>(layout.asDrawn->artwork[0].figure);
        };
        QTest::newRow("short answer")
            << Change([](Layout& each) { each.asDrawn->answer = Grid(15); });
        QTest::newRow("high answer")
            << Change([](Layout& each) { each.asDrawn->answer = Grid(16, 5); });
        QTest::newRow("fog without answer")
            << Change([](Layout& each) { each.asDrawn = {.fog = Fog()}; });
        QTest::newRow("fog off the board")
            << Change([](Layout& each) { each.asDrawn->fog = {{toCell(16)}}; });
        QTest::newRow("far point") << Change([=](Layout& each) { lineOf(each).points[0].x = 1e9; });
        QTest::newRow("no number") << Change([=](Layout& each) { lineOf(each).width = qQNaN(); });
        QTest::newRow("many points")
            << Change([=](Layout& each) { lineOf(each).points.resize(art::maxPoints + 1); });
        QTest::newRow("many drawings")
            << Change([](Layout& each) { each.asDrawn->artwork.resize(art::maxElements + 1); });
    }

    void aLayoutAsDrawnIsChecked()
    {
        QFETCH(std::function<void(Layout&)>, change);
        Layout layout = test::purpleLinePuzzle(test::Answer::Given).shape->layout();
        change(layout);
        const auto shape = Shape::make(layout);
        QVERIFY(!shape && shape.error().cause == LayoutError::Cause::Drawing);
    }
};

NONET_TEST(TestFog)
#include "fog_test.moc"
