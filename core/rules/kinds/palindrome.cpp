#include "core/rules/kit.h"

namespace nonet::rules::palindrome {
namespace {

void lower(const Clue& clue, const Shape&, Lowering& out)
{
    const Pair equal = out.relation(std::equal_to());
    for (std::size_t i = 0; i < clue.cells.size() / 2; ++i)
        out.relate(clue.cells[i], clue.cells[clue.cells.size() - 1 - i], equal);
}

constexpr ClueKind kind{"palindrome", Anchor::Path, fromEitherEnd, lower};

QString statement(const Clue&, int)
{
    return Rules::tr("A palindrome reads the same from either end.");
}

QString fault(const Broken& broken)
{
    if (broken.count() != 2)
        return {};
    return Rules::tr("This palindrome must read the same from either end, but it has %1 where the "
                     "other end has %2.")
        .arg(broken.name(0), broken.name(1));
}

std::vector<Clue> examples() { return {example(kind, {1, 2, 12, 13})}; }

void draw(const Clue&, Sketch& sketch)
{
    drawBand(sketch, 0.18, Ink::Grey);
    const std::vector<Spot>& line = sketch.track().points;
    if (line.size() < 2)
        return;
    for (const auto& [end, next] :
         {std::pair(line[0], line[1]), {line.back(), line[line.size() - 2]}}) {
        const Spot across = turned(unit(next - end)) * 0.2;
        // Darker than the line, or it would pass for a thermometer where it ends on a grey disc.
        sketch.add(Depth::Line, Path{{end - across, end + across}, 0.11, Ink::Wire});
    }
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Palindrome"),
                       QT_TRANSLATE_NOOP("Rules", "the palindrome"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::palindrome
