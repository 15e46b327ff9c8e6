// The techniques are tried on a sample of the rule, so no table has to keep up with them.

#include "core/generate/gentlest.h"

#include "core/generate/clues/clue_setter.h"
#include "core/logic/finders.h"

#include <map>
#include <mutex>

namespace nonet {
namespace {

/// The simplest technique for clues that has something to say in most half-filled positions.
Technique simplestOn(const ShapePtr& shape, const Grid& solution, Random& random)
{
    constexpr int positionCount = 8;
    std::vector<Position> positions;
    while (std::ssize(positions) < positionCount) {
        Puzzle puzzle = emptyPuzzle(shape);
        for (const Cell cell : shape->cells())
            puzzle.givens[cell] = random.below(3) == 0 ? solution[cell] : noDigit;
        positions.emplace_back(std::move(puzzle));
    }
    for (const Technique technique : techniquesFor(*shape)) {
        const auto applies = [&](const Position& position) {
            return firstStep(position, technique).has_value();
        };
        if (technique < Technique::ClueFit && prerequisiteOf(technique) == Prerequisite::Clues
            && 2 * std::ranges::count_if(positions, applies) > positionCount)
            return technique;
    }
    return Technique::ClueFit;
}

Technique findSimplest(const RuleSet& set)
{
    Request request;
    request.variant.*set.flag = true;
    request.shape = frameOf(Shape::classic(6), request.variant);
    // Singles already heed a rule that only makes more cells see each other.
    const std::span constraints = request.shape->constraints();
    if (!constraints.empty() && std::ranges::all_of(constraints, &Constraint::onlyForbidsRepeats))
        return Technique::HiddenSingle;

    Random random(1);
    Effort effort(100'000'000, {});
    const ClueBoard board = ClueSetter(request, random, effort).nextBoard().value();
    return simplestOn(board.shape, board.solution, random);
}

Technique simplestFor(const RuleSet& set)
{
    static std::mutex mutex;
    static std::map<const RuleSet*, Technique> known;
    const std::scoped_lock lock(mutex);
    if (!known.contains(&set))
        known[&set] = findSimplest(set);
    return known[&set];
}

} // namespace

Technique simplestTechniqueFor(Variant variant)
{
    Technique simplest = allTechniques().front();
    for (const RuleSet* set : ruleSetsIn(variant)) {
        if (set->group != RuleGroup::Grids)
            simplest = std::max(simplest, simplestFor(*set));
        else if (set->provides == Prerequisite::Cages)
            simplest = std::max(simplest, Technique::CageCombination);
    }
    return simplest;
}

} // namespace nonet
