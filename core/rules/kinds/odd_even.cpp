// The number is the remainder on division by 2.

#include "core/rules/kit.h"

namespace nonet::rules::odd_even {
namespace {

bool isOdd(const Clue& clue) { return clue.numbers[0] == 1; }

Fault normalise(Clue& clue, const Shape&)
{
    return unless(clue.numbers.size() == 1 && clue.numbers[0] <= 1, ClueFault::Numbers);
}

void lower(const Clue& clue, const Shape& shape, Lowering& out)
{
    constexpr Digits odd = Digits::fromBits(0x55555555);
    out.allow(clue.cells[0], isOdd(clue) ? shape.digits() & odd : shape.digits() - odd);
}

constexpr ClueKind kind{"odd-even", Anchor::Cell, normalise, lower};

QString statement(const Clue& clue, int)
{
    return isOdd(clue) ? Rules::tr("A cell with a grey disc holds an odd digit.")
                       : Rules::tr("A cell with a grey square holds an even digit.");
}

QString fault(const Broken& broken)
{
    return (isOdd(broken.clue()) ? Rules::tr("This cell must be odd, but %1 is even.")
                                 : Rules::tr("This cell must be even, but %1 is odd."))
        .arg(broken.name(0));
}

QString label(const Clue& clue, int, Spelling)
{
    return isOdd(clue) ? Rules::tr("odd cell") : Rules::tr("even cell");
}

std::vector<Clue> examples() { return {example(kind, {0}, {1}), example(kind, {10}, {0})}; }

void draw(const Clue& clue, Sketch& sketch)
{
    const Spot middle = sketch.middleOf(clue.cells[0]);
    if (isOdd(clue))
        sketch.add(Depth::Token, Disc{middle, 0.37, 0.03, Ink::Paper, Ink::Grey});
    else
        sketch.add(Depth::Token, Path{rectangle(middle, 0.35, 0.35), 0.03, Ink::Paper, Ink::Grey});
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Odd and even"),
                       QT_TRANSLATE_NOOP("Rules", "the odd or even cell"),
                       statement,
                       fault,
                       examples,
                       draw,
                       label};

} // namespace nonet::rules::odd_even
