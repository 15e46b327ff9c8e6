#include "core/rules/kit.h"

namespace nonet::rules::double_arrow {
namespace {

std::array<Cell, 2> endsOf(const Clue& clue) { return {clue.cells.front(), clue.cells.back()}; }

Fault normalise(Clue& clue, const Shape& shape)
{
    return firstOf(
        {fromEitherEnd(clue, shape), unless(clue.cells.size() > 2, ClueFault::TooShort)});
}

void lower(const Clue& clue, const Shape&, Lowering& out)
{
    out.equal({Total(endsOf(clue)), Total(innerCells(clue))});
}

constexpr ClueKind kind{"double-arrow", Anchor::Path, normalise, lower};

QString statement(const Clue&, int)
{
    return Rules::tr(
        "The digits along a double arrow add up to the same as the two digits in its circles.");
}

QString fault(const Broken& broken)
{
    const Clue& clue = broken.clue();
    const QString sentence = broken.areFilled(clue.cells)
        ? Rules::tr(
            "The circles of this double arrow add up to %1, but the line between them to %2.")
        : Rules::tr("The circles of this double arrow have %1 so far, and the line between them "
                    "%2: they can no longer be equal.");
    return sentence.arg(broken.sumOf(endsOf(clue))).arg(broken.sumOf(innerCells(clue)));
}

std::vector<Clue> examples() { return {example(kind, {9, 1, 2, 11})}; }

void draw(const Clue& clue, Sketch& sketch)
{
    const std::vector<Spot> line =
        trimmed(sketch.track().points, ringRadius + 0.03, ringRadius + 0.03);
    drawArrow(sketch, line, 0.17);
    drawArrow(sketch, {line[1], line[0]}, 0.17);
    for (const Cell end : endsOf(clue))
        drawRing(sketch, sketch.middleOf(end));
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Double arrow"),
                       QT_TRANSLATE_NOOP("Rules", "the double arrow"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::double_arrow
