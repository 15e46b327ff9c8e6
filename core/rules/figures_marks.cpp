#include "core/rules/figures.h"

#include <algorithm>

namespace nonet::rules {

std::vector<Spot> rectangle(Spot centre, double halfWidth, double halfHeight)
{
    const Spot falling{halfWidth, halfHeight};
    const Spot rising{halfWidth, -halfHeight};
    return {centre - falling, centre + rising, centre + falling, centre - rising, centre - falling};
}

std::vector<Spot> chevron(Spot tip, Spot way, double length, double halfWidth)
{
    const Spot back = tip - way * length;
    return {back - turned(way) * halfWidth, tip, back + turned(way) * halfWidth};
}

double widthOf(const QString& text, double size)
{
    return 0.68 * size * static_cast<double>(text.size());
}

QString lettersFor(int rank)
{
    QString letters;
    for (; rank >= 0; rank = rank / 26 - 1)
        letters.prepend(QChar(u'A' + rank % 26));
    return letters;
}

void drawCellName(Sketch& sketch, Cell cell, const QString& name)
{
    constexpr double size = 0.19;
    const double width = widthOf(name, size);
    const double indent = sketch.takeFromTop(cell, false, width + 0.04);
    const Spot spot = sketch.middleOf(cell) + Spot{0.38 - indent - width / 2, -0.31};
    sketch.add(Depth::Mark, Label{spot, name, size});
    sketch.lineCellEdges();
}

void drawWash(Sketch& sketch, Cell cell, Ink ink)
{
    sketch.add(Depth::Wash, Path{rectangle(sketch.middleOf(cell), 0.5, 0.5), 0, Ink::None, ink});
}

void drawRails(Sketch& sketch, Cell cell, Spot way, Ink ink)
{
    for (const double side : {-0.41, 0.41}) {
        const Spot middle = sketch.middleOf(cell) + turned(way) * side;
        sketch.add(Depth::Rim, Path{{middle - way * 0.3, middle + way * 0.3}, 0.07, ink});
    }
}

void drawPeak(Sketch& sketch, const Clue& clue, bool pointsOut)
{
    const Shape& shape = sketch.shape();
    const Location place = shape.locationOf(clue.cells[0]);
    std::vector<Spot> sides{{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    const auto isShared = [&](Spot way) {
        const std::optional<Cell> cell = shape.cellAt(
            {place.row + static_cast<int>(way.y), place.column + static_cast<int>(way.x)});
        return cell && std::ranges::count(shape.clues(), Clue{clue.kind, {*cell}}) > 0;
    };
    if (!std::ranges::all_of(sides, isShared))
        std::erase_if(sides, isShared);
    drawWash(sketch, clue.cells[0], Ink::GreyWash);
    for (const Spot way : sides) {
        const Spot tip = sketch.middleOf(clue.cells[0]) + way * (pointsOut ? 0.45 : 0.37);
        sketch.add(Depth::Wire,
                   Path{chevron(tip, way * (pointsOut ? 1 : -1), 0.08, 0.11), 0.03, Ink::Pencil});
    }
}

Spot placeOnEdge(Sketch& sketch, const Clue& clue)
{
    const Spot spot = sketch.berth().spot;
    const Spot step = sketch.middleOf(clue.cells[1]) - sketch.middleOf(clue.cells[0]);
    if (step.x != 0 && step.y != 0)
        sketch.add(Depth::Outline,
                   Path{{spot - step * 0.22, spot + step * 0.22}, 0.03, Ink::Pencil});
    return spot;
}

void drawBan(Sketch& sketch, Location place, std::initializer_list<Location> others,
             const QString& digit, const QString& banned)
{
    const auto middleAt = [](Location at) { return Spot{at.column + 0.5, at.row + 0.5}; };
    sketch.add(Depth::Mark, Label{middleAt(place), digit, 0.62});
    for (const Location other : others) {
        const Spot middle = middleAt(other);
        const Spot reach{0.3, -0.3};
        sketch.add(Depth::Wash, Path{rectangle(middle, 0.5, 0.5), 0, Ink::None, Ink::RedWash});
        sketch.add(Depth::Mark, Label{middle, banned, 0.56, Ink::Pencil});
        sketch.add(Depth::Mark, Path{{middle - reach, middle + reach}, 0.05, Ink::Pencil});
    }
}

} // namespace nonet::rules
