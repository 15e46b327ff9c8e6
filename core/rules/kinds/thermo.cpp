// A fork is several thermometers with one bulb.

#include "core/rules/kit.h"

namespace nonet::rules::thermo {
namespace {

Fault normalise(Clue& clue, const Shape& shape)
{
    return firstOf({asItIs(clue, shape),
                    unless(cellsOf(clue).size() == clue.cells.size(), ClueFault::Repeat),
                    unless(std::ssize(clue.cells) <= shape.size(), ClueFault::TooLong)});
}

void lower(const Clue& clue, const Shape&, Lowering& out)
{
    out.distinct(clue.cells);
    relateAlong(clue, out.relation(std::less()), out);
}

constexpr ClueKind kind{"thermo", Anchor::Path, normalise, lower};

QString statement(const Clue&, int)
{
    return Rules::tr("Digits rise along a thermometer, starting from its bulb.");
}

QString fault(const Broken& broken)
{
    if (broken.breach.repeated != noDigit)
        return Rules::tr("This thermometer must rise from its bulb, but it has the %1 twice.")
            .arg(broken.name(0));
    if (broken.count() == 1) {
        return broken.digit(0) <= broken.place(0)
            ? Rules::tr("This thermometer must rise from its bulb, but the %1 is too low for the "
                        "cells before it.")
                  .arg(broken.name(0))
            : Rules::tr("This thermometer must rise from its bulb, but the %1 is too high for the "
                        "cells after it.")
                  .arg(broken.name(0));
    }
    if (broken.digit(0) > broken.digit(1)) {
        return Rules::tr("This thermometer must rise from its bulb, but the %1 comes before %2.")
            .arg(broken.name(0), broken.spelling.aDigit(broken.digit(1)));
    }
    return Rules::tr("This thermometer must rise from its bulb, but there are too few digits "
                     "between %1 and %2 for the cells between them.")
        .arg(broken.name(0), broken.name(1));
}

QString label(const Clue&, int place, Spelling)
{
    return place == 0 ? Rules::tr("bulb of a thermometer") : QString();
}

std::vector<Clue> examples() { return {example(kind, {9, 1, 2, 11})}; }

void draw(const Clue& clue, Sketch& sketch) { drawThermometer(sketch, clue.cells[0], Ink::Grey); }

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Thermometer"),
                       QT_TRANSLATE_NOOP("Rules", "the thermometer"),
                       statement,
                       fault,
                       examples,
                       draw,
                       label};

} // namespace nonet::rules::thermo
