#include "core/explain/rule_set_words.h"
#include "core/explain/rules_teacher.h"

namespace nonet::rule_sets::jigsaw {
namespace {

QString statement(const Shape&)
{
    return RuleSets::tr("Each row, column and heavily outlined region holds every digit once.");
}

void teach(RulesTeacher& teacher)
{
    teacher.show(RulesTeacher::tr("Regions"), teacher.houseOf(HouseKind::Region, 4),
                 {RulesTeacher::tr("The heavy lines make irregular regions in place of the boxes."),
                  RulesTeacher::tr(
                      "<g>Each region</g> holds every digit once, as each row and column does.")});
}

Layout sample()
{
    return {.size = 5,
            .regions = {0, 0, 0, 1, 1, 2, 0, 0, 1, 1, 2, 2, 3, 3, 1, 2, 4, 4, 3, 3, 2, 4, 4, 4, 3}};
}

} // namespace

extern const RuleSetWords words{
    .name = QT_TRANSLATE_NOOP("RuleSets", "Jigsaw"),
    .summary = QT_TRANSLATE_NOOP("RuleSets", "Irregular regions take the place of the boxes."),
    .statement = statement,
    .teach = teach,
    .sample = sample,
};

} // namespace nonet::rule_sets::jigsaw
