#include "core/formats/unstated.h"

#include "core/formats/layouts.h"
#include "core/formats/text/ascii.h"
#include "core/formats/uniqueness.h"
#include "core/model/named_layouts.h"
#include "core/model/validator.h"

namespace nonet {
namespace {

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

} // namespace nonet
