#include "core/vision/orientation.h"

#include <opencv2/core.hpp>

#include <map>
#include <span>

namespace nonet::vision {
namespace {

/// A few of the tiles that have the most ink in their middle.
std::vector<Tile> boldestTiles(const Sheet& sheet)
{
    std::multimap<double, Tile, std::greater<>> byInk;
    for (const Cell cell : sheet.cells()) {
        const Tile tile = sheet.cellTile(cell);
        if (const double ink = cv::mean(tile({10, 10, 12, 12}))[0]; ink > 0.08)
            byInk.emplace(ink, tile);
    }
    std::vector<Tile> tiles;
    for (auto next = byInk.begin(); next != byInk.end() && tiles.size() < 20; ++next)
        tiles.push_back(next->second);
    return tiles;
}

/// The cost of their all being upright digits. Notes cost the same whichever way up.
float costAsUpright(const std::vector<Tile>& tiles, Networks& networks)
{
    float total = 0;
    for (const CellScores& cell : networks.readCells(tiles))
        total +=
            std::min(std::ranges::min(std::span(cell.symbol).subspan(1)) + cell.turn.front(), 4.F);
    return total;
}

} // namespace

int turnsToUpright(const Sheet& sheet, Networks& networks)
{
    constexpr float uprightIsLikelier = 2;
    std::vector<Tile> tiles = boldestTiles(sheet);
    Costs<4> costs{costAsUpright(tiles, networks) - uprightIsLikelier};
    if (costs.front() < 0)
        return 0;
    for (int turns = 1; turns < 4; ++turns) {
        for (Tile& tile : tiles)
            cv::rotate(tile.clone(), tile, cv::ROTATE_90_CLOCKWISE);
        costs[turns] = costAsUpright(tiles, networks);
    }
    return cheapest(costs);
}

} // namespace nonet::vision
