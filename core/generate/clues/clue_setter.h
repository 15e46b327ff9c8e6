#pragma once

#include "core/generate/clues/clue_space.h"
#include "core/generate/effort.h"
#include "core/generate/rule_set.h"

namespace nonet {

/// Clues of one rule that the symmetry maps to each other: a board has all of them, or none.
using ClueOrbit = std::vector<Clue>;

struct ClueBoard {
    /// With the regions and the rules of the whole board, and none of the clues below.
    ShapePtr ground;
    std::vector<ClueOrbit> orbits;
    /// The ground with those clues.
    ShapePtr shape;
    Grid solution;
};

/// Null if a clue cannot stand there.
ShapePtr withClues(const Shape& ground, std::span<const ClueOrbit> orbits);

/// A clue of the rule on these cells, and its images. Empty if they would be poor clues. Only those
/// of a rule that reads the solution are sure to be kept by it.
std::optional<ClueOrbit> orbitOn(const std::vector<Cell>& cells, const RuleSet& set,
                                 Symmetry symmetry, const Shape& ground, const Grid& solution,
                                 Random& random);

/// A random grid that keeps the frame's rules. Empty if there is none, or the effort ran out.
std::optional<Grid> fillFrame(const Shape& frame, Random& random, Effort& effort);

/// Lays out clues as a person does: first the pattern, then a solution that fits it. Lines that
/// had to fit a solution would be short, and seldom symmetric.
class ClueSetter {
public:
    /// `request.shape` must be the variant's frame. All three must outlive it.
    ClueSetter(const Request& request, Random& random, Effort& effort);

    /// Empty if none is found.
    std::optional<ClueBoard> nextBoard();

private:
    bool layGround();
    bool scatterAll(Symmetry symmetry);
    /// Adds clues until the rule has its share, or they stop fitting.
    void scatter(const RuleSet& set, Symmetry symmetry, bool mayRefill);
    std::optional<ClueOrbit> propose(const RuleSet& set, Symmetry symmetry);
    Cell roomyCell();
    bool isKeptBySolution(const ClueOrbit& orbit);
    bool refillWith(const ClueOrbit& orbit);
    int shareOf(const RuleSet& set) const;
    int countOf(const RuleSet& set) const;

    const Request& request_;
    Random& random_;
    Effort& effort_;
    /// Those whose clues lie somewhere; first the ones that the solution must be made to fit.
    std::vector<const RuleSet*> sets_;
    /// The rules of clues, with those of the whole board.
    int ruleCount_;
    ClueBoard board_;
    ClueSpace space_;
};

} // namespace nonet
