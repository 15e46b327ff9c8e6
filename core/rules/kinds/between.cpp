#include "core/rules/kit.h"

namespace nonet::rules::between {
namespace {

void lower(const Clue& clue, const Shape&, Lowering& out)
{
    if (innerCells(clue).empty())
        return;
    out.read(endsFirst(clue), [](Memory ends, int place, Digit digit) -> std::optional<Memory> {
        if (place == 0)
            return Memory{digit};
        if (place == 1)
            return Memory{std::min<int>(ends[0], digit), std::max<int>(ends[0], digit)};
        return ends[0] < digit && digit < ends[1] ? std::optional(ends) : std::nullopt;
    });
}

constexpr ClueKind kind{"between", Anchor::Path, fromEitherEnd, lower};

QString statement(const Clue&, int)
{
    return Rules::tr(
        "The digits on a between line lie strictly between the two digits in its circles.");
}

QString fault(const Broken& broken)
{
    const Clue& clue = broken.clue();
    const auto [low, high] =
        std::minmax(broken.grid[clue.cells.front()], broken.grid[clue.cells.back()]);
    const auto spell = broken.spelling.digit;
    if (low == noDigit && broken.count() == 1) {
        return Rules::
            tr("The digits on this line must lie between those in its circles, which %1 never can.")
                .arg(broken.name(0));
    }
    if (low == noDigit) {
        return Rules::tr("The digits on this line must lie between those in its circles, and no "
                         "digit for the empty circle allows that.");
    }
    for (const Cell cell : innerCells(clue)) {
        if (const Digit digit = broken.grid[cell];
            digit != noDigit && (digit <= low || digit >= high)) {
            return Rules::tr("The digits on this line must lie between %1 and %2, but %3 does not.")
                .arg(spell(low), spell(high), spell(digit));
        }
    }
    return Rules::tr("The digits on this line must lie between those in its circles, but none lies "
                     "between %1 and %2.")
        .arg(spell(low), spell(high));
}

std::vector<Clue> examples() { return {example(kind, {9, 1, 2, 11})}; }

void draw(const Clue& clue, Sketch& sketch)
{
    sketch.add(Depth::Line,
               Path{trimmed(sketch.track().points, ringRadius + 0.04, ringRadius + 0.04), 0.12,
                    Ink::Grey});
    for (const Cell end : {clue.cells.front(), clue.cells.back()})
        sketch.add(Depth::Wire, Disc{sketch.middleOf(end), ringRadius, 0.08, Ink::Grey});
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Between line"),
                       QT_TRANSLATE_NOOP("Rules", "the between line"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::between
