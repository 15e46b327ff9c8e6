#include "core/vision/vision.h"

#include "core/formats/pictures/nearly_full.h"
#include "core/vision/grid_reader.h"

#include <opencv2/imgproc.hpp>

namespace nonet::vision {
namespace {

/// The lattices that are read in vain before a picture is given up.
constexpr int mostMisses = 8;

bool overlap(const Mesh& one, const Mesh& other)
{
    return one.contains(other.centre()) || other.contains(one.centre());
}

/// A part of a grid may by chance be a sound puzzle of a smaller size.
bool isPartOf(const Lattice& part, const Lattice& whole)
{
    return part.mesh.rows() < std::min(whole.mesh.rows(), 9)
        && whole.strength > part.strength - 0.06F
        && std::abs(part.mesh.pitch() / whole.mesh.pitch() - 1) < 0.2F;
}

/// No sound puzzle, and so faint, small or guessed at that chance could have made it.
bool isFlimsy(const Reading& reading)
{
    const Lattice& lattice = reading.lattice;
    return !reading.isSound
        && (lattice.isGuessed || lattice.strength < 0.7F || lattice.mesh.rows() < 6);
}

bool isSolution(const Reading& reading) { return isNearlyFull(reading.sighting.puzzle.givens); }

/// The grids of one picture. Of two in one place, the first is kept unless only the second is
/// sound.
class Page {
public:
    explicit Page(const cv::Mat& picture) : picture_(picture) {}

    void consider(const Lattice& lattice)
    {
        const auto rival = std::ranges::find_if(readings_, [&](const Reading& other) {
            return overlap(other.lattice.mesh, lattice.mesh);
        });
        const bool isTaken = rival != readings_.end();
        const bool isNeedless = hasPuzzle()
            ? lattice.isGuessed || lattice.strength < 0.75F
            : lattice.strength < (lattice.mesh.rows() < 6 ? 0.75F : 0.55F);
        if (misses_ >= mostMisses || isNeedless
            || (isTaken && (rival->isSound || isPartOf(lattice, rival->lattice))))
            return;
        std::optional<Reading> reading = readLattice(picture_, lattice, networks_);
        if (!reading || (!reading->isSound && isTaken))
            ++misses_;
        else if (isTaken)
            *rival = *std::move(reading);
        else
            readings_.push_back(*std::move(reading));
    }

    bool hasPuzzle() const
    {
        return std::ranges::any_of(
            readings_, [](const Reading& each) { return each.isSound && !isSolution(each); });
    }

    std::vector<Sighting> sightings() const
    {
        std::vector<Reading> wanted = readings_;
        // Beside a real puzzle, a flimsy one is a part of something else.
        if (std::ranges::any_of(
                wanted, [](const Reading& each) { return !isFlimsy(each) && !isSolution(each); }))
            std::erase_if(wanted, isFlimsy);
        std::vector<Sighting> inOrder;
        while (!wanted.empty()) {
            const auto next = firstOf(wanted);
            inOrder.push_back(next->sighting);
            wanted.erase(next);
        }
        return inOrder;
    }

private:
    /// The leftmost of the top row, on a page that is held so that its grids are upright.
    static std::vector<Reading>::const_iterator firstOf(const std::vector<Reading>& readings)
    {
        const Corners& corners = readings.front().sighting.corners;
        const cv::Point2f right = corners[1] - corners[0];
        const cv::Point2f down = corners[3] - corners[0];
        const auto topOf = [&](const Reading& reading) {
            return reading.sighting.corners[0].dot(down);
        };
        const float firstRow =
            std::ranges::min_element(readings, {}, topOf)->lattice.mesh.centre().dot(down);
        return std::ranges::min_element(readings, {}, [&](const Reading& reading) {
            return std::pair(topOf(reading) > firstRow, reading.sighting.corners[0].dot(right));
        });
    }

    const cv::Mat& picture_;
    Networks networks_;
    std::vector<Reading> readings_;
    int misses_ = 0;
};

bool isTooSmall(const cv::Mat& picture) { return std::min(picture.rows, picture.cols) < 32; }

} // namespace

std::vector<Sighting> readGrids(const cv::Mat& picture, const Progress& progress)
{
    if (isTooSmall(picture))
        return {};
    const Pyramid pyramid = pyramidOf(picture);
    Page page(picture);
    for (const Lines lines : {Lines::Dark, Lines::Light}) {
        if (page.hasPuzzle())
            break;
        const std::vector<Lattice> lattices = findLattices(pyramid, lines);
        for (std::size_t index = 0; index < lattices.size(); ++index) {
            if (progress)
                progress((lines == Lines::Light ? 0.5 : 0)
                         + 0.5 * (index + 1) / (lattices.size() + 1));
            page.consider(lattices[index]);
        }
    }
    return page.sightings();
}

std::optional<Sighting> readGridAt(const cv::Mat& picture, const Corners& corners)
{
    if (isTooSmall(picture) || cv::contourArea(corners) < 32 * 32)
        return {};
    Page page(picture);
    for (const Lattice& lattice : latticesAt(pyramidOf(picture), corners))
        page.consider(lattice);
    const std::vector<Sighting> sightings = page.sightings();
    return sightings.empty() ? std::nullopt : std::optional(sightings.front());
}

} // namespace nonet::vision
