#include "core/formats/sudokupad/stroke_parts.h"

#include "core/formats/sudokupad/values.h"

#include <QJsonObject>

#include <cmath>

namespace nonet::sudokupad {
namespace {

/// SudokuPad fades a shape unless its colour states an opacity, or is plain black or white.
QString cssOf(Ink ink)
{
    static constexpr auto colours = std::to_array<const char*>({
        "none",      "#FFFFFF",   "#000000",   "#000000",   "#000000",   "#FFFFFF",   "#a1a1a1ff",
        "#ccccccff", "#ff9e9eff", "#ffc08aff", "#f0dc6eff", "#8ae68aff", "#7fdcd8ff", "#9ac8ffff",
        "#e0a8f5ff", "#80808033", "#ff505033", "#e6c80040", "#32c83233", "#3c8cff33", "#be5af033",
    });
    static_assert(colours.size() == inkCount);
    return colours[static_cast<int>(ink)];
}

/// More figures would only lengthen the link.
double shortened(double number) { return std::round(number * 1000) / 1000; }

QJsonArray pairOf(Spot spot) { return {shortened(spot.y), shortened(spot.x)}; }

double pixelsOf(double cells) { return std::round(cells * pixelsPerCell * 10) / 10; }

/// SudokuPad doubles a line of just one pixel.
double thicknessOf(double width) { return std::max(pixelsOf(width), 1.2); }

QJsonObject lineOf(const strokes::Path& path, const char* layer)
{
    QJsonArray points;
    std::ranges::transform(path.points, std::back_inserter(points), pairOf);
    if (path.fill != Ink::None && points.first() != points.last())
        points.append(points.first());
    QJsonObject line{{"wayPoints", points},
                     {"color", cssOf(path.ink)},
                     {"thickness", thicknessOf(path.width)},
                     {"target", layer}};
    if (path.fill != Ink::None)
        line["fill"] = cssOf(path.fill);
    QStringList dashes;
    for (const double length : path.dashes)
        dashes << QString::number(pixelsOf(length));
    if (!dashes.empty()) {
        line["stroke-dasharray"] = dashes.join(u' ');
        line["stroke-linecap"] = "butt";
    }
    return line;
}

QJsonObject shapeOf(const strokes::Disc& disc)
{
    // The border lies inside the stated size.
    const double border = disc.ink == Ink::None ? 0 : thicknessOf(disc.width);
    const double across = shortened(2 * disc.radius + border / pixelsPerCell);
    QJsonObject shape{{"center", pairOf(disc.centre)},
                      {"width", across},
                      {"height", across},
                      {"rounded", true},
                      {"backgroundColor", cssOf(disc.fill)}};
    if (border > 0 && cssOf(disc.ink) != cssOf(disc.fill)) {
        shape["borderColor"] = cssOf(disc.ink);
        shape["thickness"] = border;
    }
    return shape;
}

QJsonObject shapeOf(const strokes::Label& label)
{
    const auto [least, most] = strokes::boundsOf(label);
    // SudokuPad adds 4 pixels to the size, and lowers the text by a part of the height.
    return {{"center", pairOf((least + most) * 0.5)}, {"width", shortened(most.x - least.x)},
            {"height", shortened(label.size)},        {"text", label.text},
            {"fontSize", pixelsOf(label.size) - 4},   {"textColor", cssOf(label.ink)}};
}

} // namespace

// In each of its layers SudokuPad draws the lines first. The player's colours lie over the
// underlay.
void StrokeParts::add(const Stroke& stroke)
{
    const bool isOver = stroke.layer == Stroke::Layer::OverGrid;
    const auto* path = std::get_if<strokes::Path>(&stroke.figure);
    if (path && path->points.size() < 2)
        return;
    if (path && path->fill == Ink::None)
        lined_.insert(stroke.clue);
    const bool isOnLine = lined_.contains(stroke.clue);
    if (path) {
        const char* layer = isOnLine ? "arrows" : "underlay";
        lines.append(lineOf(*path, isOver ? "overlay" : layer));
    } else if (const auto* disc = std::get_if<strokes::Disc>(&stroke.figure)) {
        QJsonObject shape = shapeOf(*disc);
        if (!isOver && isOnLine)
            shape["target"] = "arrows";
        (isOver ? overlays : underlays).append(shape);
    } else {
        overlays.append(shapeOf(std::get<strokes::Label>(stroke.figure)));
    }
}

} // namespace nonet::sudokupad
