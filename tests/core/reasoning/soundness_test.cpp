#include "core/play/diagnosis.h"
#include "core/reasoning/check_words.h"
#include "core/reasoning/sums/clue_notes.h"
#include "core/reasoning/sums/combination_lists.h"
#include "core/reasoning/sums/house_remainder.h"
#include "core/solve/solve.h"
#include "tests/core/rules/random_clues.h"
#include "tests/support/test.h"

#include <set>

using namespace nonet;

/// The positions have many solutions, and the solver is asked for one that contradicts each claim.
class TestSoundness : public QObject {
    Q_OBJECT

    struct Sample {
        Position position;
        Grid solution;
    };

    /// A quarter of the digits are given, and a quarter of the wrong candidates are gone.
    static Position halfway(const ShapePtr& shape, const Grid& solution, Random& random)
    {
        Puzzle puzzle = emptyPuzzle(shape);
        for (const Cell cell : shape->cells())
            puzzle.givens[cell] = random.below(4) == 0 ? solution[cell] : noDigit;
        Position position(puzzle);
        for (const Cell cell : position.emptyCells()) {
            for (const Digit digit : position.candidates(cell).without(solution[cell])) {
                if (random.below(4) == 0)
                    position.remove({cell, digit});
            }
        }
        return position;
    }

    /// Each rule in turn, with classic boards between.
    static std::vector<Sample> samples(Random& random)
    {
        std::vector<Sample> all;
        for (const Rule* rule : allRules()) {
            for (const bool isClassic : {false, true}) {
                const auto board = test::randomCluedBoard(
                    {.size = isClassic ? 9 : 6},
                    isClassic ? std::vector<const Rule*>() : std::vector{rule, findRule("killer")},
                    3, random);
                if (!board)
                    continue;
                all.push_back({halfway(board->shape, board->solution, random), board->solution});
            }
        }
        return all;
    }

    static bool isSolvable(Position position, const std::vector<Candidate>& supposed, bool areTrue)
    {
        for (const Candidate each : supposed) {
            const Digits digits = areTrue ? position.candidates(each.cell).without(each.digit)
                                          : Digits::only(each.digit);
            for (const Digit digit : digits)
                position.remove({each.cell, digit});
        }
        return solve(remainderOf(position), {.maxSolutions = 1, .keep = 0}).count > 0;
    }

    static bool isSound(const Position& position, const Upshot& upshot)
    {
        return std::ranges::none_of(
                   upshot.placed,
                   [&](Candidate each) { return isSolvable(position, {each}, false); })
            && std::ranges::none_of(upshot.removed, [&](Candidate each) {
                   return isSolvable(position, {each}, true);
               });
    }

    static Candidate anyIn(const Position& position, const CellSet& cells, Random& random)
    {
        const Cell cell = random.pick(cells.toVector());
        return random.pick(candidatesOf(position, cell));
    }

    static CellSet near(const Position& position, Cell cell)
    {
        const Shape& shape = position.shape();
        CellSet cells = shape.peers(cell) | CellSet{cell};
        for (const int index : shape.constraintsOf(cell))
            cells |= CellSet(shape.constraints()[index].cells);
        return cells & position.emptyCells();
    }

    /// Mostly links that Nonet accepts, since a wrong one ends the check. Some fork, or come in
    /// fans.
    static std::vector<DrawnLink> randomChain(const Position& position, Random& random)
    {
        std::vector<DrawnLink> links;
        Candidate from = anyIn(position, position.emptyCells(), random);
        const std::size_t length = 1 + random.below(7);
        for (int tries = 0; tries < 300 && links.size() < length; ++tries) {
            const DrawnLink link{from, anyIn(position, near(position, from.cell), random),
                                 links.size() % 2 == 0 ? LinkStrength::Strong : LinkStrength::Weak};
            if (link.to == from || std::ranges::any_of(links, [&](const DrawnLink& each) {
                    return each.joins(from, link.to);
                }))
                continue;
            const LinkVerdict verdict = judgeLink(position, link, links);
            const bool fans =
                verdict.reason == LinkVerdict::Reason::HouseHasMore && random.below(8) == 0;
            if (!verdict.holds() && !fans && random.below(200) > 0)
                continue;
            links.push_back(link);
            for (const Candidate other : fans ? verdict.candidates : std::vector<Candidate>())
                links.push_back({from, other, LinkStrength::Strong});
            from = random.below(8) == 0 ? random.pick(links).from : link.to;
        }
        return links;
    }

    static int totalOf(const CellSet& cells, const Grid& solution)
    {
        int total = 0;
        for (const Cell cell : cells)
            total += solution[cell];
        return total;
    }

private slots:
    void nothingFalseFollowsFromAChain()
    {
        Random random(19);
        std::map<LinkVerdict::Reason, int> reasons;
        int fruitful = 0;
        for (const auto& [position, solution] : samples(random)) {
            for (int round = 0; round < 25; ++round) {
                const ChainCheck check = checkChain(position, randomChain(position, random));
                for (const LinkVerdict& verdict : check.verdicts) {
                    ++reasons[verdict.reason];
                    if (verdict.holds() && verdict.link.strength == LinkStrength::Strong)
                        QVERIFY(!isSolvable(position, verdict.candidates, false));
                    if (verdict.holdsAsWeak)
                        QVERIFY(!isSolvable(position, {verdict.link.from, verdict.link.to}, true));
                }
                QVERIFY(isSound(position, check.upshot));
                QVERIFY(!check.provesAnEnd
                        || !isSolvable(position, {check.path.front(), check.path.back()}, false));
                QVERIFY(!CheckWords::of(check, position, Notation::Words).page.paragraphs.empty());
                fruitful += check.upshot.empty() ? 0 : 1;
            }
        }
        qInfo("%d chains had a result", fruitful);
        QCOMPARE_GT(fruitful, 200);
        // All but NoCandidate.
        QCOMPARE(reasons.size(), 8U);
    }

    void nothingFalseFollowsFromAPattern()
    {
        Random random(20);
        int fruitful = 0;
        for (const auto& [position, solution] : samples(random)) {
            for (int round = 0; round < 6; ++round) {
                CellSet cells{anyIn(position, position.emptyCells(), random).cell};
                for (int more = 1 + random.below(8); more > 0; --more)
                    cells.add(anyIn(position, near(position, random.pick(cells.toVector())), random)
                                  .cell);
                const PatternCheck check = checkPattern(position, cells);
                QVERIFY(isSound(position, check.upshot));
                QVERIFY(!CheckWords::of(check, position, Notation::Expert).page.paragraphs.empty());
                fruitful += check.upshot.empty() ? 0 : 1;
            }
        }
        qInfo("%d patterns had a result", fruitful);
        QCOMPARE_GT(fruitful, 100);
    }

    void notesAndCombinationsKeepTheSolution()
    {
        Random random(21);
        int lists = 0;
        for (const auto& [position, solution] : samples(random)) {
            const Puzzle& puzzle = position.puzzle();
            const std::vector<Candidate> notes =
                notesWithinClues(puzzle, startingBoard(puzzle)).centre;
            for (const Cell cell : position.emptyCells())
                QCOMPARE(std::ranges::count(notes, Candidate{cell, solution[cell]}), 1);
            for (int clue = 0; clue < std::ssize(puzzle.shape->clues()); ++clue) {
                for (const CombinationList& list : combinationsOf(puzzle, puzzle.givens, clue)) {
                    std::multiset<Digit> truth;
                    for (const Cell cell : list.cells)
                        truth.insert(solution[cell]);
                    QVERIFY(
                        list.isTooLong
                        || std::ranges::any_of(list.combinations, [&](const SumCombination& each) {
                               return std::ranges::includes(truth, each.digits);
                           }));
                    ++lists;
                }
            }
        }
        QCOMPARE_GT(lists, 30);
    }

    void remaindersAreTheSolutions()
    {
        Random random(22);
        int outies = 0;
        for (int round = 0; round < 40; ++round) {
            const auto board =
                test::randomCluedBoard({.size = 6}, {findRule("killer")}, 12, random);
            Grid values = board->solution;
            for (Digit& value : values)
                value = random.below(3) == 0 ? noDigit : value;
            for (const House& house : board->shape->houses()) {
                const auto remainder = remainderOfHouses(*board->shape, values, house.set);
                QCOMPARE(remainder->innies.total,
                         totalOf(remainder->innies.cells, board->solution));
                if (remainder->outies) {
                    QCOMPARE(remainder->outies->total,
                             totalOf(remainder->outies->cells, board->solution));
                    ++outies;
                }
                const CellSet part(std::span(house.cells).first(3));
                for (const HouseSplit& split : splitsAround(*board->shape, values, part))
                    QCOMPARE(split.inside, totalOf(part, board->solution));
            }
        }
        QCOMPARE_GT(outies, 10);
    }
};

NONET_TEST(TestSoundness)
#include "soundness_test.moc"
