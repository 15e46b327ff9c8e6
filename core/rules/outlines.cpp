#include "core/rules/outlines.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace nonet::rules {
namespace {

/// Clockwise, from the way along a cell's top.
constexpr std::array<Spot, 4> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

Spot wayOf(int heading) { return ways[heading % 4]; }

Location stepFrom(Location cell, int heading)
{
    const Spot way = wayOf(heading);
    return {cell.row + static_cast<int>(way.y), cell.column + static_cast<int>(way.x)};
}

} // namespace

std::vector<Outline> outlinesOf(std::span<const Location> cells, double inset)
{
    const std::set<Location> area(cells.begin(), cells.end());
    std::set<std::pair<Location, int>> walked;
    const auto walk = [&](Location cell, int heading) {
        Outline outline;
        while (walked.emplace(cell, heading).second) {
            const Spot ahead = wayOf(heading);
            const Spot side =
                Spot{cell.column + 0.5, cell.row + 0.5} + wayOf(heading + 3) * (0.5 - inset);
            const Location next = stepFrom(cell, heading);
            if (!area.contains(next)) {
                outline.push_back(side + ahead * (0.5 - inset));
                heading = (heading + 1) % 4;
            } else if (const Location left = stepFrom(next, heading + 3); area.contains(left)) {
                outline.push_back(side + ahead * (0.5 + inset));
                cell = left;
                heading = (heading + 3) % 4;
            } else {
                cell = next;
            }
        }
        return outline;
    };
    std::vector<Outline> outlines;
    for (const Location cell : area) {
        for (int heading = 0; heading < 4; ++heading) {
            if (!area.contains(stepFrom(cell, heading + 3)) && !walked.contains({cell, heading}))
                outlines.push_back(walk(cell, heading));
        }
    }
    return outlines;
}

Outline closed(Outline outline)
{
    outline.push_back(outline.front());
    return outline;
}

Outline openedAt(Outline outline, Spot corner, Spot gap)
{
    const auto found = std::ranges::find_if(outline, [&](Spot spot) {
        return std::hypot(spot.x - corner.x, spot.y - corner.y) < 0.001;
    });
    if (found == outline.end())
        return closed(std::move(outline));
    std::ranges::rotate(outline, found);
    const Spot start = outline[0];
    outline[0].x = std::min(start.x + gap.x, outline[1].x);
    outline.push_back(start + Spot{0, gap.y});
    return outline;
}

} // namespace nonet::rules
