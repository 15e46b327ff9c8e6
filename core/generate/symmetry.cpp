#include "core/generate/symmetry.h"

namespace nonet {

std::optional<Cell> imageOf(const Shape& shape, Cell cell, Symmetry symmetry)
{
    const auto [row, column] = shape.locationOf(cell);
    const int lastRow = shape.rowCount() - 1;
    const int lastColumn = shape.columnCount() - 1;
    switch (symmetry) {
    case Symmetry::None:
        break;
    case Symmetry::Rotate:
        return shape.cellAt({lastRow - row, lastColumn - column});
    case Symmetry::Quarter:
        return shape.cellAt({column, lastRow - row});
    case Symmetry::Mirror:
        return shape.cellAt({row, lastColumn - column});
    case Symmetry::Diagonal:
        return shape.cellAt({column, row});
    }
    return cell;
}

std::string_view idOf(Symmetry symmetry)
{
    constexpr std::array ids{"none", "rotate", "quarter", "mirror", "diagonal"};
    return ids[static_cast<int>(symmetry)];
}

std::optional<Symmetry> symmetryFromId(std::string_view id)
{
    for (const Symmetry symmetry : allSymmetries) {
        if (idOf(symmetry) == id)
            return symmetry;
    }
    return std::nullopt;
}

std::vector<Orbit> orbitsOf(const Shape& shape, Symmetry symmetry)
{
    std::vector<Orbit> orbits;
    orbits.reserve(shape.cellCount());
    CellSet taken;
    for (const Cell first : shape.cells()) {
        if (taken.has(first))
            continue;
        Orbit& orbit = orbits.emplace_back();
        for (std::optional cell = first; cell && !taken.has(*cell);
             cell = imageOf(shape, *cell, symmetry)) {
            orbit.add(*cell);
            taken.add(*cell);
        }
    }
    return orbits;
}

} // namespace nonet
