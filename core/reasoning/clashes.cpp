#include "core/reasoning/clashes.h"

#include "core/logic/patterns/drafting.h"

namespace nonet {

bool settle(const Constraint& constraint, CellMap<Digits>& options)
{
    Narrowing outcome = Narrowing::Narrowed;
    while (outcome == Narrowing::Narrowed)
        outcome = narrowOnBoard(constraint, options);
    return outcome != Narrowing::Broken;
}

ClueProbe::ClueProbe(const Position& position)
    : position_(position), options_(position.shape().cellCount())
{}

template <class Test>
std::optional<int> ClueProbe::firstClueBetween(Cell one, Cell other, Test test) const
{
    const Shape& shape = position_.shape();
    for (const int index : shape.constraintsOf(one)) {
        const Constraint& constraint = shape.constraints()[index];
        if (std::ranges::binary_search(shape.constraintsOf(other), index) && test(constraint))
            return constraint.clue;
    }
    return std::nullopt;
}

std::optional<int> ClueProbe::clueAgainst(Candidate one, Candidate other, bool areTrue)
{
    return firstClueBetween(one.cell, other.cell, [&](const Constraint& constraint) {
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
        || (one.cell != other.cell && firstClueBetween(one.cell, other.cell, barsOnlyBoth));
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
    return settle(constraint, options_);
}

} // namespace nonet
