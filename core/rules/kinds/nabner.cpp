#include "core/rules/kit.h"

namespace nonet::rules::nabner {
namespace {

Fault normalise(Clue& clue, const Shape& shape)
{
    // At best it holds every other digit.
    return firstOf(
        {asDistinctSet(clue, shape),
         unless(std::ssize(cellsOf(clue)) <= (shape.size() + 1) / 2, ClueFault::TooLong)});
}

void lower(const Clue& clue, const Shape&, Lowering& out)
{
    const std::vector<Cell> cells = cellsOf(clue);
    const Pair apart = out.relation([](int a, int b) { return std::abs(a - b) >= 2; });
    out.distinct(cells);
    for (std::size_t second = 1; second < cells.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first)
            out.relate(cells[first], cells[second], apart);
    }
}

constexpr ClueKind kind{"nabner", Anchor::Path, normalise, lower};

QString statement(const Clue&, int)
{
    return Rules::tr("No two digits on a nabner line are equal or consecutive, however far apart "
                     "they stand.");
}

QString fault(const Broken& broken)
{
    if (broken.count() != 2 || std::abs(broken.digit(0) - broken.digit(1)) > 1)
        return {};
    if (broken.digit(0) == broken.digit(1))
        return Rules::tr("This nabner line may not repeat a digit, but it has the %1 twice.")
            .arg(broken.name(0));
    return Rules::tr("This nabner line may not hold consecutive digits, but it has %1 and %2.")
        .arg(broken.name(0), broken.name(1));
}

std::vector<Clue> examples() { return {example(kind, {9, 1, 2, 11})}; }

void draw(const Clue&, Sketch& sketch)
{
    drawBand(sketch, 0.28, Ink::Yellow);
    drawDashes(sketch, 0.16, 0.05, 0.25, Ink::Paper);
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Nabner line"),
                       QT_TRANSLATE_NOOP("Rules", "the nabner line"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::nabner
