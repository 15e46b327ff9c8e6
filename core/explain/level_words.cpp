#include "core/explain/level_words.h"

#include "core/explain/names.h"

namespace nonet {
namespace {

/// For each level, what its techniques come to under some rules. Null where that is as in classic
/// Sudoku.
using Summaries = std::array<const char*, allLevels.size()>;

constexpr const char* patternsToo =
    QT_TRANSLATE_NOOP("Levels", "Add fish, wings and other patterns to what the clues give.");
constexpr const char* chainsToo =
    QT_TRANSLATE_NOOP("Levels", "Follow chains of consequences from clue to clue.");

constexpr Summaries withCages{
    QT_TRANSLATE_NOOP("Levels", "Get used to cages: enough is given that no sum is needed."),
    QT_TRANSLATE_NOOP("Levels", "Use cages whose sums can be made in only a few ways."),
    QT_TRANSLATE_NOOP("Levels", "Add up the cages of a box, and find digits that a cage needs."),
    QT_TRANSLATE_NOOP("Levels", "Add up the cells that cages leave over, and find pairs."),
    QT_TRANSLATE_NOOP("Levels", "Add fish, wings and other patterns to what the cages give."),
    QT_TRANSLATE_NOOP("Levels", "Follow chains of consequences from cage to cage."),
};
constexpr Summaries withLines{
    nullptr,
    QT_TRANSLATE_NOOP("Levels", "Follow one line at a time, from the digits on it."),
    QT_TRANSLATE_NOOP("Levels", "Work out the ways to fill a line, and the digits it needs."),
    QT_TRANSLATE_NOOP("Levels", "Weigh lines against each other, and find pairs and triples."),
    patternsToo,
    chainsToo,
};
constexpr Summaries withSums{
    nullptr,
    QT_TRANSLATE_NOOP("Levels", "Ask how low and how high one sum lets its digits go."),
    QT_TRANSLATE_NOOP("Levels", "List the ways to make a sum, and the digits it needs."),
    QT_TRANSLATE_NOOP("Levels", "Weigh sums against each other, and against a box’s total."),
    patternsToo,
    chainsToo,
};
constexpr Summaries withMarks{
    nullptr,
    QT_TRANSLATE_NOOP("Levels", "Use what one mark says of the cells that it touches."),
    QT_TRANSLATE_NOOP("Levels", "Work out the ways to fill a mark, and the digits it needs."),
    QT_TRANSLATE_NOOP("Levels", "Weigh marks against each other, and find pairs and triples."),
    patternsToo,
    chainsToo,
};
constexpr Summaries withNumbersOutside{
    nullptr,
    QT_TRANSLATE_NOOP("Levels", "Use what one outside number says of its cells."),
    QT_TRANSLATE_NOOP("Levels", "Work out the ways to meet a number, and what they share."),
    QT_TRANSLATE_NOOP("Levels", "Weigh numbers against each other, and find pairs and triples."),
    patternsToo,
    chainsToo,
};
constexpr Summaries withBoardRule{
    QT_TRANSLATE_NOOP("Levels", "Find a digit’s only place in a box, with the rule’s help."),
    QT_TRANSLATE_NOOP("Levels",
                      "Use the rule to find a digit’s only place, or a cell’s only digit."),
    QT_TRANSLATE_NOOP("Levels", "See where a digit would leave a cell or a box with nothing."),
    QT_TRANSLATE_NOOP("Levels", "Find pairs and triples, also those that the rule makes."),
    QT_TRANSLATE_NOOP("Levels", "Add fish, wings and other patterns to what the rule gives."),
    nullptr,
};

Summaries summariesFor(Variant variant)
{
    switch (groupOf(variant)) {
    case RuleGroup::Grids:
        return addsClues(variant) ? withCages : Summaries();
    case RuleGroup::Lines:
        return withLines;
    case RuleGroup::SumLines:
        return withSums;
    case RuleGroup::Marks:
        return withMarks;
    case RuleGroup::Outside:
        return withNumbersOutside;
    case RuleGroup::WholeBoard:
        return withBoardRule;
    }
    return {};
}

} // namespace

QString summaryOf(Level level, Variant variant)
{
    const char* own = summariesFor(variant)[static_cast<int>(level)];
    return own ? QCoreApplication::translate("Levels", own) : summaryOf(level);
}

} // namespace nonet
