// The number is the least difference.

#include "core/rules/kit.h"

namespace nonet::rules::whispers {
namespace {

int usualGap(const Shape& shape) { return (shape.size() + 1) / 2; }

Fault normalise(Clue& clue, const Shape& shape)
{
    orient(clue);
    return withNumber(clue, usualGap(shape), shape.size() - 1);
}

void lower(const Clue& clue, const Shape&, Lowering& out)
{
    const int gap = clue.numbers[0];
    relateAlong(clue, out.relation([=](int a, int b) { return std::abs(a - b) >= gap; }), out);
}

constexpr ClueKind kind{"whispers", Anchor::Path, normalise, lower};

QString statement(const Clue& clue, int)
{
    return Rules::tr("Neighbours on a whisper line differ by at least %1.").arg(clue.numbers[0]);
}

QString fault(const Broken& broken)
{
    const int gap = broken.clue().numbers[0];
    if (broken.count() == 1)
        return Rules::tr("Neighbours on this whisper line must differ by at least %1, but no digit "
                         "is that far from %2.")
            .arg(gap)
            .arg(broken.name(0));
    if (broken.isOfNeighbours())
        return Rules::tr("Neighbours on this whisper line must differ by at least %1, but %2 and "
                         "%3 are closer.")
            .arg(gap)
            .arg(broken.name(0), broken.name(1));
    if (broken.count() != 2)
        return {};
    return Rules::tr("Neighbours on this whisper line must differ by at least %1, so nothing fits "
                     "between the %2 and the %3.")
        .arg(gap)
        .arg(broken.name(0), broken.name(1));
}

QString label(const Clue& clue, int, Spelling)
{
    return Rules::tr("whisper line of %1").arg(clue.numbers[0]);
}

std::vector<Clue> examples() { return {example(kind, {9, 1, 2, 11}, {5})}; }

void draw(const Clue& clue, Sketch& sketch)
{
    const bool isUsual = clue.numbers[0] == usualGap(sketch.shape());
    const Ink ink = isUsual ? Ink::Green : Ink::Orange;
    drawBand(sketch, 0.22, ink);
    if (sketch.numbersVary())
        drawTag(sketch, clue.numbers[0], ink);
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Whisper line"),
                       QT_TRANSLATE_NOOP("Rules", "the whisper line"),
                       statement,
                       fault,
                       examples,
                       draw,
                       label};

} // namespace nonet::rules::whispers
