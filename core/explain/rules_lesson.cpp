#include "core/explain/rules_lesson.h"

#include "core/explain/rule_set_words.h"
#include "core/explain/rules_teacher.h"
#include "core/logic/path.h"
#include "core/rules/rule.h"

namespace nonet {
namespace {

/// A rule of the whole board is shown on the cells that it ties to one in the middle.
std::vector<Cell> cellsToShow(const Shape& shape, int clue)
{
    if (!shape.clues()[clue].cells.empty())
        return shape.clues()[clue].cells;
    const int middle = (shape.size() - 1) / 2;
    CellSet cells;
    for (const int index : shape.constraintsOf(shape.cellAt({middle, middle}).value())) {
        if (shape.constraints()[index].clue == clue)
            cells |= CellSet(shape.constraints()[index].cells);
    }
    return cells.toVector();
}

/// Each thing that the clues demand, on one of them, and then the first step that rests on one.
void teachClues(RulesTeacher& teacher)
{
    const Puzzle& puzzle = teacher.example().puzzle;
    for (const Statement& statement : statementsOf(*puzzle.shape)) {
        teacher.show(nameOf(*statement.rule), cellsToShow(*puzzle.shape, statement.clues.front()),
                     {statement.text, RulesTeacher::tr("The classic rules still hold.")});
    }
    Position position(puzzle);
    for (const Step& step : solvePath(position).steps) {
        if (prerequisiteOf(step.technique) == Prerequisite::Clues) {
            for (Slide& slide : slidesOf(step, position, Notation::Words))
                teacher.add(std::move(slide));
            return;
        }
        apply(step, position);
    }
}

} // namespace

std::optional<RulesLesson> rulesLessonFor(Variant variant, const std::stop_token& stop)
{
    const int size = hasClueRules(variant) ? lessonSize : 9;
    const auto example = generate({.shape = Shape::classic(size),
                                   .level = levelsFor(variant, size).front(),
                                   .symmetry = Symmetry::Rotate,
                                   .seed = 1,
                                   .variant = variant},
                                  stop);
    if (!example)
        return std::nullopt;
    RulesTeacher teacher(*example);
    if (hasClueRules(variant)) {
        teachClues(teacher);
    } else {
        std::vector<const RuleSetWords*> parts = wordsOf(variant);
        std::ranges::reverse(parts);
        for (const RuleSetWords* words : parts)
            words->teach(teacher);
    }
    return RulesLesson{example->puzzle, std::move(teacher).finish()};
}

} // namespace nonet
