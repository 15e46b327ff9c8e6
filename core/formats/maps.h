#pragma once

// A jigsaw's regions and a killer's cages, as people write them: a square of labels.

#include "core/formats/found.h"

#include <functional>
#include <span>
#include <string>

namespace nonet {

/// A square of short texts in reading order, which may be givens, labels or sums.
struct Sheet {
    int side = 0;
    std::vector<std::string> cells;
};

/// Each cell's area, numbered from 0 in reading order.
using Areas = std::vector<int>;
int areaCount(const Areas& areas);
/// Neighbours are in one area if `joins` says so of their indices.
Areas areasOf(int side, const std::function<bool(int, int)>& joins);
/// Whether there are as many areas as rows, each as large as a row.
bool areRegions(const Areas& areas, int side);

/// Whether equal labels lie side by side, as the digits of a puzzle never do.
bool isMap(const Sheet& sheet);
/// Whether it is a map that is meant to show regions rather than cages. A slip may still spoil
/// them.
bool isMapOfRegions(const Sheet& map);
/// A map's areas if each label has one, and if touching cells of one colour have one.
Areas areasByLabel(const Sheet& map);
Areas areasByTouch(const Sheet& map);

/// What the sums of a killer come to if its cages cover the grid.
constexpr int totalOfSums(int side) { return side * side * (side + 1) / 2; }
/// Whether it has numbers too large to be givens, between blanks or arrows.
bool showsSums(const Sheet& sheet);

using MaybeCages = std::optional<std::vector<Cage>>;
/// Empty unless each area has one sum, in one or all of its cells.
MaybeCages cagesOf(const Areas& areas, const Sheet& sums);
/// For a sheet that needs no map: arrows lead to each sum, or every cell repeats its own.
MaybeCages cagesOfSums(const Sheet& sums);
/// Looks among the words for the map's sums: each after its label, or all in their labels' order.
MaybeCages cagesOfList(const Sheet& map, std::span<const std::string_view> words);

/// A puzzle with these rules and no givens yet.
Found foundRules(Layout layout);

} // namespace nonet
