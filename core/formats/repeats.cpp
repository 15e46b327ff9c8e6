#include "core/formats/repeats.h"

#include "core/formats/layouts.h"
#include "core/formats/maps.h"
#include "core/formats/progress.h"
#include "core/formats/uniqueness.h"
#include "core/model/symbols.h"
#include "core/model/validator.h"

namespace nonet {
namespace {

bool areComparable(const Found& first, const Found& second)
{
    return first.entry && second.entry && first.form != Form::Item && second.form != Form::Item
        && first.entry->puzzle.givens.size() == second.entry->puzzle.givens.size();
}

bool isBare(const Found& found) { return found.form == Form::Line || found.form == Form::Drawing; }

/// Whether `later` keeps every given, and there is enough of the puzzle for that to mean something.
bool follows(const Puzzle& puzzle, const Grid& later)
{
    return keepsEveryDigit(puzzle.givens, later)
        && (filledCount(puzzle.givens) >= puzzle.shape->size() || !puzzle.shape->hasOnlyHouses());
}

CellMap<Digits> marksIn(const Found& found)
{
    return marksOn(found.entry->puzzle, currentBoard(*found.entry));
}

CellMap<Digits> notesIn(const Found& found)
{
    const Board board = currentBoard(*found.entry);
    CellMap<Digits> notes(board.size());
    std::ranges::transform(board, notes.begin(), &CellState::centre);
    return notes;
}

Grid loneDigitsOf(const CellMap<Digits>& marks)
{
    Grid digits(marks.size());
    std::ranges::transform(marks, digits.begin(),
                           [](Digits each) { return each.isSingle() ? each.first() : noDigit; });
    return digits;
}

void replaceRecord(Found& found, Record record, Form form)
{
    if (found.entry->details != Details{})
        record.details = found.entry->details;
    found.entry = std::move(record);
    found.form = form;
}

bool joinMarks(Found& result, const Puzzle& puzzle, const CellMap<Digits>& marks)
{
    if (!follows(puzzle, loneDigitsOf(marks)))
        return false;
    const bool untouched = marks == marksOn(puzzle, startingBoard(puzzle));
    const Grid values = untouched ? puzzle.givens : placedAmong(*puzzle.shape, marks);
    replaceRecord(result, withMarks(puzzle, values, marks), Form::Marks);
    return true;
}

bool isUnique(const Found& found) { return found.entry && hasOneSolution(found.entry->puzzle); }

/// The rules of both, unless both have regions or both have cages.
ShapePtr shapeOfBoth(const Shape& one, const Shape& other)
{
    Layout layout = one.layout();
    const Layout& more = other.layout();
    if (layout.grids.size() > 1 || (!layout.regions.empty() && !more.regions.empty())
        || (!layout.clues.empty() && !more.clues.empty()))
        return nullptr;
    if (layout.regions.empty())
        layout.regions = more.regions;
    if (layout.clues.empty())
        layout.clues = more.clues;
    const Result<Puzzle, ReadError> blank = blankPuzzle(std::move(layout));
    return blank ? blank->shape : nullptr;
}

/// Most of its digits clash, as in a grid of 0 and 1 that marks some cells.
bool isNoPuzzle(const Found& found)
{
    const Puzzle& puzzle = found.entry->puzzle;
    CellSet clashing;
    for (const Conflict& conflict : findConflicts(*puzzle.shape, puzzle.givens))
        clashing |= CellSet(conflict.cells);
    return clashing.count() >= puzzle.shape->size()
        && 3 * clashing.count() > 2 * filledCount(puzzle.givens);
}

} // namespace

bool complete(Found& first, const Found& second)
{
    const Found& rules = second.form == Form::Rules ? second : first;
    const Found& givens = second.form == Form::Rules ? first : second;
    if (rules.form != Form::Rules || !givens.entry
        || (!isBare(givens) && givens.form != Form::Marks && givens.form != Form::Rules))
        return false;
    if (!rules.entry) {
        if (givens.form == Form::Rules || isUnique(givens))
            return false;
        first = {rules.entry, Form::Item, first.line};
        return true;
    }
    if (!areComparable(first, second))
        return false;
    Found whole = givens;
    whole.entry->puzzle.shape =
        shapeOfBoth(*givens.entry->puzzle.shape, *rules.entry->puzzle.shape);
    if (!whole.entry->puzzle.shape
        || (quickUniqueness(whole.entry->puzzle) == Uniqueness::None
            && (isUnique(givens) || isUnique(rules))))
        return false;
    if (rules.entry->details != Details{}
        && (&rules == &first || whole.entry->details == Details{}))
        whole.entry->details = rules.entry->details;
    whole.line = first.line;
    whole.leftovers.add(rules.leftovers);
    first = std::move(whole);
    return true;
}

bool takeAsLeftover(Found& first, const Found& second)
{
    if (!areComparable(first, second) || first.form != Form::Drawing
        || second.form != Form::Drawing)
        return false;
    const bool isFirstOdd = isNoPuzzle(first);
    if (isFirstOdd == isNoPuzzle(second) || isUnique(isFirstOdd ? second : first))
        return false;
    const std::string other = toLine((isFirstOdd ? first : second).entry->puzzle.givens);
    if (isFirstOdd)
        first.entry = second.entry;
    // Other readers than that of plain text take a map of digits for a puzzle.
    Sheet map{first.entry->puzzle.shape->size()};
    for (const char label : other)
        map.cells.emplace_back(1, label == '.' ? '0' : label);
    if (std::ssize(other) == map.side * map.side && isMapOfRegions(map)
        && complete(first, foundRules({.size = map.side, .regions = areasByLabel(map)})))
        return true;
    first.leftovers.add(Leftover::Grid, Leftover::Rule, other);
    return true;
}

bool absorb(Found& first, const Found& second)
{
    // The solution of a link that was refused is no puzzle of its own.
    if (!first.entry && first.form == Form::Code && second.entry && isBare(second))
        return isSolved(*second.entry->puzzle.shape, second.entry->puzzle.givens);
    if (!areComparable(first, second))
        return false;
    const Puzzle& one = first.entry->puzzle;
    const Puzzle& other = second.entry->puzzle;
    if (second.form == Form::State && follows(one, other.givens)) {
        const CellMap<Digits> noMarks(one.givens.size());
        replaceRecord(first, withMarks(one, other.givens, noMarks), first.form);
        return true;
    }
    if (second.form == Form::Notes) {
        replaceRecord(first, withMarks(one, valuesOf(currentBoard(*first.entry)), notesIn(second)),
                      first.form);
        return true;
    }
    if (isBare(second) && isFull(other.givens))
        return !isFull(one.givens) && follows(one, other.givens)
            && isSolved(*one.shape, other.givens);
    if (first.form == second.form || first.form == Form::Rules || second.form == Form::Rules)
        return false;
    if (second.form == Form::Marks && first.entry->moves.empty())
        return joinMarks(first, one, marksIn(second));
    if (first.form == Form::Marks && isBare(second) && one.givens != other.givens)
        return joinMarks(first, other, marksIn(first));
    if (one.givens != other.givens)
        return false;
    // A drawing cannot state the rules that a line under it does, nor the progress that a link
    // does.
    const bool isDrawing = first.form == Form::Drawing || first.form == Form::Marks;
    if (second.form == Form::Code && (isDrawing || one == other) && first.entry->moves.empty())
        replaceRecord(first, *second.entry, first.form);
    else if (isDrawing && second.form != Form::Drawing && one != other)
        replaceRecord(first, withProgress(other, currentBoard(*first.entry)), first.form);
    else
        return one == other || (second.form == Form::Drawing && filledCount(one.givens) > 0);
    return true;
}

bool mayBeSolution(const Found& first, const Found& second)
{
    return areComparable(first, second) && isFull(second.entry->puzzle.givens)
        && follows(first.entry->puzzle, second.entry->puzzle.givens);
}

bool mayBeCurrentDigits(const Found& first, const Found& second)
{
    return areComparable(first, second) && first.form == Form::Drawing
        && second.form == Form::Drawing
        && follows(first.entry->puzzle, second.entry->puzzle.givens);
}

bool absorb(Found& first, const Found& digits, const Found& marks)
{
    if (!areComparable(digits, marks) || marks.form != Form::Marks)
        return false;
    const Puzzle& current = digits.entry->puzzle;
    if (!follows(current, loneDigitsOf(marksIn(marks))))
        return false;
    replaceRecord(first, withMarks(first.entry->puzzle, current.givens, marksIn(marks)),
                  Form::Marks);
    return true;
}

} // namespace nonet
