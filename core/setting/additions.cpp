#include "core/setting/additions.h"

#include "core/generate/clues/clue_setter.h"
#include "core/model/validator.h"
#include "core/setting/finish.h"
#include "core/setting/parts.h"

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

std::vector<Addition> cluesFitting(const Puzzle& puzzle, const Grid& solution, const ClueKind& rule,
                                   Symmetry symmetry, Random& random, Toil& toil)
{
    constexpr int proposals = 2'000;
    constexpr std::size_t mostAdditions = 200;
    const ShapePtr ground = withOnly(puzzle, {}).shape;
    const RuleSet& set = **std::ranges::find(allRuleSets(), &rule, &RuleSet::kind);
    const ClueSpace space = spaceBeside(*puzzle.shape, rule);
    std::set<std::pair<std::vector<Cell>, std::vector<int>>> proposed;
    std::vector<Addition> additions;
    for (int turn = 0; turn < proposals && additions.size() < mostAdditions; ++turn) {
        if (toil.stop().stop_requested())
            break;
        const std::vector<Cell> cells =
            set.scatter.place(*ground, random.pick(ground->cells()), space.free(), random);
        std::optional<ClueOrbit> orbit =
            cells.empty() ? std::nullopt : orbitOn(cells, set, symmetry, *ground, solution, random);
        if (!orbit || !proposed.emplace(orbit->front().cells, orbit->front().numbers).second)
            continue;
        ClueSpace left = space;
        if (!std::ranges::all_of(*orbit, [&](const Clue& clue) { return left.take(clue); }))
            continue;
        ShapePtr alone = withClues(*ground, {&*orbit, 1});
        toil.spend(4 * Toil::unitsOfSetUp(*ground));
        if (alone && isSolved(*alone, solution))
            additions.push_back({{}, *std::move(orbit), std::move(alone)});
    }
    return additions;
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

std::vector<const ClueKind*> finishingRules(const Shape& shape)
{
    std::vector<const ClueKind*> rules;
    for (const RuleSet* set : allRuleSets()) {
        if (!set->scatter.place || !shape.isSingleGrid() || !shape.hasHouses())
            continue;
        Variant variant;
        variant.*set->flag = true;
        const SizeRange sizes = set->sizes(variant);
        if (shape.size() >= sizes.smallest && shape.size() <= sizes.largest)
            rules.push_back(set->kind());
    }
    return rules;
}

} // namespace nonet
