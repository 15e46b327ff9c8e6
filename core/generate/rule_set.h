#pragma once

#include "core/generate/request.h"
#include "core/model/random.h"

namespace nonet {

/// Both ends are included.
struct SizeRange {
    int smallest = minSize;
    int largest = maxSize;
};

/// All that the generator knows of one rule set.
struct RuleSet {
    /// The name in settings and on the command line, which is never translated.
    std::string_view id;
    bool Variant::*flag = nullptr;
    bool (*isIn)(const Shape& shape) = nullptr;
    /// The sizes in which it comes as a part of this variant.
    SizeRange (*sizes)(Variant variant) = nullptr;
    /// Adds what is the same in every puzzle, if anything is.
    void (*frame)(Layout& layout) = nullptr;
    /// Adds what is drawn afresh round each solution, if anything is. `request.shape` is the frame.
    /// False if this solution does not lend itself to it.
    bool (*draw)(Layout& layout, const Grid& solution, const Request& request,
                 Random& random) = nullptr;
    /// Whether what it adds are clues, whose rule in core/rules then names and states it.
    bool addsClues = false;
    /// The techniques that have something to work on only with it.
    std::optional<Prerequisite> provides;
    /// It does not combine with these, and is the one to go.
    Variant yieldsTo;
    /// It is a board of its own, and combines with nothing.
    bool standsAlone = false;
};

/// In the order of NONET_RULE_SETS.
std::span<const RuleSet* const> allRuleSets();
std::vector<const RuleSet*> ruleSetsIn(Variant variant);

} // namespace nonet
