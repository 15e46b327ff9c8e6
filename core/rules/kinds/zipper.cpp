#include "core/rules/kit.h"

namespace nonet::rules::zipper {
namespace {

void lower(const Clue& clue, const Shape&, Lowering& out)
{
    std::vector<Total> sides;
    for (std::size_t near = 0, far = clue.cells.size(); near < far--; ++near) {
        Total& side = sides.emplace_back(std::array{clue.cells[near]});
        if (near != far)
            side.terms.push_back({clue.cells[far]});
    }
    out.equal(std::move(sides));
}

constexpr ClueKind kind{"zipper", Anchor::Path, fromEitherEnd, lower};

QString statement(const Clue& clue, int)
{
    return clue.cells.size() % 2 == 1
        ? Rules::tr("On a zipper line with a middle cell, any two digits that are equally far from "
                    "it add up to the middle digit.")
        : Rules::tr("On a zipper line without a middle cell, any two digits that are equally far "
                    "from its ends add up to the same total.");
}

QString fault(const Broken& broken)
{
    const std::vector<Cell>& cells = broken.clue().cells;
    const Digit middle = cells.size() % 2 == 1 ? broken.grid[cells[cells.size() / 2]] : noDigit;
    if (middle != noDigit)
        return Rules::
            tr("Each pair on this zipper line must add up to the %1 in its middle, but one cannot.")
                .arg(broken.spelling.digit(middle));
    return Rules::tr("The pairs on this zipper line can no longer all add up to the same total.");
}

std::vector<Clue> examples() { return {example(kind, {9, 0, 1, 2, 11})}; }

void draw(const Clue& clue, Sketch& sketch)
{
    drawBand(sketch, 0.1, Ink::Purple);
    drawDashes(sketch, 0.28, 0.08, 0.2, Ink::Purple);
    if (clue.cells.size() % 2 == 1)
        sketch.add(
            Depth::Line,
            Disc{sketch.track().points[clue.cells.size() / 2], 0.24, 0, Ink::None, Ink::Purple});
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Zipper line"),
                       QT_TRANSLATE_NOOP("Rules", "the zipper line"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::zipper
