#pragma once

#include "core/generate/variant.h"

#include <QCoreApplication>

namespace nonet {

class RulesTeacher;
struct Rule;

/// The context of the texts that name and state the rule sets.
struct RuleSets {
    Q_DECLARE_TR_FUNCTIONS(RuleSets)
};

/// What is said and shown of one rule set. Each is a file in rule_sets/.
struct RuleSetWords {
    /// "Windoku", and one sentence for a chooser. Both are yet to be translated.
    const char* name = nullptr;
    const char* summary = nullptr;
    /// What it demands of this board. Null if its clues state that themselves.
    QString (*statement)(const Shape& shape) = nullptr;
    /// Adds its pages to the rules lesson.
    void (*teach)(RulesTeacher& teacher) = nullptr;
    /// A board small enough to show it at a glance. Null if its frame does that.
    Layout (*sample)() = nullptr;
};

/// For each of the variant's rule sets that has a file, or for the classic rules if none has.
std::vector<const RuleSetWords*> wordsOf(Variant variant);

/// The rule in general, on a 9x9 board.
QString summaryOf(const Rule& rule);

// For one of plainVariants().
QString nameOf(Variant variant);
QString summaryOf(Variant variant, int size = 9);
/// Null unless it is one of NONET_CLUE_RULE_SETS, whose words and picture are that rule's.
const Rule* clueRuleOf(Variant variant);
ShapePtr sampleOf(Variant variant);

/// Those of a board's rule sets that are not made of clues, in the order of a title.
std::vector<const RuleSetWords*> wordsOfHouses(const Shape& shape);
/// Whether the board has extra houses that no rule set accounts for.
bool hasUnnamedHouses(const Shape& shape);

} // namespace nonet
