#include "core/logic/chains/trial.h"

namespace nonet::chains {
namespace {

/// Some cells of a house or a sum, without an allocation.
class ChosenCells {
public:
    ChosenCells(std::span<const Cell> cells, std::uint32_t places)
    {
        for (; places != 0; places &= places - 1)
            cells_[count_++] = cells[std::countr_zero(places)];
    }
    std::span<Cell> all() { return std::span(cells_).first(count_); }

private:
    std::array<Cell, maxSize> cells_;
    std::size_t count_ = 0;
};

} // namespace

DeductionId Trial::prove(int index)
{
    if (std::ssize(proofs_) < factCount_)
        proofs_.resize(factCount_, noDeduction);
    if (proofs_[index] == noDeduction)
        proofs_[index] = deductionOf(facts_[index], index);
    return proofs_[index];
}

DeductionId Trial::deductionOf(const Fact& fact, int index)
{
    const auto [cell, digit] = fact.candidate;
    const std::span ownCell(&fact.candidate.cell, 1);
    switch (fact.rule) {
    case LinkReason::Supposed:
        return deductions_.add({fact.rule, true, {digit}, fact.subject}, ownCell);
    case LinkReason::SameCell:
    case LinkReason::Sees:
        return deductions_.add({fact.rule, false, {digit}}, ownCell,
                               std::array{prove(fact.subject)});
    case LinkReason::CageSum:
    case LinkReason::HouseSum:
        return deductions_.add({fact.rule, false, {digit}, sums_[fact.subject].tally.value_or(0)},
                               ownCell, proveStateOf(fact.subject, index));
    case LinkReason::CageNeeds: {
        ChosenCells cells(sums_[fact.subject].cells, fact.places);
        std::ranges::sort(cells.all());
        return deductions_.add({fact.rule, true, {digit}}, cells.all(),
                               proveStateOf(fact.subject, index));
    }
    case LinkReason::Clue:
        return deductions_.add({fact.rule, false, {digit}, fact.subject}, ownCell,
                               proveUnfit(fact));
    case LinkReason::LastDigit:
    case LinkReason::NoDigit:
        return deductionInCell(fact, index);
    default:
        return deductionInHouse(fact, index);
    }
}

DeductionId Trial::deductionInCell(const Fact& fact, int index)
{
    const auto [cell, digit] = fact.candidate;
    const bool holds = fact.rule == LinkReason::LastDigit;
    const Digits all = position_.candidates(cell);
    std::array<Candidate, maxSize> gone;
    std::size_t count = 0;
    for (const Digit other : holds ? all.without(digit) : all)
        gone[count++] = {cell, other};
    return deductionFromLosses({fact.rule, holds, holds ? Digits::only(digit) : all},
                               std::array{cell}, std::span(gone).first(count), index);
}

DeductionId Trial::deductionInHouse(const Fact& fact, int index)
{
    const auto [cell, digit] = fact.candidate;
    const bool holds = fact.rule == LinkReason::LastPlace;
    const std::vector<Cell>& cells = shape_.house(fact.subject).cells;
    const std::uint32_t all = position_.placesIn(fact.subject, digit);
    std::array<Candidate, maxSize> gone;
    std::size_t count = 0;
    for (std::uint32_t places = all & ~fact.places; places != 0; places &= places - 1)
        gone[count++] = {cells[std::countr_zero(places)], digit};
    return deductionFromLosses({fact.rule, holds, {digit}, fact.subject},
                               ChosenCells(cells, holds ? fact.places : all).all(),
                               std::span(gone).first(count), index);
}

/// The latest loss is proved first, since its proof often holds digits that rule out the others.
DeductionId Trial::deductionFromLosses(const Deductions::Head& head, std::span<const Cell> cells,
                                       std::span<Candidate> gone, int before)
{
    std::ranges::sort(gone, {}, [&](Candidate one) { return -removedAt_[idOf(one)]; });
    std::array<DeductionId, maxSize> causes;
    std::ranges::transform(gone, causes.begin(),
                           [&](Candidate one) { return proveRemoved(one, before); });
    return deductions_.add(head, cells, std::span(causes).first(gone.size()));
}

/// Many digits may rule a candidate out. One that is proved already keeps the proof short.
DeductionId Trial::proveRemoved(Candidate candidate, int before)
{
    const auto isProved = [&](int index) {
        return index < std::ssize(proofs_) && proofs_[index] != noDeduction;
    };
    const int index = removedAt_[idOf(candidate)];
    const Fact& fact = facts_[index];
    const bool isDirect = fact.rule == LinkReason::SameCell || fact.rule == LinkReason::Sees;
    if (isProved(index) || (isDirect && isProved(fact.subject)))
        return prove(index);

    const auto own = fillingOf(candidate.cell, before);
    if (own && isProved(*own) && facts_[*own].candidate != candidate)
        return deductionOf({candidate, LinkReason::SameCell, *own}, before);
    for (const Cell peer : position_.places(candidate.digit) & shape_.peers(candidate.cell)) {
        const auto filling = fillingOf(peer, before);
        if (filling && isProved(*filling) && facts_[*filling].candidate.digit == candidate.digit)
            return deductionOf({candidate, LinkReason::Sees, *filling}, before);
    }
    return prove(index);
}

std::optional<int> Trial::fillingOf(Cell cell, int before) const
{
    const bool isFilled = !isOpen(cell) && position_.emptyCells().has(cell);
    return isFilled && filledAt_[cell] < before ? std::optional(filledAt_[cell]) : std::nullopt;
}

} // namespace nonet::chains
