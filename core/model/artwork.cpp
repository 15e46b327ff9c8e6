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
    bool operator()(const Text& text)
    {
        return isNear(text.spot) && isLength(text.size) && std::isfinite(text.angle)
            && fit(text.text);
    }
    bool operator()(const Cage& cage)
    {
        const auto isNearCell = [](Location cell) {
            return isNear({1. * cell.column, 1. * cell.row});
        };
        return take(cage.cells.size()) && std::ranges::all_of(cage.cells, isNearCell)
            && fit(cage.label);
    }

private:
    static bool isLength(double length) { return length >= 0 && length <= maxReach; }
    static bool isNear(Spot spot)
    {
        return isLength(std::abs(spot.x)) && isLength(std::abs(spot.y));
    }

    bool take(std::size_t count) { return (points_ += count) <= maxPoints; }
    /// A letter costs a painter more than a point does, so its bytes count as points.
    bool fit(const std::string& text)
    {
        return std::ssize(text) <= maxTextBytes && take(text.size());
    }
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
