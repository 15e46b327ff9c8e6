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

/// Where a line lies between two of the lines that cross it.
float placeOf(const Mesh& mesh, bool isDown, int line, int from, int to)
{
    std::vector<float> places;
    for (int along = from; along <= to; ++along)
        places.push_back(isDown ? mesh.node(line, along).y : mesh.node(along, line).x);
    return median(places);
}

/// Through the first inner line and the last.
Ruling roughRuling(const Mesh& mesh, bool isDown)
{
    const int size = mesh.rows();
    const float first = placeOf(mesh, isDown, 1, 0, size);
    const float pitch = (placeOf(mesh, isDown, size - 1, 0, size) - first) / (size - 2);
    return {first - pitch, pitch};
}

bool isLevel(const Mesh& mesh, bool isDown)
{
    const int size = mesh.rows();
    std::vector<float> drops;
    for (int line = 0; line <= size; ++line) {
        drops.push_back(std::abs(placeOf(mesh, isDown, line, 0, size / 2)
                                 - placeOf(mesh, isDown, line, size / 2, size)));
    }
    return median(drops) < 0.02F * mesh.pitch();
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
    // In a drawing, a line that seems to slope has only strayed.
    const bool isDrawn = probe.isDrawnAround(mesh.centre(), mesh.pitch() * size / 2);
    const bool mayBeLevel = isDrawn || (isLevel(mesh, false) && isLevel(mesh, true));
    if (!mayBeLevel || std::min(across.pitch, down.pitch) < 4
        || usualDistance(mesh, meshOf(across, down, size)) > 0.2F)
        return {};
    const cv::Mat& grey = probe.grey();
    const cv::Rect area = cv::boundingRect(mesh.corners()) & cv::Rect({}, grey.size());
    if (std::min(area.width, area.height) < size)
        return {};
    const Mesh even = meshOf(exactRuling(grey.rowRange(area.y, area.br().y).t(), across, size),
                             exactRuling(grey.colRange(area.x, area.br().x), down, size), size);
    // In a photograph that is only nearly level, the lines stray from it.
    return probe.strength(even) > (isDrawn ? 0.8F : 0.88F) * probe.strength(mesh)
        ? std::optional(even)
        : std::nullopt;
}

} // namespace nonet::vision
