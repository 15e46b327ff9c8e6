#include "core/rules/kit.h"

namespace nonet::rules::row_indexer {
namespace {

Membership houseOf(const Clue& clue, const Shape& shape)
{
    return membershipIn(HouseKind::Column, clue.cells[0], shape);
}

void lower(const Clue& clue, const Shape& shape, Lowering& out)
{
    indexInto(houseOf(clue, shape), shape, out);
}

constexpr ClueKind kind{"row-indexer", Anchor::Cell, onSingleGrid, lower};

QString statement(const Clue&, int)
{
    return Rules::tr("A green cell names the row in which its own row number goes. A green 5 in "
                     "row 1 puts that column’s 1 in row 5.");
}

QString fault(const Broken& broken)
{
    return Rules::tr("This row indexer says in which row of its column the %1 stands, but the "
                     "digits do not agree.")
        .arg(broken.spelling.digit(
            static_cast<Digit>(houseOf(broken.clue(), broken.shape).place + 1)));
}

std::vector<Clue> examples() { return {example(kind, {0})}; }

void draw(const Clue& clue, Sketch& sketch)
{
    drawWash(sketch, clue.cells[0], Ink::GreenWash);
    drawRails(sketch, clue.cells[0], {0, 1}, Ink::Green);
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Row indexer"),
                       QT_TRANSLATE_NOOP("Rules", "the row indexer"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::row_indexer
