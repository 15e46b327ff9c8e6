#include "core/rules/kit.h"

namespace nonet::rules::parity_line {
namespace {

void lower(const Clue& clue, const Shape&, Lowering& out)
{
    relateAlong(clue, out.relation([](int a, int b) { return (a + b) % 2 == 1; }), out);
}

constexpr ClueKind kind{"parity-line", Anchor::Path, fromEitherEnd, lower};

QString statement(const Clue&, int)
{
    return Rules::tr("Odd and even digits take turns along a parity line.");
}

QString fault(const Broken& broken)
{
    if (broken.count() != 2)
        return {};
    return Rules::tr("Odd and even digits must take turns on this parity line, but %1 and %2 are "
                     "out of step.")
        .arg(broken.name(0), broken.name(1));
}

std::vector<Clue> examples() { return {example(kind, {9, 1, 2, 11})}; }

void draw(const Clue&, Sketch& sketch)
{
    drawBand(sketch, 0.08, Ink::Red);
    drawDashes(sketch, 0.22, 0.3, 0.5, Ink::Red);
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Parity line"),
                       QT_TRANSLATE_NOOP("Rules", "the parity line"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::parity_line
