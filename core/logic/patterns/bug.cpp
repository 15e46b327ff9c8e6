// If every empty cell had two candidates, and every candidate two places in each house and cage,
// then taking the other candidate everywhere would turn a solution into a second one.

#include "core/logic/patterns/drafting.h"
#include "core/logic/patterns/uniqueness.h"
#include "core/logic/technique_logic.h"

namespace nonet {
namespace {

/// Whether, without the one candidate, each digit has two places among the cells or none.
bool isPairedOff(const Position& position, std::span<const Cell> cells, Candidate without)
{
    Digits once;
    Digits twice;
    for (const Cell cell : cells) {
        Digits digits = position.candidates(cell);
        if (cell == without.cell)
            digits.remove(without.digit);
        if (digits.intersects(twice))
            return false;
        twice |= once & digits;
        once |= digits;
    }
    return once == twice;
}

} // namespace

void findBug(const Position& position, const StepSink& sink)
{
    const CellSet odd = position.emptyCells() - cellsWithTwoCandidates(position);
    if (!position.isUnique() || odd.count() != 1 || position.candidates(odd.first()).count() != 3)
        return;
    const Shape& shape = position.shape();
    // Any clue but a cage could tell the two ways of finishing apart.
    if (!shape.cluesBesideCages().empty())
        return;
    const Cell cell = odd.first();
    for (const Digit digit : position.candidates(cell)) {
        const auto paired = [&](const auto& unit) {
            return isPairedOff(position, unit.cells, {cell, digit});
        };
        if (!std::ranges::all_of(shape.houses(), paired)
            || !std::ranges::all_of(shape.cages(), paired))
            continue;
        Step step{.technique = Technique::Bug,
                  .evidence = {.digits = {digit}, .groups = {{{cell}, position.candidates(cell)}}}};
        ruleOut(step, position, odd, shape.digits().without(digit));
        for (const Cell each : shape.cells())
            relyOnCandidates(step, shape, each, position.candidates(each));
        offer(std::move(step), sink);
        return;
    }
}

TechniqueLogic logicOf(For<Technique::Bug>) { return {patternFinder<findBug>}; }

} // namespace nonet
