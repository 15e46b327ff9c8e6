// The generator's quick ways to judge a draft must agree with the slow ones that define it.

#include "core/generate/board_maker.h"
#include "core/generate/cages/cage_deducer.h"
#include "core/generate/rival_search.h"
#include "core/generate/vetting.h"
#include "core/logic/path.h"
#include "core/solve/solve.h"
#include "tests/support/test.h"

using namespace nonet;

class TestShortcuts : public QObject {
    Q_OBJECT

    static void addBoards(std::initializer_list<std::pair<const char*, int>> boards)
    {
        QTest::addColumn<Request>("request");
        for (const auto& [rules, size] : boards) {
            QTest::addRow("%s %d", rules, size) << *vetAndFrame(
                {.shape = Shape::classic(size), .variant = variantFromId(rules).value()});
        }
    }

    static Caging randomCaging(const Shape& frame, const Grid& solution, Random& random)
    {
        std::vector<Seam> seams = seamsOf(frame);
        random.shuffle(seams);
        seams.resize(seams.size() / 3 + random.below(static_cast<int>(seams.size()) / 3));
        Caging caging(frame, solution);
        for (const Seam& seam : seams)
            caging.join(seam);
        return caging;
    }

    static void followPath(Position& position, Level level)
    {
        PathOptions options;
        for (const Technique technique : allTechniques())
            options.hardest = levelOf(technique) <= level ? technique : options.hardest;
        while (const std::optional<Step> step = nextStep(position, options))
            apply(*step, position);
    }

private slots:
    void cageDeducerStallsWhereThePathDoes_data()
    {
        addBoards({{"classic", 4},
                   {"diagonal", 6},
                   {"classic", 8},
                   {"classic", 9},
                   {"diagonal+windoku", 9}});
    }

    void cageDeducerStallsWhereThePathDoes()
    {
        QFETCH(Request, request);
        Random random(1);
        for (int board = 0; board < 40; ++board) {
            const Grid solution = randomBoard(request, random)->solution;
            const Caging caging = randomCaging(*request.shape, solution, random);
            Layout layout = request.shape->layout();
            layout.clues = cluesOf(caging.cages());
            const Puzzle puzzle = emptyPuzzle(*Shape::make(std::move(layout)));

            Position expected(puzzle);
            CageDeducer deducer(*request.shape, solution);
            deducer.start(caging);
            for (const Level level : {Level::Easy, Level::Medium, Level::Advanced}) {
                followPath(expected, level);
                QCOMPARE(deducer.finishes(level), expected.isFull());
                const Position reached = deducer.positionIn(puzzle);
                QVERIFY(reached.values() == expected.values());
                for (const Cell cell : puzzle.shape->cells())
                    QCOMPARE(reached.candidates(cell).bits(), expected.candidates(cell).bits());
            }
        }
    }

    void rivalSearchAgreesWithTheSolver_data()
    {
        addBoards({{"classic", 4},
                   {"classic", 6},
                   {"jigsaw", 8},
                   {"diagonal+jigsaw", 9},
                   {"windoku", 9},
                   {"diagonal+windoku", 9}});
    }

    void rivalSearchAgreesWithTheSolver()
    {
        QFETCH(Request, request);
        Random random(2);
        int rivals = 0;
        for (const Symmetry symmetry : allSymmetries) {
            const Generated board = randomBoard(request, random).value();
            const ShapePtr& shape = board.puzzle.shape;
            RivalSearch search(*shape);
            std::vector<Orbit> orbits = orbitsOf(*shape, symmetry);
            // The later digs meet the rivals that it remembers.
            for (int dig = 0; dig < 3; ++dig) {
                Draft draft(shape, board.solution);
                random.shuffle(orbits);
                for (const Orbit& orbit : orbits) {
                    draft.remove(orbit);
                    const bool hasRival = solve(draft.puzzle()).count > 1;
                    const RivalSearch::Finding finding = search.find(draft, orbit);
                    if (finding != RivalSearch::Finding::GaveUp)
                        QCOMPARE(finding == RivalSearch::Finding::Rival, hasRival);
                    rivals += finding == RivalSearch::Finding::Rival;
                    if (hasRival)
                        draft.restore(orbit);
                }
            }
        }
        QVERIFY(rivals > 20);
    }
};

NONET_TEST(TestShortcuts)
#include "shortcuts_test.moc"
