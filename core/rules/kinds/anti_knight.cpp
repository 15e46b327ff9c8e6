#include "core/rules/kit.h"

namespace nonet::rules::anti_knight {
namespace {

void lower(const Clue&, const Shape& shape, Lowering& out)
{
    for (const auto& [one, other] : pairsApart(shape, {{1, -2}, {1, 2}, {2, -1}, {2, 1}}))
        out.distinct({one, other});
}

constexpr ClueKind kind{"anti-knight", Anchor::Nowhere, asItIs, lower};

QString statement(const Clue&, int)
{
    return Rules::tr(
        "Cells that are a knight’s move apart, as in chess, never hold the same digit.");
}

QString fault(const Broken& broken)
{
    return Rules::tr("Cells a knight’s move apart must differ, but both of these hold %1.")
        .arg(broken.spelling.aDigit(broken.digit(0)));
}

std::vector<Clue> examples() { return {example(kind, {})}; }

void draw(const Clue&, Sketch& sketch)
{
    sketch.add(Depth::Wire, Path{{{0.85, 1.5}, {2.5, 1.5}, {2.5, 0.9}}, wireWidth, Ink::Wire});
    sketch.add(Depth::Wire, Path{{{2.5, 1.5}, {2.5, 2.1}}, wireWidth, Ink::Wire});
    drawBan(sketch, {1, 0}, {{0, 2}, {2, 2}}, QStringLiteral("5"), QStringLiteral("5"));
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Anti-knight"),
                       QT_TRANSLATE_NOOP("Rules", "the knight’s move rule"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::anti_knight
