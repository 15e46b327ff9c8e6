#pragma once

#include "core/rules/rule.h"

namespace nonet {

/// One thing that a setter can draw: a rule, and how its clues get their numbers. A rule with
/// several looks, such as white and black dots, has a stencil for each.
struct Stencil {
    enum class Typing : std::uint8_t {
        Nothing,
        /// Each clue has a number of its own, typed after its cells are picked.
        Number,
        /// Clues have a usual number. Another is typed first, and holds until it is changed.
        Setting,
        /// Each clue lists some digits.
        Digits,
    };
    enum class Manner : std::uint8_t {
        Plain,
        /// Its cells touch, and no two clues overlap.
        Cage,
        /// An area is picked, and then the place of its copy.
        Twin,
        /// No clue, but the regions that take the place of the boxes.
        Region,
    };

    /// Null for regions.
    const Rule* rule = nullptr;
    /// Yet to be translated, like `quantity`. Null where the rule's name will do.
    const char* title = nullptr;
    /// Those of a clue for which nothing is typed.
    std::vector<int> numbers;
    Typing typing = Typing::Nothing;
    /// Says what is typed: "Sum: %1".
    const char* quantity = nullptr;
    /// Which of the numbers a typed one takes the place of.
    int slot = 0;
    Manner manner = Manner::Plain;

    Anchor anchor() const { return rule ? rule->kind.anchor : Anchor::Area; }
    QString name() const;
    /// A typical clue, for the top left of a 9x9 board. Only with a rule.
    Clue example() const;
};

/// At least one for each of allRules(), in that order.
std::span<const Stencil> allStencils();
/// The one that draws this look of the clue's rule. Null if none does.
const Stencil* stencilOf(const Clue& clue);
const Stencil& cageStencil();
const Stencil& regionStencil();

} // namespace nonet
