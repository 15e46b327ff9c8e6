// The cells are the bulb's and then the shaft's, and the number says how many are the bulb's.
// Several shafts are several arrows with one bulb.

#include "core/rules/kit.h"

namespace nonet::rules::arrow {
namespace {

constexpr int longestPill = 3;

std::span<const Cell> bulbOf(const Clue& clue)
{
    return std::span(clue.cells).first(clue.numbers[0]);
}
std::span<const Cell> shaftOf(const Clue& clue)
{
    return std::span(clue.cells).subspan(clue.numbers[0]);
}

Fault normalise(Clue& clue, const Shape& shape)
{
    if (const Fault fault = withNumber(clue, 1, longestPill))
        return fault;
    if (std::ssize(clue.cells) < clue.numbers[0])
        return ClueFault::TooShort;
    std::sort(clue.cells.begin(), clue.cells.begin() + clue.numbers[0]);
    return firstOf({unless(CellSet(bulbOf(clue)).count() == clue.numbers[0], ClueFault::Repeat),
                    unless(clue.numbers[0] == 1 || shape.size() <= 9, ClueFault::WrongBoard)});
}

void lower(const Clue& clue, const Shape&, Lowering& out)
{
    if (shaftOf(clue).empty())
        return;
    Total bulb;
    for (const Cell cell : bulbOf(clue)) {
        for (Term& term : bulb.terms)
            term.weight *= 10;
        bulb.terms.push_back({cell});
    }
    out.equal({bulb, Total(shaftOf(clue))});
}

constexpr ClueKind kind{"arrow", Anchor::Path, normalise, lower};

QString statement(const Clue& clue, int)
{
    return clue.numbers[0] == 1
        ? Rules::tr("The digits along an arrow add up to the digit in its "
                    "circle. They may repeat if the other rules allow it.")
        : Rules::tr("The digits along an arrow add up to the number in its pill. That number is "
                    "read from left to right, or downwards.");
}

QString fault(const Broken& broken)
{
    const Clue& clue = broken.clue();
    const int sum = broken.sumOf(shaftOf(clue));
    const bool isFull = broken.areFilled(shaftOf(clue));
    if (!broken.areFilled(bulbOf(clue))) {
        return isFull
            ? Rules::tr("This arrow adds up to %1, which does not fit its start.").arg(sum)
            : Rules::tr("This arrow can no longer add up to what its start will show.");
    }
    int wanted = 0;
    for (const Cell cell : bulbOf(clue))
        wanted = wanted * 10 + broken.grid[cell];
    if (isFull)
        return Rules::tr("This arrow must add up to %1, but it adds up to %2.")
            .arg(wanted)
            .arg(sum);
    return sum >= wanted
        ? Rules::tr("This arrow must add up to %1, but it already has %2 and is not yet full.")
              .arg(wanted)
              .arg(sum)
        : Rules::tr("This arrow must add up to %1, and its empty cells cannot make that much.")
              .arg(wanted);
}

QString label(const Clue& clue, int place, Spelling)
{
    if (place >= clue.numbers[0])
        return {};
    return clue.numbers[0] == 1 ? Rules::tr("circle of an arrow") : Rules::tr("pill of an arrow");
}

std::vector<Clue> examples()
{
    return {example(kind, {9, 1, 2}, {1}), example(kind, {18, 19, 29, 30}, {2})};
}

void draw(const Clue& clue, Sketch& sketch)
{
    std::vector<Spot> bulb;
    for (const Cell cell : bulbOf(clue))
        bulb.push_back(sketch.middleOf(cell));
    if (bulb.size() == 1) {
        drawRing(sketch, bulb[0]);
    } else {
        sketch.add(Depth::Rim, Path{bulb, 2 * ringRadius + wireWidth, Ink::Wire});
        sketch.add(Depth::Rim, Path{bulb, 2 * ringRadius - wireWidth, Ink::Paper});
    }
    if (shaftOf(clue).empty())
        return;
    const std::vector<Spot>& track = sketch.track().points;
    std::vector<Spot> shaft(track.begin() + clue.numbers[0], track.end());
    const Spot start =
        std::ranges::min(bulb, {}, [&](Spot spot) { return lengthOf(spot - shaft[0]); });
    shaft.insert(shaft.begin(), start);
    // The head stops short of the middle, where other arrows may end and the digit stands.
    drawArrow(sketch, trimmed(shaft, ringRadius, 0.12), 0.2);
}

} // namespace

extern const Rule rule{kind,
                       QT_TRANSLATE_NOOP("Rules", "Arrow"),
                       QT_TRANSLATE_NOOP("Rules", "the arrow"),
                       statement,
                       fault,
                       examples,
                       draw,
                       label};

} // namespace nonet::rules::arrow
