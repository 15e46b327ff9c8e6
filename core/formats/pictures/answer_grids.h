#pragma once

#include "core/formats/pictures/scan.h"

namespace nonet {

/// Takes out the full grids that stand beside puzzles as their answers: a booklet's solution pages,
/// and yesterday's solution in a newspaper. A puzzle that the player has filled in stays, and so
/// does everything if all grids are full.
void dropAnswerGrids(std::vector<ScannedGrid>& grids, const std::stop_token& stop = {});

} // namespace nonet
