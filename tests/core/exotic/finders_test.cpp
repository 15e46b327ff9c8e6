#include "core/explain/lesson.h"
#include "core/generate/stock.h"
#include "core/logic/exotic/techniques.h"
#include "core/logic/finders.h"
#include "core/logic/path.h"
#include "core/solve/solve.h"
#include "tests/core/exotic/examiner.h"
#include "tests/core/logic/samples.h"
#include "tests/support/test.h"

#include <set>

using namespace nonet;

class TestExoticFinders : public QObject {
    Q_OBJECT

private slots:
    void everyStepIsSoundOnEveryBoard_data() { test::addRowForEachRuleSet(); }

    void everyStepIsSoundOnEveryBoard()
    {
        QFETCH(int, index);
        const test::RuleSet rules = test::ruleSets()[index];
        Random random(300 + index);
        for (int puzzle = 0; puzzle <= rules.puzzles / 6; ++puzzle) {
            const auto [position, solution] = test::randomSample(rules, random);
            QCOMPARE(firstFaultOnTheWay(position, solution, random), QString());
        }
    }

    void everyStepIsSoundInTheStock()
    {
        Random random(1);
        for (const Technique technique : test::exoticTechniques()) {
            if (const auto stock = stockOf(technique); !stock.empty()) {
                const Puzzle puzzle = permuted(test::puzzleOf(random.pick(stock)), random);
                QCOMPARE(firstFaultOnTheWay(Position(puzzle), solve(puzzle).grids.front(), random),
                         QString());
            }
        }
    }

    void theSamplesShowedEveryTechniqueAndForm()
    {
        qInfo("%d steps", stepCount_);
        for (const Technique technique : test::exoticTechniques())
            QVERIFY2(seen_.contains({technique, 0}), idOf(technique).data());
        for (const auto form : {exotic::MedusaForm::Clash, exotic::MedusaForm::EmptyCell})
            QVERIFY(seen_.contains({Technique::Medusa, static_cast<int>(form)}));
    }

    void aLessonShowsTheSimplestStep_data() { addTechniqueRows(); }

    void aLessonShowsTheSimplestStep()
    {
        QFETCH(Technique, technique);
        const Lesson lesson = lessonFor(technique);
        QCOMPARE(nextStep(lesson.position, {.repertoire = Repertoire::Whole})->technique,
                 technique);
        QCOMPARE(test::firstFaultOf(lesson.step, lesson.position), QString());
    }

    void theExaminerNoticesAFlaw_data() { addTechniqueRows(); }

    void theExaminerNoticesAFlaw()
    {
        QFETCH(Technique, technique);
        Lesson lesson = lessonFor(technique);
        const Candidate removed = lesson.step.removed.front();
        const Digit truth = solve(lesson.position.puzzle()).grids.front()[removed.cell];
        QVERIFY(!test::followsFromPremises(lesson.step, lesson.position, {removed.cell, truth}));
        lesson.step.premises.clear();
        QVERIFY(!test::followsFromPremises(lesson.step, lesson.position, removed));
    }

    void aStoppedFinderOffersNothing_data() { addTechniqueRows(); }

    void aStoppedFinderOffersNothing()
    {
        QFETCH(Technique, technique);
        const std::stop_source source;
        source.request_stop();
        QVERIFY(allSteps(lessonFor(technique).position, technique, source.get_token()).empty());
    }

    void aTridagonIsFoundJustWhereThreeDigitsCannotFillIt()
    {
        Random random(2);
        int found = 0;
        for (int round = 0; round < 24; ++round) {
            // The last grid of a samurai starts at row 13, column 13.
            const bool isSamurai = round % 4 == 0;
            const Layout samurai{.grids = {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}};
            Position position(emptyPuzzle(isSamurai ? *Shape::make(samurai) : Shape::classic(9)));
            const std::vector<Cell> cells =
                randomSlants(position.shape(), isSamurai ? 12 : 0, random);
            // The first three cells share a box, so two guards there have cells that see both.
            const int guards = 1 + round % 3 / 2;
            for (int index = 0; index < std::ssize(cells); ++index)
                keepOnly(position, cells[index],
                         index < guards ? Digits{2, 5, 7, 9} : Digits{2, 5, 7});

            const std::optional<Step> step = firstStep(position, Technique::Tridagon);
            QCOMPARE(step.has_value(), !canColour(position.shape(), cells, {}));
            if (step) {
                ++found;
                QCOMPARE(std::ssize(step->removed), guards == 1 ? 3 : 6);
                QCOMPARE(test::firstFaultOf(*step, position), QString());
            }
        }
        QVERIFY(found > 4 && found < 20);
    }

    void twoFireworksFillARectangle()
    {
        Position position(emptyPuzzle(Shape::classic(9)));
        const auto confine = [&](int corner, int wing, Digits digits) {
            for (int line = 0; line < 9; ++line) {
                if (line / 3 == corner / 3 || line == wing)
                    continue;
                for (const Cell cell : {toCell(9 * corner + line), toCell(9 * line + corner)})
                    keepOnly(position, cell, position.shape().digits() - digits);
            }
        };
        confine(0, 8, {1, 2});
        confine(8, 0, {3, 4});
        const Step step = firstStep(position, Technique::Fireworks).value();
        QCOMPARE(step.evidence.digits, (Digits{1, 2, 3, 4}));
        QCOMPARE(std::ssize(step.removed), 4 * 5);
        QCOMPARE(test::firstFaultOf(step, position), QString());
    }

    void aLoopIsAlsoARingAgainstItsBoxes()
    {
        const Position position(test::puzzleOf(stockOf(Technique::SkLoop).front()));
        const std::vector<Step> steps = allSteps(position, Technique::SetEquivalence);
        const auto ring = std::ranges::find_if(steps, [&](const Step& step) {
            return position.shape().house(step.evidence.coverHouses.front()).kind == HouseKind::Box;
        });
        QVERIFY(ring != steps.end());
        QCOMPARE(test::firstFaultOf(*ring, position), QString());
    }

private:
    static void addTechniqueRows()
    {
        QTest::addColumn<Technique>("technique");
        for (const Technique technique : test::exoticTechniques())
            QTest::newRow(idOf(technique).data()) << technique;
    }

    static void keepOnly(Position& position, Cell cell, Digits digits)
    {
        for (const Digit digit : position.candidates(cell) - digits)
            position.remove({cell, digit});
    }

    static std::vector<Cell> randomSlants(const Shape& shape, int corner, Random& random)
    {
        std::vector<Cell> cells;
        for (const auto& [top, left] :
             {Location{3, 0}, Location{3, 6}, Location{6, 0}, Location{6, 6}}) {
            std::array columns{0, 1, 2};
            random.shuffle(columns);
            for (int row = 0; row < 3; ++row)
                cells.push_back(*shape.cellAt({corner + top + row, corner + left + columns[row]}));
        }
        return cells;
    }

    static bool canColour(const Shape& shape, const std::vector<Cell>& cells,
                          std::vector<int> colours)
    {
        const std::size_t next = colours.size();
        if (next == cells.size())
            return true;
        colours.emplace_back();
        for (; colours.back() < 3; ++colours.back()) {
            bool fits = true;
            for (std::size_t earlier = 0; earlier < next; ++earlier)
                fits = fits
                    && (colours[earlier] != colours.back()
                        || !shape.sees(cells[earlier], cells[next]));
            if (fits && canColour(shape, cells, colours))
                return true;
        }
        return false;
    }

    /// Holds every step to the solution, and examines one of each form.
    QString firstFaultAt(const Position& position, const Grid& solution, Random& random)
    {
        for (const Technique technique : test::exoticTechniques()) {
            std::vector<Step> steps = allSteps(position, technique);
            stepCount_ += static_cast<int>(steps.size());
            for (const Step& step : steps) {
                if (std::ranges::any_of(step.removed, [&](Candidate each) {
                        return solution[each.cell] == each.digit;
                    }))
                    return QString("%1 is wrong").arg(idOf(technique).data());
            }
            random.shuffle(steps);
            std::set<int> forms;
            for (const Step& step : steps) {
                if (!forms.insert(step.evidence.form).second)
                    continue;
                seen_.insert({technique, step.evidence.form});
                if (QString fault = test::firstFaultOf(step, position); !fault.isEmpty())
                    return fault;
            }
        }
        return {};
    }

    /// A few positions, between which right digits are entered and notes crossed out at random.
    QString firstFaultOnTheWay(Position position, const Grid& solution, Random& random)
    {
        test::takeSingles(position);
        for (int round = 0; round < 3 && !position.isFull(); ++round) {
            if (QString fault = firstFaultAt(position, solution, random); !fault.isEmpty())
                return fault;
            for (const Cell cell : CellSet(position.emptyCells())) {
                if (random.below(40) == 0)
                    position.place({cell, solution[cell]});
                else if (random.below(4) == 0)
                    keepOnly(position, cell, {solution[cell], position.candidates(cell).last()});
            }
            test::takeSingles(position);
        }
        return {};
    }

    std::set<std::pair<Technique, int>> seen_;
    int stepCount_ = 0;
};

NONET_TEST(TestExoticFinders)
#include "finders_test.moc"
