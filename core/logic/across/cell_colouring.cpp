#include "core/logic/across/cell_colouring.h"

namespace nonet {
namespace {

/// Whether the constraint is a pair whose digits must be equal, or one whose digits must not.
bool allowsOnly(const Constraint& constraint, const Shape& shape, bool equalDigits)
{
    const auto* pair = std::get_if<Pair>(&constraint.form);
    return pair && std::ranges::all_of(shape.digits(), [&](Digit digit) {
               const Digits partners = pair->relation->partners[0][digit];
               return equalDigits ? partners == Digits::only(digit) : !partners.has(digit);
           });
}

} // namespace

CellColouring::CellColouring(const Position& position)
    : position_(position), colours_(position.shape().cellCount()), unlike_(colours_),
      tiesAt_(colours_.size())
{
    const Shape& shape = position.shape();
    for (const Cell cell : shape.cells()) {
        colours_[cell] = {cell};
        unlike_[cell] = shape.peers(cell);
    }
    for (const Constraint& constraint : shape.constraints()) {
        const Cell one = constraint.cells.front();
        const Cell other = constraint.cells.back();
        if (allowsOnly(constraint, shape, true) && !colours_[one].has(other)) {
            add({one, other});
        } else if (allowsOnly(constraint, shape, false)) {
            unlike_[one].add(other);
            unlike_[other].add(one);
        }
    }
}

void CellColouring::add(Tie tie)
{
    const CellSet joined = colours_[tie.one] | colours_[tie.other];
    for (const Cell cell : joined)
        colours_[cell] = joined;
    for (const Cell end : {tie.one, tie.other})
        tiesAt_[end].push_back(static_cast<int>(ties_.size()));
    ties_.push_back(std::move(tie));
}

CellSet CellColouring::strangersTo(Cell cell) const
{
    CellSet unlike;
    for (const Cell member : colours_[cell])
        unlike |= unlike_[member];
    CellSet strangers;
    for (const Cell other : position_.shape().cells()) {
        if (colours_[other].intersects(unlike)
            || !position_.options(other).intersects(position_.options(cell)))
            strangers.add(other);
    }
    return strangers;
}

Tie CellColouring::tieThrough(HouseId house, Cell cell, const CellSet& room) const
{
    Tie tie{cell, room.first(), house};
    for (const Cell stranger : position_.shape().house(house).set - room - unlike_[cell]) {
        if (!position_.options(stranger).intersects(position_.options(cell))) {
            tie.read |= {cell, stranger};
            continue;
        }
        std::optional<std::set<int>> fewest;
        for (const Cell member : colours_[cell]) {
            for (const Cell rival : unlike_[member] & colours_[stranger]) {
                std::set<int> causes = tie.causes;
                causes.merge(tiesBetween(cell, member));
                causes.merge(tiesBetween(stranger, rival));
                if (!fewest || causes.size() < fewest->size())
                    fewest = std::move(causes);
            }
        }
        tie.causes = std::move(*fewest);
    }
    return tie;
}

std::set<int> CellColouring::tiesBetween(Cell one, Cell other) const
{
    std::set<int> found;
    // The ties of a colour form a tree.
    const auto leadsThere = [&](const auto& self, Cell cell, int cameBy) -> bool {
        return cell == other || std::ranges::any_of(tiesAt_[cell], [&](int index) {
                   const Tie& tie = ties_[index];
                   if (index == cameBy || !self(self, tie.one == cell ? tie.other : tie.one, index))
                       return false;
                   found.insert(index);
                   found.insert(tie.causes.begin(), tie.causes.end());
                   return true;
               });
    };
    leadsThere(leadsThere, one, -1);
    return found;
}

std::optional<int> clueThatEquates(Cell one, Cell other, const Shape& shape)
{
    for (const int index : shape.constraintsOf(one)) {
        const Constraint& constraint = shape.constraints()[index];
        if (allowsOnly(constraint, shape, true) && std::ranges::count(constraint.cells, other) > 0)
            return constraint.clue;
    }
    return std::nullopt;
}

} // namespace nonet
