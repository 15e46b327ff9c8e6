#include "core/explain/rule_set_words.h"

#include "core/explain/clues/voice.h"
#include "core/explain/grammar.h"
#include "core/generate/rule_set.h"
#include "core/rules/rule.h"

#include <QStringList>

#include <algorithm>

#define NONET_DECLARE_RULE_SET_WORDS(name)                                                         \
    namespace rule_sets::name {                                                                    \
    extern const RuleSetWords words;                                                               \
    }
#define NONET_LIST_RULE_SET_WORDS(name) std::pair{&Variant::name, &rule_sets::name::words},

namespace nonet {

NONET_DECLARE_RULE_SET_WORDS(classic)
NONET_BOARD_RULE_SETS(NONET_DECLARE_RULE_SET_WORDS)

namespace {

template <class State>
QString statementsOfAll(std::span<const Clue> clues, State state)
{
    QStringList sentences;
    for (const Clue& clue : clues)
        sentences << state(clue);
    sentences.removeDuplicates();
    return joinSentences(sentences);
}

} // namespace

QString summaryOf(const Rule& rule)
{
    return statementsOfAll(rule.examples(),
                           [&](const Clue& clue) { return rule.statement(clue, 9); });
}

std::vector<const RuleSetWords*> wordsOf(Variant variant)
{
    std::vector<const RuleSetWords*> found;
    for (const auto& [flag, words] : {NONET_BOARD_RULE_SETS(NONET_LIST_RULE_SET_WORDS)}) {
        if (variant.*flag)
            found.push_back(words);
    }
    if (found.empty())
        found.push_back(&rule_sets::classic::words);
    return found;
}

const Rule* clueRuleOf(Variant variant)
{
    return hasClueRules(variant) ? findRule(ruleSetsIn(variant).back()->id) : nullptr;
}

QString nameOf(Variant variant)
{
    const Rule* rule = clueRuleOf(variant);
    return rule ? nameOf(*rule) : RuleSets::tr(wordsOf(variant).front()->name);
}

QString summaryOf(Variant variant, int size)
{
    const Rule* rule = clueRuleOf(variant);
    if (!rule)
        return RuleSets::tr(wordsOf(variant).front()->summary);
    std::vector<Clue> clues = rule->examples();
    // Lines are dealt with the numbers that are usual on the board, and in no other form.
    if (rule->kind.anchor == Anchor::Path) {
        clues = {{&rule->kind, {toCell(0), toCell(1), toCell(2)}}};
        admit(clues.front(), *Shape::classic(size));
    }
    return statementsOfAll(
        clues, [&](const Clue& clue) { return reasons::statementOn(*Shape::classic(size), clue); });
}

ShapePtr sampleOf(Variant variant)
{
    if (const Rule* rule = clueRuleOf(variant))
        return *Shape::make({.clues = {rule->examples().front()}});
    const auto sample = wordsOf(variant).front()->sample;
    return sample ? *Shape::make(sample()) : frameOf(Shape::classic(9), variant);
}

std::vector<const RuleSetWords*> wordsOfHouses(const Shape& shape)
{
    Variant variant = withoutClues(variantOf(shape));
    variant.jigsaw = variant.jigsaw && !shape.isLatinSquare();
    if (variant == Variant())
        return {};
    std::vector<const RuleSetWords*> found = wordsOf(variant);
    std::ranges::reverse(found);
    return found;
}

bool hasUnnamedHouses(const Shape& shape)
{
    const auto addsHouses = [](const RuleSet* set) {
        Layout layout;
        if (set->frame)
            set->frame(layout);
        return !layout.extraHouses.empty();
    };
    return !shape.layout().extraHouses.empty()
        && std::ranges::none_of(ruleSetsIn(variantOf(shape)), addsHouses);
}

} // namespace nonet
