#include "core/rules/kinds/kropki.h"
#include "core/rules/kit.h"

namespace nonet::rules::non_consecutive {
namespace {

void lower(const Clue&, const Shape& shape, Lowering& out)
{
    const Pair apart = out.relation([](int a, int b) { return std::abs(a - b) != 1; });
    relateUnmarked(shape, kropki::rule.kind, apart, out);
}

constexpr ClueKind kind{"non-consecutive", Anchor::Nowhere, asItIs, lower, yielding};

QString statement(const Clue&, int)
{
    return Rules::tr(
        "Digits that share a side are never consecutive, unless a dot stands between them.");
}

QString fault(const Broken& broken)
{
    return Rules::tr("Digits that share a side may not be consecutive, but %1 and %2 are.")
        .arg(broken.name(0), broken.name(1));
}

std::vector<Clue> examples() { return {example(kind, {})}; }

void draw(const Clue&, Sketch& sketch)
{
    drawBan(sketch, {1, 1}, {{1, 0}, {1, 2}}, QStringLiteral("5"), QStringLiteral("6"));
    drawBan(sketch, {1, 1}, {{0, 1}, {2, 1}}, QStringLiteral("5"), QStringLiteral("4"));
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Non-consecutive"),
                       QT_TRANSLATE_NOOP("Rules", "the non-consecutive rule"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::non_consecutive
