#pragma once

#include "core/model/puzzle.h"
#include "core/vision/digits/authorship.h"

namespace nonet::vision {

struct Proof {
    Puzzle puzzle;
    /// The givens and the entries.
    Grid values;
    CellSet doubts;
    /// Whether the puzzle has exactly one solution.
    bool isSound = false;
};

/// Empty also if the search would take long.
std::optional<Grid> onlySolution(const Puzzle& puzzle);

enum class Repairs : std::uint8_t { None, Allowed };

/// The likeliest reading whose givens have exactly one solution, or failing that the likeliest.
///
/// Shapes and ways are tried in order. A cell is in doubt if the rules overruled the eye there, or
/// if another reading that is nearly as likely would do too. The solution tips the balance for an
/// entry that is hard to read, but one that is plainly written stands, right or wrong.
Proof proofread(const std::vector<ShapePtr>& shapes, const CellMap<Glance>& glances,
                const std::vector<GivenOdds>& ways, Repairs repairs);

} // namespace nonet::vision
