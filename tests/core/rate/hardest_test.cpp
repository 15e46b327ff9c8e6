#include "core/logic/chains/denials.h"
#include "core/logic/hardest.h"
#include "core/logic/path.h"
#include "core/logic/patterns/stranded.h"
#include "tests/core/logic/samples.h"
#include "tests/core/solve/boards.h"
#include "tests/support/test.h"

#include <set>

using namespace nonet;

namespace {

std::optional<Technique> hardestOnPath(const Puzzle& puzzle)
{
    Position position(puzzle);
    position.setUnique(true);
    const Path path = solvePath(position, {.hardest = Technique::ForcingChain});
    if (!path.finished)
        return Technique::ForcingNet;
    if (path.steps.empty())
        return std::nullopt;
    return std::ranges::max(path.steps, {}, &Step::technique).technique;
}

QByteArray idOrNone(std::optional<Technique> technique)
{
    return technique ? QByteArray::fromStdString(std::string(idOf(*technique))) : "none";
}

/// Adds the cells of every way to finish laying a digit, from this house on.
void layEveryWay(const Shape& shape, HouseId house, const CellSet& open, const CellSet& laid,
                 const CellSet& places, CellSet& used)
{
    if (house == shape.houseCount()) {
        used |= laid;
        return;
    }
    const CellSet& cells = shape.house(house).set;
    if (cells.intersects(laid) || !cells.intersects(places)) {
        layEveryWay(shape, house + 1, open, laid, places, used);
        return;
    }
    for (const Cell cell : cells& open)
        layEveryWay(shape, house + 1, open - shape.peers(cell), laid | CellSet{cell}, places, used);
}

} // namespace

class TestHardest : public QObject {
    Q_OBJECT

private slots:
    void isThatOfTheSolvePath_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const test::RuleSet& rules : test::ruleSets()) {
            if (rules.layout.size < 16)
                QTest::newRow(rules.name) << index;
            ++index;
        }
    }

    void isThatOfTheSolvePath()
    {
        QFETCH(int, index);
        const test::RuleSet rules = test::ruleSets()[index];
        Random random(20);
        for (int i = 0; i < (rules.puzzles + 1) / 2; ++i) {
            const Puzzle puzzle = test::randomSample(rules, random).position.puzzle();
            QCOMPARE(idOrNone(hardestTechniqueOf(puzzle)), idOrNone(hardestOnPath(puzzle)));
        }
    }

    void isThatOfTheSolvePathOnTheSharedList()
    {
        NONET_NEEDS_SHARED();
        std::set<Technique> seen;
        for (const auto& row : test::readTable(test::sharedPath("data/rated.tsv").toStdString())) {
            const Puzzle puzzle = test::puzzleOf(row[0]);
            const std::optional<Technique> hardest = hardestOnPath(puzzle);
            QCOMPARE(idOrNone(hardestTechniqueOf(puzzle)), idOrNone(hardest));
            seen.insert(*hardest);
        }
        for (const Technique technique :
             {Technique::Aic, Technique::AlsChain, Technique::ForcingChain, Technique::ForcingNet})
            QVERIFY(seen.contains(technique));
    }

    void isNoneForAFullGrid()
    {
        Random random(1);
        const ShapePtr shape = Shape::classic(9);
        const Grid solution = test::randomSolution(shape, random);
        QVERIFY(!hardestTechniqueOf(test::withGivens(shape, solution, 81, random)));
    }

    void plainLinksSpareTheSolution()
    {
        Random random(2);
        std::size_t byDenial = 0;
        std::size_t byCases = 0;
        for (int i = 0; i < 100; ++i) {
            auto [position, solution] = test::randomSample({}, random);
            test::takeSingles(position);
            const auto some = chains::ruledOutByPlainLinks(position, Technique::Aic);
            const auto more = chains::ruledOutByPlainLinks(position, Technique::ForcingChain);
            QVERIFY(std::ranges::includes(more, some));
            for (const Candidate candidate : more)
                QVERIFY(solution[candidate.cell] != candidate.digit);
            byDenial += some.size();
            byCases += more.size() - some.size();
        }
        QVERIFY(byDenial > 0 && byCases > 0);
    }

    /// Some places are struck out at random, as in a player's notes, so that not all can be laid.
    void strandedPlacesAreInNoWayToLayTheDigit()
    {
        Random random(3);
        int strandedCount = 0;
        for (int i = 0; i < 50; ++i) {
            Position position = test::randomSample({}, random).position;
            const Shape& shape = position.shape();
            for (const Digit digit : shape.digits()) {
                for (const Cell cell : CellSet(position.places(digit))) {
                    if (random.below(8) == 0)
                        position.remove({cell, digit});
                }
                const CellSet& places = position.places(digit);
                CellSet used;
                layEveryWay(shape, 0, places, {}, places, used);
                for (const Cell cell : places)
                    QCOMPARE(mayBeStranded(position, {cell, digit}), !used.has(cell));
                QCOMPARE(digitsMaybeStranded(position).has(digit), used != places);
                strandedCount += (places - used).count();
            }
        }
        QVERIFY(strandedCount > 0);
    }
};

NONET_TEST(TestHardest)
#include "hardest_test.moc"
