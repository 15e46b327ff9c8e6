#include "core/rules/kit.h"

namespace nonet::rules::modular {
namespace {

void lower(const Clue& clue, const Shape&, Lowering& out)
{
    cycleAlong(
        clue, [](int digit) { return digit % 3; }, out);
}

constexpr ClueKind kind{"modular", Anchor::Path, fromEitherEnd, lower};

QString statement(const Clue&, int)
{
    return Rules::tr("Any three successive digits of a modular line leave three different "
                     "remainders when divided by 3, as 1, 5 and 9 do.");
}

QString fault(const Broken& broken)
{
    if (broken.count() != 2)
        return {};
    return Rules::tr("The three remainders must take turns on this modular line, but %1 and %2 are "
                     "out of step.")
        .arg(broken.name(0), broken.name(1));
}

std::vector<Clue> examples() { return {example(kind, {9, 1, 2, 11})}; }

void draw(const Clue&, Sketch& sketch)
{
    drawBand(sketch, 0.08, Ink::Teal);
    drawBeads(sketch, 0.115, 0.33, Ink::Teal);
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Modular line"),
                       QT_TRANSLATE_NOOP("Rules", "the modular line"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::modular
