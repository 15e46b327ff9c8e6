#pragma once

#include "core/vision/sheet.h"

#include <memory>
#include <string_view>

namespace nonet::vision {

/// What a cell may show. `a` to `g` count as their capitals.
inline constexpr std::array<std::string_view, 34> symbols{
    "",   "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15",
    "16", "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K",  "L",  "M",  "N",  "O",  "P"};

/// A cost is the negative logarithm of a probability, so that costs add up.
template <std::size_t count>
using Costs = std::array<float, count>;

struct CellScores {
    /// Pencil marks count as no symbol.
    Costs<symbols.size()> symbol{};
    /// The logarithm of the odds that it is print, and not handwriting.
    float printOdds = 0;
    /// By how many quarters it lies turned clockwise.
    Costs<4> turn{};
};

/// For each sum of a cage below 100, where 0 is none.
using SumScores = Costs<100>;

/// The two networks that tools/train makes. Each is loaded when it is first needed.
class Networks {
public:
    Networks();
    ~Networks();

    std::vector<CellScores> readCells(const std::vector<Tile>& tiles);
    std::vector<SumScores> readCorners(const std::vector<Tile>& tiles);

private:
    struct Loaded;
    std::unique_ptr<Loaded> loaded_;
};

template <class Range>
int cheapest(const Range& costs)
{
    return static_cast<int>(std::ranges::min_element(costs) - costs.begin());
}

/// Shifts costs so that their probabilities add up to 1, and returns the cost of their sum before.
template <class Range>
float normalise(Range& costs)
{
    const float least = std::ranges::min(costs);
    float total = 0;
    for (const float cost : costs)
        total += std::exp(least - cost);
    const float shift = least - std::log(total);
    for (float& cost : costs)
        cost -= shift;
    return shift;
}

} // namespace nonet::vision
