#pragma once

#include "core/generate/symmetry.h"
#include "core/model/puzzle.h"
#include "core/model/random.h"
#include "core/setting/toil.h"

namespace nonet {

/// A given or a clue with its images, which go on the board together.
struct Addition {
    std::vector<Candidate> givens;
    std::vector<Clue> clues;
    /// The puzzle's houses with these clues alone; null if there are none.
    ShapePtr alone;

    int count() const { return static_cast<int>(givens.size() + clues.size()); }
    bool rulesOut(const Grid& grid) const;
};

/// The cells of each orbit that are empty, apart from those that complete the orbit of a given.
struct OpenOrbits {
    OpenOrbits(const Puzzle& puzzle, Symmetry symmetry);

    std::vector<std::vector<Cell>> free;
    std::vector<Cell> owed;
};

Addition givensAt(std::span<const Cell> cells, const Grid& solution);

/// Clues of the rule that the solution keeps, and that have room beside those of the puzzle.
std::vector<Addition> cluesFitting(const Puzzle& puzzle, const Grid& solution, const ClueKind& rule,
                                   Symmetry symmetry, Random& random, Toil& toil);

/// Empty if the board cannot take so many clues.
std::optional<Puzzle> withAdditions(Puzzle puzzle, std::span<const Addition* const> additions);

} // namespace nonet
