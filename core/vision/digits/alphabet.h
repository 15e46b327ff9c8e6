#pragma once

#include "core/vision/network.h"

namespace nonet::vision {

/// What one cell seems to hold, before the rules have a say.
struct Glance {
    /// For each value, with noDigit first.
    std::vector<float> costs;
    /// The cost of its being any of these, and not some other symbol.
    float strangeness = 0;
    float printOdds = 0;

    Digit value() const { return static_cast<Digit>(cheapest(costs)); }
    bool isSure() const { return costs[value()] + strangeness < 0.1F; }
};

/// The symbols in which a grid writes its values: 1 to 9 and then letters, letters alone, numbers,
/// or hexadecimal figures.
class Alphabet {
public:
    /// The one that explains most of these cells.
    Alphabet(int size, const std::vector<CellScores>& cells);

    Glance glanceAt(const CellScores& cell) const;

private:
    /// For each value, with noDigit first, an index into `symbols`.
    std::vector<int> places_;
};

} // namespace nonet::vision
