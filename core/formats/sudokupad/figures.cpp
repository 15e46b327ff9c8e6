#include "core/formats/sudokupad/figures.h"

#include "core/formats/documents/json_values.h"
#include "core/formats/sudokupad/css_colour.h"
#include "core/formats/sudokupad/svg_path.h"
#include "core/formats/sudokupad/values.h"
#include "core/formats/text/ascii.h"
#include "core/rules/outlines.h"

#include <QRegularExpression>

#include <cmath>

namespace nonet::sudokupad {
namespace {

constexpr art::Colour black{0, 0, 0, 255};

Layer layerOf(const QJsonObject& part, Layer usual)
{
    static const std::map<QString, Layer> layers{
        {"background", Layer::Background}, {"underlay", Layer::Underlay},
        {"cell-colors", Layer::Colours},   {"arrows", Layer::Lines},
        {"cages", Layer::Cages},           {"cell-highlights", Layer::Cages},
        {"cell-grids", Layer::Grid}};
    if (!part["target"].isString())
        return usual;
    const auto found = layers.find(part["target"].toString());
    return found == layers.end() ? Layer::Overlay : found->second;
}

art::Colour colourOf(const QJsonValue& value, art::Colour usual = {})
{
    return value.toString().isEmpty() ? usual : cssColour(json::textOf(value));
}

/// `paint` is the key of the fill's or the stroke's own opacity.
art::Colour painted(art::Colour colour, const QJsonObject& part, const char* paint)
{
    return faded(colour,
                 measureOf(part["opacity"]).value_or(1)
                     * measureOf(part[QLatin1String(paint)]).value_or(1));
}

double angleOf(const QJsonObject& part)
{
    return std::fmod(measureOf(part["angle"]).value_or(0), 360);
}

std::vector<Spot> wayPointsOf(const QJsonObject& part)
{
    std::vector<Spot> points;
    for (const QJsonValue pair : part["wayPoints"].toArray()) {
        const std::optional<Spot> spot = spotOf(pair);
        if (!spot)
            break;
        points.push_back(*spot);
    }
    return points;
}

/// In pixels.
Runs runsOf(const QJsonObject& line, std::size_t mostPoints)
{
    std::vector<Spot> points = wayPointsOf(line);
    if (points.empty())
        return flattenPath(json::textOf(line["d"]), mostPoints);
    for (Spot& point : points)
        point = point * pixelsPerCell;
    return points.size() > 1 ? Runs{points} : Runs();
}

std::vector<double> dashesOf(const QJsonObject& line, double scale)
{
    constexpr std::size_t mostDashes = 16;
    const std::string pattern = json::textOf(line["stroke-dasharray"]);
    std::vector<double> dashes;
    for (const std::string_view word : ascii::words(pattern, ", ")) {
        const double length = measureOf(QString::fromUtf8(word)).value_or(-1) * scale;
        if (length < 0 || dashes.size() == mostDashes)
            return {};
        dashes.push_back(std::min(length, art::maxReach));
    }
    // A pattern of an odd length comes twice, with dashes and gaps changing places.
    for (std::size_t i = 0, count = dashes.size(); count % 2 == 1 && i < count; ++i)
        dashes.push_back(dashes[i]);
    return dashes;
}

/// SudokuPad shows a shape at half strength, unless its fill is black, white or grey, spelt just
/// so, or has an opacity of its own.
bool isFaded(const QString& fill, bool fadesAnyFill)
{
    static const QRegularExpression opaque(QStringLiteral("^(#?(000000|CFCFCF|FFFFFF)|none|)$"));
    static const QRegularExpression withAlpha(QStringLiteral("^#(....){1,2}$"));
    return !fill.contains(opaque) && (fadesAnyFill || !fill.contains(withAlpha));
}

art::Tile tileOf(const QJsonObject& shape, Spot centre, bool fadesAnyFill)
{
    const QJsonValue fill = shape["backgroundColor"];
    const QJsonValue border = shape["borderColor"] == fill ? QJsonValue() : shape["borderColor"];
    double pixels = measureOf(shape["borderSize"]).value_or(0);
    if (pixels == 0)
        pixels = measureOf(shape["thickness"]).value_or(0);
    if (pixels == 0 && !border.toString().isEmpty() && border != QLatin1String("none"))
        pixels = 2;
    // The border lies inside the stated size.
    const double inset = pixels / pixelsPerCell;
    const double strength = isFaded(fill.toString(), fadesAnyFill) ? 0.5 : 1;
    art::Tile tile{.centre = centre,
                   .width = measureOf(shape["width"]).value_or(0) - inset,
                   .height = measureOf(shape["height"]).value_or(0) - inset,
                   .angle = angleOf(shape),
                   .fill = faded(painted(colourOf(fill), shape, "fill-opacity"), strength),
                   .border = faded(painted(colourOf(border), shape, "stroke-opacity"), strength)};
    tile.borderWidth = tile.border.isVisible() ? inset : 0;
    const double roundest = std::min(tile.width, tile.height) / 2;
    if (const std::optional<double> radius = measureOf(firstOf(shape, {"roundedRadius", "rx"})))
        tile.rounding = std::min(*radius / pixelsPerCell, roundest);
    else if (shape["rounded"].toBool() || shape["rounded"] == 1)
        tile.rounding = roundest;
    return tile;
}

art::Text textOf(const QJsonObject& shape, Spot centre)
{
    using enum art::Text::Align;
    // SudokuPad adds 4 pixels to any size that is stated.
    const double size = (measureOf(shape["fontSize"]).value_or(12) + 4) / pixelsPerCell;
    const QString baseline = shape["dominant-baseline"].toString();
    if (baseline == "alphabetic" || baseline == "auto" || baseline == "text-after-edge")
        centre.y -= 0.35 * size;
    else if (baseline == "hanging" || baseline == "text-before-edge")
        centre.y += 0.4 * size;
    const QString anchor = firstOf(shape, {"textAnchor", "text-anchor"}).toString();
    const art::Colour ink = colourOf(firstOf(shape, {"textColor", "color", "fill"}), black);
    return {.spot = centre,
            .text = labelOf(shape["text"]),
            .size = size,
            .colour = painted(ink, shape, "fill-opacity"),
            .angle = angleOf(shape),
            .align = anchor == "start" ? Start : (anchor == "end" ? End : Middle)};
}

/// A style of cage that has no dashes. Measures are in pixels.
struct CageStyle {
    const char* name;
    double inset;
    const char* fill;
    const char* stroke;
    double width;
};

const CageStyle* styleOf(const QJsonObject& cage)
{
    static constexpr auto styles = std::to_array<CageStyle>({
        {"box", 0, "", "#000", 3},
        {"windoku", 5, "#cfcfcf33", "", 0},
        {"extraregion", 6, "#b2b2b266", "", 0},
        {"selectioncage", 4, "#ffffff66", "#007effb3", 8},
        {"fpRowIndexer", 2.5, "#7cc77c33", "#7cc77cb3", 4},
        {"fpColumnIndexer", 2.5, "#c77c7c33", "#c77c7cb3", 4},
        {"fpBoxIndexer", 2.5, "#7c7cc733", "#7c7cc7b3", 4},
    });
    const auto* const found = std::ranges::find(styles, cage["style"].toString(), &CageStyle::name);
    return found == styles.end() ? nullptr : &*found;
}

void drawStyledCage(const QJsonObject& cage, const CageStyle& style, Canvas& canvas)
{
    Runs rings = rules::outlinesOf(placesOf(cage["cells"]), style.inset / pixelsPerCell);
    std::ranges::transform(rings, rings.begin(), rules::closed);
    if (const art::Colour fill = cssColour(style.fill); fill.isVisible())
        canvas.add(Layer::Cages, art::Patch{rings, fill});
    const art::Colour stroke =
        colourOf(firstOf(cage, {"outlineC", "borderColor"}), cssColour(style.stroke));
    if (style.width == 0 || !stroke.isVisible())
        return;
    for (const std::vector<Spot>& ring : rings) {
        canvas.add(style.inset == 0 ? Layer::Grid : Layer::Cages,
                   art::Line{ring, style.width / pixelsPerCell, stroke});
    }
}

} // namespace

void drawLine(const QJsonObject& line, Canvas& canvas)
{
    Runs runs = runsOf(line, canvas.pointsLeft());
    const double growth = transformRuns(runs, json::textOf(line["transform"]));
    const bool keepsWidth = line["vector-effect"] == QLatin1String("non-scaling-stroke");
    const double scale = (keepsWidth ? 1 : growth) / pixelsPerCell;
    for (std::vector<Spot>& run : runs) {
        for (Spot& point : run)
            point = point * (1 / pixelsPerCell);
    }
    const Layer layer = layerOf(line, Layer::Lines);
    const art::Colour fill = painted(colourOf(line["fill"]), line, "fill-opacity");
    if (fill.isVisible() && !runs.empty())
        canvas.add(layer, art::Patch{runs, fill});

    // SudokuPad doubles a hairline.
    const double pixels = line["thickness"] == 1
        ? 2
        : measureOf(firstOf(line, {"thickness", "stroke-width"})).value_or(1);
    // Whoever names no paint at all still means a line.
    const art::Colour usual = line.contains("fill") ? art::Colour() : black;
    const art::Colour stroke =
        painted(colourOf(firstOf(line, {"stroke", "color"}), usual), line, "stroke-opacity");
    if (!stroke.isVisible() || pixels <= 0)
        return;
    const std::vector<double> dashes = dashesOf(line, scale);
    for (std::vector<Spot>& run : runs)
        canvas.add(layer, art::Line{std::move(run), pixels * scale, stroke, 0, dashes});
}

void drawArrow(const QJsonObject& arrow, Canvas& canvas)
{
    const double width = measureOf(arrow["thickness"]).value_or(1) / pixelsPerCell;
    const double head = measureOf(arrow["headLength"]).value_or(0);
    art::Line line{wayPointsOf(arrow), width,
                   painted(colourOf(arrow["color"], black), arrow, "stroke-opacity"),
                   head > 0 ? head : 5 * width};
    if (line.points.size() > 1 && line.colour.isVisible() && width > 0)
        canvas.add(layerOf(arrow, Layer::Lines), std::move(line));
}

void drawShape(const QJsonObject& shape, Layer usualLayer, bool fadesAnyFill, Canvas& canvas)
{
    const std::optional<Spot> centre = spotOf(shape["center"]);
    if (!centre)
        return;
    const art::Tile tile = tileOf(shape, *centre, fadesAnyFill);
    if ((tile.fill.isVisible() || tile.border.isVisible()) && std::min(tile.width, tile.height) > 0)
        canvas.add(layerOf(shape, usualLayer), tile);
    art::Text text = textOf(shape, *centre);
    if (!text.text.empty() && text.colour.isVisible() && text.size > 0)
        canvas.add(usualLayer, std::move(text));
}

void drawCage(const QJsonObject& cage, Canvas& canvas)
{
    art::Cage figure{placesOf(cage["cells"]), labelOf(cage["value"])};
    if (figure.cells.empty() || cage["hidden"].toBool())
        return;
    if (figure.label.empty())
        figure.label = labelOf(cage["cageValue"].toString().section(u'=', 1));
    // The label stands in the first cell.
    std::ranges::sort(figure.cells);
    figure.labelColour = colourOf(firstOf(cage, {"fontC", "textColor"}), black);
    if (const CageStyle* style = styleOf(cage))
        drawStyledCage(cage, *style, canvas);
    else if (!isUnseen(cage))
        figure.colour = colourOf(firstOf(cage, {"outlineC", "borderColor"}), black);
    if (figure.colour.isVisible() || (!figure.label.empty() && figure.labelColour.isVisible()))
        canvas.add(Layer::Cages, std::move(figure));
}

void drawMarks(const QJsonObject& cell, Location place, Canvas& canvas)
{
    constexpr double size = 0.27;
    constexpr std::array<Spot, 8> corners{
        {{.2, .2}, {.8, .2}, {.2, .8}, {.8, .8}, {.5, .2}, {.5, .8}, {.2, .5}, {.8, .5}}};
    const auto write = [&](std::string text, Spot within) {
        const Spot spot = Spot{1. * place.column, 1. * place.row} + within;
        if (!text.empty())
            canvas.add(Layer::Overlay, art::Text{spot, std::move(text), size, black});
    };
    const QJsonArray inCorners = cell["pencilMarks"].toArray();
    for (int i = 0; i < std::ssize(corners); ++i)
        write(labelOf(inCorners.at(i)), corners[i]);
    std::string inMiddle;
    for (const QJsonValue mark : cell["centremarks"].toArray())
        inMiddle += labelOf(mark);
    write(std::move(inMiddle), {.5, .5});
}

bool isUnseen(const QJsonObject& cage)
{
    const QJsonValue style = cage["style"];
    if (cage["hidden"].toBool() || style == QLatin1String("hidden") || style == QString(""))
        return true;
    const QString type = cage["type"].toString();
    return !style.isString() && (type == "rowcol" || type == "disjoint");
}

} // namespace nonet::sudokupad
