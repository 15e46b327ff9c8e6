#include "core/explain/rule_set_words.h"
#include "core/explain/rules_teacher.h"

namespace nonet::rule_sets::windoku {
namespace {

QString statement(const Shape&)
{
    return RuleSets::tr("Each of the four shaded windows also holds every digit once.");
}

void teach(RulesTeacher& teacher)
{
    teacher.show(
        RulesTeacher::tr("Windows"), teacher.houseOf(HouseKind::Extra),
        {RulesTeacher::tr("Rows, columns and boxes follow the classic rules."),
         RulesTeacher::tr("<g>Each of the four shaded windows</g> also holds every digit once.")});
}

} // namespace

extern const RuleSetWords words{
    .name = QT_TRANSLATE_NOOP("RuleSets", "Windoku"),
    .summary = QT_TRANSLATE_NOOP("RuleSets", "Four shaded windows hold every digit once as well."),
    .statement = statement,
    .teach = teach,
};

} // namespace nonet::rule_sets::windoku
