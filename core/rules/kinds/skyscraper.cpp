#include "core/rules/kit.h"

namespace nonet::rules::skyscraper {
namespace {

void lower(const Clue& clue, const Shape& shape, Lowering& out)
{
    const int size = shape.size();
    const int wanted = clue.numbers[0];
    out.readByNumbers(clue, [=](Memory memory, int place, Digit digit) -> std::optional<Memory> {
        const int tallest = std::max<int>(memory[0], digit);
        const int seen = memory[1] + (digit > memory[0] ? 1 : 0);
        // The digits of a line all differ, so the tallest is at least their number.
        if (digit == memory[0] || tallest <= place
            || (tallest == size ? seen != wanted : seen >= wanted))
            return std::nullopt;
        return Memory{tallest, seen};
    });
}

constexpr ClueKind kind{"skyscraper", Anchor::Outside, besideLine, lower};

QString statement(const Clue&, int)
{
    return Rules::tr(
        "Digits are the heights of skyscrapers. A skyscraper number says how many can be seen from "
        "there along its row or column, where taller ones hide shorter ones.");
}

QString fault(const Broken& broken)
{
    const Clue& clue = broken.clue();
    int tallest = 0;
    int seen = 0;
    for (auto cell = clue.cells.begin(); cell != clue.cells.end() && broken.grid[*cell] != noDigit;
         ++cell) {
        seen += broken.grid[*cell] > tallest ? 1 : 0;
        tallest = std::max<int>(tallest, broken.grid[*cell]);
    }
    if (tallest == broken.shape.size() && seen != clue.numbers[0])
        return Rules::tr("The number of skyscrapers in view here must be %1, but it is %2.")
            .arg(clue.numbers[0])
            .arg(seen);
    return Rules::tr("The number of skyscrapers in view here must be %1, which it no longer can.")
        .arg(clue.numbers[0]);
}

QString label(const Clue& clue, int, Spelling)
{
    return Rules::tr("skyscraper number %1").arg(clue.numbers[0]);
}

std::vector<Clue> examples() { return {example(kind, {0, 1, 2, 3, 4, 5, 6, 7, 8}, {2})}; }

void draw(const Clue& clue, Sketch& sketch)
{
    const Spot spot = sketch.berth().spot;
    sketch.add(Depth::Mark,
               Path{rectangle(spot, clue.numbers[0] < 10 ? 0.24 : 0.3, 0.33), 0, Ink::Pencil});
    sketch.add(Depth::Mark, Label{spot, QString::number(clue.numbers[0]), 0.38});
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Skyscraper"),
                       QT_TRANSLATE_NOOP("Rules", "the skyscraper number"),
                       statement,
                       fault,
                       examples,
                       draw,
                       label};

} // namespace nonet::rules::skyscraper
