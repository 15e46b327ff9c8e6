#pragma once

#include "core/generate/seams.h"
#include "core/model/level.h"
#include "core/model/random.h"

#include <array>

namespace nonet {

/// A solution cut into cages, which grow by joining. At first each cell is a cage of its own.
class Caging {
public:
    /// The solution must outlive it.
    Caging(const Shape& shape, const Grid& solution);

    /// Not if the cells are in one cage already, or if the cage would be large, repeat a value or
    /// plainly allow a second solution.
    bool canJoin(Seam seam) const;
    /// Returns whether it could.
    bool join(Seam seam);

    /// The first cell of this one's cage.
    Cell leaderOf(Cell cell) const { return leader_[cell]; }
    Digits digitsAt(Cell cell) const { return digits_[leader_[cell]]; }
    int sizeAt(Cell cell) const { return digitsAt(cell).count(); }
    int loneCellCount() const;
    /// In reading order.
    std::vector<Cage> cages() const;

private:
    const Grid* solution_;
    int largest_;
    /// Rectangles whose two values could swap, were it not for the cages. Corners go round.
    std::vector<std::array<Cell, 4>> swaps_;
    /// The first cell of each cell's cage, and for those cells the values of their cages.
    CellMap<Cell> leader_;
    CellMap<Digits> digits_;
};

/// Cages of mixed sizes that suit the level, with hardly any of one cell.
std::vector<Cage> randomCages(const Shape& frame, const Grid& solution, Level level,
                              Random& random);

} // namespace nonet
