#include "core/generate/variant.h"

#include "core/model/named_layouts.h"

#include <algorithm>

namespace nonet {
namespace {

constexpr std::array<std::pair<std::string_view, bool Variant::*>, 5> ruleIds{{
    {"diagonal", &Variant::diagonal},
    {"jigsaw", &Variant::jigsaw},
    {"windoku", &Variant::windoku},
    {"killer", &Variant::killer},
    {"samurai", &Variant::samurai},
}};

} // namespace

std::string idOf(Variant variant)
{
    std::string id;
    for (const auto& [name, rule] : ruleIds) {
        if (variant.*rule)
            id.append(id.empty() ? "" : "+").append(name);
    }
    return id.empty() ? "classic" : id;
}

std::optional<Variant> variantFromId(std::string_view id)
{
    Variant variant;
    for (std::size_t start = 0; start <= id.size();) {
        const std::string_view part = id.substr(start, id.find_first_of("+,", start) - start);
        bool isKnown = part == "classic";
        for (const auto& [name, rule] : ruleIds) {
            variant.*rule |= name == part;
            isKnown |= name == part;
        }
        if (!isKnown)
            return std::nullopt;
        start += part.size() + 1;
    }
    return variant;
}

std::span<const int> sizesFor(Variant variant)
{
    const auto between = [](int smallest, int largest) {
        return std::span(std::ranges::lower_bound(classicSizes, smallest),
                         std::ranges::upper_bound(classicSizes, largest));
    };
    if ((variant.samurai && variant != Variant{.samurai = true})
        || (variant.windoku && variant.jigsaw))
        return {};
    if (variant.samurai || variant.windoku)
        return between(9, 9);
    if (variant.killer)
        return between(4, 9);
    if (variant.jigsaw)
        return between(variant.diagonal ? 6 : 4, 12);
    return between(4, variant.diagonal ? 16 : 25);
}

std::vector<Level> levelsFor(Variant variant, int size)
{
    if (size > minSize)
        return {allLevels.begin(), allLevels.end()};
    // The simplest techniques finish every puzzle on the smallest board.
    if (!variant.killer)
        return {Level::Beginner};
    return {Level::Beginner, Level::Easy};
}

Variant variantFor(Technique technique)
{
    using enum Technique;
    return {.jigsaw = technique == LawOfLeftovers,
            .killer = technique == CageCombination || technique == CageValue
                || technique == InnieOutie || technique == InnieOutieSum};
}

ShapePtr frameOf(const ShapePtr& board, Variant variant)
{
    if (!variant.diagonal && !variant.windoku && !variant.samurai)
        return board;
    Layout layout = board->layout();
    layout.fallingDiagonal |= variant.diagonal;
    layout.risingDiagonal |= variant.diagonal;
    if (variant.windoku)
        layout.extraHouses = windokuWindows();
    if (variant.samurai)
        layout = {.grids = samuraiGrids()};
    return *Shape::make(std::move(layout));
}

} // namespace nonet
