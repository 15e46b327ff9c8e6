// One with as many cells as a row is better stated as an extra house, which the techniques use.

#include "core/rules/kit.h"

namespace nonet::rules::extra_region {
namespace {

void lower(const Clue& clue, const Shape&, Lowering& out) { out.distinct(clue.cells); }

constexpr ClueKind kind{"extra-region", Anchor::Area, asDistinctSet, lower};

QString statement(const Clue&, int)
{
    return Rules::tr("Digits do not repeat in a shaded region.");
}

QString fault(const Broken& broken)
{
    return Rules::tr("This shaded region already has %1.")
        .arg(broken.spelling.aDigit(broken.digit(0)));
}

std::vector<Clue> examples() { return {example(kind, {1, 2, 12, 13})}; }

void draw(const Clue& clue, Sketch& sketch)
{
    drawRegion(sketch, clue.cells, sketch.rank(), sketch.countOfKind() > 1);
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Extra region"),
                       QT_TRANSLATE_NOOP("Rules", "the shaded region"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::extra_region
