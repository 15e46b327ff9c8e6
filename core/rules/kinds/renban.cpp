#include "core/rules/kit.h"

namespace nonet::rules::renban {
namespace {

void lower(const Clue& clue, const Shape& shape, Lowering& out)
{
    const std::vector<Cell> cells = cellsOf(clue);
    const auto length = static_cast<int>(cells.size());
    std::vector<Digits> runs;
    for (int below = 0; below + length <= shape.size(); ++below)
        runs.push_back(Digits::upTo(below + length) - Digits::upTo(below));
    out.distinct(cells, std::move(runs));
}

constexpr ClueKind kind{"renban", Anchor::Path, asDistinctSet, lower};

QString statement(const Clue&, int)
{
    return Rules::tr(
        "A renban line holds a run of consecutive digits, in any order and without repeats.");
}

QString fault(const Broken& broken)
{
    if (broken.breach.repeated != noDigit)
        return Rules::tr("This renban line may not repeat a digit, but it has the %1 twice.")
            .arg(broken.name(0));
    if (broken.count() != 2)
        return {};
    return Rules::
        tr("This renban line must be a run of %1 digits, but %2 and %3 are too far apart for that.")
            .arg(cellsOf(broken.clue()).size())
            .arg(broken.name(0), broken.name(1));
}

std::vector<Clue> examples() { return {example(kind, {9, 1, 2, 11})}; }

void draw(const Clue&, Sketch& sketch)
{
    drawBand(sketch, 0.3, Ink::Purple);
    drawCore(sketch, 0.09, Ink::Paper);
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Renban line"),
                       QT_TRANSLATE_NOOP("Rules", "the renban line"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::renban
