// Its meaning is in core/model/cage.cpp.

#include "core/rules/kit.h"

namespace nonet::rules::killer {
namespace {

QString statement(const Clue& clue, int)
{
    return clue.numbers.empty()
        ? Rules::tr("Digits do not repeat in a cage that shows no number.")
        : Rules::tr("The digits in a cage add up to the number in its corner, and do not repeat.");
}

QString fault(const Broken& broken)
{
    const int sum = broken.clue().numbers.empty() ? 0 : broken.clue().numbers.front();
    if (!broken.breach.isOfSum) {
        const QString digit = broken.spelling.aDigit(broken.breach.repeated);
        return sum == 0 ? Rules::tr("The cage already has %1.").arg(digit)
                        : Rules::tr("The %1 cage already has %2.").arg(sum).arg(digit);
    }
    const QString sentence = broken.areFilled(broken.clue().cells)
        ? Rules::tr("The %1 cage is full, but adds up to %2.")
        : Rules::tr("The %1 cage already adds up to %2, and is not yet full.");
    return sentence.arg(sum).arg(broken.sumOf(broken.clue().cells));
}

QString label(const Clue& clue, int, Spelling)
{
    const auto count = static_cast<int>(clue.cells.size());
    return clue.numbers.empty()
        ? Rules::tr("cage of %n cell(s)", nullptr, count)
        : Rules::tr("%1 cage of %n cell(s)", nullptr, count).arg(clue.numbers.front());
}

std::vector<Clue> examples() { return {example(cageKind, {0, 1, 9}, {7})}; }

void draw(const Clue& clue, Sketch& sketch)
{
    drawCage(sketch, clue.cells,
             clue.numbers.empty() ? QString() : QString::number(clue.numbers[0]));
}

} // namespace

extern const Rule rule{cageKind,
                       QT_TRANSLATE_NOOP("Rules", "Killer"),
                       QT_TRANSLATE_NOOP("Rules", "the cage"),
                       statement,
                       fault,
                       examples,
                       draw,
                       label};

} // namespace nonet::rules::killer
