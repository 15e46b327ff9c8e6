// The numbers are the listed digits.

#include "core/rules/kit.h"

#include <QLocale>
#include <QStringList>

namespace nonet::rules::quadruple {
namespace {

QString listOf(const Clue& clue, Spelling spelling)
{
    QStringList digits;
    for (const int digit : clue.numbers)
        digits << spelling.digit(static_cast<Digit>(digit));
    return QLocale().createSeparatedList(digits);
}

Fault normalise(Clue& clue, const Shape& shape)
{
    std::ranges::sort(clue.numbers);
    const std::vector<int>& listed = clue.numbers;
    return unless(!listed.empty() && listed.size() <= 4 && listed.front() >= 1
                      && listed.back() <= shape.size(),
                  ClueFault::Numbers);
}

void lower(const Clue& clue, const Shape&, Lowering& out)
{
    const std::vector<int>& listed = clue.numbers;
    // It remembers which of the listed digits it has met, as bits.
    out.read(clue.cells, [&](Memory met, int place, Digit digit) -> std::optional<Memory> {
        for (std::size_t i = 0; i < listed.size(); ++i) {
            if (listed[i] == digit && (met[0] & 1 << i) == 0) {
                met[0] |= 1 << i;
                break;
            }
        }
        const auto missing = std::ssize(listed) - std::popcount(static_cast<unsigned>(met[0]));
        return place + missing < 4 ? std::optional(met) : std::nullopt;
    });
}

constexpr ClueKind kind{"quadruple", Anchor::Corner, normalise, lower};

QString statement(const Clue&, int)
{
    return Rules::tr("Each digit in a circle on a corner is among the four cells round it, as "
                     "often as it is listed.");
}

QString fault(const Broken& broken)
{
    return Rules::tr(
               "The cells round this circle must hold %1, and there is no room left for that.")
        .arg(listOf(broken.clue(), broken.spelling));
}

QString label(const Clue& clue, int, Spelling spelling)
{
    return Rules::tr("circle with %1").arg(listOf(clue, spelling));
}

std::vector<Clue> examples() { return {example(kind, {0, 1, 9, 10}, {2, 7})}; }

void draw(const Clue& clue, Sketch& sketch)
{
    const Spot corner = sketch.middleOf(clue.cells[0]) + Spot{0.5, 0.5};
    const auto count = static_cast<int>(clue.numbers.size());
    const bool isWide = clue.numbers.back() > 9;
    sketch.add(Depth::Mark,
               Disc{corner, count > 2 || isWide ? 0.28 : 0.23, 0.02, Ink::Text, Ink::Paper});
    for (int i = 0; i < count; ++i) {
        const bool isAlone = i + 1 == count && i % 2 == 0;
        const Spot place{isAlone ? 0 : i % 2 - 0.5, count <= 2 ? 0 : (i < 2 ? -0.5 : 0.5)};
        sketch.add(Depth::Mark,
                   Label{corner + Spot{place.x * (isWide ? 0.23 : 0.18), place.y * 0.21},
                         QString::number(clue.numbers[i]), isWide ? 0.16 : 0.22});
    }
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Quadruple"),
                       QT_TRANSLATE_NOOP("Rules", "the circle"),
                       statement,
                       fault,
                       examples,
                       draw,
                       label};

} // namespace nonet::rules::quadruple
