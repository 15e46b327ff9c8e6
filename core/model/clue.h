#pragma once

#include "core/model/cell.h"

#include <optional>
#include <string_view>

namespace nonet {

inline constexpr int maxClues = 2000;
inline constexpr int maxClueCells = 250;
inline constexpr int maxClueNumbers = maxSize;
inline constexpr int maxClueNumber = 9999;

constexpr bool isClueNumber(int number) { return number >= 0 && number <= maxClueNumber; }

/// Where on the board the clues of a rule lie, and so what their cells mean.
enum class Anchor : std::uint8_t {
    Nowhere, ///< no cells: the rule is the whole board's
    Cell,    ///< one cell
    Edge,    ///< two cells that touch
    Corner,  ///< the four cells round a corner
    Path,    ///< the cells of a line, in order; a loop ends with its first
    Area,    ///< any cells
    Outside, ///< a whole row, column or diagonal, from the side where the clue stands
};

enum class ClueFault : std::uint8_t {
    TooMany,   ///< past maxClues, or too intricate together with those before it
    NoCells,   ///< it has none, or one is not on the board
    Misplaced, ///< its cells do not lie as its anchor or its rule demands
    Repeat,    ///< it names a cell twice
    TooShort,
    TooLong,
    Numbers,    ///< too few, too many, or out of range
    Impossible, ///< no digits could ever keep it
    WrongBoard, ///< the rule has no meaning on a board of this size or shape
};

struct Clue;
class Lowering;
class Shape;

/// For ClueKind::yieldsToOthers.
inline constexpr bool yielding = true;

/// What a rule means. core/rules has one for each, with its words and its strokes.
struct ClueKind {
    /// The name in files and on the command line, which is never translated.
    std::string_view id;
    Anchor anchor{};
    /// Checks what the anchor leaves open, and gives equal clues one spelling. Of the shape, only
    /// the cells and houses are there yet.
    std::optional<ClueFault> (*normalise)(Clue& clue, const Shape& shape) = nullptr;
    /// States the clue as constraints. By now the shape has all its clues.
    void (*lower)(const Clue& clue, const Shape& shape, Lowering& out) = nullptr;
    /// Whether other clues make exceptions to it, so that it does not hold without them.
    bool yieldsToOthers = false;
};

/// What a setter draws.
struct Clue {
    const ClueKind* kind = nullptr;
    std::vector<Cell> cells;
    std::vector<int> numbers;
    bool operator==(const Clue&) const = default;
};

/// Checks a clue against the limits, its anchor and its rule, and normalises it.
std::optional<ClueFault> admit(Clue& clue, const Shape& shape);

} // namespace nonet
