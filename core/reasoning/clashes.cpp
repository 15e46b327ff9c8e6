#include "core/reasoning/clashes.h"

#include "core/logic/patterns/drafting.h"

#include <utility>

namespace nonet {

bool settle(std::span<const Constraint* const> constraints, CellMap<Digits>& options)
{
    for (bool hasChanged = true; std::exchange(hasChanged, false);) {
        for (const Constraint* constraint : constraints) {
            const Narrowing outcome = narrowOnBoard(*constraint, options);
            if (outcome == Narrowing::Broken)
                return false;
            hasChanged |= outcome == Narrowing::Narrowed;
        }
    }
    return true;
}

ClueProbe::ClueProbe(const Position& position)
    : position_(position), options_(position.shape().cellCount())
{}

template <class Test>
bool ClueProbe::anyConstraintBetween(Cell one, Cell other, Test test) const
{
    const Shape& shape = position_.shape();
    return std::ranges::any_of(shape.constraintsOf(one), [&](int index) {
        return std::ranges::binary_search(shape.constraintsOf(other), index)
            && test(shape.constraints()[index]);
    });
}

bool ClueProbe::barsBoth(Candidate one, Candidate other, bool areTrue)
{
    return anyConstraintBetween(one.cell, other.cell, [&](const Constraint& constraint) {
        return !allows(constraint, {one, other}, areTrue);
    });
}

bool ClueProbe::clash(Candidate one, Candidate other)
{
    const auto barsOnlyBoth = [&](const Constraint& constraint) {
        return !allows(constraint, {one, other}, true) && allows(constraint, {one}, true)
            && allows(constraint, {other}, true);
    };
    return clashPlainly(position_.shape(), one, other)
        || (one.cell != other.cell && anyConstraintBetween(one.cell, other.cell, barsOnlyBoth));
}

bool ClueProbe::allows(const Constraint& constraint, std::initializer_list<Candidate> supposed,
                       bool areTrue)
{
    for (const Cell cell : constraint.cells)
        options_[cell] = position_.options(cell);
    for (const Candidate candidate : supposed) {
        Digits& options = options_[candidate.cell];
        options =
            areTrue ? options & Digits::only(candidate.digit) : options.without(candidate.digit);
        if (options.empty())
            return false;
    }
    return settle(std::array{&constraint}, options_);
}

} // namespace nonet
