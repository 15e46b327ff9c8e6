// In a jigsaw, a cell's place is counted in its region, in reading order.

#include "core/rules/kit.h"

namespace nonet::rules::disjoint {
namespace {

void lower(const Clue&, const Shape& shape, Lowering& out)
{
    std::vector<std::vector<Cell>> groups(shape.size());
    for (const Cell cell : shape.cells())
        groups[shape.membershipsOf(cell).front().place].push_back(cell);
    for (std::vector<Cell>& group : groups)
        out.distinct(std::move(group));
}

constexpr ClueKind kind{"disjoint", Anchor::Nowhere, onSingleGrid, lower};

QString statement(const Clue&, int)
{
    return Rules::tr("Cells at the same place in their boxes never hold the same digit.");
}

QString fault(const Broken& broken)
{
    return Rules::tr(
               "Cells at the same place in their boxes must differ, but both of these hold %1.")
        .arg(broken.spelling.aDigit(broken.digit(0)));
}

std::vector<Clue> examples() { return {example(kind, {})}; }

void draw(const Clue&, Sketch& sketch)
{
    drawBan(sketch, {0, 0}, {{0, 3}, {3, 0}, {3, 3}}, QStringLiteral("5"), QStringLiteral("5"));
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Disjoint groups"),
                       QT_TRANSLATE_NOOP("Rules", "the rule of disjoint groups"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::disjoint
