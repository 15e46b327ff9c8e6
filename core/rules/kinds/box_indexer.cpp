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
    return Rules::tr("Number the cells of a box in reading order. A blue cell names the cell in "
                     "which its own number goes: a blue 5 in cell 1 puts that box’s 1 in cell 5.");
}

QString fault(const Broken& broken)
{
    return Rules::tr("This box indexer says at which place of its box the %1 stands, but the "
                     "digits do not agree.")
        .arg(broken.spelling.digit(
            static_cast<Digit>(houseOf(broken.clue(), broken.shape).place + 1)));
}

std::vector<Clue> examples() { return {example(kind, {0})}; }

void draw(const Clue& clue, Sketch& sketch)
{
    drawWash(sketch, clue.cells[0], Ink::BlueWash);
    const Spot middle = sketch.middleOf(clue.cells[0]);
    for (const Spot way : {Spot{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
        const Spot corner = middle + way * 0.41;
        sketch.add(Depth::Rim,
                   Path{{corner - Spot{way.x * 0.18, 0}, corner, corner - Spot{0, way.y * 0.18}},
                        0.07,
                        Ink::Blue});
    }
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Box indexer"),
                       QT_TRANSLATE_NOOP("Rules", "the box indexer"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::box_indexer
