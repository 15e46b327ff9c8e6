#include "core/formats/unstated.h"

#include "core/formats/layouts.h"
#include "core/formats/text/ascii.h"
#include "core/model/named_layouts.h"
#include "core/model/validator.h"

namespace nonet {
namespace {

bool hasOneSolution(const Puzzle& puzzle) { return quickUniqueness(puzzle) == Uniqueness::One; }

bool hasNoSingleSolution(const Puzzle& puzzle)
{
    const Uniqueness uniqueness = quickUniqueness(puzzle);
    return uniqueness == Uniqueness::None || uniqueness == Uniqueness::Several;
}

/// It runs on every grid of a list, and so builds no shape.
bool repeatsInBoxes(const Grid& givens, BoxSize box)
{
    const int size = box.rows * box.columns;
    std::array<Digits, maxSize> seen{};
    for (int i = 0; i < givens.size(); ++i) {
        const Digit digit = givens[toCell(i)];
        if (digit == noDigit)
            continue;
        Digits& inBox = seen[i / size / box.rows * box.rows + i % size / box.columns];
        if (inBox.has(digit))
            return true;
        inBox.add(digit);
    }
    return false;
}

struct Overlay {
    Puzzle puzzle;
    /// The givens that two grids both have, and those that only one of the two has.
    int shared = 0;
    int unshared = 0;
};

/// `places` has, for each grid, its index in samuraiGrids(). Empty if two givens disagree.
std::optional<Overlay> overlaid(std::span<const Grid> grids, const std::array<int, 5>& places)
{
    const ShapePtr& samurai = samuraiShape();
    Overlay overlay{emptyPuzzle(samurai)};
    CellSet laid;
    for (int i = 0; i < 5 * 81; ++i) {
        const Location corner = samurai->layout().grids[places[i / 81]];
        const Cell cell = *samurai->cellAt({corner.row + i % 81 / 9, corner.column + i % 9});
        const Digit digit = grids[i / 81][toCell(i % 81)];
        Digit& given = overlay.puzzle.givens[cell];
        if (given != noDigit && digit != noDigit && given != digit)
            return std::nullopt;
        if (laid.has(cell) && std::max(given, digit) != noDigit)
            ++(given == digit ? overlay.shared : overlay.unshared);
        given = std::max(given, digit);
        laid.add(cell);
    }
    return overlay;
}

} // namespace

bool adoptIfNeeded(Record& record, const ShapePtr& shape)
{
    const Puzzle& puzzle = record.puzzle;
    if (!puzzle.shape->isClassic() || puzzle.shape->size() != shape->size()
        || !findConflicts(*shape, puzzle.givens).empty() || !hasNoSingleSolution(puzzle)
        || !hasOneSolution({shape, puzzle.givens, puzzle.allowed}))
        return false;
    record.puzzle.shape = shape;
    return true;
}

bool adoptNamedVariant(Found& found)
{
    if (found.leftovers.empty())
        return false;
    Layout layout{.size = found.entry->puzzle.shape->size()};
    for (const Leftover& leftover : found.leftovers.items()) {
        const std::string text = ascii::lowered(leftover.text);
        for (const std::string_view word : ascii::words(text, " \t-_/.,;:#()[]\"=?&")) {
            if (word == "x" || word == "sudokux" || word == "xsudoku" || word.starts_with("diag"))
                layout.fallingDiagonal = layout.risingDiagonal = true;
            else if (layout.size == 9 && (word == "windoku" || word.starts_with("hyper")))
                layout.extraHouses = windokuWindows();
        }
    }
    if (!layout.fallingDiagonal && layout.extraHouses.empty())
        return false;
    const Result<Puzzle, ReadError> blank = blankPuzzle(std::move(layout));
    return blank && adoptIfNeeded(*found.entry, blank->shape);
}

void fitBoxes(Found& found, BoxHint hint)
{
    if (!found.entry || !found.entry->puzzle.shape->isClassic())
        return;
    const Puzzle& puzzle = found.entry->puzzle;
    const int size = puzzle.shape->size();
    for (int rows = 2; rows < size; ++rows) {
        const BoxSize box{rows, size / rows};
        if (size % rows != 0 || box == usualBox(size) || repeatsInBoxes(puzzle.givens, box))
            continue;
        const Uniqueness asUsual = quickUniqueness(puzzle);
        if (asUsual != Uniqueness::None
            && (asUsual != Uniqueness::Several || hint == BoxHint::None))
            return;
        const ShapePtr shape = blankPuzzle({.size = size, .regions = regionsOfBoxes(box)})->shape;
        if (!hasOneSolution({shape, puzzle.givens, puzzle.allowed}))
            continue;
        // So small a puzzle with one wrong digit can fit other boxes by chance, and a line is the
        // form that programs exchange.
        if (size == 6 && found.form == Form::Line
            && findConflicts(*puzzle.shape, puzzle.givens).size() < 2)
            found.leftovers.add(Leftover::TallBoxes, Leftover::Remark, {});
        else
            found.entry->puzzle.shape = shape;
        return;
    }
}

std::optional<Puzzle> samuraiOfFive(std::span<const Grid> grids)
{
    // The middle grid may come anywhere, and the corners by rows, by columns or clockwise.
    static constexpr std::array<std::array<int, 5>, 8> orders{{{0, 1, 2, 3, 4},
                                                               {2, 0, 1, 3, 4},
                                                               {0, 1, 3, 4, 2},
                                                               {0, 3, 2, 1, 4},
                                                               {2, 0, 3, 1, 4},
                                                               {0, 3, 1, 4, 2},
                                                               {2, 0, 1, 4, 3},
                                                               {0, 1, 4, 3, 2}}};
    const auto isOpen = [](const Grid& grid) { return !hasOneSolution({Shape::classic(9), grid}); };
    for (const std::array<int, 5>& order : orders) {
        const std::optional<Overlay> overlay = overlaid(grids, order);
        if (!overlay || filledCount(overlay->puzzle.givens) == 0)
            continue;
        const bool isCopied =
            overlay->unshared == 0 && overlay->shared >= 4 && grids[0] != grids[1];
        if (isCopied || (std::ranges::any_of(grids, isOpen) && hasOneSolution(overlay->puzzle)))
            return overlay->puzzle;
    }
    return std::nullopt;
}

} // namespace nonet
