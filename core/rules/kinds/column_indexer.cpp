#include "core/rules/kit.h"

namespace nonet::rules::column_indexer {
namespace {

Membership houseOf(const Clue& clue, const Shape& shape)
{
    return membershipIn(HouseKind::Row, clue.cells[0], shape);
}

void lower(const Clue& clue, const Shape& shape, Lowering& out)
{
    indexInto(houseOf(clue, shape), shape, out);
}

constexpr ClueKind kind{"column-indexer", Anchor::Cell, onSingleGrid, lower};

QString statement(const Clue&, int)
{
    return Rules::tr("A red cell names the column in which its own column number goes. A red 5 in "
                     "column 1 puts that row’s 1 in column 5.");
}

QString fault(const Broken& broken)
{
    return Rules::tr("This column indexer says in which column of its row the %1 stands, but the "
                     "digits do not agree.")
        .arg(broken.spelling.digit(
            static_cast<Digit>(houseOf(broken.clue(), broken.shape).place + 1)));
}

std::vector<Clue> examples() { return {example(kind, {0})}; }

void draw(const Clue& clue, Sketch& sketch)
{
    drawWash(sketch, clue.cells[0], Ink::RedWash);
    drawRails(sketch, clue.cells[0], {1, 0}, Ink::Red);
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Column indexer"),
                       QT_TRANSLATE_NOOP("Rules", "the column indexer"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::column_indexer
