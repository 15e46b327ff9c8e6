#include "core/rules/kit.h"

namespace nonet::rules::sandwich {
namespace {

void lower(const Clue& clue, const Shape& shape, Lowering& out)
{
    const int size = shape.size();
    const int total = clue.numbers[0];
    constexpr int closed = -1;
    // It remembers the crust that opened the sandwich, and the sum and the digits of its filling.
    out.readByNumbers(clue, [=](Memory memory, int place, Digit digit) -> std::optional<Memory> {
        const auto [crust, sum, used] = memory;
        const bool isCrust = digit == 1 || digit == size;
        if (crust == closed)
            return isCrust ? std::nullopt : std::optional(memory);
        if (crust != 0 && isCrust)
            return digit != crust && sum == total ? std::optional(Memory{closed}) : std::nullopt;
        if (place + 1 == size)
            return std::nullopt;
        if (crust == 0)
            return Memory{isCrust ? digit : 0};
        const std::optional<int> more = alsoUsing(used, digit, size);
        return more && sum + digit <= total ? std::optional(Memory{crust, sum + digit, *more})
                                            : std::nullopt;
    });
}

constexpr ClueKind kind{"sandwich", Anchor::Outside, besideLine, lower};

QString statement(const Clue&, int size)
{
    return Rules::tr("A sandwich number outside the grid is the sum of the digits between the 1 "
                     "and the %1 of its row or column.")
        .arg(size);
}

QString fault(const Broken& broken)
{
    const Clue& clue = broken.clue();
    const auto isCrust = [&](Cell cell) {
        return broken.grid[cell] == 1 || broken.grid[cell] == broken.shape.size();
    };
    const auto end = clue.cells.end();
    const auto first = std::find_if(clue.cells.begin(), end, isCrust);
    const auto second = first == end ? end : std::find_if(first + 1, end, isCrust);
    if (second != end && broken.areFilled({first, second})
        && broken.sumOf({first + 1, second}) != clue.numbers[0])
        return Rules::tr("This sandwich must add up to %1, but it adds up to %2.")
            .arg(clue.numbers[0])
            .arg(broken.sumOf({first + 1, second}));
    return Rules::tr("This sandwich must add up to %1, which it no longer can.")
        .arg(clue.numbers[0]);
}

QString label(const Clue& clue, int, Spelling)
{
    return Rules::tr("sandwich of %1").arg(clue.numbers[0]);
}

std::vector<Clue> examples() { return {example(kind, {0, 1, 2, 3, 4, 5, 6, 7, 8}, {7})}; }

void draw(const Clue& clue, Sketch& sketch)
{
    sketch.add(Depth::Mark,
               Label{sketch.berth().spot, QString::number(clue.numbers[0]),
                     clue.numbers[0] < 100 ? 0.44 : 0.38});
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Sandwich"),
                       QT_TRANSLATE_NOOP("Rules", "the sandwich"),
                       statement,
                       fault,
                       examples,
                       draw,
                       label};

} // namespace nonet::rules::sandwich
