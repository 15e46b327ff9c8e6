#include "core/logic/chains/trial.h"

namespace nonet::chains {

bool Trial::spreadSum(int index)
{
    const Sum& sum = sums_[index];
    std::array<Digits, maxSize> choices;
    std::ranges::transform(sum.cells, choices.begin(), [&](Cell cell) { return candidates(cell); });
    const SumOutcome outcome = waysToMake(sum, std::span(choices).first(sum.cells.size()));
    work_ += outcome.work;

    // An open cell shows a sum that cannot be made more plainly than one that has been filled.
    const LinkReason rule = sum.tally ? LinkReason::HouseSum : LinkReason::CageSum;
    for (const bool open : {true, false}) {
        for (std::size_t i = 0; i < sum.cells.size(); ++i) {
            if (isOpen(sum.cells[i]) != open)
                continue;
            for (const Digit digit : candidates(sum.cells[i]) - outcome.usable[i]) {
                if (!remove({{sum.cells[i], digit}, rule, index}))
                    return false;
            }
        }
    }
    isQueued_[index] = false;
    return sum.tally || std::ranges::all_of(outcome.needed, [&](Digit digit) {
               return spreadNeeded(index, digit);
           });
}

bool Trial::spreadNeeded(int index, Digit digit)
{
    const std::vector<Cell>& cells = sums_[index].cells;
    std::uint32_t places = 0;
    CellSet seeing = position_.places(digit);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (!candidates(cells[i]).has(digit))
            continue;
        if (!isOpen(cells[i]))
            return true;
        places |= 1U << i;
        seeing &= shape_.peers(cells[i]);
    }
    if (std::has_single_bit(places)) {
        fill({{cells[std::countr_zero(places)], digit}, LinkReason::CageNeeds, index, places});
        return true;
    }
    int cause = none;
    for (const Cell cell : seeing) {
        if (!candidates(cell).has(digit))
            continue;
        if (cause == none)
            cause = record({{Cell{}, digit}, LinkReason::CageNeeds, index, places});
        if (!remove({{cell, digit}, LinkReason::Sees, cause}))
            return false;
    }
    return true;
}

/// The digits that have been put in the sum's cells, and what else its other cells have lost.
std::vector<DeductionId> Trial::proveStateOf(int sum, int before)
{
    std::vector<DeductionId> proofs;
    std::vector<int> fillings;
    for (const Cell cell : sums_[sum].cells) {
        if (const auto filling = fillingOf(cell, before)) {
            proofs.push_back(prove(*filling));
            fillings.push_back(*filling);
        }
    }
    const auto isImplied = [&](const Fact& fact) {
        if (fact.rule == LinkReason::CageSum || fact.rule == LinkReason::HouseSum)
            return fact.subject == sum;
        return std::ranges::any_of(fillings, [&](int filling) {
            const Candidate filled = facts_[filling].candidate;
            return filled.digit == fact.candidate.digit
                && shape_.sees(filled.cell, fact.candidate.cell);
        });
    };
    for (const Cell cell : sums_[sum].cells) {
        if (fillingOf(cell, before))
            continue;
        for (const Digit digit : position_.candidates(cell) - candidates(cell)) {
            const int index = removedAt_[idOf({cell, digit})];
            if (index < before && !isImplied(facts_[index]))
                proofs.push_back(prove(index));
        }
    }
    return proofs;
}

} // namespace nonet::chains
