// The half of Shape that takes in the clues.

#include "core/model/constraints/lowering.h"
#include "core/model/shape.h"

#include <algorithm>
#include <numeric>

namespace nonet {
namespace {

bool canBeKept(const Constraint& constraint, Digits digits)
{
    std::array<Digits, maxClueCells> options;
    const std::span used = std::span(options).first(constraint.cells.size());
    std::ranges::fill(used, digits);
    return narrow(constraint, used);
}

} // namespace

std::optional<LayoutError> Shape::addClues()
{
    const auto errorAt = [](int index, ClueFault fault) {
        return LayoutError{LayoutError::Cause::Clue, index + 1, fault};
    };
    if (std::ssize(layout_.clues) > maxClues)
        return errorAt(maxClues, ClueFault::TooMany);
    for (int index = 0; index < std::ssize(layout_.clues); ++index) {
        if (const std::optional<ClueFault> fault = admit(layout_.clues[index], *this))
            return errorAt(index, *fault);
    }
    const std::vector<int> stated = sortClues();

    Lowering lowering(digits());
    for (const Clue& clue : clues()) {
        clue.kind->lower(clue, *this, lowering);
        if (lowering.isOverspent())
            return errorAt(stated[lowering.clue_], ClueFault::TooMany);
        ++lowering.clue_;
    }
    constraints_ = std::move(lowering).finish(peers_);
    for (const Constraint& constraint : constraints_) {
        if (!canBeKept(constraint, digits()))
            return errorAt(stated[constraint.clue], ClueFault::Impossible);
    }
    linkConstraints();
    return std::nullopt;
}

std::vector<int> Shape::sortClues()
{
    std::vector<Clue>& clues = layout_.clues;
    const auto spelling = [&](int index) {
        return std::tie(clues[index].kind->id, clues[index].cells, clues[index].numbers);
    };
    std::vector<int> order(clues.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, spelling);
    order.erase(std::ranges::unique(order, {}, spelling).begin(), order.end());

    std::vector<int> stated;
    std::vector<int> others;
    const auto isCaged = [&](Cell cell) { return cageOfCell_[cell].has_value(); };
    for (const int index : order) {
        const Clue& clue = clues[index];
        if (clue.kind != &cageKind || std::ranges::any_of(clue.cells, isCaged)) {
            others.push_back(index);
            continue;
        }
        for (const Cell cell : clue.cells)
            cageOfCell_[cell] = static_cast<int>(cages_.size());
        cages_.push_back({clue.numbers.empty() ? 0 : clue.numbers.front(), clue.cells});
        stated.push_back(index);
    }
    stated.insert(stated.end(), others.begin(), others.end());

    std::vector<Clue> sorted;
    sorted.reserve(stated.size());
    for (const int index : stated)
        sorted.push_back(std::move(clues[index]));
    clues = std::move(sorted);
    return stated;
}

void Shape::linkConstraints()
{
    constraintsOfCell_ = Lists<int>(cellCount(), [&](auto add) {
        for (int index = 0; index < std::ssize(constraints_); ++index) {
            for (const Cell cell : CellSet(constraints_[index].cells))
                add(indexOf(cell), index);
        }
    });
}

std::optional<int> Shape::clueBetween(Cell one, Cell other) const
{
    for (const int index : constraintsOf(one)) {
        const Constraint& constraint = constraints_[index];
        if (std::holds_alternative<Distinct>(constraint.form)
            && std::ranges::count(constraint.cells, other) != 0)
            return constraint.clue;
    }
    return std::nullopt;
}

} // namespace nonet
