#include "core/vision/rules/cages.h"

#include "core/vision/cheapest_first.h"

#include <opencv2/core.hpp>

namespace nonet::vision {
namespace {

struct Walls {
    /// For each border, where 0 is open and 1 is as plain as most walls. Empty if there are none.
    std::vector<float> strengths;
    int inset = 0;
};

std::vector<float> inWalls(std::vector<float> strengths, float leastGap)
{
    const float threshold = divide(strengths);
    std::array<std::vector<float>, 2> kinds;
    for (const float strength : strengths)
        kinds[strength > threshold].push_back(strength);
    const float open = median(kinds[0]);
    const float wall = median(kinds[1]);
    // Boxes alone make a quarter of the borders heavy.
    if (wall - open < leastGap || wall < 1.5F * open || kinds[1].size() < 0.35 * strengths.size())
        return {};
    for (float& strength : strengths)
        strength = (strength - open) / (wall - open);
    return strengths;
}

/// Thin lines, whole or dashed, that run beside a border at this distance.
float outlineBeside(const Sheet& sheet, const Border& border, int inset)
{
    float total = 0;
    for (const bool isAfter : {false, true}) {
        const auto inkAt = [&](int distance) {
            const int row = isAfter ? Border::depth + distance : Border::depth - 1 - distance;
            // Clear of the sums, which stand at the start of a border.
            const cv::Scalar colour = cv::mean(border.pixels({34, row, 38, 1}));
            return sheet.lineInk(isAfter ? border.after : border.before,
                                 Colour(colour[0], colour[1], colour[2]));
        };
        float ridge = 0;
        for (int at = inset - 1; at <= inset + 1; ++at)
            ridge = std::max(
                ridge,
                inkAt(at) - std::max({std::min(inkAt(at - 2), inkAt(at - 3)), inkAt(at + 3), 0.F}));
        total += ridge / 2;
    }
    return total;
}

Walls outlinedWalls(const Sheet& sheet, const std::vector<Border>& borders)
{
    Walls best;
    for (int inset = 4; inset + 4 < Border::depth; ++inset) {
        std::vector<float> strengths(borders.size());
        std::ranges::transform(borders, strengths.begin(), [&](const Border& border) {
            return outlineBeside(sheet, border, inset);
        });
        if (mean(strengths) > mean(best.strengths))
            best = {strengths, inset + 2};
    }
    return {inWalls(best.strengths, 6), best.inset};
}

Walls heavyWalls(const Sheet&, const std::vector<Border>& borders)
{
    std::vector<float> weights(borders.size());
    std::ranges::transform(borders, weights.begin(), &Border::weight);
    return {inWalls(weights, 60)};
}

/// A border that is neither plainly open nor plainly a wall, as under a selection, is settled by
/// giving each cage one sum.
std::vector<std::vector<Cell>> areasWithin(const Sheet& sheet, const std::vector<Border>& borders,
                                           const std::vector<float>& walls,
                                           const std::vector<SumScores>& sums, const Grid& values)
{
    std::vector<int> order(borders.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int border) { return walls[border]; });
    Areas areas(sheet);
    const auto faintestWallOf = [&](Cell cell) {
        const std::vector<Cell>& area = areas.of(cell);
        if (cheapest(sums[indexOf(area.front())]) != 0)
            return 0.2F;
        const bool mayDoWithoutSum =
            area.size() > 2 || (area.size() == 1 && values[cell] != noDigit);
        return mayDoWithoutSum ? 0.35F : 0.75F;
    };
    for (const int index : order) {
        const Border& border = borders[index];
        if (walls[index] < std::max(faintestWallOf(border.before), faintestWallOf(border.after)))
            areas.join(border);
    }
    return areas.all();
}

/// The likeliest sums that cages of these sizes can have, and that add up to the grid's.
SeenCages withSums(std::vector<Cage> cages, const std::vector<SumScores>& sums, int size)
{
    constexpr float doubtful = 4;
    SeenCages seen{.readings = {}};
    std::vector<Change> changes;
    int caged = 0;
    for (int index = 0; index < std::ssize(cages); ++index) {
        Cage& cage = cages[index];
        const int cells = static_cast<int>(cage.cells.size());
        const int most = std::min(cells * (size + 1) - cells * (cells + 1) / 2, 99);
        const int least = std::min(cells * (cells + 1) / 2, most);
        const SumScores& scores = sums[indexOf(cage.cells.front())];
        cage.sum = least + cheapest(std::span(scores).subspan(least, most - least + 1));
        caged += cells;
        for (int sum = least; sum <= most; ++sum) {
            if (sum != cage.sum)
                changes.push_back({index, sum, scores[sum] - scores[cage.sum]});
        }
        if (scores[cage.sum] > doubtful)
            seen.doubts.push_back(cage.cells.front());
    }
    forEachCheapestFirst(changes, 5000, [&](std::span<const Change> chosen, float cost) {
        std::vector<Cage> reading = cages;
        for (const Change& change : chosen)
            reading[change.place].sum = change.value;
        int total = 0;
        for (const Cage& cage : reading)
            total += cage.sum;
        if (caged < size * size || total == size * size * (size + 1) / 2)
            seen.readings.push_back(reading);
        return cost < 25 && seen.readings.size() < 5;
    });
    if (seen.readings.empty())
        seen.readings.push_back(cages);
    seen.asRead = cages;
    return seen;
}

} // namespace

SeenCages readCages(const Sheet& sheet, const std::vector<Border>& borders, const Grid& values,
                    Networks& networks)
{
    std::vector<SumScores> sums;
    for (const auto wallsOf : {outlinedWalls, heavyWalls}) {
        const Walls walls = wallsOf(sheet, borders);
        if (walls.strengths.empty())
            continue;
        if (sums.empty()) {
            std::vector<Tile> corners;
            for (const Cell cell : sheet.cells())
                corners.push_back(sheet.cornerTile(cell));
            sums = networks.readCorners(corners);
        }
        std::vector<Cage> cages;
        int withSum = 0;
        for (std::vector<Cell>& area : areasWithin(sheet, borders, walls.strengths, sums, values)) {
            if (std::ssize(area) > sheet.size())
                continue;
            SumScores& scores = sums[indexOf(area.front())];
            // A cage of one cell may show its digit in place of its sum.
            if (area.size() == 1 && cheapest(scores) == 0)
                std::swap(scores.front(), scores[values[area.front()]]);
            withSum += cheapest(scores) != 0;
            cages.push_back({0, std::move(area)});
        }
        if (withSum <= sheet.size() || withSum < 0.8 * cages.size())
            continue;
        SeenCages seen = withSums(std::move(cages), sums, sheet.size());
        seen.inset = walls.inset;
        return seen;
    }
    return {};
}

} // namespace nonet::vision
