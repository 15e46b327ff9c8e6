// The number is the least difference of the ends.

#include "core/rules/kit.h"

namespace nonet::rules::lockout {
namespace {

Fault normalise(Clue& clue, const Shape& shape)
{
    orient(clue);
    return withNumber(clue, shape.size() / 2, shape.size() - 1);
}

void lower(const Clue& clue, const Shape&, Lowering& out)
{
    if (clue.cells.size() < 2)
        return;
    const int gap = clue.numbers[0];
    out.relate(clue.cells.front(), clue.cells.back(),
               out.relation([=](int a, int b) { return std::abs(a - b) >= gap; }));
    out.read(endsFirst(clue), [=](Memory ends, int place, Digit digit) -> std::optional<Memory> {
        if (place == 0)
            return Memory{digit};
        if (place == 1) {
            const auto [low, high] = std::minmax({ends[0], int{digit}});
            return high - low >= gap ? std::optional(Memory{low, high}) : std::nullopt;
        }
        return digit < ends[0] || digit > ends[1] ? std::optional(ends) : std::nullopt;
    });
}

constexpr ClueKind kind{"lockout", Anchor::Path, normalise, lower};

QString statement(const Clue& clue, int)
{
    return Rules::tr("The two diamonds of a lockout line differ by at least %1, and each digit "
                     "between them is lower than both or higher than both.")
        .arg(clue.numbers[0]);
}

QString fault(const Broken& broken)
{
    const Clue& clue = broken.clue();
    const auto [low, high] =
        std::minmax(broken.grid[clue.cells.front()], broken.grid[clue.cells.back()]);
    if (low == noDigit) {
        return Rules::tr("The digits on this lockout line must lie outside the range of its "
                         "diamonds, and no digit for the empty diamond allows that.");
    }
    const auto spell = broken.spelling.digit;
    if (high - low < clue.numbers[0]) {
        return Rules::tr("The diamonds of this lockout line must differ by at least %1, but %2 and "
                         "%3 are closer.")
            .arg(clue.numbers[0])
            .arg(spell(low), spell(high));
    }
    for (const Cell cell : innerCells(clue)) {
        if (const Digit digit = broken.grid[cell]; digit >= low && digit <= high) {
            return Rules::tr("This lockout line may hold no digit from %1 to %2, but it has %3.")
                .arg(spell(low), spell(high), broken.spelling.aDigit(digit));
        }
    }
    return {};
}

std::vector<Clue> examples() { return {example(kind, {9, 1, 2, 11}, {4})}; }

void draw(const Clue& clue, Sketch& sketch)
{
    constexpr double reach = 0.44;
    drawBand(sketch, 0.13, Ink::Blue);
    for (const Cell end : {clue.cells.front(), clue.cells.back()}) {
        const Spot at = sketch.middleOf(end);
        sketch.add(Depth::Wire,
                   Path{{at + Spot{0, -reach}, at + Spot{reach, 0}, at + Spot{0, reach},
                         at + Spot{-reach, 0}},
                        0.06,
                        Ink::Blue,
                        Ink::BlueWash});
    }
    if (sketch.numbersVary())
        drawTag(sketch, clue.numbers[0], Ink::Blue);
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Lockout line"),
                       QT_TRANSLATE_NOOP("Rules", "the lockout line"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::lockout
