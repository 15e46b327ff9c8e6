// The first cell has the larger digit.

#include "core/rules/kit.h"

namespace nonet::rules::greater_than {
namespace {

void lower(const Clue& clue, const Shape&, Lowering& out)
{
    relateAlong(clue, out.relation(std::greater()), out);
}

constexpr ClueKind kind{"greater-than", Anchor::Edge, asItIs, lower};

QString statement(const Clue&, int)
{
    return Rules::tr("A sign between two cells opens towards the larger digit.");
}

QString fault(const Broken& broken)
{
    if (broken.count() == 2)
        return Rules::tr("This sign opens towards the larger digit, but %1 is not larger than %2.")
            .arg(broken.name(0), broken.name(1));
    return broken.place(0) == 0
        ? Rules::tr("This sign opens towards the larger digit, but nothing is smaller than %1.")
              .arg(broken.name(0))
        : Rules::tr("This sign points at the smaller digit, but nothing is larger than %1.")
              .arg(broken.name(0));
}

QString label(const Clue&, int place, Spelling)
{
    return place == 0 ? Rules::tr("larger side of a sign") : Rules::tr("smaller side of a sign");
}

std::vector<Clue> examples() { return {example(kind, {0, 1})}; }

void draw(const Clue& clue, Sketch& sketch)
{
    const Spot spot = placeOnEdge(sketch, clue);
    const Spot way = unit(sketch.middleOf(clue.cells[1]) - sketch.middleOf(clue.cells[0]));
    const std::vector<Spot> sign = chevron(spot + way * 0.08, way, 0.16, 0.13);
    sketch.add(Depth::Mark, Path{sign, 0.13, Ink::Paper});
    sketch.add(Depth::Mark, Path{sign, 0.04, Ink::Text});
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Greater than"),
                       QT_TRANSLATE_NOOP("Rules", "the sign"),
                       statement,
                       fault,
                       examples,
                       draw,
                       label};

} // namespace nonet::rules::greater_than
