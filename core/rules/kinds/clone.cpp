// The first half of the cells is copied, in order, by the second.

#include "core/rules/kit.h"

namespace nonet::rules::clone {
namespace {

Fault normalise(Clue& clue, const Shape& shape)
{
    return firstOf({asItIs(clue, shape), unless(clue.cells.size() % 2 == 0, ClueFault::Misplaced)});
}

void lower(const Clue& clue, const Shape&, Lowering& out)
{
    const Pair equal = out.relation(std::equal_to());
    const std::size_t half = clue.cells.size() / 2;
    for (std::size_t i = 0; i < half; ++i)
        out.relate(clue.cells[i], clue.cells[half + i], equal);
}

constexpr ClueKind kind{"clone", Anchor::Area, normalise, lower};

QString statement(const Clue&, int)
{
    return Rules::tr(
        "Two areas with the same letter are clones: they hold the same digits in the same places.");
}

QString fault(const Broken& broken)
{
    if (broken.count() != 2)
        return {};
    return Rules::tr(
               "These clones must hold the same digits, but one has %1 where the other has %2.")
        .arg(broken.name(0), broken.name(1));
}

std::vector<Clue> examples() { return {example(kind, {0, 9, 12, 21})}; }

void draw(const Clue& clue, Sketch& sketch)
{
    const std::span cells = clue.cells;
    const std::size_t half = cells.size() / 2;
    const auto shiftAt = [&](std::size_t i) {
        return sketch.middleOf(cells[half + i]) - sketch.middleOf(cells[i]);
    };
    bool isShifted = true;
    for (std::size_t i = 0; i < half; ++i)
        isShifted = isShifted && shiftAt(i) == shiftAt(0);
    const QString letter = lettersFor(sketch.rank());
    for (const std::span<const Cell> area : {cells.first(half), cells.last(half)}) {
        drawArea(sketch, area, Ink::GreyWash, 0, Ink::Wire);
        if (isShifted && islandsOf(sketch.shape(), area).size() == 1) {
            drawCellName(sketch, std::ranges::min(area), letter);
            continue;
        }
        // The outlines do not show which cell copies which.
        for (std::size_t i = 0; i < half; ++i)
            drawCellName(sketch, area[i], letter + QString::number(i + 1));
    }
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Clone"),
                       QT_TRANSLATE_NOOP("Rules", "the clone"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::clone
