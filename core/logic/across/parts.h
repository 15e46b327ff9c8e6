#pragma once

#include "core/logic/technique_logic.h"

namespace nonet {

// This folder joins clues to each other and to houses. It knows no rule, only constraints, cut into
// parts. A Portion is what parts let their cells in one house hold, and Scales add known sums
// together.

/// What a person takes in at once: a clue, two neighbours on a line, or one pair or group of cells
/// of a rule for the whole board.
struct CluePart {
    /// An index into Shape::clues().
    int clue = 0;
    std::span<const Constraint> constraints;
    /// Each once, in the clue's order.
    std::vector<Cell> cells;
    CellSet set;
    /// It is a piece of a clue that is also a part as a whole.
    bool isPiece = false;
    /// Checking it once is as much work as checking hundreds of dots, as for a skyscraper's row.
    bool isIntricate = false;

    /// Whether a person would try it against each of many suppositions.
    bool isQuickToCheck(const Position& position) const
    {
        constexpr int fewCells = 4;
        return !isIntricate || (set & position.emptyCells()).count() <= fewCells;
    }
};

struct ClueParts {
    std::vector<CluePart> all;
    /// Indices into `all`.
    CellMap<std::vector<int>> ofCell;
};

/// They depend on the shape alone, so each thread keeps the latest board's.
std::shared_ptr<const ClueParts> partsOf(const Position& position);

/// What each cell of a board may hold, filled or not.
using BoardOptions = CellMap<Digits>;

BoardOptions optionsOf(const Position& position);

/// Narrows the part's cells as far as its constraints go, and a digit that is settled there leaves
/// its peers in the part. False if it cannot be kept.
bool settle(const CluePart& part, const Shape& shape, BoardOptions& options);

/// Hands `visit` each way to fill the part, as the options with its cells settled, for as long as
/// it returns true. Returns whether it saw them all. It gives up on a search that is too long for a
/// person, and leaves the options as they were.
bool forEachWay(const CluePart& part, const Shape& shape, BoardOptions& options,
                const std::function<bool(const BoardOptions&)>& visit);

/// In case of doubt, it can.
bool canBeKept(const CluePart& part, const Shape& shape, BoardOptions& options);

/// The step relies on all that is known of these cells.
void relyOnCells(Step& step, const Position& position, const CellSet& cells);

/// The logic of a technique that is not looked for on a board whose only clues are cages.
template <Finder Find>
TechniqueLogic acrossClues()
{
    return {[](const Position& position, const StepSink& sink, const std::stop_token& stop) {
        if (!position.shape().cluesBesideCages().empty())
            Find(position, sink, stop);
    }};
}

} // namespace nonet
