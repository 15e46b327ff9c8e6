#pragma once

// What the grids in one list or object of JSON are to each other.

#include "core/formats/found.h"

#include <string_view>
#include <vector>

namespace nonet {

struct JsonHit {
    Found found;
    /// Of the member that it came from, in the object that is being read.
    std::string_view key;
    /// An object has given it its title, or had none to give.
    bool isClaimed = false;
    /// Its format states all its rules.
    bool isWhole = false;
};
using JsonHits = std::vector<JsonHit>;

/// Beside one puzzle, even a refused one, a full grid is its solution or else a map of something.
void dropFullGrids(JsonHits& hits);

/// Where another grid could as well be the puzzle, the two must agree in each cell that both fill.
void refuseIfContradicted(JsonHit& puzzle, const JsonHit& rival);

/// Makes one samurai of five grids whose corner boxes agree. If the file calls it a samurai, it is
/// enough that they do not clash.
void joinSamurai(JsonHits& hits, bool isNamed);

} // namespace nonet
