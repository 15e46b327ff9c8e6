#include "core/play/board.h"

#include <algorithm>

namespace nonet {

Digits NoteColours::digits() const
{
    Digits coloured;
    for (Digit digit = 1; digit <= maxSize; ++digit) {
        if (of(digit) != 0)
            coloured.add(digit);
    }
    return coloured;
}

Grid valuesOf(const Board& board)
{
    Grid values(board.size());
    std::ranges::transform(board, values.begin(), &CellState::value);
    return values;
}

} // namespace nonet
