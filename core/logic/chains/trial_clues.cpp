#include "core/logic/chains/trial.h"
#include "core/logic/patterns/clue_fit.h"

namespace nonet::chains {
namespace {

/// In facts, roughly.
int workOfNarrowing(const Constraint& constraint)
{
    constexpr int edgesInFact = 8;
    const auto* automaton = std::get_if<Automaton>(&constraint.form);
    return static_cast<int>(automaton ? automaton->edges.size() / edgesInFact
                                      : 2 * constraint.cells.size());
}

/// What one fact took from a cell.
struct Loss {
    int fact = 0;
    Cell cell{};
    Digits digits;
};

} // namespace

bool Trial::spreadConstraint(int index)
{
    const Constraint& constraint = shape_.constraints()[index];
    const auto isInPlay = [&](Cell cell) { return position_.emptyCells().has(cell); };
    for (const Cell cell : constraint.cells)
        options_[cell] = isInPlay(cell) ? candidates(cell) : position_.options(cell);
    work_ += workOfNarrowing(constraint);

    const auto known = static_cast<std::uint32_t>(factCount_);
    const auto keepOnly = [&](Cell cell, Digits kept) {
        return std::ranges::all_of(candidates(cell) - kept, [&](Digit digit) {
            return remove({{cell, digit}, LinkReason::Clue, index, known});
        });
    };
    if (fitOptions(constraint, options_) == Narrowing::Broken) {
        // An open cell shows this more plainly than one that has been filled.
        const Cell plainest = std::ranges::min(constraint.cells, {}, [&](Cell cell) {
            return std::tuple(!isInPlay(cell), !isOpen(cell), candidates(cell).count());
        });
        return keepOnly(plainest, {});
    }
    for (const Cell cell : constraint.cells) {
        if (!keepOnly(cell, options_[cell]))
            return false;
    }
    isQueued_[sums_.size() + index] = false;
    return true;
}

/// As few facts about the constraint's other cells as still leave no way to keep it.
std::vector<DeductionId> Trial::proveUnfit(const Fact& fact)
{
    const Constraint& constraint = shape_.constraints()[fact.subject];
    const auto known = static_cast<int>(fact.places);
    std::vector<Loss> losses;
    for (const Cell cell : CellSet(constraint.cells) - CellSet{fact.candidate.cell}) {
        const Digits all = position_.candidates(cell);
        if (const std::optional<int> filling = fillingOf(cell, known)) {
            losses.push_back({*filling, cell, all.without(facts_[*filling].candidate.digit)});
            continue;
        }
        for (const Digit digit : all - candidates(cell)) {
            if (const int removal = removedAt_[idOf({cell, digit})]; removal < known)
                losses.push_back({removal, cell, {digit}});
        }
    }

    const auto isUnfit = [&] {
        for (const Cell cell : constraint.cells)
            options_[cell] = position_.options(cell);
        for (const Loss& loss : losses)
            options_[loss.cell] -= loss.digits;
        options_[fact.candidate.cell] = {fact.candidate.digit};
        work_ += workOfNarrowing(constraint);
        return fitOptions(constraint, options_) == Narrowing::Broken;
    };
    // The latest facts have the longest proofs.
    std::ranges::sort(losses, std::greater(), &Loss::fact);
    for (Loss& loss : losses) {
        if (const Digits digits = std::exchange(loss.digits, {}); !isUnfit())
            loss.digits = digits;
    }

    std::vector<DeductionId> proofs;
    for (const Loss& loss : losses) {
        if (!loss.digits.empty())
            proofs.push_back(prove(loss.fact));
    }
    return proofs;
}

} // namespace nonet::chains
