#include "core/logic/chains/links.h"
#include "core/logic/chains/trial.h"

namespace nonet::chains {
namespace {

CellSet cellsAt(std::span<const Cell> cells, std::uint32_t places)
{
    CellSet chosen;
    for (; places != 0; places &= places - 1)
        chosen.add(cells[std::countr_zero(places)]);
    return chosen;
}

} // namespace

DeductionPtr Trial::prove(int index)
{
    if (std::ssize(proofs_) < factCount_)
        proofs_.resize(factCount_);
    if (!proofs_[index])
        proofs_[index] = deductionOf(facts_[index], index);
    return proofs_[index];
}

DeductionPtr Trial::deductionOf(const Fact& fact, int index)
{
    const auto [cell, digit] = fact.candidate;
    const bool holds = fact.rule == LinkReason::Supposed || fact.rule == LinkReason::LastDigit
        || fact.rule == LinkReason::LastPlace || fact.rule == LinkReason::CageNeeds;
    Deduction deduction{.rule = fact.rule, .claim = claimOf(fact.candidate, holds)};
    std::vector<Candidate> gone;

    if (fact.rule == LinkReason::Supposed) {
        deduction.suppositions = 1ULL << fact.subject;
    } else if (fact.rule == LinkReason::SameCell || fact.rule == LinkReason::Sees) {
        deduction.causes = {prove(fact.subject)};
    } else if (fact.rule == LinkReason::CageSum || fact.rule == LinkReason::HouseSum) {
        deduction.causes = proveStateOf(fact.subject, index);
        deduction.set = sums_[fact.subject].tally.value_or(0);
    } else if (fact.rule == LinkReason::Clue) {
        deduction.causes = proveUnfit(fact);
        deduction.set = fact.subject;
    } else if (fact.rule == LinkReason::CageNeeds) {
        deduction.causes = proveStateOf(fact.subject, index);
        deduction.claim.cells = cellsAt(sums_[fact.subject].cells, fact.places).toVector();
    } else if (fact.rule == LinkReason::LastDigit || fact.rule == LinkReason::NoDigit) {
        const Digits all = position_.candidates(cell);
        for (const Digit other : holds ? all.without(digit) : all)
            gone.push_back({cell, other});
        deduction.claim.digits = holds ? Digits::only(digit) : all;
        deduction.causes = proveAllRemoved(std::move(gone), index);
    } else {
        const House& house = shape_.house(fact.subject);
        const CellSet all = position_.places(digit) & house.set;
        const CellSet kept =
            holds && fact.places == 0 ? CellSet{cell} : cellsAt(house.cells, fact.places);
        for (const Cell other : all - kept)
            gone.push_back({other, digit});
        deduction.claim.cells = (holds ? kept : all).toVector();
        deduction.house = fact.subject;
        deduction.causes = proveAllRemoved(std::move(gone), index);
    }
    for (const DeductionPtr& cause : deduction.causes)
        deduction.suppositions |= cause->suppositions;
    return std::make_shared<Deduction>(std::move(deduction));
}

/// The latest is proved first, since its proof often holds digits that rule out the others.
std::vector<DeductionPtr> Trial::proveAllRemoved(std::vector<Candidate> candidates, int before)
{
    std::ranges::sort(candidates, {}, [&](Candidate one) { return -removedAt_[idOf(one)]; });
    std::vector<DeductionPtr> proofs;
    proofs.reserve(candidates.size());
    for (const Candidate candidate : candidates)
        proofs.push_back(proveRemoved(candidate, before));
    return proofs;
}

/// Many digits may rule a candidate out. One that is proved already keeps the proof short.
DeductionPtr Trial::proveRemoved(Candidate candidate, int before)
{
    const auto isProved = [&](int index) { return index < std::ssize(proofs_) && proofs_[index]; };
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
