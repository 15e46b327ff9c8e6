#include "core/explain/refusal.h"
#include "core/generate/practice.h"
#include "core/logic/path.h"
#include "core/solve/solve.h"
#include "tests/core/generate/audit.h"
#include "tests/support/test.h"

#include <set>

using namespace nonet;

class TestClueDealing : public QObject {
    Q_OBJECT

    static Request requestFor(std::string_view rules, int size, std::optional<Level> level,
                              Symmetry symmetry = Symmetry::Rotate)
    {
        return {.shape = Shape::classic(size),
                .level = level,
                .symmetry = symmetry,
                .seed = 1,
                .variant = variantFromId(rules).value()};
    }

    static void addRequest(const Request& request)
    {
        QTest::addRow("%s %d %s %s", idOf(request.variant).c_str(), request.shape->size(),
                      request.level ? idOf(*request.level).data() : "any",
                      idOf(request.symmetry).data())
            << request;
    }

    static Puzzle withoutItsClues(Puzzle puzzle)
    {
        Layout layout = puzzle.shape->layout();
        layout.clues.clear();
        puzzle.shape = *Shape::make(std::move(layout));
        return puzzle;
    }

    /// No cell is on two lines, a line goes from neighbour to neighbour, and none crosses another.
    static void verifyLines(const Shape& shape)
    {
        CellSet used;
        std::set<Location> midpoints;
        for (const Clue& clue : shape.clues()) {
            if (clue.kind->anchor != Anchor::Path)
                continue;
            QVERIFY(clue.cells.size() >= 3);
            for (const Cell cell : clue.cells) {
                QVERIFY(!used.has(cell));
                used.add(cell);
            }
            for (std::size_t place = 1; place < clue.cells.size(); ++place) {
                const Location from = shape.locationOf(clue.cells[place - 1]);
                const Location to = shape.locationOf(clue.cells[place]);
                QVERIFY(std::abs(from.row - to.row) <= 1 && std::abs(from.column - to.column) <= 1);
                QVERIFY(midpoints.insert({from.row + to.row, from.column + to.column}).second);
            }
        }
    }

    static void verifyCluesAreSymmetric(const Shape& shape, Symmetry symmetry)
    {
        for (const Clue& clue : shape.clues()) {
            CellSet image;
            for (const Cell cell : clue.cells)
                image.add(imageOf(shape, cell, symmetry).value());
            QVERIFY(std::ranges::any_of(shape.clues(), [&](const Clue& other) {
                return other.kind == clue.kind && CellSet(other.cells) == image;
            }));
        }
    }

    static void verifyDeal(const Request& request)
    {
        const auto made = generate(request);
        QVERIFY(made);
        const Puzzle& puzzle = made->puzzle;
        QCOMPARE(idOf(variantOf(*puzzle.shape)), idOf(request.variant));
        QVERIFY(test::isSound(*made));
        if (request.level)
            QCOMPARE(levelOf(puzzle), *request.level);
        QVERIFY(3 * filledCount(puzzle.givens) <= puzzle.givens.size());
        QCOMPARE(solve(withoutItsClues(puzzle)).count, 2U);
        verifyLines(*puzzle.shape);
        QVERIFY(test::isSymmetric(puzzle, request.symmetry));
        verifyCluesAreSymmetric(*puzzle.shape, request.symmetry);
    }

    static std::vector<Variant> clueRules()
    {
        std::vector<Variant> variants = plainVariants();
        std::erase_if(variants, [](Variant variant) { return !hasClueRules(variant); });
        return variants;
    }

private slots:
    void eachRuleIsDealtAtTheLevelsOffered_data()
    {
        QTest::addColumn<Request>("request");
        const bool isThorough = qEnvironmentVariableIsSet("NONET_TEST_SCALE");
        for (const Variant variant : clueRules()) {
            for (const int size : sizesFor(variant)) {
                const std::vector<Level> levels = levelsFor(variant, size);
                for (const Level level : levels) {
                    const bool isQuick = size == 6
                        ? level <= Level::Medium
                        : size == 9 && !test::isDebugBuild && level == levels.front();
                    if (isQuick || isThorough)
                        addRequest(requestFor(idOf(variant), size, level));
                }
            }
        }
    }

    void eachRuleIsDealtAtTheLevelsOffered()
    {
        QFETCH(Request, request);
        verifyDeal(request);
    }

    void rulesJoinAndTakeAnySymmetry_data()
    {
        QTest::addColumn<Request>("request");
        const int size = test::isDebugBuild ? 6 : 9;
        for (const char* rules : {"thermo+arrow", "killer+whispers", "jigsaw+region-sum",
                                  "diagonal+kropki", "anti-king+renban", "sandwich+little-killer"})
            addRequest(requestFor(rules, size, Level::Medium));
        for (const Symmetry symmetry : allSymmetries) {
            addRequest(requestFor("thermo", size, Level::Advanced, symmetry));
            addRequest(requestFor("xv+skyscraper", 6, Level::Medium, symmetry));
        }
        addRequest(requestFor("kropki", size, std::nullopt, Symmetry::None));
        if (!test::isDebugBuild) {
            addRequest(requestFor("windoku+quadruple", 9, Level::Master));
            addRequest(requestFor("arrow", 9, std::nullopt, Symmetry::None));
            addRequest(requestFor("xv", 9, Level::Grandmaster));
        }
    }

    void rulesJoinAndTakeAnySymmetry()
    {
        QFETCH(Request, request);
        verifyDeal(request);
    }

    void thePathUsesTheCluesEarly()
    {
        for (const char* rules : {"thermo", "whispers", "kropki", "sandwich"}) {
            const Puzzle puzzle = generate(requestFor(rules, 6, Level::Medium))->puzzle;
            const Path path = solvePath(Position(puzzle));
            const auto first =
                std::ranges::find(path.steps, Prerequisite::Clues,
                                  [](const Step& step) { return prerequisiteOf(step.technique); });
            QVERIFY2(4 * (first - path.steps.begin()) < std::ssize(path.steps), rules);
        }
    }

    void aSeedGivesOnePuzzle()
    {
        Request request = requestFor("thermo+kropki", 6, Level::Medium);
        const Puzzle first = generate(request)->puzzle;
        QVERIFY(generate(request)->puzzle == first);
        ++request.seed;
        QVERIFY(generate(request)->puzzle != first);
    }

    void aMinimalPuzzleNeedsEveryGiven()
    {
        const Puzzle puzzle = generate(requestFor("odd-even", 6, std::nullopt))->puzzle;
        QVERIFY(filledCount(puzzle.givens) > 0);
        for (const Cell cell : puzzle.shape->cells()) {
            Puzzle fewer = puzzle;
            fewer.givens[cell] = noDigit;
            QCOMPARE(solve(fewer).count, fewer == puzzle ? 1U : 2U);
        }
    }

    void longSumsDoNotHoldUpAMinimalPuzzle()
    {
        const int size = test::isDebugBuild ? 6 : 9;
        const auto made = generate(requestFor("little-killer", size, std::nullopt, Symmetry::None));
        QVERIFY(made);
        QCOMPARE(solve(made->puzzle).count, 1U);
    }

    void cluesAreDrawnRoundAGivenSolution()
    {
        Request request = requestFor("thermo+xv", 6, Level::Medium);
        request.solution = generate({.shape = request.shape})->solution;
        const auto made = generate(request);
        QVERIFY(made && test::isSound(*made));
        QVERIFY(made->solution == request.solution);
        QVERIFY(variantOf(*made->puzzle.shape) == request.variant);
    }

    void fewDigitsMayBeGiven()
    {
        Request request = requestFor("thermo", 6, Level::Medium, Symmetry::None);
        request.maxDistinct = 2;
        const auto made = generate(request);
        QVERIFY(made && test::isSound(*made));
        QVERIFY(digitsIn(made->puzzle.givens).count() <= 2);
    }

    void aLevelThatIgnoresTheRuleIsRefused()
    {
        const Request request = requestFor("sandwich", 6, Level::Beginner);
        const Refusal refusal = generate(request).error();
        QCOMPARE(refusal.cause, Refusal::Cause::TooSimpleForRules);
        QCOMPARE(refusal.nearest->level, levelsFor(request.variant, 6).front());
        QVERIFY(explain(refusal, request).contains("The nearest level is"));
        QVERIFY(generate(*refusal.nearest));
        QCOMPARE(levelsFor(*variantFromId("anti-knight"), 9).front(), Level::Beginner);
    }

    void whatHasNoBoardIsRefused()
    {
        using enum Refusal::Cause;
        const auto causeOf = [](const char* rules, int size) {
            return generate(requestFor(rules, size, Level::Medium)).error().cause;
        };
        QCOMPARE(causeOf("thermo", 16), RulesAgainstSize);
        QCOMPARE(causeOf("samurai+thermo", 9), RulesAgainstEachOther);
        const char* tight = "anti-knight+anti-king+non-consecutive+diagonal";
        QCOMPARE(causeOf(tight, 6), NoFullGrid);
        QCOMPARE(solve(emptyPuzzle(frameOf(Shape::classic(6), *variantFromId(tight)))).count, 0U);
    }

    void eachTechniqueForCluesIsPractisedOnClues()
    {
        for (const Technique technique : allTechniques()) {
            if (prerequisiteOf(technique) == Prerequisite::Clues)
                QVERIFY2(hasClueRules(variantFor(technique)), idOf(technique).data());
        }
        const auto exercise = makeExercise(Technique::ClueFit, 1);
        QVERIFY(exercise);
        QCOMPARE(nextStep(exercise->position)->technique, Technique::ClueFit);
    }
};

NONET_TEST(TestClueDealing)
#include "clue_dealing_test.moc"
