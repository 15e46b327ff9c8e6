// The numbers are the digits that the cell may take.

#include "core/rules/kit.h"

#include <QStringList>

namespace nonet::rules::pencil_marks {
namespace {

QString listOf(const Clue& clue, Spelling spelling)
{
    QStringList digits;
    for (const int digit : clue.numbers)
        digits << spelling.digit(static_cast<Digit>(digit));
    return digits.join(QStringLiteral(", "));
}

Fault normalise(Clue& clue, const Shape& shape)
{
    std::vector<int>& listed = clue.numbers;
    std::ranges::sort(listed);
    listed.erase(std::ranges::unique(listed).begin(), listed.end());
    return unless(!listed.empty() && listed.front() >= 1 && listed.back() <= shape.size(),
                  ClueFault::Numbers);
}

void lower(const Clue& clue, const Shape&, Lowering& out)
{
    Digits allowed;
    for (const int digit : clue.numbers)
        allowed.add(static_cast<Digit>(digit));
    out.allow(clue.cells[0], allowed);
}

constexpr ClueKind kind{"pencil-marks", Anchor::Cell, normalise, lower};

QString statement(const Clue&, int)
{
    return Rules::tr("A cell with small digits printed along its foot holds one of them.");
}

QString fault(const Broken& broken)
{
    return Rules::tr(
               "This cell must hold one of its printed digits (%1), and %2 is not among them.")
        .arg(listOf(broken.clue(), broken.spelling), broken.name(0));
}

QString label(const Clue& clue, int, Spelling spelling)
{
    return Rules::tr("printed digits %1").arg(listOf(clue, spelling));
}

std::vector<Clue> examples() { return {example(kind, {0}, {2, 5, 7})}; }

void draw(const Clue& clue, Sketch& sketch)
{
    QStringList digits;
    for (const int digit : clue.numbers)
        digits << QString::number(digit);
    const QString text = digits.join(sketch.shape().size() > 9 ? " " : "");
    const double size = std::min(0.17, 1.4 / static_cast<double>(text.size()));
    sketch.add(Depth::Mark, Label{sketch.middleOf(clue.cells[0]) + Spot{0, 0.41}, text, size});
    sketch.lineCellEdges();
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Printed candidates"),
                       QT_TRANSLATE_NOOP("Rules", "the printed candidates"),
                       statement,
                       fault,
                       examples,
                       draw,
                       label};

} // namespace nonet::rules::pencil_marks
