// It forbids each ratio that some black dot shows, or 2 if there is no such dot.

#include "core/rules/kinds/kropki.h"
#include "core/rules/kit.h"

#include <set>

namespace nonet::rules::negative_ratio {
namespace {

void lower(const Clue&, const Shape& shape, Lowering& out)
{
    std::set<int> ratios;
    for (const Clue& other : shape.clues()) {
        if (other.kind == &kropki::rule.kind && kropki::Dot(other).ratio > 1)
            ratios.insert(kropki::Dot(other).ratio);
    }
    if (ratios.empty())
        ratios = {2};
    const auto fit = [&](int a, int b) {
        return std::max(a, b) % std::min(a, b) != 0
            || !ratios.contains(std::max(a, b) / std::min(a, b));
    };
    relateUnmarked(shape, kropki::rule.kind, out.relation(fit), out);
}

constexpr ClueKind kind{"negative-ratio", Anchor::Nowhere, asItIs, lower, yielding};

QString statement(const Clue&, int)
{
    return Rules::tr(
        "All black dots are given: where two digits share a side without a dot, neither is twice "
        "the other. If the black dots have numbers, those ratios are barred instead.");
}

QString fault(const Broken& broken)
{
    return Rules::tr(
               "All black dots are given, so %1 and %2 cannot stand side by side without one.")
        .arg(broken.name(0), broken.name(1));
}

std::vector<Clue> examples() { return {example(kind, {})}; }

void draw(const Clue&, Sketch& sketch)
{
    drawBan(sketch, {1, 1}, {{1, 0}, {1, 2}}, QStringLiteral("4"), QStringLiteral("8"));
    drawBan(sketch, {1, 1}, {{0, 1}, {2, 1}}, QStringLiteral("4"), QStringLiteral("2"));
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "All black dots given"),
                       QT_TRANSLATE_NOOP("Rules", "the rule that all black dots are given"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::negative_ratio
