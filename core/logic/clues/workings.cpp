#include "core/logic/clues/workings.h"

namespace nonet::reasons {

void Workings::turnTo(Piece piece)
{
    piece_ = piece;
    constraints_.clear();
    if (piece.focus) {
        for (const int index : shape_.constraintsOf(*piece.focus)) {
            if (shape_.constraints()[index].clue == piece.clue)
                constraints_.push_back(&shape_.constraints()[index]);
        }
    } else {
        for (const Constraint& constraint :
             std::ranges::equal_range(shape_.constraints(), piece.clue, {}, &Constraint::clue))
            constraints_.push_back(&constraint);
    }
    CellSet cells(clue().cells);
    for (const Constraint* constraint : constraints_) {
        for (const Cell cell : constraint->cells)
            cells.add(cell);
    }
    cells_.clear();
    for (const Cell cell : cells)
        cells_.push_back(cell);
}

Digits Workings::poolOf(std::span<const Cell> cells) const
{
    Digits pool;
    for (const Cell cell : cells)
        pool |= options_[cell];
    return pool;
}

Finding* Workings::record(Why why, std::span<const Cell> from)
{
    std::vector<Limit> limits = std::exchange(pending_, {});
    for (const Ban& ban : bans_) {
        std::erase_if(limits, [&](const Limit& each) {
            return ban.first == why && ban.second.value_or(each.cell) == each.cell;
        });
    }
    if (isBroken_ || limits.empty())
        return nullptr;
    for (const Limit& each : limits) {
        if (each.allowed.intersects(options_[each.cell]))
            options_[each.cell] &= each.allowed;
        else
            isBroken_ = true;
    }
    return &findings_.emplace_back(Finding{why, std::move(limits), {from.begin(), from.end()}});
}

std::vector<Cell> cellsInSight(const Shape& shape, std::span<const Cell> cells)
{
    std::vector<Cell> most;
    std::vector<Cell> some;
    for (std::size_t seed = 0; seed + most.size() < cells.size(); ++seed) {
        some.clear();
        for (const Cell cell : cells.subspan(seed)) {
            if (std::ranges::all_of(some, [&](Cell other) { return shape.sees(cell, other); }))
                some.push_back(cell);
        }
        if (some.size() > most.size())
            most.swap(some);
    }
    return most;
}

} // namespace nonet::reasons
