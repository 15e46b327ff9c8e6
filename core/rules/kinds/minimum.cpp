#include "core/rules/kit.h"

namespace nonet::rules::minimum {
namespace {

void lower(const Clue& clue, const Shape& shape, Lowering& out)
{
    relateToUnlikeNeighbours(clue, shape, out.relation(std::less()), out);
}

constexpr ClueKind kind{"minimum", Anchor::Cell, asItIs, lower, yielding};

QString statement(const Clue&, int)
{
    return Rules::tr("The digit in a cell with arrows that point in is smaller than each digit "
                     "that they come from.");
}

QString fault(const Broken& broken)
{
    if (broken.count() == 2)
        return Rules::tr("This minimum cell must be smaller than its neighbours, but %1 is not "
                         "smaller than %2.")
            .arg(broken.name(0), broken.name(1));
    return broken.place(0) == 0 ? Rules::tr("This minimum cell must be smaller than its "
                                            "neighbours, but nothing is larger than %1.")
                                      .arg(broken.name(0))
                                : Rules::tr("The minimum cell must be smaller than its neighbours, "
                                            "but nothing is smaller than %1.")
                                      .arg(broken.name(0));
}

std::vector<Clue> examples() { return {example(kind, {10})}; }

void draw(const Clue& clue, Sketch& sketch) { drawPeak(sketch, clue, false); }

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Minimum"),
                       QT_TRANSLATE_NOOP("Rules", "the minimum cell"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::minimum
