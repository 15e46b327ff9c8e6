#include "core/formats/sudokupad/outline.h"

#include <array>
#include <set>

namespace nonet::sudokupad {

Runs outlineOf(const std::vector<Location>& cells, double inset)
{
    // The top, right, bottom and left side. Walking clockwise, each runs the way that the next
    // faces.
    constexpr std::array<Location, 4> outwards{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
    const auto beyond = [&](Location cell, int side) {
        return Location{cell.row + outwards[side].row, cell.column + outwards[side].column};
    };
    const auto way = [&](int side) {
        return Spot{1. * outwards[side].column, 1. * outwards[side].row};
    };
    const std::set inside(cells.begin(), cells.end());
    std::set<std::pair<Location, int>> unwalked;
    for (const Location cell : inside) {
        for (int side = 0; side < 4; ++side) {
            if (!inside.contains(beyond(cell, side)))
                unwalked.emplace(cell, side);
        }
    }
    Runs rings;
    while (!unwalked.empty()) {
        std::vector<Spot>& ring = rings.emplace_back();
        for (auto [cell, side] = *unwalked.begin(); unwalked.erase({cell, side}) > 0;) {
            const int next = (side + 1) % 4;
            const Spot onSide = Spot{cell.column + .5, cell.row + .5} + way(side) * (.5 - inset);
            const Location ahead = beyond(cell, next);
            if (!inside.contains(ahead)) {
                ring.push_back(onSide + way(next) * (.5 - inset));
                side = next;
            } else if (inside.contains(beyond(ahead, side))) {
                ring.push_back(onSide + way(next) * (.5 + inset));
                cell = beyond(ahead, side);
                side = (side + 3) % 4;
            } else {
                cell = ahead;
            }
        }
        ring.push_back(ring.front());
    }
    return rings;
}

} // namespace nonet::sudokupad
