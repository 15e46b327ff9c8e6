#include "core/rules/kit.h"

namespace nonet::rules::maximum {
namespace {

void lower(const Clue& clue, const Shape& shape, Lowering& out)
{
    relateToUnlikeNeighbours(clue, shape, out.relation(std::greater()), out);
}

constexpr ClueKind kind{"maximum", Anchor::Cell, asItIs, lower, yielding};

QString statement(const Clue&, int)
{
    return Rules::tr("The digit in a cell with arrows that point out is larger than each digit "
                     "that they point at.");
}

QString fault(const Broken& broken)
{
    if (broken.count() == 2)
        return Rules::tr("This maximum cell must be larger than its neighbours, but %1 is not "
                         "larger than %2.")
            .arg(broken.name(0), broken.name(1));
    return broken.place(0) == 0
        ? Rules::tr("This maximum cell must be larger than its neighbours, but nothing is smaller "
                    "than %1.")
              .arg(broken.name(0))
        : Rules::tr(
              "The maximum cell must be larger than its neighbours, but nothing is larger than %1.")
              .arg(broken.name(0));
}

std::vector<Clue> examples() { return {example(kind, {10})}; }

void draw(const Clue& clue, Sketch& sketch) { drawPeak(sketch, clue, true); }

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Maximum"),
                       QT_TRANSLATE_NOOP("Rules", "the maximum cell"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::maximum
