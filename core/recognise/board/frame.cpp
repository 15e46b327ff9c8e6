#include "core/recognise/board/frame.h"

#include "core/model/named_layouts.h"
#include "core/recognise/houses.h"
#include "core/recognise/survey/canvas.h"

#include <cmath>
#include <set>

namespace nonet::recognition {
namespace {

using Groups = std::vector<std::vector<Cell>>;

Location placeOf(Cell cell, const Published& published)
{
    return {indexOf(cell) / published.columns, indexOf(cell) % published.columns};
}

Frame boundsOf(const CellSet& cells, const Published& published)
{
    Location least{published.rows, published.columns};
    Location most;
    for (const Cell cell : cells) {
        const auto [row, column] = placeOf(cell, published);
        least = {std::min(least.row, row), std::min(least.column, column)};
        most = {std::max(most.row, row), std::max(most.column, column)};
    }
    return {least, {most.row - least.row + 1, most.column - least.column + 1}};
}

/// A square that some of the groups tile, as many as each has cells.
std::optional<Frame> tiledBy(const Groups& groups, const Published& published)
{
    for (int size = std::min({published.rows, published.columns, maxSize}); size >= minSize;
         --size) {
        CellSet tiled;
        Groups regions;
        for (const std::vector<Cell>& group : groups) {
            const CellSet cells(group);
            if (cells.count() == size && !cells.intersects(tiled)) {
                tiled |= cells;
                regions.push_back(group);
            }
        }
        Frame frame = boundsOf(tiled, published);
        Layout layout{.size = size};
        if (size == 9 && regions.size() == 41 && frame.extent == BoxSize{21, 21}) {
            layout.grids = samuraiGrids();
        } else if (std::ssize(regions) == size && frame.extent == BoxSize{size, size}) {
            layout.regions.resize(size * size);
            for (int number = 0; number < size; ++number) {
                for (const Cell cell : regions[number]) {
                    const auto [row, column] = placeOf(cell, published);
                    layout.regions[(row - frame.origin.row) * size + column - frame.origin.column] =
                        number;
                }
            }
        } else {
            continue;
        }
        frame.houses = std::move(layout);
        return frame;
    }
    return std::nullopt;
}

/// The middles of the edges that heavy lines run along, in half cells.
std::set<Location> wallsIn(const art::Artwork& artwork)
{
    std::set<Location> walls;
    for (const art::Element& element : artwork) {
        const auto* line = std::get_if<art::Line>(&element.figure);
        if (!line || line->width < 0.03 || hueOf(line->colour) != Hue::Black
            || !line->dashes.empty() || !followsGrid(*line))
            continue;
        for (std::size_t i = 1; i < line->points.size(); ++i) {
            for (const Spot middle : edgesAlong(line->points[i - 1], line->points[i]))
                walls.insert(halfCellOf(middle));
        }
    }
    return walls;
}

Groups roomsOf(const Published& published)
{
    const std::set<Location> walls = wallsIn(published.artwork);
    Groups rooms;
    CellSet seen;
    for (int start = 0; start < published.rows * published.columns; ++start) {
        if (seen.has(toCell(start)))
            continue;
        std::vector<Cell>& room = rooms.emplace_back(1, toCell(start));
        seen.add(room.front());
        for (std::size_t i = 0; i < room.size(); ++i) {
            const Location from = placeOf(room[i], published);
            for (const Location step : {Location{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
                const int row = from.row + step.row;
                const int column = from.column + step.column;
                if (row < 0 || row >= published.rows || column < 0 || column >= published.columns)
                    continue;
                const Cell next = toCell(row * published.columns + column);
                if (!seen.has(next)
                    && !walls.contains({row + from.row + 1, column + from.column + 1})) {
                    seen.add(next);
                    room.push_back(next);
                }
            }
        }
    }
    return rooms;
}

/// The cells in which the solution has something for the player to enter.
CellSet cellsToFill(const Published& published)
{
    CellSet cells;
    for (int i = 0; i < std::ssize(published.solution); ++i) {
        const std::string& entry = published.solution[i];
        if (!entry.empty() && entry != "0" && entry != published.givens[i])
            cells.add(toCell(i));
    }
    return cells;
}

bool holds(const Frame& outer, const Frame& inner)
{
    return inner.origin.row >= outer.origin.row && inner.origin.column >= outer.origin.column
        && inner.origin.row + inner.extent.rows <= outer.origin.row + outer.extent.rows
        && inner.origin.column + inner.extent.columns <= outer.origin.column + outer.extent.columns;
}

/// Fog lies only on the board, so a margin that it covers cannot be cut off.
bool holdsFog(const Frame& frame, const Published& published)
{
    if (!published.fog)
        return true;
    const CellSet clear(published.fog->clearAtFirst);
    for (int i = 0; i < published.rows * published.columns; ++i) {
        if (!clear.has(toCell(i)) && !holds(frame, {placeOf(toCell(i), published), {1, 1}}))
            return false;
    }
    return true;
}

std::optional<Frame> latinSquare(const CellSet& cells, const Published& published)
{
    Frame frame = boundsOf(cells, published);
    const int size = frame.extent.rows;
    if (size != frame.extent.columns || size < minSize || size > maxSize
        || cells.count() != size * size)
        return std::nullopt;
    frame.houses = Layout{.size = size, .regions = latinRegions(size)};
    return frame;
}

std::optional<Frame> squareIn(const Published& published)
{
    if (auto frame = tiledBy(published.regions, published))
        return frame;
    Groups areas = roomsOf(published);
    if (auto frame = tiledBy(areas, published))
        return frame;
    std::vector<Cell> solved;
    std::vector<Cell> all;
    for (int i = 0; i < published.rows * published.columns; ++i) {
        all.push_back(toCell(i));
        if (!published.solution.empty() && !published.solution[i].empty())
            solved.push_back(toCell(i));
    }
    // Without regions, a square counts only if it is most of the grid.
    areas.insert(areas.begin(), solved);
    areas.insert(areas.end(), published.regions.begin(), published.regions.end());
    areas.push_back(all);
    for (const std::vector<Cell>& area : areas) {
        auto frame =
            3 * area.size() > all.size() ? latinSquare(CellSet(area), published) : std::nullopt;
        if (frame)
            return frame;
    }
    return std::nullopt;
}

} // namespace

Frame frameOf(const Published& published)
{
    const CellSet toFill = cellsToFill(published);
    const std::optional<Frame> square = squareIn(published);
    if (square && holdsFog(*square, published)
        && (toFill.empty() || holds(*square, boundsOf(toFill, published))))
        return *square;
    return {{}, {published.rows, published.columns}};
}

} // namespace nonet::recognition
