#include "core/vision/finding/line_probe.h"

#include "core/vision/statistics.h"

#include <opencv2/imgproc.hpp>

namespace nonet::vision {
namespace {

/// A line is compared with the paper at these many steps to either side.
constexpr std::array flanks{2, 4, 6};
constexpr int shadeCount = 2 * (LineProbe::reach + flanks.back()) + 1;
using Shades = std::array<float, shadeCount>;

float greyAt(const cv::Mat_<uchar>& grey, cv::Point2f point)
{
    const float x = std::clamp(point.x, 0.F, grey.cols - 1.01F);
    const float y = std::clamp(point.y, 0.F, grey.rows - 1.01F);
    const int left = static_cast<int>(x);
    const int top = static_cast<int>(y);
    const auto along = [&](const uchar* pair) {
        return pair[0] + (pair[1] - pair[0]) * (x - left);
    };
    const float upper = along(&grey(top, left));
    return upper + (along(&grey(top + 1, left)) - upper) * (y - top);
}

/// How far each shade stands out from both its sides, as a share of the light there.
LineProbe::Sweep ridgesIn(const Shades& shades, Lines lines, bool isDrawn)
{
    LineProbe::Sweep ridges{};
    for (std::size_t step = 0; step < ridges.size(); ++step) {
        const float* here = &shades[step + flanks.back()];
        float dark = 0;
        float light = 0;
        float depth = 0;
        for (const int flank : flanks) {
            const auto [low, high] = std::minmax(here[-flank], here[flank]);
            dark = std::max(dark, low - *here);
            light = std::max(light, *here - high);
            depth = std::max(depth, high);
        }
        // Some themes have lines of both kinds.
        const float ridge =
            lines == Lines::Dark ? std::max(dark, light / 4) : std::max(light, dark / 4);
        // Between a shaded cell and a plain one, a faint line may show only as a step.
        const float change = isDrawn ? std::abs(here[1] - here[-1]) / 4 : 0;
        ridges[step] = std::max(ridge, change) / (depth + 30);
    }
    return ridges;
}

constexpr int sampleGap = 4;

cv::Mat evennessOf(const cv::Mat_<uchar>& grey)
{
    cv::Mat_<uchar> isEven(grey.rows / sampleGap, grey.cols / sampleGap);
    for (int row = 0; row < isEven.rows; ++row) {
        for (int column = 0; column < isEven.cols; ++column) {
            const cv::Point near = cv::Point(column, row) * sampleGap;
            const cv::Point far = near + cv::Point(sampleGap - 1, sampleGap - 1);
            isEven(row, column) = grey(near) == grey(far) && grey(near) == grey(near.y, far.x)
                && grey(near) == grey(far.y, near.x);
        }
    }
    cv::Mat totals;
    cv::integral(isEven, totals);
    return totals;
}

} // namespace

LineProbe::LineProbe(const Pyramid& pyramid, Lines lines)
    : pyramid_(pyramid), lines_(lines), evenness_(evennessOf(pyramid.front()))
{}

Pyramid pyramidOf(const cv::Mat& picture)
{
    Pyramid pyramid(1);
    cv::cvtColor(picture, pyramid.front(), cv::COLOR_RGB2GRAY);
    while (std::min(pyramid.back().rows, pyramid.back().cols) >= 64) {
        cv::Mat_<uchar> half;
        cv::pyrDown(pyramid.back(), half);
        pyramid.push_back(half);
    }
    return pyramid;
}

LineProbe::Sweep LineProbe::sweep(const Mesh& mesh, int row, int column) const
{
    cv::Point2f start = mesh.node(row, column);
    cv::Point2f along = mesh.node(row, column + 1) - start;
    cv::Point2f down = mesh.at(row + 0.5F, column + 0.5F) - mesh.at(row - 0.5F, column + 0.5F);
    if (!isInSight(start + along / 2))
        return {};
    const bool isDrawn = isDrawnAround(start + along / 2, cv::norm(along));
    auto level = pyramid_.begin();
    for (; cv::norm(down) > 1.2 * stepsPerCell && level + 1 != pyramid_.end(); ++level) {
        for (cv::Point2f* length : {&start, &along, &down})
            *length /= 2;
    }

    // A stroke of a digit or a word is not seen in all three parts of the side.
    constexpr int points = 4;
    std::array<Sweep, 3> parts{};
    for (int part = 0; part < 3; ++part) {
        Shades shades{};
        for (int point = 0; point < points; ++point) {
            const cv::Point2f middle = start + along * (0.115F + 0.07F * (part * points + point));
            for (int step = 0; step < shadeCount; ++step) {
                const float aside = float(step - shadeCount / 2) / stepsPerCell;
                shades[step] += greyAt(*level, middle + down * aside) / points;
            }
        }
        parts[part] = ridgesIn(shades, lines_, isDrawn);
    }
    Sweep result{};
    for (int step = 0; step <= 2 * reach; ++step) {
        float ridge = (parts[0][step] + parts[1][step] + parts[2][step]) / 3;
        for (const Sweep& part : parts) {
            ridge = std::min(ridge,
                             2
                                 * std::max({part[std::max(step - 1, 0)], part[step],
                                             part[std::min(step + 1, 2 * reach)]}));
        }
        result[step] = ridge / (ridge + (isDrawn ? 0.006F : 0.02F));
    }
    return result;
}

float LineProbe::strength(const Mesh& mesh, int row, int column, int steps) const
{
    const Sweep seen = sweep(mesh, row, column);
    return *std::max_element(seen.begin() + reach - steps, seen.begin() + reach + steps + 1);
}

std::vector<float> LineProbe::strengths(const Mesh& mesh, int steps) const
{
    std::vector<float> lines(mesh.rows() + 1);
    for (int row = 0; row <= mesh.rows(); ++row) {
        for (int column = 0; column < mesh.columns(); ++column)
            lines[row] += strength(mesh, row, column, steps) / mesh.columns();
    }
    return lines;
}

float LineProbe::strength(const Mesh& mesh) const
{
    std::vector<float> all;
    for (const Mesh& view : {mesh, mesh.turned()}) {
        const std::vector<float> lines = strengths(view, 1);
        for (const float& line : lines) {
            const bool isOuter = &line == &lines.front() || &line == &lines.back();
            all.push_back(isOuter && lines.size() > 4 ? std::max(line, 0.8F * median(lines))
                                                      : line);
        }
    }
    return mean(all);
}

bool LineProbe::isDrawnAround(cv::Point2f point, float radius) const
{
    const cv::Point2f half(radius, radius);
    const cv::Rect area =
        cv::Rect(cv::Point((point - half) / sampleGap), cv::Point((point + half) / sampleGap))
        & cv::Rect(0, 0, evenness_.cols - 1, evenness_.rows - 1);
    const int even = evenness_(area.br()) + evenness_(area.tl()) - evenness_(area.y, area.br().x)
        - evenness_(area.br().y, area.x);
    return even > 0.4 * area.area();
}

bool LineProbe::isInSight(cv::Point2f point) const
{
    return cv::Rect2f(0, 0, grey().cols, grey().rows).contains(point);
}

} // namespace nonet::vision
