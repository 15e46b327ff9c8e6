#include "core/model/named_layouts.h"

#include <algorithm>

namespace nonet {

std::vector<int> regionsOfBoxes(BoxSize box)
{
    const int size = box.rows * box.columns;
    std::vector<int> regions(size * size);
    for (int i = 0; i < size * size; ++i)
        regions[i] = i / size / box.rows * box.rows + i % size / box.columns;
    return regions;
}

std::vector<Location> samuraiGrids() { return {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}; }

std::vector<std::vector<Cell>> windokuWindows()
{
    std::vector<std::vector<Cell>> windows;
    for (const int corner : {10, 14, 46, 50}) {
        std::vector<Cell>& window = windows.emplace_back();
        for (int i = 0; i < 9; ++i)
            window.push_back(toCell(corner + i / 3 * 9 + i % 3));
    }
    return windows;
}

bool isWindoku(const Layout& layout)
{
    std::vector<std::vector<Cell>> houses = layout.extraHouses;
    std::ranges::for_each(houses, std::ranges::sort);
    std::ranges::sort(houses);
    return layout.size == 9 && layout.grids.size() == 1 && houses == windokuWindows();
}

} // namespace nonet
