#pragma once

#include <array>
#include <cstdint>

namespace nonet {

/// A 16-bit lane for each of the nine boxes, in four rows of four: a row is a band. The fourth row
/// and column repeat the first, so they never have to be masked out, and every shuffle is cheap.
struct alignas(32) BoxLanes : std::array<std::uint16_t, 16> {};

constexpr int laneOf(int band, int stack) { return 4 * band + stack; }

/// In each lane, the cell at `spot` in its box. Spots count in reading order.
inline constexpr std::array<BoxLanes, 9> cellsAtSpot = [] {
    std::array<BoxLanes, 9> cells{};
    for (int spot = 0; spot < 9; ++spot) {
        for (int lane = 0; lane < 16; ++lane)
            cells[spot][lane] = lane / 4 % 3 * 27 + spot / 3 * 9 + lane % 4 % 3 * 3 + spot % 3;
    }
    return cells;
}();

} // namespace nonet
