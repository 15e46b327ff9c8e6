#include "core/explain/artwork/passage.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace nonet {
namespace {

/// A line this near to a side runs along it.
constexpr double nearSide = 0.06;

/// From where to where, as parts of its length, a stroke lies within the cell grown by `reach`.
std::optional<std::pair<double, double>> partWithin(Location cell, Spot from, Spot step,
                                                    double reach)
{
    double first = 0;
    double last = 1;
    for (const auto& [start, run] :
         {std::pair{from.x - cell.column, step.x}, {from.y - cell.row, step.y}}) {
        if (run == 0) {
            if (start < -reach || start > 1 + reach)
                return std::nullopt;
            continue;
        }
        const auto [in, out] = std::minmax({(-reach - start) / run, (1 + reach - start) / run});
        first = std::max(first, in);
        last = std::min(last, out);
    }
    return first < last ? std::optional(std::pair(first, last)) : std::nullopt;
}

void addStroke(std::map<Location, Passage>& passages, Location cell, Spot from, Spot step)
{
    const auto part = partWithin(cell, from, step, nearSide);
    if (!part)
        return;
    const Spot start = from + step * part->first;
    const Spot end = from + step * part->second;
    const double length = std::hypot(end.x - start.x, end.y - start.y);
    const Location startSide = sideOf(cell, start, nearSide);
    const Location endSide = sideOf(cell, end, nearSide);
    const Location shared{startSide.row == endSide.row ? endSide.row : 0,
                          startSide.column == endSide.column ? endSide.column : 0};
    Passage& passage = passages[cell];
    if (shared == Location())
        passage.length += length;
    else if (length > 0.4)
        passage.sides.insert(shared);
    if (part->first > 0)
        passage.ways.insert(sideOf(cell, start, 0.15));
    if (part->second < 1)
        passage.ways.insert(sideOf(cell, end, 0.15));
}

} // namespace

std::map<Location, Passage> passagesOf(std::span<const Spot> line, int rows, int columns)
{
    const auto span = [](double one, double other, int count) {
        return std::pair(std::max(0, static_cast<int>(std::floor(std::min(one, other) - nearSide))),
                         std::min(count - 1, static_cast<int>(std::max(one, other) + nearSide)));
    };
    std::map<Location, Passage> passages;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const auto [top, bottom] = span(line[i - 1].y, line[i].y, rows);
        const auto [left, right] = span(line[i - 1].x, line[i].x, columns);
        for (int row = top; row <= bottom; ++row) {
            for (int column = left; column <= right; ++column)
                addStroke(passages, {row, column}, line[i - 1], line[i] - line[i - 1]);
        }
    }
    return passages;
}

Location sideOf(Location cell, Spot spot, double tolerance)
{
    const auto along = [&](double offset) {
        return static_cast<int>(offset >= 1 - tolerance) - static_cast<int>(offset <= tolerance);
    };
    return {along(spot.y - cell.row), along(spot.x - cell.column)};
}

} // namespace nonet
