#include "core/logic/chains/refuter.h"

#include "core/logic/chains/lay_out.h"

namespace nonet::chains {
namespace {

/// Looking ahead after every branch gives the shortest proofs. Past this much work, an attempt
/// uses all that one look has found before it looks again.
constexpr std::int64_t carefulWork = 1'000'000;

} // namespace

Refuter::Refuter(const Hunt& hunt)
    : hunt_(hunt), trial_(hunt.position()), lookAhead_(hunt, trial_),
      viable_(hunt.shape().cellCount())
{}

std::optional<Reasoning> Refuter::refute(Candidate candidate, std::int64_t allowance)
{
    workLimit_ = work() + allowance;
    hasteFrom_ = work() + carefulWork;
    const auto [supposition, deadEnd] = explore(candidate);
    const Deductions deductions = trial_.takeDeductions();
    // A dead end that needs no supposition means that the position has no solution.
    if (deadEnd == noDeduction || !deductions.dependsOn(deadEnd, supposition))
        return std::nullopt;
    return layOut(deductions, supposition, deadEnd, [this] { return hunt_.isOver(); });
}

Refuter::Branch Refuter::explore(Candidate candidate)
{
    const bool alive = trial_.suppose(candidate);
    const Branch branch{trial_.proveSupposition(), alive ? reachDeadEnd() : trial_.proveDeadEnd()};
    trial_.takeBack();
    return branch;
}

DeductionId Refuter::reachDeadEnd()
{
    while (work() < workLimit_ && trial_.depth() < Trial::maxDepth) {
        const std::vector<Candidate> suspects = lookAhead_.suspects();
        if (hunt_.isOver())
            break;
        if (const auto end = suspects.empty() ? advanceWithoutForks() : eliminate(suspects.front()))
            return *end;
        for (const auto [cell, digit] : suspects) {
            if (work() < hasteFrom_ || hunt_.isOver())
                break;
            if (!trial_.isOpen(cell) || !trial_.candidates(cell).has(digit))
                continue;
            if (const auto end = eliminate({cell, digit}))
                return *end;
        }
    }
    return noDeduction;
}

std::optional<DeductionId> Refuter::eliminate(Candidate candidate)
{
    const auto [supposition, deadEnd] = explore(candidate);
    if (deadEnd == noDeduction || !trial_.deductions().dependsOn(deadEnd, supposition))
        return deadEnd;
    if (!trial_.refute(supposition, deadEnd))
        return trial_.proveDeadEnd();
    return std::nullopt;
}

std::optional<DeductionId> Refuter::advanceWithoutForks()
{
    std::optional<Cell> tightest;
    for (const Cell cell : hunt_.position().emptyCells()) {
        if (trial_.isOpen(cell)
            && (!tightest
                || trial_.candidates(cell).count() < trial_.candidates(*tightest).count()))
            tightest = cell;
    }
    if (!tightest) {
        for (const Cell cell : hunt_.position().emptyCells())
            viable_[cell] |= trial_.candidates(cell);
        return noDeduction;
    }
    const Digits digits = trial_.candidates(*tightest);
    if (digits.empty())
        return noDeduction;
    if (!digits.isSingle())
        return eliminate({*tightest, digits.first()});
    if (!trial_.fillSingle(*tightest))
        return trial_.proveDeadEnd();
    return std::nullopt;
}

} // namespace nonet::chains
