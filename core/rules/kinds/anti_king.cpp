#include "core/rules/kit.h"

namespace nonet::rules::anti_king {
namespace {

void lower(const Clue&, const Shape& shape, Lowering& out)
{
    for (const auto& [one, other] : pairsApart(shape, {{1, -1}, {1, 1}}))
        out.distinct({one, other});
}

constexpr ClueKind kind{"anti-king", Anchor::Nowhere, asItIs, lower};

QString statement(const Clue&, int)
{
    return Rules::tr("Cells that touch at a corner never hold the same digit.");
}

QString fault(const Broken& broken)
{
    return Rules::tr("Cells that touch at a corner must differ, but both of these hold %1.")
        .arg(broken.spelling.aDigit(broken.digit(0)));
}

std::vector<Clue> examples() { return {example(kind, {})}; }

void draw(const Clue&, Sketch& sketch)
{
    drawBan(sketch, {1, 1}, {{0, 0}, {0, 2}, {2, 0}, {2, 2}}, QStringLiteral("5"),
            QStringLiteral("5"));
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Anti-king"),
                       QT_TRANSLATE_NOOP("Rules", "the king’s move rule"),
                       statement,
                       fault,
                       examples,
                       draw};

} // namespace nonet::rules::anti_king
