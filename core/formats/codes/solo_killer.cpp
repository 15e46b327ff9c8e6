#include "core/formats/codes/codes.h"
#include "core/formats/format_stop.h"
#include "core/formats/layouts.h"
#include "core/formats/maps.h"
#include "core/solve/solve.h"

namespace nonet {
namespace {

/// Moves cells between cages so that one solution still fits them all.
class Recaging {
public:
    Recaging(const Puzzle& puzzle, Grid solution)
        : shape_(*puzzle.shape), side_(shape_.size()), givens_(puzzle.givens),
          solution_(std::move(solution))
    {
        for (const Cell cell : shape_.cells())
            areas_.push_back(*shape_.cageOf(cell));
        splitIntoPieces();
    }

    /// A cell on its own becomes a given, and joins a neighbour.
    std::optional<Puzzle> run()
    {
        for (int round = 0; round < side_; ++round) {
            for (int cell = 0; cell < side_ * side_; ++cell) {
                if (cellsOf(areas_[cell]).size() == 1)
                    rehouse(cell, round);
            }
        }
        Layout layout = shape_.layout();
        layout.clues.clear();
        for (int area = 0; area < areaCount(areas_); ++area) {
            Cage cage{0, cellsOf(area)};
            if (cage.cells.size() == 1)
                return std::nullopt;
            for (const Cell cell : cage.cells)
                cage.sum += solution_[cell];
            layout.clues.push_back(clueOf(std::move(cage)));
        }
        return Puzzle{blankPuzzle(std::move(layout))->shape, givens_};
    }

private:
    std::vector<Cell> cellsOf(int area) const
    {
        std::vector<Cell> cells;
        std::ranges::copy_if(shape_.cells(), std::back_inserter(cells),
                             [&](Cell cell) { return areas_[indexOf(cell)] == area; });
        return cells;
    }

    void splitIntoPieces()
    {
        areas_ = areasOf(side_, [&](int one, int other) { return areas_[one] == areas_[other]; });
    }

    void rehouse(int index, int round)
    {
        const Cell cell = toCell(index);
        givens_[cell] = solution_[cell];
        std::vector<int> neighbours;
        const auto [row, column] = shape_.locationOf(cell);
        for (const Location place : {Location{row, column - 1}, Location{row, column + 1},
                                     Location{row - 1, column}, Location{row + 1, column}}) {
            if (const std::optional<Cell> neighbour = shape_.cellAt(place))
                neighbours.push_back(indexOf(*neighbour));
        }
        // Best is a cage that the cell sees whole: joining that tells the player nothing new.
        constexpr int clash = maxCells;
        const auto costOf = [&](int neighbour) {
            int cost = 0;
            for (const Cell other : cellsOf(areas_[neighbour])) {
                cost += shape_.sees(cell, other) ? 0 : 1;
                cost += solution_[other] == solution_[cell] ? clash : 0;
            }
            return cost;
        };
        const int best = std::ranges::min(neighbours, {}, costOf);
        if (costOf(best) < clash)
            areas_[index] = areas_[best];
        else
            areas_[neighbours[round % neighbours.size()]] = areas_[index];
        splitIntoPieces();
    }

    const Shape& shape_;
    int side_;
    Grid givens_;
    Grid solution_;
    Areas areas_;
};

bool suitsSolo(const Shape& shape)
{
    const Areas pieces = areasOf(shape.size(), [&](int one, int other) {
        return shape.cageOf(toCell(one)) == shape.cageOf(toCell(other));
    });
    const auto isLone = [](const Cage& cage) { return cage.cells.size() == 1; };
    return areaCount(pieces) == std::ssize(shape.cages())
        && std::ranges::none_of(shape.cages(), isLone);
}

} // namespace

std::optional<Puzzle> killerForSolo(const Puzzle& puzzle)
{
    const Shape& shape = *puzzle.shape;
    const auto hasSum = [&](Cell cell) {
        return shape.cageOf(cell) && shape.cages()[*shape.cageOf(cell)].sum != 0;
    };
    if (shape.size() > 9 || !std::ranges::all_of(shape.cells(), hasSum))
        return std::nullopt;
    if (suitsSolo(shape))
        return puzzle;
    const std::stop_token stop = FormatStop::token();
    const Solutions solutions = solve(puzzle, {.maxSolutions = 1, .keep = 1, .stop = stop});
    if (solutions.count == 0)
        return std::nullopt;
    std::optional<Puzzle> recaged = Recaging(puzzle, solutions.grids.front()).run();
    // The pieces of a cage no longer keep each other's digits out.
    const SolveOptions counting{.keep = 0, .stop = stop};
    const bool isLooser =
        recaged && solve(*recaged, counting).count > solve(puzzle, counting).count;
    return isLooser ? std::nullopt : recaged;
}

} // namespace nonet
