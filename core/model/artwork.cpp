#include "core/model/artwork.h"

#include <algorithm>
#include <cmath>

namespace nonet::art {
namespace {

/// Each call answers for one figure, and adds to the count of points.
class LimitCheck {
public:
    bool operator()(const Line& line)
    {
        return fit(line.points) && isLength(line.width) && isLength(line.head)
            && take(line.dashes.size()) && std::ranges::all_of(line.dashes, isLength);
    }
    bool operator()(const Patch& patch)
    {
        return take(patch.rings.size())
            && std::ranges::all_of(patch.rings, [&](const auto& ring) { return fit(ring); });
    }
    bool operator()(const Tile& tile) const
    {
        return isNear(tile.centre) && std::isfinite(tile.angle)
            && std::ranges::all_of(std::initializer_list<double>{tile.width, tile.height,
                                                                 tile.rounding, tile.borderWidth},
                                   isLength);
    }
    bool operator()(const Text& text) const
    {
        return isNear(text.spot) && isLength(text.size) && std::isfinite(text.angle)
            && std::ssize(text.text) <= maxTextBytes;
    }
    bool operator()(const Cage& cage)
    {
        const auto isNearCell = [](Location cell) {
            return isNear({1. * cell.column, 1. * cell.row});
        };
        return take(cage.cells.size()) && std::ranges::all_of(cage.cells, isNearCell)
            && std::ssize(cage.label) <= maxTextBytes;
    }

private:
    static bool isLength(double length) { return length >= 0 && length <= maxReach; }
    static bool isNear(Spot spot)
    {
        return isLength(std::abs(spot.x)) && isLength(std::abs(spot.y));
    }

    bool take(std::size_t count) { return (points_ += count) <= maxPoints; }
    bool fit(const std::vector<Spot>& points)
    {
        return take(points.size()) && std::ranges::all_of(points, isNear);
    }

    std::size_t points_ = 0;
};

} // namespace

bool isWithinLimits(const Artwork& artwork)
{
    LimitCheck check;
    return std::ssize(artwork) <= maxElements
        && std::ranges::all_of(artwork,
                               [&](const Element& each) { return std::visit(check, each.figure); });
}

} // namespace nonet::art
