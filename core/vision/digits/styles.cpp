#include "core/vision/digits/styles.h"

#include <opencv2/core.hpp>

#include <optional>
#include <set>

namespace nonet::vision {
namespace {

constexpr float certain = 12;

/// Certain from halfway between the border and a kind's usual value.
float oddsBetween(float toEntries, float toGivens)
{
    const float lean = (toEntries - toGivens) / std::max(toEntries + toGivens, 1e-3F);
    return std::clamp(2 * certain * lean, -certain, certain);
}

/// Two kinds of value, if they lie well apart.
struct Kinds {
    float threshold = 0;
    float low = 0;
    float high = 0;
};

std::optional<Kinds> kindsIn(const std::vector<float>& values, float leastGap)
{
    const float threshold = divide(values);
    std::array<std::vector<float>, 2> sides;
    for (const float value : values)
        sides[value > threshold].push_back(value);
    const Kinds kinds{threshold, median(sides[0]), median(sides[1])};
    const float clearance = quantile(sides[1], 0.1F) - quantile(sides[0], 0.9F);
    if (sides[0].empty() || sides[1].empty() || kinds.high - kinds.low < leastGap
        || clearance < (kinds.high - kinds.low) / 3)
        return {};
    return kinds;
}

std::optional<GivenOdds> splitByWeight(const Sheet& sheet, const Looks& looks)
{
    std::vector<float> weights;
    for (const auto& [cell, look] : looks)
        weights.push_back(std::log(look.strokeWidth));
    const std::optional<Kinds> kinds = kindsIn(weights, 0.25F);
    if (!kinds)
        return {};
    GivenOdds odds(sheet.cells().size());
    for (const auto& [cell, look] : looks) {
        const float weight = std::clamp(std::log(look.strokeWidth), kinds->low, kinds->high);
        odds[cell] = oddsBetween(weight - kinds->low, kinds->high - weight);
    }
    return odds;
}

float shadeOfTile(const Sheet& sheet, Cell cell) { return brightness(sheet.paper(cell)); }

/// How much lighter a tile is at its top left than at its bottom right. A highlight that is laid
/// over the tile changes its colour, but leaves this.
float sheenOfTile(const Sheet& sheet, Cell cell)
{
    const auto shadeOf = [&](cv::Rect one, cv::Rect other) {
        std::vector<float> shades;
        for (const cv::Rect part : {one, other}) {
            for (const cv::Vec3b& pixel : sheet.pixels(cell, part))
                shades.push_back(brightness(pixel));
        }
        return quantile(shades, 0.35F);
    };
    return shadeOf({17, 17, 6, 24}, {17, 16, 24, 4}) - shadeOf({61, 43, 6, 24}, {43, 65, 24, 4});
}

/// Givens stand on tiles that no empty cell has.
std::optional<GivenOdds> splitByTile(const Sheet& sheet, const Looks& looks,
                                     float (*measure)(const Sheet&, Cell))
{
    std::vector<float> values;
    for (const Cell cell : sheet.cells())
        values.push_back(measure(sheet, cell));
    const std::optional<Kinds> kinds = kindsIn(values, 8);
    if (!kinds)
        return {};
    std::array<int, 2> all{};
    std::array<int, 2> empty{};
    for (const Cell cell : sheet.cells()) {
        const bool isHigh = values[indexOf(cell)] > kinds->threshold;
        ++all[isHigh];
        empty[isHigh] += !looks.contains(cell);
    }
    const bool areGivensHigh = std::pair(empty[1], all[1]) < std::pair(empty[0], all[0]);
    // The selected cell may be among them.
    if (empty[areGivensHigh] > 1 + all[areGivensHigh] / 15)
        return {};
    GivenOdds odds(sheet.cells().size());
    for (const Cell cell : sheet.cells()) {
        const float value = std::clamp(values[indexOf(cell)], kinds->low, kinds->high);
        odds[cell] =
            oddsBetween(value - kinds->low, kinds->high - value) * (areGivensHigh ? 1 : -1);
    }
    return odds;
}

/// A selection's colour takes the place of a plain tile's shade, and hides whose digit it is.
std::optional<GivenOdds> splitByShade(const Sheet& sheet, const Looks& looks)
{
    std::optional<GivenOdds> odds = splitByTile(sheet, looks, shadeOfTile);
    // A few shaded cells are a selection.
    if (!odds || std::ranges::count_if(*odds, [](float each) { return each > 0; }) < sheet.size())
        return {};
    std::array<std::vector<Colour>, 2> tints;
    for (const Cell cell : sheet.cells())
        tints[(*odds)[cell] > 0].push_back(tint(sheet.paper(cell)));
    const std::array usual{median(tints[0]), median(tints[1])};
    for (const Cell cell : sheet.cells()) {
        if (cv::norm(tint(sheet.paper(cell)) - usual[(*odds)[cell] > 0]) > 20)
            (*odds)[cell] = -1;
    }
    return odds;
}

bool hasTexturedTiles(const Sheet& sheet)
{
    std::vector<float> grains;
    for (const Cell cell : sheet.cells()) {
        cv::Scalar shade;
        cv::Scalar grain;
        cv::meanStdDev(sheet.pixels(cell, {60, 34, 8, 16}), shade, grain);
        grains.push_back(grain[1]);
    }
    return quantile(grains, 0.25F) > 0.8F;
}

/// Thin strokes come out paler than they are, so grey counts for less than hue.
float colourDistance(Colour one, Colour other)
{
    return cv::norm(tint(one - other)) + std::abs(brightness(one - other)) / 2;
}

using Group = std::vector<Cell>;

Colour colourOf(const Group& group, const Looks& looks)
{
    std::vector<Colour> colours;
    for (const Cell cell : group)
        colours.push_back(looks.at(cell).colour);
    return median(colours);
}

std::vector<Group> groupsByColour(const Looks& looks, float gap)
{
    std::vector<Group> groups;
    for (const auto& entry : looks) {
        const auto near = std::ranges::find_if(groups, [&](const Group& group) {
            return colourDistance(colourOf(group, looks), entry.second.colour) < gap;
        });
        (near == groups.end() ? groups.emplace_back() : *near).push_back(entry.first);
    }
    return groups;
}

/// An app may recolour the selected cell or every copy of its digit, and so hide whose they are.
bool mayBeHighlight(const Group& group, const Sheet& sheet, const CellMap<Glance>& glances)
{
    std::set<Digit> digits;
    std::set<int> rows;
    for (const Cell cell : group) {
        digits.insert(glances[cell].value());
        rows.insert(sheet.locationOf(cell).row);
    }
    const auto copies = std::ranges::count(glances, *digits.begin(), &Glance::value);
    return sheet.isInverted(group.front())
        || (digits.size() == 1 && copies > 1 && copies == std::ssize(rows));
}

} // namespace

std::vector<GivenOdds> splitsByColour(const Sheet& sheet, const CellMap<Glance>& glances,
                                      const Looks& looks, float gap)
{
    std::vector<Group> groups = groupsByColour(looks, gap);
    std::ranges::sort(groups, {}, [&](const Group& group) {
        const Colour colour = colourOf(group, looks);
        return 2 * cv::norm(tint(colour)) - cv::norm(colour - sheet.paper(group.front())) / 4;
    });
    std::vector<GivenOdds> splits;
    // With no digit in black or white, this may be a killer without givens.
    if (!groups.empty() && cv::norm(tint(colourOf(groups.front(), looks))) > gap * 2 / 3)
        splits.emplace_back(sheet.cells().size(), -certain);
    for (std::size_t givens = 0; givens < groups.size() && groups.size() > 1; ++givens) {
        GivenOdds& odds = splits.emplace_back(sheet.cells().size());
        const Colour usual = colourOf(groups[givens], looks);
        for (const Group& group : groups) {
            const bool isHidden =
                &group != &groups[givens] && mayBeHighlight(group, sheet, glances);
            for (const Cell cell : group) {
                const float lean = 1 - colourDistance(looks.at(cell).colour, usual) / gap;
                odds[cell] = isHidden ? 1 : std::clamp(2 * certain * lean, -certain, certain);
            }
        }
    }
    return splits;
}

std::vector<GivenOdds> splitsByStyle(const Sheet& sheet, const CellMap<Glance>& glances,
                                     const Looks& looks)
{
    const bool isTextured = hasTexturedTiles(sheet);
    std::vector<GivenOdds> splits;
    for (const std::optional<GivenOdds>& split :
         {splitByWeight(sheet, looks),
          isTextured ? splitByTile(sheet, looks, sheenOfTile) : std::nullopt,
          splitByShade(sheet, looks)}) {
        if (split)
            splits.push_back(*split);
    }
    for (GivenOdds& split : splitsByColour(sheet, glances, looks, screenColourGap))
        splits.push_back(std::move(split));
    // A theme with such tiles shows its givens by them, so this may be a killer without any.
    if (isTextured)
        splits.emplace_back(sheet.cells().size(), -certain);
    return splits;
}

} // namespace nonet::vision
