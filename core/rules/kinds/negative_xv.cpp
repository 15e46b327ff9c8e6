#include "core/rules/kit.h"

namespace nonet::rules::negative_xv {
namespace {

void lower(const Clue&, const Shape& shape, Lowering& out)
{
    const Pair neither = out.relation([](int a, int b) { return a + b != 5 && a + b != 10; });
    relateUnmarked(shape, findRule("xv")->kind, neither, out);
}

constexpr ClueKind kind{"negative-xv", Anchor::Nowhere, asItIs, lower, yielding};

QString statement(const Clue&, int)
{
    return Rules::tr(
        "Every X and V is given: digits that share a side without one add up to neither 5 nor 10.");
}

QString fault(const Broken& broken)
{
    return Rules::tr("Every X and V is given, so %1 and %2, which add up to %3, cannot stand side "
                     "by side without one.")
        .arg(broken.name(0), broken.name(1))
        .arg(broken.sumOf(broken.breach.cells));
}

std::vector<Clue> examples() { return {example(kind, {})}; }

void draw(const Clue&, Sketch& sketch)
{
    drawBan(sketch, {1, 1}, {{1, 0}, {1, 2}}, QStringLiteral("3"), QStringLiteral("7"));
    drawBan(sketch, {1, 1}, {{0, 1}, {2, 1}}, QStringLiteral("3"), QStringLiteral("2"));
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "All X and V given"),
                       QT_TRANSLATE_NOOP("Rules", "the rule that every X and V is given"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::negative_xv
