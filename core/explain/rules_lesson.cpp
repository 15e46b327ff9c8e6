#include "core/explain/rules_lesson.h"

#include "core/explain/clues/voice.h"
#include "core/explain/rule_set_words.h"
#include "core/explain/rules_teacher.h"
#include "core/logic/path.h"
#include "core/rules/rule.h"

namespace nonet {
namespace {

/// A rule of the whole board is shown on a cell in the middle, and those that it ties to that one.
void showClue(RulesTeacher& teacher, int clue, const QString& title, const QStringList& texts)
{
    const Shape& shape = *teacher.example().puzzle.shape;
    if (!shape.clues()[clue].cells.empty())
        return teacher.show(title, shape.clues()[clue].cells, texts);
    const Cell middle = shape.cellAt({(shape.size() - 1) / 2, (shape.size() - 1) / 2}).value();
    CellSet tied;
    for (const int index : shape.constraintsOf(middle)) {
        if (shape.constraints()[index].clue == clue)
            tied |= CellSet(shape.constraints()[index].cells);
    }
    tied.remove(middle);
    teacher.show(title, {middle}, texts);
    teacher.tint(tied.toVector(), Tone::Context);
}

/// Each thing that the clues demand, on one of them, and then the first step that rests on one.
void teachClues(RulesTeacher& teacher)
{
    const Puzzle& puzzle = teacher.example().puzzle;
    const Shape& shape = *puzzle.shape;
    for (const Statement& statement : statementsOf(shape)) {
        showClue(teacher, statement.clues.front(), nameOf(*statement.rule),
                 {reasons::statementOn(shape, shape.clues()[statement.clues.front()]),
                  RulesTeacher::tr("The classic rules still hold.")});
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
