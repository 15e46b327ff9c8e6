#pragma once

#include "core/recognise/dossier.h"
#include "core/recognise/proof.h"

namespace nonet::recognition {

/// One way to read a whole puzzle.
struct Theory {
    std::vector<Clue> clues;
    /// How far-fetched it is. At 0, each topic has its likeliest reading.
    int cost = 0;
    /// It takes some drawings for decoration.
    bool dropsDrawings = false;
};

/// The few plausible ones, the cheapest first. Without an answer to hold them to, there are none
/// that rest on a bare guess.
std::vector<Theory> theoriesOf(const Dossier& dossier, const Facts& facts);

} // namespace nonet::recognition
