#include "core/generate/variant.h"

#include "core/generate/gentlest.h"
#include "core/generate/practice_rules.h"
#include "core/generate/rule_set.h"

#include <algorithm>

namespace nonet {
namespace {

template <class Test>
Variant ruleSetsThat(Test test)
{
    Variant variant;
    for (const RuleSet* set : allRuleSets())
        variant.*set->flag = test(*set);
    return variant;
}

Variant variantWithOnly(const RuleSet& set)
{
    return ruleSetsThat([&](const RuleSet& other) { return &other == &set; });
}

} // namespace

RuleGroup groupOf(Variant variant)
{
    const std::vector<const RuleSet*> sets = ruleSetsIn(variant);
    return sets.empty() ? RuleGroup::Grids : sets.back()->group;
}

std::string idOf(Variant variant)
{
    std::string id;
    for (const RuleSet* set : ruleSetsIn(variant))
        id.append(id.empty() ? "" : "+").append(set->id);
    return id.empty() ? "classic" : id;
}

std::optional<Variant> variantFromId(std::string_view id)
{
    Variant variant;
    for (std::size_t start = 0; start <= id.size();) {
        const std::string_view part = id.substr(start, id.find_first_of("+,", start) - start);
        const auto named = std::ranges::find(allRuleSets(), part, &RuleSet::id);
        if (named != allRuleSets().end())
            variant.*(*named)->flag = true;
        else if (part != "classic")
            return std::nullopt;
        start += part.size() + 1;
    }
    return variant;
}

std::vector<Variant> plainVariants()
{
    std::vector<Variant> variants(1);
    for (const RuleSet* set : allRuleSets())
        variants.push_back(variantWithOnly(*set));
    return variants;
}

Variant variantOf(const Shape& shape)
{
    return ruleSetsThat([&](const RuleSet& set) { return set.isOn(shape); });
}

Variant variantFor(Technique technique)
{
    if (prerequisiteOf(technique) == Prerequisite::Clues)
        return variantFromId(practiceRulesOf(technique)).value();
    return ruleSetsThat(
        [&](const RuleSet& set) { return set.provides == prerequisiteOf(technique); });
}

Variant withoutClashes(Variant variant)
{
    const auto isAskedFor = [&](const RuleSet* set) { return variant.*set->flag; };
    for (const RuleSet* set : ruleSetsIn(variant)) {
        if (set->standsAlone)
            return variantWithOnly(*set);
        if (std::ranges::any_of(ruleSetsIn(set->yieldsTo), isAskedFor))
            variant.*set->flag = false;
    }
    return variant;
}

Variant withoutClues(Variant variant)
{
    return ruleSetsThat([&](const RuleSet& set) { return variant.*set.flag && !set.addsClues; });
}

Variant withoutDrawnClues(Variant variant)
{
    return ruleSetsThat(
        [&](const RuleSet& set) { return variant.*set.flag && !set.scatter.place; });
}

bool hasClueRules(Variant variant)
{
    return std::ranges::any_of(ruleSetsIn(variant),
                               [](const RuleSet* set) { return set->group != RuleGroup::Grids; });
}

std::span<const int> sizesFor(Variant variant)
{
    SizeRange common;
    for (const RuleSet* set : ruleSetsIn(variant)) {
        const SizeRange own = set->sizes(variant);
        common = {std::max(common.smallest, own.smallest), std::min(common.largest, own.largest)};
    }
    if (withoutClashes(variant) != variant || common.smallest > common.largest)
        return {};
    return {std::ranges::lower_bound(classicSizes, common.smallest),
            std::ranges::upper_bound(classicSizes, common.largest)};
}

std::vector<Level> levelsFor(Variant variant, int size)
{
    if (hasClueRules(variant)) {
        const Level gentlest = levelOf(simplestTechniqueFor(variant));
        Level hardest = Level::Grandmaster;
        for (const RuleSet* set : ruleSetsIn(variant))
            hardest = size < 9 ? std::min(hardest, set->hardestWhenSmall) : hardest;
        return {std::ranges::find(allLevels, gentlest),
                std::ranges::find(allLevels, std::max(gentlest, hardest)) + 1};
    }
    if (size > minSize)
        return {allLevels.begin(), allLevels.end()};
    // The simplest techniques finish every puzzle on the smallest board.
    if (!addsClues(variant))
        return {Level::Beginner};
    return {Level::Beginner, Level::Easy};
}

ShapePtr frameOf(const ShapePtr& board, Variant variant)
{
    Layout layout = board->layout();
    for (const RuleSet* set : ruleSetsIn(variant)) {
        if (set->frame)
            set->frame(layout);
        if (set->addsClues && set->kind()->anchor == Anchor::Nowhere && !set->isOn(*board))
            layout.clues.push_back({set->kind()});
    }
    return layout == board->layout() ? board : *Shape::make(std::move(layout));
}

} // namespace nonet
