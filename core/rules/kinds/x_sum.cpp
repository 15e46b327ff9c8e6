#include "core/rules/kit.h"

namespace nonet::rules::x_sum {
namespace {

void lower(const Clue& clue, const Shape& shape, Lowering& out)
{
    const int size = shape.size();
    const int total = clue.numbers[0];
    // It remembers how many digits are still to count, what they must make, and those so far.
    out.readByNumbers(clue, [=](Memory memory, int place, Digit digit) -> std::optional<Memory> {
        const auto [left, rest, used] = place == 0 ? Memory{digit, total} : memory;
        if (left == 0)
            return memory;
        const std::optional<int> more = alsoUsing(used, digit, size);
        if (!more || (left == 1 ? digit != rest : digit >= rest))
            return std::nullopt;
        return left == 1 ? Memory{} : Memory{left - 1, rest - digit, *more};
    });
}

constexpr ClueKind kind{"x-sum", Anchor::Outside, besideLine, lower};

QString statement(const Clue&, int)
{
    return Rules::tr("Read a row or column from its X-sum. The first digit says how many digits, "
                     "itself included, add up to that sum.");
}

QString fault(const Broken& broken)
{
    const Clue& clue = broken.clue();
    const std::span counted = std::span(clue.cells).first(broken.grid[clue.cells[0]]);
    if (counted.empty())
        return Rules::tr("This X-sum must be %1, which it no longer can.").arg(clue.numbers[0]);
    const auto count = static_cast<int>(counted.size());
    if (broken.areFilled(counted) && broken.sumOf(counted) != clue.numbers[0])
        return Rules::tr("This X-sum must be %1, but the first %n digit(s) add up to %2.", nullptr,
                         count)
            .arg(clue.numbers[0])
            .arg(broken.sumOf(counted));
    return Rules::tr("This X-sum must be %1, which the first %n digit(s) can no longer make.",
                     nullptr, count)
        .arg(clue.numbers[0]);
}

QString label(const Clue& clue, int, Spelling)
{
    return Rules::tr("X-sum of %1").arg(clue.numbers[0]);
}

std::vector<Clue> examples() { return {example(kind, {0, 1, 2, 3, 4, 5, 6, 7, 8}, {8})}; }

void draw(const Clue& clue, Sketch& sketch)
{
    const Spot spot = sketch.berth().spot;
    sketch.add(Depth::Mark, Disc{spot, 0.34, 0.025, Ink::Pencil});
    sketch.add(Depth::Mark,
               Label{spot, QString::number(clue.numbers[0]), clue.numbers[0] < 100 ? 0.38 : 0.29});
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "X-sum"),
                       QT_TRANSLATE_NOOP("Rules", "the X-sum"),
                       statement,
                       fault,
                       examples,
                       draw,
                       label};

} // namespace nonet::rules::x_sum
