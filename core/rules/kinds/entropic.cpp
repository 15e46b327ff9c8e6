#include "core/rules/kit.h"

namespace nonet::rules::entropic {
namespace {

/// How many digits are low, and how many high. The rest are middle.
int outerBand(int size) { return (size + 1) / 3; }

void lower(const Clue& clue, const Shape& shape, Lowering& out)
{
    const int size = shape.size();
    const auto bandOf = [=](int digit) {
        return (digit > outerBand(size) ? 1 : 0) + (digit > size - outerBand(size) ? 1 : 0);
    };
    cycleAlong(clue, bandOf, out);
}

constexpr ClueKind kind{"entropic", Anchor::Path, fromEitherEnd, lower};

QString statement(const Clue&, int size)
{
    return Rules::tr("Any three successive cells of an entropic line hold one low digit (up to "
                     "%1), one middle digit and one high digit (from %2).")
        .arg(outerBand(size))
        .arg(size + 1 - outerBand(size));
}

QString fault(const Broken& broken)
{
    if (broken.count() != 2)
        return {};
    return Rules::tr("Low, middle and high digits must take turns on this entropic line, but %1 "
                     "and %2 are out of step.")
        .arg(broken.name(0), broken.name(1));
}

std::vector<Clue> examples() { return {example(kind, {9, 1, 2, 11})}; }

void draw(const Clue&, Sketch& sketch)
{
    drawBand(sketch, 0.26, Ink::Orange);
    // An odd number to a step keeps them off the cells' edges, where they would pass for dots.
    drawBeads(sketch, 0.042, 0.2, Ink::Paper);
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Entropic line"),
                       QT_TRANSLATE_NOOP("Rules", "the entropic line"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::entropic
