#include "core/vision/finding/tracing.h"

#include "core/vision/statistics.h"

namespace nonet::vision {
namespace {

constexpr int reach = LineProbe::reach;
/// More than any Sudoku has, so that squared paper is not taken for one.
constexpr int mostLines = 27;
constexpr float leastPitch = 9;

struct Course {
    /// Beside each cell, in steps from where the line was expected.
    std::vector<int> steps;
    float strength = 0;
};

/// The plainest way for a line to run that bends little and stays near, by Viterbi's algorithm.
Course courseThrough(const std::vector<LineProbe::Sweep>& sweeps)
{
    constexpr float bending = 0.08F;
    constexpr float straying = 0.012F;
    const auto bestBefore = [](const LineProbe::Sweep& before, int step) {
        std::pair best(before[step], step);
        for (int from = std::max(step - 3, 0); from <= std::min(step + 3, 2 * reach); ++from)
            best = std::max(best, {before[from] - bending * std::abs(from - step), from});
        return best;
    };
    std::vector<LineProbe::Sweep> totals = sweeps;
    for (std::size_t i = 0; i < totals.size(); ++i) {
        for (int step = 0; step <= 2 * reach; ++step) {
            totals[i][step] += (i == 0 ? 0 : bestBefore(totals[i - 1], step).first)
                - straying * std::abs(step - reach);
        }
    }
    Course course{std::vector<int>(sweeps.size())};
    int step = std::ranges::max_element(totals.back()) - totals.back().begin();
    for (std::size_t i = sweeps.size(); i-- > 0;) {
        course.steps[i] = step - reach;
        course.strength += sweeps[i][step] / sweeps.size();
        if (i > 0)
            step = bestBefore(totals[i - 1], step).second;
    }
    return course;
}

/// Moves one line that runs across, and says how plain it is.
float snapLine(Mesh& mesh, int row, const LineProbe& probe)
{
    std::vector<LineProbe::Sweep> sweeps(mesh.columns());
    for (int column = 0; column < mesh.columns(); ++column)
        sweeps[column] = probe.sweep(mesh, row, column);
    const Course course = courseThrough(sweeps);
    if (course.strength < LineProbe::faintest / 2)
        return course.strength;
    std::vector<cv::Point2f> nodes;
    for (int column = 0; column <= mesh.columns(); ++column) {
        const float steps = course.steps[std::max(column - 1, 0)]
            + course.steps[std::min(column, mesh.columns() - 1)];
        const cv::Point2f down = mesh.at(row + 0.5F, column) - mesh.at(row - 0.5F, column);
        nodes.push_back(mesh.node(row, column) + down * (steps / 2 / LineProbe::stepsPerCell));
    }
    mesh = mesh.withLine(row, nodes);
    return course.strength;
}

/// Whether the lines that run down go on through the last row. A heading, a frame or the next
/// puzzle may offer a line across, but not these.
bool linesGoOn(const Mesh& mesh, const LineProbe& probe, float least)
{
    const Mesh sideways = mesh.turned();
    // Capped, since a jigsaw's line may be heavy in one row and thin in the next.
    const auto contrastOf = [](float strength) { return std::min(strength / (1 - strength), 5.F); };
    std::vector<float> stubs;
    std::vector<float> shares;
    for (int line = 0; line <= sideways.rows(); ++line) {
        stubs.push_back(probe.strength(sideways, line, 0, 4));
        const float before = probe.strength(sideways, line, std::min(2, sideways.columns() - 1), 4);
        shares.push_back(contrastOf(stubs.back()) / (contrastOf(before) + 1e-3F));
    }
    return quantile(stubs, 0.3F) > least && quantile(shares, 0.4F) > 0.3F;
}

enum class Rim : std::uint8_t { Drawn, Open };

std::optional<Mesh> withRowBelow(const Mesh& mesh, const LineProbe& probe, Rim rim)
{
    if (mesh.rows() >= mostLines)
        return {};
    Mesh larger = mesh.part({0, 0, mesh.columns(), mesh.rows() + 1});
    if (!linesGoOn(larger, probe, LineProbe::faintest * (rim == Rim::Drawn ? 0.8F : 1.3F)))
        return {};
    if (rim == Rim::Drawn && snapLine(larger, larger.rows(), probe) < LineProbe::faintest)
        return {};
    return larger;
}

/// A quick look along one row, which spares most outlines the whole search.
bool mayHaveLines(const Mesh& mesh, const LineProbe& probe)
{
    int missing = 0;
    for (int row = 1; row < mesh.rows(); ++row) {
        if (probe.strength(mesh, row, mesh.columns() / 2, 7) < LineProbe::faintest
            && ++missing > mesh.rows() / 6)
            return false;
    }
    return true;
}

bool isEven(const Mesh& mesh)
{
    for (int row = 1; row < mesh.rows(); ++row) {
        const int column = mesh.columns() / 2;
        const double ratio = cv::norm(mesh.node(row + 1, column) - mesh.node(row, column))
            / cv::norm(mesh.node(row, column) - mesh.node(row - 1, column));
        if (!(ratio > 0.7 && ratio < 1 / 0.7))
            return false;
    }
    return true;
}

bool hasInnerLines(const Mesh& mesh, const LineProbe& probe)
{
    const std::vector<float> lines = probe.strengths(mesh, 1);
    return isEven(mesh) && std::all_of(lines.begin() + 1, lines.end() - 1, [](float line) {
               return line > LineProbe::faintest;
           });
}

/// A line that has strayed onto a digit or a frame would lead the next astray.
Mesh settled(const Mesh& mesh, const LineProbe& probe)
{
    Mesh traced = snapped(mesh, probe);
    if (std::min(mesh.rows(), mesh.columns()) < 4)
        return traced;
    Mesh smooth = snapped(traced.smoothed(), probe);
    return probe.strength(smooth) > 0.97F * probe.strength(traced) ? smooth : traced;
}

} // namespace

Mesh snapped(Mesh mesh, const LineProbe& probe)
{
    for (const int quarters : {1, 3}) {
        for (int row = 0; row <= mesh.rows(); ++row)
            snapLine(mesh, row, probe);
        mesh = mesh.turned(quarters);
    }
    return mesh;
}

std::optional<Mesh> gridWithin(const Corners& outline, const LineProbe& probe)
{
    const float side = Mesh(outline, 1, 1).pitch();
    for (const int size : {25, 16, 12, 10, 9, 8, 6, 4, 3, 2, 1}) {
        if (side < size * leastPitch)
            continue;
        Mesh mesh(outline, size, size);
        if (!mayHaveLines(mesh, probe) || !mayHaveLines(mesh.turned(), probe))
            continue;
        mesh = snapped(mesh, probe);
        if (mesh.pitch() >= leastPitch && hasInnerLines(mesh, probe)
            && hasInnerLines(mesh.turned(), probe) && probe.strength(mesh) > LineProbe::faintest)
            return mesh;
    }
    return {};
}

Mesh grown(Mesh mesh, const LineProbe& probe)
{
    const auto growRound = [&](Rim rim) {
        bool hasGrown = false;
        for (int side = 0; side < 4; ++side) {
            if (const std::optional<Mesh> larger = withRowBelow(mesh, probe, rim)) {
                mesh = *larger;
                hasGrown = true;
            }
            mesh = mesh.turned();
        }
        if (hasGrown)
            mesh = settled(mesh, probe);
        return hasGrown;
    };
    while (growRound(Rim::Drawn) && mesh.pitch() >= leastPitch) {
    }
    // Many apps draw no outer line, and a photograph may cut it off.
    growRound(Rim::Open);
    return mesh;
}

bool isJoined(const Mesh& mesh, const LineProbe& probe)
{
    const float least = 0.8F * probe.strength(mesh);
    const auto hasAllLines = [&](const Mesh& box) {
        return std::ranges::min(probe.strengths(box, 1)) > least;
    };
    for (int side = 0; side < 4; ++side) {
        const Mesh view = mesh.turned(side);
        for (const int left : {0, view.columns() - 3}) {
            const Mesh box = view.part({left, view.rows(), 3, 3});
            if (hasAllLines(box) && hasAllLines(box.turned()))
                return true;
        }
    }
    return false;
}

} // namespace nonet::vision
