#pragma once

#include <functional>
#include <span>
#include <vector>

namespace nonet::vision {

/// Another way to read one cell or one sum, and how much less likely that is.
struct Change {
    int place = 0;
    int value = 0;
    float cost = 0;
};

/// Offers sets of changes, no two for one place, in rising order of their total cost and starting
/// with the empty set, until `visit` returns false or `most` sets have been considered.
void forEachCheapestFirst(std::vector<Change> changes, int most,
                          const std::function<bool(std::span<const Change>, float cost)>& visit);

} // namespace nonet::vision
