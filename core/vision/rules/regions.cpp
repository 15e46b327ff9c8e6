#include "core/vision/rules/regions.h"

#include "core/model/layout.h"
#include "core/model/named_layouts.h"

#include <functional>
#include <optional>

namespace nonet::vision {
namespace {

using Regions = std::vector<int>;
/// How plainly a border parts two regions.
using Parting = std::function<float(const Border&)>;

/// The share of borders that are on the wrong side of the best threshold for these regions.
float misfitOf(const Regions& regions, const std::vector<Border>& borders, const Parting& parting)
{
    std::array<std::vector<float>, 2> kinds;
    for (const Border& border : borders)
        kinds[regions[indexOf(border.before)] != regions[indexOf(border.after)]].push_back(
            parting(border));
    const float within = median(kinds[0]);
    const float between = median(kinds[1]);
    if (between < 1.25F * within + 5)
        return 1;
    const float threshold = (within + between) / 2;
    const auto misfits = std::ranges::count_if(kinds[0], [&](float x) { return x > threshold; })
        + std::ranges::count_if(kinds[1], [&](float x) { return x < threshold; });
    return float(misfits) / borders.size();
}

/// Joins cells across the faintest borders first, for as long as a region has room.
std::optional<Regions> regionsBy(const Sheet& sheet, std::vector<Border> borders,
                                 const Parting& parting)
{
    std::ranges::stable_sort(borders, {}, parting);
    Areas areas(sheet);
    for (const Border& border : borders) {
        if (std::ssize(areas.of(border.before)) + std::ssize(areas.of(border.after))
            <= sheet.size())
            areas.join(border);
    }
    const std::vector<std::vector<Cell>> all = areas.all();
    Regions regions(sheet.cells().size());
    for (int region = 0; region < std::ssize(all); ++region) {
        for (const Cell cell : all[region])
            regions[indexOf(cell)] = region;
    }
    if (std::ssize(all) != sheet.size() || misfitOf(regions, borders, parting) > 0.08F)
        return {};
    return regions;
}

} // namespace

std::vector<std::vector<int>> likelyRegions(const Sheet& sheet, const std::vector<Border>& borders)
{
    const Parting byLine = &Border::weight;
    const Parting byColour = [&](const Border& border) {
        return static_cast<float>(cv::norm(sheet.paper(border.before) - sheet.paper(border.after)));
    };
    std::vector<Regions> likely;
    for (const Parting& parting : {byLine, byColour}) {
        if (const std::optional<Regions> marked = regionsBy(sheet, borders, parting);
            marked && likely.empty())
            likely.push_back(*marked);
    }
    const BoxSize box = usualBox(sheet.size());
    if (box.rows == 1)
        return likely;
    const Regions wide = regionsOfBoxes(box);
    const Regions tall = regionsOfBoxes({box.columns, box.rows});
    const bool isTall = misfitOf(tall, borders, byLine) < misfitOf(wide, borders, byLine);
    const Regions& boxes = isTall ? tall : wide;
    if (likely.empty())
        likely = {boxes, isTall ? wide : tall};
    // A smudge or a fold may move a few borders, which no jigsaw stops at.
    else if (misfitOf(boxes, borders, byLine) < 0.1F)
        likely.insert(likely.begin(), boxes);
    likely.erase(std::unique(likely.begin(), likely.end()), likely.end());
    std::ranges::replace(likely, wide, Regions());
    return likely;
}

} // namespace nonet::vision
