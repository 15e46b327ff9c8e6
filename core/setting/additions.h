#pragma once

#include "core/generate/clues/clue_space.h"
#include "core/generate/rule_set.h"
#include "core/generate/symmetry.h"
#include "core/model/puzzle.h"
#include "core/model/random.h"
#include "core/setting/toil.h"

#include <set>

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

/// Draws clues of a rule at random, where there is room beside those of the puzzle.
class ClueProposer {
public:
    ClueProposer(const Puzzle& puzzle, const ClueKind& rule, Symmetry symmetry);

    /// Empty if nothing new came of this try. Numbers are read off the grid, which need not keep
    /// it.
    std::optional<Addition> propose(const Grid& grid, Random& random, Toil& toil);

private:
    ShapePtr ground_;
    const RuleSet& set_;
    Symmetry symmetry_;
    ClueSpace space_;
    std::set<std::pair<std::vector<Cell>, std::vector<int>>> proposed_;
};

/// Clues of the rule that the solution keeps, and that have room beside those of the puzzle.
std::vector<Addition> cluesFitting(const Puzzle& puzzle, const Grid& solution, const ClueKind& rule,
                                   Symmetry symmetry, Random& random, Toil& toil);

/// Empty if the board cannot take so many clues.
std::optional<Puzzle> withAdditions(Puzzle puzzle, std::span<const Addition* const> additions);

/// The candidates that outlast what the rules say at first sight. The fewer, the tighter it is.
int optionsLeftIn(const Puzzle& puzzle, Toil& toil);

} // namespace nonet
