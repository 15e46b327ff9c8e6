#include "core/vision/grid_reader.h"

#include "core/model/validator.h"
#include "core/vision/digits/notes.h"
#include "core/vision/digits/second_look.h"
#include "core/vision/proofreading.h"
#include "core/vision/rules/cages.h"
#include "core/vision/rules/marked_houses.h"
#include "core/vision/rules/markings.h"
#include "core/vision/rules/regions.h"

namespace nonet::vision {
namespace {

/// A grid as the network sees it, one way up.
struct View {
    View(const cv::Mat& picture, Mesh theMesh, Networks& networks)
        : mesh(std::move(theMesh)), sheet(picture, mesh)
    {
        std::vector<Tile> tiles;
        for (const Cell cell : sheet.cells())
            tiles.push_back(sheet.cellTile(cell));
        scores = networks.readCells(tiles);
    }

    /// By how many quarters its digits lie turned clockwise.
    int turns() const
    {
        // Most training examples are upright, so a 6 or an 8 alone would always say so.
        constexpr float uprightInTraining = 3;
        Costs<4> total{-uprightInTraining};
        for (const CellScores& cell : scores) {
            Costs<4> turn = cell.turn;
            turn.front() += uprightInTraining;
            normalise(turn);
            const float isFilled = 1 - std::exp(-cell.symbol.front());
            for (int quarters = 0; quarters < 4; ++quarters)
                total[quarters] += isFilled * isFilled * std::min(turn[quarters], 4.F);
        }
        return cheapest(total);
    }

    Mesh mesh;
    Sheet sheet;
    std::vector<CellScores> scores;
};

class GridReader {
public:
    GridReader(const cv::Mat& picture, const View& view, bool isFlat, Networks& networks)
        : picture_(picture), mesh_(view.mesh), sheet_(view.sheet), isFlat_(isFlat),
          networks_(networks), alphabet_(sheet_.size(), view.scores), glances_(view.scores.size()),
          values_(view.scores.size()), borders_(bordersOf(sheet_)),
          cages_(readCages(sheet_, borders_, networks))
    {
        for (const Cell cell : sheet_.cells())
            glances_[cell] = alphabet_.glanceAt(view.scores[indexOf(cell)]);
        lookAgain(glances_, sheet_, alphabet_, networks, isFlat);
        std::ranges::transform(glances_, values_.begin(), &Glance::value);
    }

    std::optional<Reading> read()
    {
        const std::vector<ShapePtr> shapes = likelyShapes();
        if (shapes.empty() || !looksLikeSudoku(*shapes.front()))
            return {};
        const std::vector<GivenOdds> ways = waysToTellGivens(sheet_, glances_, isFlat_);
        Proof proof = proofread(shapes, glances_, ways, Repairs::None);
        const bool isMarked = hasMarkings(proof.isSound);
        // Where a rule is missing, a repair would only hide that.
        if (!isMarked)
            proof = proofread(shapes, glances_, ways, Repairs::Allowed);
        return Reading{sightingOf(proof, isMarked), proof.isSound};
    }

private:
    /// With the houses that are marked, and then without, as shading may be only ornament.
    std::vector<ShapePtr> likelyShapes() const
    {
        std::vector<ShapePtr> shapes;
        for (const std::vector<int>& regions : likelyRegions(sheet_, borders_)) {
            const Layout plain{.size = sheet_.size(), .regions = regions};
            const Layout marked = withMarkedHouses(plain, sheet_, values_);
            for (Layout layout :
                 marked == plain ? std::vector{plain} : std::vector{marked, plain}) {
                for (const std::vector<Cage>& cages : cages_.readings) {
                    layout.clues = cluesOf(cages);
                    if (const auto shape = Shape::make(layout))
                        shapes.push_back(*shape);
                }
            }
        }
        return shapes;
    }

    /// Its symbols are those of its size, most are legible, and few repeat in a row or a column.
    bool looksLikeSudoku(const Shape& shape) const
    {
        const int filled = filledCount(values_);
        const auto sure = std::ranges::count_if(glances_, [](const Glance& glance) {
            return glance.value() != noDigit && glance.isSure();
        });
        const auto strange = std::ranges::count_if(
            glances_, [](const Glance& glance) { return glance.strangeness > 2; });
        int repeats = 0;
        for (const Conflict& conflict : findConflicts(shape, values_))
            repeats += std::ssize(conflict.cells) - 1;
        const bool hasMarkingsAlone = isFlat_ && sheet_.size() >= 6 && shape.isClassic()
            && countMarkedBorders(borders_) > sheet_.size();
        return strange <= 1 + filled / 6 && repeats <= 1 + filled * 0.4
            && (!cages_.asRead.empty() || hasMarkingsAlone
                || (sure >= std::max(sheet_.size() - 1, filled / 2)));
    }

    /// A pen strays over lines, and a lens is noisy. So a sound puzzle on paper is taken as it is.
    bool hasMarkings(bool isSound) const
    {
        const bool isClean = isFlat_ && !isFilledByHand(glances_, isFlat_);
        if (isSound)
            return isClean && countMarkedBorders(borders_) >= 4;
        if (isFilledByHand(glances_, isFlat_))
            return false;
        return countMarkedBorders(borders_) + countMarkedCells(sheet_, values_) >= (isClean ? 3 : 6)
            || (isClean && hasCluesOutside());
    }

    bool hasCluesOutside() const
    {
        const int size = sheet_.size();
        const Sheet wider(picture_, mesh_.part({-1, -1, size + 2, size + 2}));
        std::vector<Tile> tiles;
        for (int along = 1; along <= size; ++along) {
            for (const int rim : {0, size + 1}) {
                tiles.push_back(wider.cellTile(wider.cellAt(rim, along)));
                tiles.push_back(wider.cellTile(wider.cellAt(along, rim)));
            }
        }
        return std::ranges::count_if(networks_.readCells(tiles),
                                     [](const CellScores& cell) {
                                         return cheapest(cell.symbol) > 0
                                             && symbols[cheapest(cell.symbol)] < "A"
                                             && std::ranges::min(cell.symbol) < 0.1F;
                                     })
            >= 4;
    }

    Sighting sightingOf(const Proof& proof, bool isMarked) const
    {
        NoteSearch search{.inset = cages_.inset, .isPhotograph = !isFlat_, .pitch = mesh_.pitch()};
        for (const Cell cell : sheet_.cells()) {
            if (proof.values[cell] == noDigit)
                search.cells.add(cell);
        }
        CellSet doubts = proof.doubts | CellSet(cages_.doubts);
        for (const Cage& cage : proof.puzzle.shape->cages()) {
            search.withSum.add(cage.cells.front());
            if (std::ranges::count(cages_.asRead, cage) == 0)
                doubts.add(cage.cells.front());
        }
        const CellMap<Digits> notes = readNotes(sheet_, search, alphabet_, networks_);
        Board board(values_.size());
        const cv::Rect2f inSight({}, cv::Size2f(picture_.size()));
        for (const Cell cell : sheet_.cells()) {
            board[cell].value = proof.values[cell];
            board[cell].centre = notes[cell];
            const auto [row, column] = sheet_.locationOf(cell);
            if (!inSight.contains(mesh_.at(row + 0.3F, column + 0.3F))
                || !inSight.contains(mesh_.at(row + 0.7F, column + 0.7F)))
                doubts.add(cell);
        }
        return {proof.puzzle, board,           {doubts.begin(), doubts.end()},
                isMarked,     mesh_.corners(), sheet_.picture()};
    }

    const cv::Mat& picture_;
    const Mesh& mesh_;
    const Sheet& sheet_;
    bool isFlat_;
    Networks& networks_;
    Alphabet alphabet_;
    CellMap<Glance> glances_;
    Grid values_;
    std::vector<Border> borders_;
    SeenCages cages_;
};

} // namespace

std::optional<Reading> readLattice(const cv::Mat& picture, const Lattice& lattice,
                                   Networks& networks)
{
    View view(picture, lattice.mesh, networks);
    if (const int turns = view.turns(); turns != 0)
        view = View(picture, lattice.mesh.turned(4 - turns), networks);
    std::optional<Reading> reading = GridReader(picture, view, lattice.isFlat, networks).read();
    if (reading)
        reading->isFlimsy = !reading->isSound && (lattice.isGuessed || lattice.mesh.rows() < 6);
    return reading;
}

} // namespace nonet::vision
