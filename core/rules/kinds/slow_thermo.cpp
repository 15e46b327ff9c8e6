#include "core/rules/kit.h"

namespace nonet::rules::slow_thermo {
namespace {

void lower(const Clue& clue, const Shape&, Lowering& out)
{
    relateAlong(clue, out.relation(std::less_equal()), out);
}

constexpr ClueKind kind{"slow-thermo", Anchor::Path, asItIs, lower};

QString statement(const Clue&, int)
{
    return Rules::tr(
        "Digits rise or stay the same along a slow thermometer, starting from its bulb.");
}

QString fault(const Broken& broken)
{
    if (broken.count() != 2)
        return {};
    return Rules::tr(
               "This slow thermometer must never fall from its bulb, but the %1 comes before %2.")
        .arg(broken.name(0), broken.spelling.aDigit(broken.digit(1)));
}

QString label(const Clue&, int place, Spelling)
{
    return place == 0 ? Rules::tr("bulb of a slow thermometer") : QString();
}

std::vector<Clue> examples() { return {example(kind, {9, 1, 2, 11})}; }

void draw(const Clue& clue, Sketch& sketch)
{
    drawThermometer(sketch, clue.cells[0], Ink::Blue);
    drawCore(sketch, 0.06, Ink::Paper);
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Slow thermometer"),
                       QT_TRANSLATE_NOOP("Rules", "the slow thermometer"),
                       statement,
                       fault,
                       examples,
                       draw,
                       label};

} // namespace nonet::rules::slow_thermo
