#pragma once

#include "core/logic/technique.h"
#include "core/model/shape.h"

#include <string>

// The rule sets that Nonet deals, in the order in which they are offered. A row is the name of a
// file in rule_sets/ and of its flag in a Variant. Those of the first table have their words in
// core/explain/rule_sets/. Those of the second are rules of core/rules, and have them there.
// clang-format off
#define NONET_BOARD_RULE_SETS(ROW) \
    ROW(diagonal) \
    ROW(jigsaw) \
    ROW(windoku) \
    ROW(killer) \
    ROW(samurai)
#define NONET_CLUE_RULE_SETS(ROW) \
    ROW(thermo) \
    ROW(whispers) \
    ROW(renban) \
    ROW(palindrome) \
    ROW(between) \
    ROW(entropic) \
    ROW(arrow) \
    ROW(region_sum) \
    ROW(zipper) \
    ROW(kropki) \
    ROW(xv) \
    ROW(quadruple) \
    ROW(odd_even) \
    ROW(little_killer) \
    ROW(sandwich) \
    ROW(x_sum) \
    ROW(skyscraper) \
    ROW(anti_knight) \
    ROW(anti_king) \
    ROW(non_consecutive) \
    ROW(disjoint)
#define NONET_RULE_SETS(ROW) NONET_BOARD_RULE_SETS(ROW) NONET_CLUE_RULE_SETS(ROW)
// clang-format on

namespace nonet {

/// The rule sets to add to a board. What the generator makes of them is a Shape.
struct Variant {
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a name
#define NONET_RULE_SET_FLAG(name) bool name = false;
    NONET_RULE_SETS(NONET_RULE_SET_FLAG)
#undef NONET_RULE_SET_FLAG

    bool operator==(const Variant&) const = default;
};

/// How a chooser sorts the rule sets, so that it need show only a few at a time.
enum class RuleGroup : std::uint8_t { Grids, Lines, SumLines, Marks, Outside, WholeBoard };

/// Of the last of its rule sets.
RuleGroup groupOf(Variant variant);

/// The name in settings and on the command line: "classic", "killer", "diagonal+killer".
std::string idOf(Variant variant);
/// The parts may come in any order, joined by + or by commas.
std::optional<Variant> variantFromId(std::string_view id);

/// The classic rules, and then each rule set alone.
std::vector<Variant> plainVariants();
/// The rule sets that a board has.
Variant variantOf(const Shape& shape);
/// The rules without which a technique has nothing to work on, or those on which it is practised.
Variant variantFor(Technique technique);

/// Less those rule sets that do not combine with the rest.
Variant withoutClashes(Variant variant);
/// Less those rule sets whose puzzles have clues.
Variant withoutClues(Variant variant);
inline bool addsClues(Variant variant) { return withoutClues(variant) != variant; }
/// Less those rule sets whose clues are drawn afresh for each puzzle.
Variant withoutDrawnClues(Variant variant);
/// Whether it has a rule set of NONET_CLUE_RULE_SETS.
bool hasClueRules(Variant variant);

/// In rising order. Empty if the rules do not combine.
std::span<const int> sizesFor(Variant variant);
/// The levels that puzzles of these rules and this size can have, easiest first. A rule of clues
/// must matter, so it has no level whose techniques all ignore it.
std::vector<Level> levelsFor(Variant variant, int size);

/// The board with those of the rules that are the same in every puzzle: all but regions and drawn
/// clues. The variant must come in the board's size.
ShapePtr frameOf(const ShapePtr& board, Variant variant);

} // namespace nonet
