#include "core/explain/rule_set_words.h"
#include "core/explain/rules_teacher.h"

namespace nonet::rule_sets::diagonal {
namespace {

QString statement(const Shape&)
{
    return RuleSets::tr("Each marked diagonal also holds every digit once.");
}

void teach(RulesTeacher& teacher)
{
    teacher.show(
        RulesTeacher::tr("Diagonals"), teacher.houseOf(HouseKind::FallingDiagonal),
        {RulesTeacher::tr("Rows, columns and boxes follow the classic rules."),
         RulesTeacher::tr("<g>Each of the two long diagonals</g> also holds every digit once.")});
}

} // namespace

extern const RuleSetWords words{
    .name = QT_TRANSLATE_NOOP("RuleSets", "Diagonal"),
    .summary = QT_TRANSLATE_NOOP("RuleSets", "Both long diagonals hold every digit once as well."),
    .statement = statement,
    .teach = teach,
};

} // namespace nonet::rule_sets::diagonal
