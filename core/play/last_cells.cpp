#include "core/play/last_cells.h"

#include "core/model/validator.h"

namespace nonet {
namespace {

std::optional<Candidate> lastCellOf(const Shape& shape, const House& house, const Grid& values)
{
    Digits missing = shape.digits();
    std::optional<Cell> empty;
    for (const Cell cell : house.cells) {
        if (values[cell] == noDigit)
            empty = cell;
        else
            missing.remove(values[cell]);
    }
    if (!empty || !missing.isSingle())
        return std::nullopt;
    return Candidate{*empty, missing.first()};
}

} // namespace

moves::FillLast lastCellsAfter(const Puzzle& puzzle, Grid values, std::vector<Cell> entered)
{
    const Shape& shape = *puzzle.shape;
    moves::FillLast move;
    for (std::size_t next = 0; next < entered.size(); ++next) {
        for (const HouseId house : shape.housesOf(entered[next])) {
            const std::optional<Candidate> last = lastCellOf(shape, shape.house(house), values);
            if (!last)
                continue;
            values[last->cell] = last->digit;
            if (!puzzle.allowedIn(last->cell).has(last->digit)
                || !cellsInConflict(shape, values).empty())
                return move;
            move.placed.push_back(*last);
            entered.push_back(last->cell);
        }
    }
    return move;
}

} // namespace nonet
