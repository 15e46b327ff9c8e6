#include "core/rules/kit.h"

namespace nonet::rules::box_indexer {
namespace {

Membership houseOf(const Clue& clue, const Shape& shape)
{
    return shape.membershipsOf(clue.cells[0]).front();
}

void lower(const Clue& clue, const Shape& shape, Lowering& out)
{
    indexInto(houseOf(clue, shape), shape, out);
}

constexpr ClueKind kind{"box-indexer", Anchor::Cell, onSingleGrid, lower};

QString statement(const Clue&, int)
{
    return Rules::tr("The digit in a box indexer says at which place of its box the number of its "
                     "own place stands, in reading order: a 5 at place 1 puts the 1 at place 5.");
}

QString fault(const Broken& broken)
{
    return Rules::tr("This box indexer says at which place of its box the %1 stands, but the "
                     "digits do not agree.")
        .arg(broken.spelling.digit(
            static_cast<Digit>(houseOf(broken.clue(), broken.shape).place + 1)));
}

std::vector<Clue> examples() { return {example(kind, {0})}; }

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Box indexer"),
                       QT_TRANSLATE_NOOP("Rules", "the box indexer"),
                       statement,
                       fault,
                       examples};

} // namespace nonet::rules::box_indexer
