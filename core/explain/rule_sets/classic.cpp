#include "core/explain/rule_set_words.h"
#include "core/explain/rules_teacher.h"
#include "core/logic/finders.h"

namespace nonet::rule_sets::classic {
namespace {

void teach(RulesTeacher& teacher)
{
    teacher.show(RulesTeacher::tr("The aim"), {},
                 {RulesTeacher::tr("Fill every empty cell with a digit from 1 to 9."),
                  RulesTeacher::tr(
                      "The bold digits are given, and never change. There are three rules, and no "
                      "arithmetic.")});
    teacher.show(RulesTeacher::tr("Rows"), teacher.houseOf(HouseKind::Row, 3),
                 {RulesTeacher::tr("<g>Each row</g> holds every digit from 1 to 9, once each.")});
    teacher.show(
        RulesTeacher::tr("Columns"), teacher.houseOf(HouseKind::Column, 5),
        {RulesTeacher::tr("<g>Each column</g> holds every digit from 1 to 9, once each.")});
    teacher.show(RulesTeacher::tr("Boxes"), teacher.houseOf(HouseKind::Box, 2),
                 {RulesTeacher::tr("The heavy lines make nine boxes. <g>Each box</g> also holds "
                                   "every digit from 1 to 9, once each."),
                  RulesTeacher::tr("Only one way to fill the board keeps all three rules, and you "
                                   "never need to guess.")});
    const Position start(teacher.example().puzzle);
    const Step first = firstStep(start, Technique::HiddenSingle).value();
    for (Slide& slide : slidesOf(first, start, Notation::Words))
        teacher.add({RulesTeacher::tr("A first digit"), std::move(slide.page)});
    teacher.show(
        RulesTeacher::tr("Your turn"), {},
        {RulesTeacher::tr("Select a cell, and type a digit or press it on the keypad. In the Note "
                          "mode it is written small, as a reminder of what may go there."),
         RulesTeacher::tr("Undo takes back any move. When you are stuck, press Hint.")});
}

} // namespace

extern const RuleSetWords words{
    .name = QT_TRANSLATE_NOOP("RuleSets", "Classic"),
    .summary = QT_TRANSLATE_NOOP("RuleSets", "Each row, column and box holds every digit once."),
    .teach = teach,
};

} // namespace nonet::rule_sets::classic
