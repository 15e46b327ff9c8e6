#include "core/setting/additions.h"

#include "core/generate/clues/clue_setter.h"
#include "core/model/validator.h"
#include "core/setting/parts.h"
#include "core/solve/general/backtracker.h"

namespace nonet {
namespace {

/// The room that the setter's clues of the same anchor take. Other kinds may cross them.
ClueSpace spaceBeside(const Shape& shape, const ClueKind& rule)
{
    ClueSpace space(shape);
    for (const Clue& clue : shape.clues()) {
        if (clue.kind->anchor == rule.anchor)
            space.take(clue);
    }
    return space;
}

} // namespace

bool Addition::rulesOut(const Grid& grid) const
{
    const auto differs = [&](Candidate given) { return grid[given.cell] != given.digit; };
    const auto isBroken = [&](const Constraint& each) { return !keeps(grid, each); };
    return std::ranges::any_of(givens, differs)
        || (alone && std::ranges::any_of(alone->constraints(), isBroken));
}

OpenOrbits::OpenOrbits(const Puzzle& puzzle, Symmetry symmetry)
{
    for (const Orbit& orbit : orbitsOf(*puzzle.shape, symmetry)) {
        std::vector<Cell> empty;
        std::ranges::copy_if(orbit, std::back_inserter(empty),
                             [&](Cell cell) { return puzzle.givens[cell] == noDigit; });
        if (std::ssize(empty) == orbit.size())
            free.push_back(std::move(empty));
        else
            owed.insert(owed.end(), empty.begin(), empty.end());
    }
}

Addition givensAt(std::span<const Cell> cells, const Grid& solution)
{
    Addition addition;
    for (const Cell cell : cells)
        addition.givens.push_back({cell, solution[cell]});
    return addition;
}

ClueProposer::ClueProposer(const Puzzle& puzzle, const ClueKind& rule, Symmetry symmetry)
    : ground_(withOnly(puzzle, {}).shape),
      set_(**std::ranges::find(allRuleSets(), &rule, &RuleSet::kind)), symmetry_(symmetry),
      space_(spaceBeside(*puzzle.shape, rule))
{}

std::optional<Addition> ClueProposer::propose(const Grid& grid, Random& random, Toil& toil)
{
    const std::vector<Cell> cells =
        set_.scatter.place(*ground_, random.pick(ground_->cells()), space_.free(), random);
    std::optional<ClueOrbit> orbit =
        cells.empty() ? std::nullopt : orbitOn(cells, set_, symmetry_, *ground_, grid, random);
    if (!orbit || !proposed_.emplace(orbit->front().cells, orbit->front().numbers).second)
        return std::nullopt;
    ClueSpace left = space_;
    if (!std::ranges::all_of(*orbit, [&](const Clue& clue) { return left.take(clue); }))
        return std::nullopt;
    ShapePtr alone = withClues(*ground_, {&*orbit, 1});
    toil.spend(4 * Toil::unitsOfSetUp(*ground_));
    if (!alone)
        return std::nullopt;
    return Addition{{}, *std::move(orbit), std::move(alone)};
}

std::vector<Addition> cluesFitting(const Puzzle& puzzle, const Grid& solution, const ClueKind& rule,
                                   Symmetry symmetry, Random& random, Toil& toil)
{
    constexpr int proposals = 2'000;
    constexpr std::size_t mostAdditions = 200;
    ClueProposer proposer(puzzle, rule, symmetry);
    std::vector<Addition> additions;
    for (int turn = 0; turn < proposals && additions.size() < mostAdditions; ++turn) {
        if (toil.isStopped())
            break;
        std::optional<Addition> addition = proposer.propose(solution, random, toil);
        if (addition && isSolved(*addition->alone, solution))
            additions.push_back(*std::move(addition));
    }
    return additions;
}

int optionsLeftIn(const Puzzle& puzzle, Toil& toil)
{
    toil.spend(3 * Toil::unitsOfSetUp(*puzzle.shape));
    const Network network(*puzzle.shape, Network::Depth::Stated);
    int count = 0;
    for (const Digits options :
         optionsBeforeGuessing(network, puzzle, {}).value_or(CellMap<Digits>()))
        count += options.count();
    return count;
}

std::optional<Puzzle> withAdditions(Puzzle puzzle, std::span<const Addition* const> additions)
{
    std::vector<ClueOrbit> orbits;
    for (const Addition* addition : additions) {
        for (const Candidate given : addition->givens)
            puzzle.givens[given.cell] = given.digit;
        if (!addition->clues.empty())
            orbits.push_back(addition->clues);
    }
    if (!orbits.empty())
        puzzle.shape = withClues(*puzzle.shape, orbits);
    return puzzle.shape ? std::optional(std::move(puzzle)) : std::nullopt;
}

} // namespace nonet
