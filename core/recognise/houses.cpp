#include "core/recognise/houses.h"

#include "core/rules/rule.h"

namespace nonet::recognition {

const ClueKind& extraRegionKind() { return findRule("extra-region")->kind; }

Clue diagonalClue(int size, Slope slope)
{
    Clue clue{&extraRegionKind()};
    for (int row = 0; row < size; ++row)
        clue.cells.push_back(toCell(row * size + (slope == Slope::Falling ? row : size - 1 - row)));
    return clue;
}

bool isDiagonal(const Clue& clue, int size)
{
    return isHouse(clue, size)
        && (clue == diagonalClue(size, Slope::Falling)
            || clue == diagonalClue(size, Slope::Rising));
}

bool isHouse(const Clue& clue, int size)
{
    return std::ssize(clue.cells) == size && clue.kind == &extraRegionKind();
}

Layout withClues(Layout layout, std::span<const Clue> clues)
{
    for (const Clue& clue : clues) {
        if (!isHouse(clue, layout.size))
            layout.clues.push_back(clue);
        else if (clue == diagonalClue(layout.size, Slope::Falling))
            layout.fallingDiagonal = true;
        else if (clue == diagonalClue(layout.size, Slope::Rising))
            layout.risingDiagonal = true;
        else if (std::ranges::count(layout.extraHouses, clue.cells) == 0)
            layout.extraHouses.push_back(clue.cells);
    }
    return layout;
}

std::vector<Clue> rulesAsClues(const Layout& layout)
{
    std::vector<Clue> clues = layout.clues;
    if (layout.fallingDiagonal)
        clues.push_back(diagonalClue(layout.size, Slope::Falling));
    if (layout.risingDiagonal)
        clues.push_back(diagonalClue(layout.size, Slope::Rising));
    for (const std::vector<Cell>& house : layout.extraHouses)
        clues.push_back({&extraRegionKind(), house});
    return clues;
}

Layout bareLayout(const Layout& layout)
{
    return {.size = layout.size, .grids = layout.grids, .regions = layout.regions};
}

std::vector<int> latinRegions(int size)
{
    std::vector<int> regions;
    for (int row = 0; row < size; ++row)
        regions.insert(regions.end(), size, row);
    return regions;
}

} // namespace nonet::recognition
