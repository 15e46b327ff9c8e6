#include "core/vision/grid_reader.h"

#include "core/model/validator.h"
#include "core/vision/digits/notes.h"
#include "core/vision/digits/second_look.h"
#include "core/vision/orientation.h"
#include "core/vision/proofreading.h"
#include "core/vision/rules/cages.h"
#include "core/vision/rules/marked_houses.h"
#include "core/vision/rules/markings.h"
#include "core/vision/rules/regions.h"

namespace nonet::vision {
namespace {

std::vector<CellScores> scoresOf(const Sheet& sheet, Networks& networks)
{
    std::vector<Tile> tiles;
    for (const Cell cell : sheet.cells())
        tiles.push_back(sheet.cellTile(cell));
    return networks.readCells(tiles);
}

class GridReader {
public:
    GridReader(const cv::Mat& picture, const Lattice& lattice, const Sheet& sheet,
               Networks& networks)
        : picture_(picture), lattice_(lattice), mesh_(lattice.mesh), sheet_(sheet),
          isFlat_(lattice.isFlat), networks_(networks), scores_(scoresOf(sheet, networks)),
          alphabet_(sheet.size(), scores_), glances_(scores_.size()), values_(scores_.size()),
          borders_(bordersOf(sheet))
    {
        for (const Cell cell : sheet_.cells())
            glances_[cell] = alphabet_.glanceAt(scores_[indexOf(cell)]);
        lookAgain(glances_, sheet_, alphabet_, networks, isFlat_);
        std::ranges::transform(glances_, values_.begin(), &Glance::value);
        cages_ = readCages(sheet_, borders_, values_, networks);
    }

    std::optional<Reading> read()
    {
        const std::vector<ShapePtr> shapes = likelyShapes();
        if (shapes.empty() || !(looksLikeSudoku(*shapes.front()) || isPlainlyMarked()))
            return {};
        std::vector<GivenOdds> ways = waysToTellGivens(sheet_, glances_, isFlat_);
        Proof proof = proofread(shapes, glances_, ways, Repairs::None);
        const bool isMarked = hasMarkings(proof.isSound);
        if (isMarked && !proof.isSound && isFlat_) {
            dropAllButPlainPrint(glances_, sheet_);
            ways = waysToTellGivens(sheet_, glances_, isFlat_);
            proof = proofread(shapes, glances_, ways, Repairs::None);
        }
        // Where a rule is missing, a repair would only hide that.
        if (!isMarked && (!proof.isSound || !proof.doubts.empty()))
            proof = proofread(shapes, glances_, ways, Repairs::Allowed);
        if (!proof.isSound && !isConvincing(isMarked))
            return {};
        return Reading{lattice_, sightingOf(proof, isMarked), proof.isSound};
    }

private:
    /// With the houses that are marked; without, as shading may be only ornament; and with
    /// diagonals that highlights hide, since hardly any grid keeps them by chance.
    std::vector<ShapePtr> likelyShapes() const
    {
        std::vector<ShapePtr> shapes;
        for (const std::vector<int>& regions : likelyRegions(sheet_, borders_)) {
            const Layout plain{.size = sheet_.size(), .regions = regions};
            const Layout marked = withMarkedHouses(plain, sheet_, values_);
            Layout crossed = plain;
            crossed.fallingDiagonal = crossed.risingDiagonal = true;
            std::vector layouts{marked};
            for (const Layout& other : {plain, crossed}) {
                if (other != marked)
                    layouts.push_back(other);
            }
            for (Layout& layout : layouts) {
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
        return strange <= 1 + filled / 6 && repeats <= 1 + filled * 0.4
            && (!cages_.asRead.empty() || sure >= std::max(sheet_.size() - 1, filled / 2));
    }

    /// Without a solution to vouch for it. Columns of text can make a faint grid of stray digits.
    bool isConvincing(bool isMarked) const
    {
        const int size = sheet_.size();
        const bool hasPlainLines = lattice_.strength > (lattice_.isGuessed ? 0.85F : 0.78F);
        const bool isLegible =
            std::ranges::count(glances_, false, &Glance::isSure) <= glances_.size() / 3;
        if (hasBlackSquares())
            return false;
        if (isFlat_)
            return lattice_.strength > 0.65F && (isMarked || isLegible);
        return hasPlainLines && isLegible && (size == 9 || size == 6 || size == 4);
    }

    /// As a crossword has.
    bool hasBlackSquares() const
    {
        std::vector<float> shades;
        for (const Cell cell : sheet_.cells())
            shades.push_back(brightness(sheet_.paper(cell)));
        return quantile(shades, 0.03F) < median(shades) / 5;
    }

    /// Such a grid may have no digit at all.
    bool isPlainlyMarked() const
    {
        return isFlat_ && lattice_.strength > 0.8F && !lattice_.isGuessed
            && (sheet_.size() == 6 || sheet_.size() == 9) && countMarkedBorders(borders_) > 5;
    }

    /// A pen strays over lines, and a lens is noisy. So a sound puzzle on paper is taken as it is.
    bool hasMarkings(bool isSound) const
    {
        if (lattice_.isJoined)
            return true;
        const bool isClean = isFlat_ && !isFilledByHand(glances_, isFlat_);
        if (isSound)
            return isClean && countMarkedBorders(borders_) >= 4;
        if (isPlainlyMarked())
            return true;
        if (isFilledByHand(glances_, isFlat_))
            return false;
        return countMarkedBorders(borders_) + countMarkedCells(sheet_, values_) >= (isClean ? 3 : 6)
            || (isClean && hasCluesOutside(picture_, mesh_, sheet_.usualInk()));
    }

    /// Nothing shows whose the digits are in a killer that has one kind, and needs none.
    static bool mayAllBeEntries(const Proof& proof)
    {
        const ShapePtr& shape = proof.puzzle.shape;
        return !shape->cages().empty() && filledCount(proof.values) > 0
            && proof.values == proof.puzzle.givens && onlySolution(emptyPuzzle(shape));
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
        if (mayAllBeEntries(proof))
            doubts |= CellSet(sheet_.cells()) - search.cells;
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
    const Lattice& lattice_;
    const Mesh& mesh_;
    const Sheet& sheet_;
    bool isFlat_;
    Networks& networks_;
    std::vector<CellScores> scores_;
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
    Lattice upright = lattice;
    Sheet sheet(picture, lattice.mesh);
    if (const int turns = turnsToUpright(sheet, networks); turns != 0) {
        upright.mesh = lattice.mesh.turned(turns);
        sheet = Sheet(picture, upright.mesh);
    }
    return GridReader(picture, upright, sheet, networks).read();
}

} // namespace nonet::vision
