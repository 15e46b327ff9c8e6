#include "core/rules/kit.h"

namespace nonet::rules::little_killer {
namespace {

Fault normalise(Clue& clue, const Shape& shape)
{
    const Location step = shape.stepInwards(clue.cells);
    return firstOf({unless(shape.isSingleGrid(), ClueFault::WrongBoard),
                    unless(step.row != 0 && step.column != 0, ClueFault::Misplaced),
                    unless(clue.numbers.size() == 1, ClueFault::Numbers)});
}

void lower(const Clue& clue, const Shape&, Lowering& out) { out.sum(clue.cells, clue.numbers[0]); }

constexpr ClueKind kind{"little-killer", Anchor::Outside, normalise, lower};

QString statement(const Clue&, int)
{
    return Rules::tr("A number with an arrow outside the grid is the sum of the diagonal that it "
                     "points along. Digits may repeat there if the other rules allow it.");
}

QString fault(const Broken& broken)
{
    const Clue& clue = broken.clue();
    const QString sentence = broken.areFilled(clue.cells)
        ? Rules::tr("This diagonal must add up to %1, but it adds up to %2.")
        : Rules::tr("This diagonal must add up to %1, but it already has %2 and is not yet full.");
    return sentence.arg(clue.numbers[0]).arg(broken.sumOf(clue.cells));
}

QString label(const Clue& clue, int, Spelling)
{
    return Rules::tr("diagonal that adds up to %1").arg(clue.numbers[0]);
}

std::vector<Clue> examples() { return {example(kind, {1, 9}, {7})}; }

void draw(const Clue& clue, Sketch& sketch)
{
    const Berth berth = sketch.berth();
    const Spot corner = sketch.middleOf(clue.cells[0]) - berth.way * 0.5;
    const double size = berth.isShared ? 0.26 : 0.38;
    const double length = berth.isShared ? 0.17 : 0.27;
    const Spot tip = corner - berth.way * 0.07;
    sketch.add(Depth::Mark, Label{berth.spot, QString::number(clue.numbers[0]), size});
    sketch.add(Depth::Mark, Path{{corner - berth.way * length, tip}, 0.03, Ink::Text});
    sketch.add(Depth::Mark, Path{chevron(tip, unit(berth.way), 0.09, 0.08), 0.03, Ink::Text});
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Little killer"),
                       QT_TRANSLATE_NOOP("Rules", "the little killer diagonal"),
                       statement,
                       fault,
                       examples,
                       draw,
                       label};

} // namespace nonet::rules::little_killer
