#pragma once

#include "tests/ui/support/player.h"

namespace nonet::test {

/// Types the solution into every empty cell.
inline void finishGame(Player& player)
{
    const Grid solution = solutionOf(player.document().game().puzzle());
    for (const Cell cell : player.document().game().position().emptyCells().toVector()) {
        player.document().select(Selection::only(cell));
        Player::press(Qt::Key_0 + solution[cell]);
    }
}

} // namespace nonet::test
