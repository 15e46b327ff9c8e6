#include "core/vision/finding/squaring.h"

#include "core/vision/statistics.h"

#include <opencv2/imgproc.hpp>

namespace nonet::vision {
namespace {

/// Where even lines lie along one axis, in pixels.
struct Ruling {
    float first = 0;
    float pitch = 0;
    float at(int line) const { return first + pitch * line; }
};

/// Through the first inner line and the last.
Ruling roughRuling(const Mesh& mesh, bool isDown)
{
    const int size = mesh.rows();
    const auto placeOf = [&](int line) {
        std::vector<float> places;
        for (int along = 0; along <= size; ++along)
            places.push_back(isDown ? mesh.node(line, along).y : mesh.node(along, line).x);
        return median(places);
    };
    const float first = placeOf(1);
    const float pitch = (placeOf(size - 1) - first) / (size - 2);
    return {first - pitch, pitch};
}

/// Whatever a theme draws between two cells is symmetric about their border. So this finds the
/// lines about which the changes of shade, from each row of pixels to the next, mirror best.
Ruling exactRuling(const cv::Mat& grey, Ruling rough, int size)
{
    cv::Mat changes;
    cv::absdiff(grey.rowRange(1, grey.rows), grey.rowRange(0, grey.rows - 1), changes);
    // Capped, so that a long faint line outweighs short bold strokes.
    cv::Mat_<float> change;
    cv::reduce(cv::min(changes, 24), change, 1, cv::REDUCE_AVG, CV_32F);
    // Softened, since a renderer moves each line to the nearest pixel.
    cv::GaussianBlur(change.mul(change), change, {1, 5}, 0, 0.9);
    const int span = cvCeil(rough.pitch * 0.13);
    const auto mirroring = [&](float place) {
        const int twice = cvRound(2 * place - 1);
        float total = 0;
        for (int above = std::max(twice / 2 - span, 0); 2 * above <= twice; ++above) {
            if (twice - above < change.rows)
                total += change(above) * change(twice - above);
        }
        return total;
    };
    Ruling best = rough;
    float most = 0;
    for (int start = -2 * span; start <= 2 * span; ++start) {
        for (int end = -2 * span; end <= 2 * span; ++end) {
            const float pitch = rough.pitch + (end - start) / 2.F / (size - 2);
            const Ruling ruling{rough.at(1) + start / 2.F - pitch, pitch};
            float total = 0;
            for (int line = 1; line < size; ++line)
                total += mirroring(ruling.at(line));
            if (total > most) {
                most = total;
                best = ruling;
            }
        }
    }
    return best;
}

/// Whether the lines lie at the same height in the left half as in the right.
bool isLevel(const cv::Mat& grey, Ruling rough, int size)
{
    const Ruling left = exactRuling(grey.colRange(0, grey.cols / 2), rough, size);
    const Ruling right = exactRuling(grey.colRange(grey.cols / 2, grey.cols), rough, size);
    const auto dropAt = [&](int line) { return std::abs(left.at(line) - right.at(line)); };
    return std::max(dropAt(1), dropAt(size - 1)) < 0.6F + 0.01F * rough.pitch;
}

Mesh meshOf(Ruling across, Ruling down, int size)
{
    const cv::Point2f near(across.first, down.first);
    const cv::Point2f far(across.at(size), down.at(size));
    return {{near, {far.x, near.y}, far, {near.x, far.y}}, size, size};
}

float usualDistance(const Mesh& one, const Mesh& other)
{
    std::vector<float> distances;
    for (int row = 0; row <= one.rows(); ++row) {
        for (int column = 0; column <= one.columns(); ++column)
            distances.push_back(cv::norm(one.node(row, column) - other.node(row, column)));
    }
    return quantile(distances, 0.7F) / one.pitch();
}

} // namespace

std::optional<Mesh> squaredUp(const Mesh& mesh, const LineProbe& probe)
{
    const int size = mesh.rows();
    const Ruling across = roughRuling(mesh, false);
    const Ruling down = roughRuling(mesh, true);
    const cv::Mat& grey = probe.grey();
    const cv::Rect area = cv::boundingRect(mesh.corners()) & cv::Rect({}, grey.size());
    if (std::min(across.pitch, down.pitch) < 4 || std::min(area.width, area.height) < size)
        return {};
    // In a drawing, a line that seems to slope has only strayed.
    const bool isDrawn = probe.isDrawnAround(mesh.centre(), mesh.pitch() * size / 2);
    if (!isDrawn && usualDistance(mesh, meshOf(across, down, size)) > 0.2F)
        return {};
    const cv::Mat columns = grey.rowRange(area.y, area.br().y).t();
    const cv::Mat rows = grey.colRange(area.x, area.br().x);
    if (!isDrawn && (!isLevel(columns, across, size) || !isLevel(rows, down, size)))
        return {};
    const Mesh even =
        meshOf(exactRuling(columns, across, size), exactRuling(rows, down, size), size);
    return probe.strength(even) > 0.8F * probe.strength(mesh) ? std::optional(even) : std::nullopt;
}

} // namespace nonet::vision
