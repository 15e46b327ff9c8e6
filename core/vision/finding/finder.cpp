#include "core/vision/finding/finder.h"

#include "core/vision/finding/quads.h"
#include "core/vision/finding/squaring.h"
#include "core/vision/finding/tracing.h"

#include <algorithm>
#include <map>

namespace nonet::vision {
namespace {

constexpr std::array usualSizes{9, 6, 4, 16};
/// Bounds the work on a picture of tiles, text or squared paper. A 9x9 grid takes a few thousand.
constexpr int mostSweeps = 60'000;

bool isSudokuSized(const Mesh& mesh)
{
    return mesh.rows() == mesh.columns() && mesh.rows() >= 4 && mesh.rows() <= 16;
}

/// A place is tried from a few seeds, or from one if that gave a plain, full-sized grid.
bool isExplored(const std::vector<Lattice>& traced, const Mesh& seed)
{
    int tries = 0;
    for (const Lattice& lattice : traced) {
        const Mesh& mesh = lattice.mesh;
        if (lattice.strength < 0.78F || seed.pitch() < 0.6F * mesh.pitch()
            || !mesh.contains(seed.centre()))
            continue;
        tries += mesh.rows() == mesh.columns() && mesh.rows() >= 9 ? 3 : 1;
    }
    return tries >= 3;
}

std::vector<Lattice> trace(const Pyramid& pyramid, const LineProbe& probe, Lines lines)
{
    int level = 0;
    while (level + 1 < std::ssize(pyramid) && pyramid[level].total() > 1'300'000)
        ++level;
    std::vector<Lattice> traced;
    for (bool needsCloserLook = true; needsCloserLook && level >= 0; --level) {
        for (const Corners& quad : findQuads(pyramid, level, lines)) {
            if (probe.sweeps() > mostSweeps || isExplored(traced, Mesh(quad, 1, 1)))
                continue;
            const std::optional<Mesh> seed = gridWithin(quad, probe);
            if (const Mesh mesh = seed ? grown(*seed, probe) : Mesh(quad, 1, 1);
                std::min(mesh.rows(), mesh.columns()) >= 3)
                traced.push_back({mesh, probe.strength(mesh)});
        }
        needsCloserLook = std::ranges::none_of(traced, [&](const Lattice& each) {
            return isSudokuSized(each.mesh) && each.mesh.pitch() > (20 << level);
        });
    }
    return traced;
}

Lattice latticeOf(const Mesh& mesh, const LineProbe& probe, bool isGuessed)
{
    const std::optional<Mesh> even = squaredUp(mesh, probe);
    return {even.value_or(mesh), probe.strength(mesh), even.has_value(), isGuessed,
            isJoined(even.value_or(mesh), probe)};
}

/// Even text and noise give lines of some strength.
float promiseOf(const Lattice& lattice)
{
    return (lattice.strength - 0.45F) * lattice.mesh.rows() * (lattice.isGuessed ? 0.85F : 1);
}

/// The best first.
using Ranking = std::multimap<float, Lattice, std::greater<>>;

/// The squares of this size that a mesh would be, if it has missed a line or gone a little too far.
Ranking guessesFrom(const Mesh& mesh, int size, const LineProbe& probe)
{
    const int extraRows = mesh.rows() - size;
    const int extraColumns = mesh.columns() - size;
    Ranking guesses;
    if (std::min(extraRows, extraColumns) < -size / 9
        || std::max(extraRows, extraColumns) > size / 3 || (extraRows == 0 && extraColumns == 0))
        return guesses;
    for (int top = std::min(extraRows, 0); top <= std::max(extraRows, 0); ++top) {
        for (int left = std::min(extraColumns, 0); left <= std::max(extraColumns, 0); ++left) {
            const Mesh part = snapped(mesh.part({left, top, size, size}), probe);
            guesses.emplace(probe.strength(part), Lattice{part});
        }
    }
    while (guesses.size() > 2)
        guesses.erase(std::prev(guesses.end()));
    return guesses;
}

bool isRepeat(const Ranking& ranking, const Mesh& mesh)
{
    return std::ranges::any_of(ranking, [&](const auto& ranked) {
        const Mesh& other = ranked.second.mesh;
        return other.rows() == mesh.rows()
            && cv::norm(other.centre() - mesh.centre()) < 0.2 * mesh.pitch()
            && std::abs(other.pitch() / mesh.pitch() - 1) < 0.1;
    });
}

/// Every third or fourth line of a finer grid makes a lattice too.
bool liesOnFiner(const Lattice& lattice, const std::vector<Lattice>& traced)
{
    const Mesh& mesh = lattice.mesh;
    return std::ranges::any_of(traced, [&](const Lattice& other) {
        return other.strength > lattice.strength && other.mesh.pitch() < 0.6F * mesh.pitch()
            && other.mesh.contains(mesh.at(1, 1))
            && other.mesh.contains(mesh.at(mesh.rows() - 1, mesh.columns() - 1));
    });
}

std::vector<Lattice> inRank(const Ranking& ranking)
{
    std::vector<Lattice> lattices;
    for (const auto& ranked : ranking)
        lattices.push_back(ranked.second);
    return lattices;
}

} // namespace

std::vector<Lattice> findLattices(const Pyramid& pyramid, Lines lines)
{
    const LineProbe probe(pyramid, lines);
    const std::vector<Lattice> traced = trace(pyramid, probe, lines);
    Ranking ranking;
    const auto offer = [&](const Mesh& mesh, bool isGuessed) {
        if (!isSudokuSized(mesh) || isRepeat(ranking, mesh))
            return;
        const Lattice lattice = latticeOf(mesh, probe, isGuessed);
        if (!liesOnFiner(lattice, traced))
            ranking.emplace(promiseOf(lattice), lattice);
    };
    for (const Lattice& lattice : traced)
        offer(lattice.mesh, false);
    for (const Lattice& lattice : traced) {
        for (const int size : usualSizes) {
            if (lattice.strength < 0.6F)
                continue;
            for (const auto& guess : guessesFrom(lattice.mesh, size, probe))
                offer(guess.second.mesh, true);
        }
    }
    return inRank(ranking);
}

std::vector<Lattice> latticesAt(const Pyramid& pyramid, const Corners& corners)
{
    Ranking ranking;
    for (const Lines lines : {Lines::Dark, Lines::Light}) {
        const LineProbe probe(pyramid, lines);
        for (const int size : usualSizes) {
            const Mesh mesh = snapped(snapped(Mesh(inOrder(corners), size, size), probe), probe);
            if (mesh.pitch() > 4)
                ranking.emplace(probe.strength(mesh), latticeOf(mesh, probe, false));
        }
    }
    return inRank(ranking);
}

} // namespace nonet::vision
