#include "core/explain/names.h"
#include "core/explain/rule_set_words.h"
#include "core/explain/rules_teacher.h"

namespace nonet::rule_sets::killer {
namespace {

void teach(RulesTeacher& teacher)
{
    const auto& [puzzle, solution] = teacher.example();
    const Cage& cage = *std::ranges::min_element(puzzle.shape->cages(), {}, [](const Cage& each) {
        return std::abs(std::ssize(each.cells) - 3);
    });
    QStringList terms;
    for (const Cell cell : cage.cells)
        terms << Names::digit(solution[cell]);
    teacher.show(RulesTeacher::tr("Cages"), cage.cells,
                 {RulesTeacher::tr("The dashed lines make cages. A cage’s digits add up to the "
                                   "number in its corner, and none of them repeats."),
                  RulesTeacher::tr("Here, <g>%1 = %2</g>.").arg(terms.join(u" + ")).arg(cage.sum),
                  RulesTeacher::tr("The classic rules still hold.")});
    teacher.show(
        RulesTeacher::tr("The rule of 45"), teacher.houseOf(HouseKind::Box),
        {RulesTeacher::tr(
             "The digits from 1 to 9 add up to 45, and so does <g>every box</g>, row and column."),
         RulesTeacher::tr("Compare 45 with the sums of the cages there. The difference often gives "
                          "away a cell that sticks in or out.")});
}

Layout sample()
{
    const auto cage = [](int sum, std::initializer_list<int> indices) {
        Cage made{sum};
        std::ranges::transform(indices, std::back_inserter(made.cells), toCell);
        return made;
    };
    return {.size = 4,
            .clues = cluesOf({cage(6, {0, 1, 4}), cage(7, {2, 3}), cage(9, {5, 6, 10}),
                              cage(5, {7, 11}), cage(9, {8, 12, 13}), cage(4, {14, 15})})};
}

} // namespace

extern const RuleSetWords words{
    .name = QT_TRANSLATE_NOOP("RuleSets", "Killer"),
    .summary = QT_TRANSLATE_NOOP("RuleSets", "Each cage adds up to its sum, and repeats no digit."),
    .teach = teach,
    .sample = sample,
};

} // namespace nonet::rule_sets::killer
