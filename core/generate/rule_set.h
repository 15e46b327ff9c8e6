#pragma once

#include "core/generate/request.h"
#include "core/model/random.h"

namespace nonet {

/// Both ends are included.
struct SizeRange {
    int smallest = minSize;
    int largest = maxSize;
};

/// Chooses the cells of a clue, at or near a cell that the setter wants covered. `free` are those
/// that no clue has yet. Empty if nothing came of it.
using Placer = std::vector<Cell> (*)(const Shape& shape, Cell near, const CellSet& free,
                                     Random& random);

/// How a rule's clues are scattered over a board.
struct Scatter {
    Placer place = nullptr;
    /// Gives a clue its numbers, if it has any. False if it would be a poor clue.
    bool (*complete)(Clue& clue, const Shape& shape, const Grid& solution,
                     Random& random) = nullptr;
    /// How many clues a 9x9 board gets when the rule is alone.
    int count = 0;
    /// Its numbers are read off the solution, so it fits any. Other clues come first, and the
    /// solution is made to fit them.
    bool readsSolution = false;
    /// Read from the other end, the same cells are another clue.
    bool isTwoWay = false;
};

/// All that the generator knows of one rule set.
struct RuleSet {
    /// The name in settings and on the command line, which is never translated.
    std::string_view id;
    bool Variant::*flag = nullptr;
    RuleGroup group = RuleGroup::Grids;
    /// Null if the board has the rule set whenever it has clues of that id.
    bool (*isIn)(const Shape& shape) = nullptr;
    /// The sizes in which it comes as a part of this variant.
    SizeRange (*sizes)(Variant variant) = nullptr;
    /// Adds what is the same in every puzzle, if anything is.
    void (*frame)(Layout& layout) = nullptr;
    /// Adds what is drawn afresh round each solution, if anything is. `request.shape` is the frame.
    /// False if this solution does not lend itself to it.
    bool (*draw)(Layout& layout, const Grid& solution, const Request& request,
                 Random& random) = nullptr;
    /// For a rule of clues that lie somewhere, and for another when it is joined with one.
    Scatter scatter;
    /// The hardest level that is not too rare to offer with rules of clues, on boards below 9x9.
    Level hardestWhenSmall = Level::Advanced;
    /// Whether what it adds are clues, whose rule in core/rules then names and states it.
    bool addsClues = false;
    /// The techniques that have something to work on only with it.
    std::optional<Prerequisite> provides;
    /// It does not combine with these, and is the one to go.
    Variant yieldsTo;
    /// It is a board of its own, and combines with nothing.
    bool standsAlone = false;

    /// Null unless it adds clues.
    const ClueKind* kind() const;
    bool isOn(const Shape& shape) const;
};

/// In the order of NONET_RULE_SETS.
std::span<const RuleSet* const> allRuleSets();
std::vector<const RuleSet*> ruleSetsIn(Variant variant);

} // namespace nonet
