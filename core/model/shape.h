#pragma once

#include "core/model/cell_set.h"
#include "core/model/constraints/constraint.h"
#include "core/model/layout.h"
#include "core/model/lists.h"
#include "core/model/result.h"

#include <memory>
#include <optional>

namespace nonet {

enum class HouseKind : std::uint8_t {
    Box,
    Region,
    Row,
    Column,
    FallingDiagonal,
    RisingDiagonal,
    Extra
};

/// An index into Shape::houses().
using HouseId = int;

/// Cells that hold each value exactly once.
struct House {
    HouseKind kind{};
    /// Its place among the houses of its kind in its grid, from 0, in reading order.
    int number = 0;
    /// An index into Layout::grids. A box that two grids share belongs to the first.
    int grid = 0;
    /// In reading order.
    std::vector<Cell> cells;
    CellSet set;
};

/// A cell is cells[place] of this house.
struct Membership {
    HouseId house = 0;
    int place = 0;
};

class Shape;
using ShapePtr = std::shared_ptr<const Shape>;

/// The cells of a board and the houses and clues that bind them: checked once, then constant.
class Shape {
public:
    static Result<ShapePtr, LayoutError> make(Layout layout);
    /// Rows, columns and the usual boxes, or null for a size that has no boxes. These shapes live
    /// for ever and are not counted, so threads copy the pointer without contention.
    static ShapePtr classic(int size);

    /// For files and titles. Solvers, techniques and the painter ask for houses, clues and
    /// constraints instead.
    const Layout& layout() const { return layout_; }
    bool isClassic() const { return classic_; }
    /// Null for a puzzle whose rules are all known.
    const AsDrawn* asDrawn() const { return layout_.asDrawn ? &*layout_.asDrawn : nullptr; }
    /// False for a puzzle as drawn that came without its solution.
    bool canConfirmAnswer() const { return !asDrawn() || !asDrawn()->answer.empty(); }
    /// False only for some puzzles as drawn.
    bool hasHouses() const { return !houses_.empty(); }
    /// Its regions are its rows, so that it has rows and columns and nothing else.
    bool isLatinSquare() const;
    bool isSingleGrid() const { return layout_.grids.size() == 1; }
    bool isClassicNine() const { return classic_ && size() == 9; }

    /// The number of values, and of cells in a house.
    int size() const { return layout_.size; }
    Digits digits() const { return Digits::upTo(size()); }

    int cellCount() const { return static_cast<int>(cells_.size()); }
    std::span<const Cell> cells() const { return cells_; }
    bool contains(Cell cell) const { return indexOf(cell) < cellCount(); }
    int rowCount() const { return rowCount_; }
    int columnCount() const { return columnCount_; }
    Location locationOf(Cell cell) const { return locations_[cell]; }
    /// Empty outside the board and in its gaps.
    std::optional<Cell> cellAt(Location location) const;
    /// The way in which the cells of an outside clue run. One cell alone is a corner's diagonal.
    Location stepInwards(std::span<const Cell> cells) const;

    /// Boxes or regions first, then rows, columns and the rest.
    std::span<const House> houses() const { return houses_; }
    int houseCount() const { return static_cast<int>(houses_.size()); }
    const House& house(HouseId id) const { return houses_[id]; }
    /// In rising order, so the cell's box or region comes first.
    std::span<const HouseId> housesOf(Cell cell) const { return housesOfCell_[indexOf(cell)]; }
    std::span<const Membership> membershipsOf(Cell cell) const
    {
        return memberships_[indexOf(cell)];
    }
    /// Only on a board that has houses.
    HouseId regionOf(Cell cell) const { return housesOf(cell).front(); }

    /// Those of cages() come first, in its order.
    std::span<const Clue> clues() const { return layout_.clues; }
    bool hasOnlyHouses() const { return clues().empty(); }
    /// What the clues were lowered to, clue by clue.
    std::span<const Constraint> constraints() const { return constraints_; }
    /// Indices into constraints(), in rising order.
    std::span<const int> constraintsOf(Cell cell) const
    {
        return constraintsOfCell_[indexOf(cell)];
    }

    /// The killer's view of the clues: the cages, but for any that overlaps an earlier one.
    std::span<const Cage> cages() const { return cages_; }
    std::span<const Clue> cluesBesideCages() const { return clues().subspan(cages_.size()); }
    /// An index into cages().
    std::optional<int> cageOf(Cell cell) const { return cageOfCell_[cell]; }

    /// The other cells that share a house or a Distinct with this one.
    const CellSet& peers(Cell cell) const { return peers_[cell]; }
    std::span<const Cell> peerList(Cell cell) const { return peerLists_[indexOf(cell)]; }
    bool sees(Cell one, Cell other) const { return peers_[one].has(other); }
    /// The first clue that makes them peers: an index into clues().
    std::optional<int> clueBetween(Cell one, Cell other) const;

    bool operator==(const Shape& other) const { return layout_ == other.layout_; }

private:
    explicit Shape(Layout layout);
    void placeCells();
    void addHouses();
    void addHouse(HouseKind kind, int number, int grid, std::vector<Cell> cells);
    std::vector<Cell> block(Location corner, BoxSize extent) const;
    void linkHouses();
    std::optional<LayoutError> addClues();
    /// Returns for each clue, in its new place, where it stood.
    std::vector<int> sortClues();
    void linkConstraints();
    void listPeers();

    Layout layout_;
    bool classic_ = false;
    int rowCount_ = 0;
    int columnCount_ = 0;
    std::vector<Cell> cells_;
    CellMap<Location> locations_;
    std::vector<std::optional<Cell>> cellsByLocation_;
    std::vector<House> houses_;
    Lists<HouseId> housesOfCell_;
    Lists<Membership> memberships_;
    std::vector<Constraint> constraints_;
    Lists<int> constraintsOfCell_;
    std::vector<Cage> cages_;
    CellMap<std::optional<int>> cageOfCell_;
    CellMap<CellSet> peers_;
    Lists<Cell> peerLists_;
};

} // namespace nonet
