// Dots, letters and signs on edges, and circles on corners.

#include "core/recognise/survey/canvas.h"

#include <QStringList>

#include <cmath>
#include <numbers>

namespace nonet::recognition {
namespace {

/// Puts the free texts at a spot into the mark, and returns them.
QString takeTexts(Spot spot, Mark& mark, const Canvas& canvas)
{
    QStringList texts;
    for (const int element : canvas.elementsAt(spot)) {
        if (canvas.isFree(element) && canvas.get<art::Text>(element)) {
            texts << canvas.textOf(element);
            mark.elements.push_back(element);
        }
    }
    return texts.join(u' ');
}

void addDot(int index, const art::Tile& tile, Canvas& canvas)
{
    Mark dot{Form::Dot, canvas.cellsBeside(tile.centre), {}, {index}, tile.fill};
    const QString label = takeTexts(tile.centre, dot, canvas);
    if (const std::optional<int> number = numberIn(label))
        dot.numbers = {*number};
    if (!dot.cells.empty() && tile.width <= 0.6 && (label.isEmpty() || !dot.numbers.empty()))
        canvas.add(std::move(dot));
}

void addCornerCircle(int index, const art::Tile& tile, Canvas& canvas)
{
    Mark circle{Form::CornerCircle, canvas.cellsRound(tile.centre), {}, {index}, tile.fill};
    if (circle.cells.empty() || tile.width > 1)
        return;
    circle.numbers = digitsListedIn(takeTexts(tile.centre, circle, canvas), canvas.shape().size());
    if (!circle.numbers.empty())
        canvas.add(std::move(circle));
}

/// A sign whose point lies that way from its middle.
void addSign(int index, Spot middle, Spot way, Canvas& canvas)
{
    std::vector<Cell> cells = canvas.cellsBeside(middle);
    if (cells.empty())
        return;
    const Spot step = canvas.centreOf(cells[1]) - canvas.centreOf(cells[0]);
    const double along = step.x * way.x + step.y * way.y;
    if (along < 0)
        std::ranges::reverse(cells);
    if (std::abs(along) > 0.9 * distance(way, {}))
        canvas.add({Form::Sign, cells, {}, {index}});
}

void addGlyph(int index, const art::Text& text, bool hasSigns, Canvas& canvas)
{
    static const auto signs = std::to_array<std::pair<QString, double>>({
        {QStringLiteral(">＞›˃❯"), 0},
        {QStringLiteral("v∨˅⌄⋁"), 90},
        {QStringLiteral("<＜‹˂❮"), 180},
        {QStringLiteral("^∧˄⌃⋀Λʌ"), 270},
    });
    const QString glyph = canvas.textOf(index);
    const std::vector<Cell> cells = canvas.cellsBeside(text.spot);
    if (glyph.size() != 1 || cells.empty())
        return;
    const bool isTen = glyph.toUpper() == u"X";
    if (isTen || ((glyph == u"V" || (glyph == u"v" && !hasSigns)) && text.angle == 0)) {
        canvas.add({Form::Letter, cells, {isTen ? 10 : 5}, {index}});
        return;
    }
    for (const auto& [characters, degrees] : signs) {
        const double angle = (degrees + text.angle) * std::numbers::pi / 180;
        if (characters.contains(glyph.toLower()) || characters.contains(glyph))
            addSign(index, text.spot, {std::cos(angle), std::sin(angle)}, canvas);
    }
}

/// A chevron is a sign where it lies on an edge, unless it keeps inside a shaded cell.
void addChevron(int index, const art::Line& line, Canvas& canvas)
{
    if (line.points.size() != 3 || line.head > 0 || distance(line.points[0], line.points[2]) > 0.7)
        return;
    const Spot mouth = (line.points[0] + line.points[2]) * 0.5;
    const Spot point = line.points[1];
    const std::optional<Cell> cell = canvas.cellUnder(point);
    if (!cell || distance(mouth, point) > 0.6)
        return;
    const auto isItsShade = [&](const Mark& mark) {
        return Forms{Form::Shade, Form::Peak, Form::Pit}.has(mark.form) && mark.cells[0] == *cell;
    };
    const auto shade = std::find_if(canvas.marks().rbegin(), canvas.marks().rend(), isItsShade);
    if (shade == canvas.marks().rend() || canvas.cellUnder(mouth) != cell) {
        addSign(index, (mouth + point) * 0.5, point - mouth, canvas);
        return;
    }
    const Spot centre = canvas.centreOf(*cell);
    shade->form = distance(point, centre) > distance(mouth, centre) ? Form::Peak : Form::Pit;
    shade->elements.push_back(index);
    canvas.ignore(index);
}

/// A cell in the midst of its like has no side for a chevron.
void spreadChevrons(Canvas& canvas)
{
    CellMap<const Mark*> marked(canvas.shape().cellCount());
    for (const Mark& mark : canvas.marks()) {
        if (mark.form == Form::Peak || mark.form == Form::Pit)
            marked[mark.cells[0]] = &mark;
    }
    for (Mark& mark : canvas.marks()) {
        if (mark.form != Form::Shade || marked[mark.cells[0]])
            continue;
        for (const Spot step : {Spot{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            const auto beside = canvas.cellUnder(canvas.centreOf(mark.cells[0]) + step);
            if (beside && marked[*beside] && marked[*beside]->colour == mark.colour)
                mark.form = marked[*beside]->form;
        }
    }
}

} // namespace

void surveyBetweenCells(Canvas& canvas)
{
    canvas.forEachFree<art::Tile>([&](int index, const art::Tile& tile) {
        if (isRound(tile) && std::abs(tile.width - tile.height) < 0.1) {
            addDot(index, tile, canvas);
            addCornerCircle(index, tile, canvas);
        }
    });
    bool hasSigns = false;
    canvas.forEachFree<art::Text>([&](int, const art::Text& text) {
        hasSigns = hasSigns || text.text == "<" || text.text == ">" || text.text == "^";
    });
    canvas.forEachFree<art::Text>(
        [&](int index, const art::Text& text) { addGlyph(index, text, hasSigns, canvas); });
    canvas.forEachFree<art::Line>(
        [&](int index, const art::Line& line) { addChevron(index, line, canvas); });
    spreadChevrons(canvas);
}

} // namespace nonet::recognition
