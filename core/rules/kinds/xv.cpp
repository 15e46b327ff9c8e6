// The number is the total, which is the same on a board of any size.

#include "core/rules/kit.h"

namespace nonet::rules::xv {
namespace {

QString letterOf(const Clue& clue)
{
    return clue.numbers[0] == 10 ? QStringLiteral("X") : QStringLiteral("V");
}

Fault normalise(Clue& clue, const Shape&)
{
    orient(clue);
    return unless(clue.numbers == std::vector{5} || clue.numbers == std::vector{10},
                  ClueFault::Numbers);
}

void lower(const Clue& clue, const Shape&, Lowering& out)
{
    const int total = clue.numbers[0];
    relateAlong(clue, out.relation([=](int a, int b) { return a + b == total; }), out);
}

constexpr ClueKind kind{"xv", Anchor::Edge, normalise, lower};

QString statement(const Clue& clue, int)
{
    return clue.numbers[0] == 10 ? Rules::tr("The digits on either side of an X add up to 10.")
                                 : Rules::tr("The digits on either side of a V add up to 5.");
}

QString fault(const Broken& broken)
{
    const QString letter = letterOf(broken.clue());
    const int total = broken.clue().numbers[0];
    if (broken.count() == 1)
        return Rules::tr("The digits at this %1 must add up to %2, which no digit does with %3.")
            .arg(letter)
            .arg(total)
            .arg(broken.name(0));
    return Rules::tr("The digits at this %1 must add up to %2, but they add up to %3.")
        .arg(letter)
        .arg(total)
        .arg(broken.sumOf(broken.clue().cells));
}

QString label(const Clue& clue, int, Spelling) { return letterOf(clue); }

std::vector<Clue> examples() { return {example(kind, {0, 1}, {10}), example(kind, {10, 11}, {5})}; }

void draw(const Clue& clue, Sketch& sketch)
{
    const Spot spot = placeOnEdge(sketch, clue);
    sketch.add(Depth::Mark, Disc{spot, 0.15, 0, Ink::None, Ink::Paper});
    sketch.add(Depth::Mark, Label{spot, letterOf(clue), 0.3});
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "XV"),
                       QT_TRANSLATE_NOOP("Rules", "the X or V"),
                       statement,
                       fault,
                       examples,
                       draw,
                       label};

} // namespace nonet::rules::xv
