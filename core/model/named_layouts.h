#pragma once

#include "core/model/layout.h"

namespace nonet {

/// Layout::regions for boxes of any size, the usual one included.
std::vector<int> regionsOfBoxes(BoxSize box);

std::vector<Location> samuraiGrids();
std::vector<std::vector<Cell>> windokuWindows();

/// Whether the extra houses are those windows, in whatever order a file listed them.
bool isWindoku(const Layout& layout);

} // namespace nonet
