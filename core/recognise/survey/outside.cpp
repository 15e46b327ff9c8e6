// Numbers outside the board, which look along a row, a column or a diagonal.

#include "core/recognise/survey/canvas.h"

#include <cmath>

namespace nonet::recognition {
namespace {

struct Pointer {
    int element = 0;
    Spot tail;
    Location step;
};

std::optional<Location> slantOf(Spot way)
{
    const auto [least, most] = std::minmax({std::abs(way.x), std::abs(way.y)});
    if (least < 0.6 * most || least == 0)
        return std::nullopt;
    return Location{way.y > 0 ? 1 : -1, way.x > 0 ? 1 : -1};
}

/// Takes an arrow that is written as a character out of the text.
std::optional<Location> takeSlant(QString& text)
{
    static const auto glyphs = std::to_array<std::pair<QString, Location>>({
        {QStringLiteral("↘⇘⬊"), {1, 1}},
        {QStringLiteral("↙⇙⬋"), {1, -1}},
        {QStringLiteral("↗⇗⬈"), {-1, 1}},
        {QStringLiteral("↖⇖⬉"), {-1, -1}},
    });
    for (const auto& [characters, step] : glyphs) {
        for (const QChar character : characters) {
            if (text.contains(character)) {
                text = text.remove(character).trimmed();
                return step;
            }
        }
    }
    return std::nullopt;
}

std::vector<Pointer> pointersOn(Canvas& canvas)
{
    std::vector<Pointer> pointers;
    canvas.forEachFree<art::Line>([&](int index, const art::Line& line) {
        const std::optional<Location> step = slantOf(line.points.back() - line.points.front());
        if (line.head > 0 && step && !canvas.cellUnder(line.points.front()))
            pointers.push_back({index, line.points.front(), *step});
    });
    canvas.forEachFree<art::Text>([&](int index, const art::Text& text) {
        QString words = canvas.textOf(index);
        const std::optional<Location> step = takeSlant(words);
        if (step && text.angle == 0 && !canvas.cellUnder(text.spot))
            pointers.push_back({index, text.spot, *step});
    });
    return pointers;
}

std::optional<int> numberOf(int element, const Canvas& canvas)
{
    QString text = canvas.textOf(element);
    takeSlant(text);
    return numberIn(text);
}

/// The number that stands nearest behind the pointer.
std::optional<int> labelOf(const Pointer& pointer, const Canvas& canvas)
{
    const Spot behind =
        pointer.tail - Spot{1.0 * pointer.step.column, 1.0 * pointer.step.row} * 0.2;
    std::optional<int> nearest;
    double least = 0.62;
    for (int i = 0; i < 9; ++i) {
        const int down = i / 3 - 1;
        for (const int element : canvas.elementsAt(behind + Spot{i % 3 - 1.0, 1.0 * down} * 0.5)) {
            if (!canvas.isFree(element) || !numberOf(element, canvas))
                continue;
            const Spot spot = canvas.get<art::Text>(element)->spot;
            if (!canvas.cellUnder(spot) && distance(spot, behind) < least) {
                least = distance(spot, behind);
                nearest = element;
            }
        }
    }
    return nearest;
}

void addDiagonalNumber(const Pointer& pointer, Canvas& canvas)
{
    // The middle of the place on the pointer's diagonal that is level with its tail.
    const int slope = pointer.step.row * pointer.step.column;
    const int row = placeUnder(pointer.tail).row;
    const double x = pointer.tail.x + slope * (row + 0.5 - pointer.tail.y);
    const std::vector<Cell> cells = canvas.cellsAlong(placeUnder({x, row + 0.5}), pointer.step);
    const std::optional<int> label = labelOf(pointer, canvas);
    if (label && !cells.empty())
        canvas.add(
            {Form::DiagonalNumber, cells, {*numberOf(*label, canvas)}, {pointer.element, *label}});
}

/// Puts the ring or the box that a number stands in into its mark.
void addFrame(Spot spot, Mark& mark, const Canvas& canvas)
{
    for (const int element : canvas.elementsAt(spot)) {
        const auto* tile = canvas.get<art::Tile>(element);
        const QString text = canvas.textOf(element);
        const bool isRing = tile ? isRound(*tile) : text == u"◯" || text == u"○";
        if (canvas.isFree(element) && (tile || isRing || text == u"▯" || text == u"□")) {
            mark.elements.push_back(element);
            mark.style = isRing ? 1 : 2;
        }
    }
}

void addOutsideNumber(int index, const art::Text& text, Canvas& canvas)
{
    const std::optional<int> number = numberIn(canvas.textOf(index));
    const Location place = placeUnder(text.spot);
    if (!number || canvas.shape().cellAt(place))
        return;
    for (const Location step : {Location{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
        const double across = step.row == 0 ? text.spot.y - place.row : text.spot.x - place.column;
        if (std::abs(across - 0.5) > 0.2
            || !canvas.shape().cellAt({place.row + step.row, place.column + step.column}))
            continue;
        Mark mark{
            Form::OutsideNumber, canvas.cellsAlong(place, step), {*number}, {index}, text.colour};
        addFrame(text.spot, mark, canvas);
        canvas.add(std::move(mark));
        return;
    }
}

} // namespace

void surveyOutside(Canvas& canvas)
{
    for (const Pointer& pointer : pointersOn(canvas))
        addDiagonalNumber(pointer, canvas);
    canvas.forEachFree<art::Text>(
        [&](int index, const art::Text& text) { addOutsideNumber(index, text, canvas); });
}

} // namespace nonet::recognition
