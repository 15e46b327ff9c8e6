#include "core/rules/figures.h"

#include <algorithm>

namespace nonet::rules {
namespace {

/// A line of one cell is a dot.
Path pathAlong(const Track& track, double width, Ink ink)
{
    Path path{track.points, width * track.scale, ink};
    if (path.points.size() == 1)
        path.points.push_back(path.points[0] + Spot{0.01, 0});
    return path;
}

/// A long leap between cells gets no more than this many dashes or beads.
int countAlong(Spot step, double spacing)
{
    return std::clamp(static_cast<int>(std::lround(lengthOf(step) / spacing)), 1, 12);
}

} // namespace

void drawBand(Sketch& sketch, double width, Ink ink)
{
    // A gap on either side shows which way each line goes on.
    if (sketch.track().meetsOthers)
        sketch.add(Depth::Line, pathAlong(sketch.track(), width + 0.07, Ink::Paper));
    drawCore(sketch, width, ink);
}

void drawCore(Sketch& sketch, double width, Ink ink)
{
    sketch.add(Depth::Line, pathAlong(sketch.track(), width, ink));
}

void drawDashes(Sketch& sketch, double width, double length, double spacing, Ink ink)
{
    const Track& track = sketch.track();
    for (std::size_t i = 1; i < track.points.size(); ++i) {
        const Spot from = track.points[i - 1];
        const Spot to = track.points[i];
        const double gap = lengthOf(to - from) / countAlong(to - from, spacing) - length;
        sketch.add(Depth::Line,
                   Path{trimmed({from, to}, gap / 2, gap / 4),
                        width * track.scale,
                        ink,
                        Ink::None,
                        {length, std::max(gap, 0.01)}});
    }
}

void drawBeads(Sketch& sketch, double radius, double spacing, Ink ink)
{
    const Track& track = sketch.track();
    const auto bead = [&](Spot spot) {
        sketch.add(Depth::Line, Disc{spot, radius * track.scale, 0, Ink::None, ink});
    };
    bead(track.points[0]);
    for (std::size_t i = 1; i < track.points.size(); ++i) {
        const Spot step = track.points[i] - track.points[i - 1];
        const int count = countAlong(step, spacing);
        for (int k = 1; k <= count; ++k)
            bead(track.points[i - 1] + step * (static_cast<double>(k) / count));
    }
}

void drawTag(Sketch& sketch, int number, Ink ink)
{
    const std::vector<Spot>& points = sketch.track().points;
    if (points.size() < 2)
        return;
    const Spot spot = (points[0] + points[1]) * 0.5;
    // Square, or it would pass for a dot.
    sketch.add(Depth::Outline, Path{rectangle(spot, 0.11, 0.11), 0.08, ink, ink});
    sketch.add(Depth::Outline, Label{spot, QString::number(number), 0.22});
}

void drawThermometer(Sketch& sketch, Cell bulb, Ink ink)
{
    sketch.add(Depth::Bulb, pathAlong(sketch.track(), 0.3, ink));
    sketch.add(Depth::Bulb, Disc{sketch.middleOf(bulb), 0.42, 0, Ink::None, ink});
}

void drawArrow(Sketch& sketch, const std::vector<Spot>& shaft, double head)
{
    const Spot way = unit(shaft.back() - shaft[shaft.size() - 2]);
    sketch.add(Depth::Wire, Path{shaft, wireWidth, Ink::Wire});
    sketch.add(Depth::Wire,
               Path{chevron(shaft.back(), way, head, head * 0.75), wireWidth, Ink::Wire});
}

void drawRing(Sketch& sketch, Spot centre)
{
    sketch.add(Depth::Wire, Disc{centre, ringRadius, wireWidth, Ink::Wire});
}

std::vector<Spot> trimmed(std::vector<Spot> line, double start, double end)
{
    if (line.size() < 2)
        return line;
    const Spot last = line.back() + unit(line[line.size() - 2] - line.back()) * end;
    line.front() = line[0] + unit(line[1] - line[0]) * start;
    line.back() = last;
    return line;
}

} // namespace nonet::rules
