#include "core/explain/rule_set_words.h"
#include "core/explain/rules_teacher.h"

namespace nonet::rule_sets::samurai {
namespace {

QString statement(const Shape& shape)
{
    return RuleSets::tr(
               "The board is made of several %1×%1 grids. A row or a column ends at the edge of "
               "its own grid, and a box where grids overlap belongs to each of them.")
        .arg(shape.size());
}

void teach(RulesTeacher& teacher)
{
    teacher.show(RulesTeacher::tr("Five grids"), teacher.houseOf(HouseKind::Box, 8),
                 {RulesTeacher::tr("Each of the five grids follows the classic rules. A row or a "
                                   "column ends at the edge of its own grid."),
                  RulesTeacher::tr("Where two grids overlap, <g>one box</g> belongs to both. What "
                                   "you find in one grid then helps you in the other.")});
}

} // namespace

extern const RuleSetWords words{
    .name = QT_TRANSLATE_NOOP("RuleSets", "Samurai"),
    .summary = QT_TRANSLATE_NOOP("RuleSets", "Five grids share four corner boxes."),
    .statement = statement,
    .teach = teach,
};

} // namespace nonet::rule_sets::samurai
