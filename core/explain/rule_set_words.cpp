#include "core/explain/rule_set_words.h"

#include "core/generate/rule_set.h"

#include <algorithm>

#define NONET_DECLARE_RULE_SET_WORDS(name)                                                         \
    namespace rule_sets::name {                                                                    \
    extern const RuleSetWords words;                                                               \
    }
#define NONET_LIST_RULE_SET_WORDS(name) std::pair{&Variant::name, &rule_sets::name::words},

namespace nonet {

NONET_DECLARE_RULE_SET_WORDS(classic)
NONET_RULE_SETS(NONET_DECLARE_RULE_SET_WORDS)

std::vector<const RuleSetWords*> wordsOf(Variant variant)
{
    std::vector<const RuleSetWords*> found;
    for (const auto& [flag, words] : {NONET_RULE_SETS(NONET_LIST_RULE_SET_WORDS)}) {
        if (variant.*flag)
            found.push_back(words);
    }
    if (found.empty())
        found.push_back(&rule_sets::classic::words);
    return found;
}

QString nameOf(Variant variant) { return RuleSets::tr(wordsOf(variant).front()->name); }

QString summaryOf(Variant variant) { return RuleSets::tr(wordsOf(variant).front()->summary); }

ShapePtr sampleOf(Variant variant)
{
    const auto sample = wordsOf(variant).front()->sample;
    return sample ? *Shape::make(sample()) : frameOf(Shape::classic(9), variant);
}

std::vector<const RuleSetWords*> wordsOfHouses(const Shape& shape)
{
    const Variant variant = withoutClues(variantOf(shape));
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
