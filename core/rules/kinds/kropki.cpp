#include "core/rules/kinds/kropki.h"

#include "core/rules/kit.h"

namespace nonet::rules::kropki {
namespace {

Fault normalise(Clue& clue, const Shape&)
{
    orient(clue);
    if (clue.numbers.size() != 2)
        return ClueFault::Numbers;
    const auto [difference, ratio] = Dot(clue);
    return unless(difference == 0 ? ratio > 1 : ratio == 1, ClueFault::Numbers);
}

void lower(const Clue& clue, const Shape&, Lowering& out)
{
    const Dot dot(clue);
    const auto fit = [=](int a, int b) {
        return std::max(a, b) == std::min(a, b) * dot.ratio + dot.difference;
    };
    relateAlong(clue, out.relation(fit), out);
}

constexpr ClueKind kind{"kropki", Anchor::Edge, normalise, lower};

QString statement(const Clue& clue, int)
{
    const auto [difference, ratio] = Dot(clue);
    if (ratio == 1) {
        return difference == 1
            ? Rules::tr("The digits on either side of a white dot are consecutive.")
            : Rules::tr(
                "The digits on either side of a white dot with a number differ by that number.");
    }
    return ratio == 2
        ? Rules::tr("Of the digits on either side of a black dot, one is twice the other.")
        : Rules::tr("Of the digits on either side of a black dot with a number, one is that many "
                    "times the other.");
}

QString fault(const Broken& broken)
{
    const auto [difference, ratio] = Dot(broken.clue());
    if (broken.count() == 1) {
        return ratio == 1 ? Rules::tr("The digits at this white dot must differ by %1, but no "
                                      "digit is that far from %2.")
                                .arg(difference)
                                .arg(broken.name(0))
                          : Rules::tr("One digit at this black dot must be %1 times the other, but "
                                      "%2 has no such partner.")
                                .arg(ratio)
                                .arg(broken.name(0));
    }
    return ratio == 1
        ? Rules::tr("The digits at this white dot must differ by %1, but they are %2 and %3.")
              .arg(difference)
              .arg(broken.name(0), broken.name(1))
        : Rules::tr(
              "One digit at this black dot must be %1 times the other, but they are %2 and %3.")
              .arg(ratio)
              .arg(broken.name(0), broken.name(1));
}

QString label(const Clue& clue, int, Spelling)
{
    const auto [difference, ratio] = Dot(clue);
    return ratio == 1 ? Rules::tr("white dot, difference %1").arg(difference)
                      : Rules::tr("black dot, ratio %1").arg(ratio);
}

std::vector<Clue> examples()
{
    return {example(kind, {0, 1}, {1, 1}), example(kind, {10, 11}, {0, 2})};
}

void draw(const Clue& clue, Sketch& sketch)
{
    const auto [difference, ratio] = Dot(clue);
    const bool isWhite = ratio == 1;
    const int number = isWhite ? difference : ratio;
    const bool isPlain = number == (isWhite ? 1 : 2);
    const Spot spot = placeOnEdge(sketch, clue);
    sketch.add(
        Depth::Mark,
        Disc{spot, isPlain ? 0.11 : 0.16, 0.025, Ink::Text, isWhite ? Ink::White : Ink::Black});
    if (!isPlain)
        sketch.add(Depth::Mark,
                   Label{spot, QString::number(number), number < 10 ? 0.24 : 0.19,
                         isWhite ? Ink::Black : Ink::White});
}

} // namespace

const Rule rule{kind,
                QT_TRANSLATE_NOOP("Rules", "Kropki dots"),
                QT_TRANSLATE_NOOP("Rules", "the dot"),
                statement,
                fault,
                examples,
                draw,
                label};

} // namespace nonet::rules::kropki
