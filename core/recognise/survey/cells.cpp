// Cages, shading, and the discs, squares and digits inside cells.

#include "core/recognise/survey/canvas.h"

#include <cmath>

namespace nonet::recognition {
namespace {

/// The sum of a cage may be a text of its own, in the corner of the first cell.
void takeLooseLabel(Mark& cage, const Canvas& canvas)
{
    const Spot corner = canvas.centreOf(std::ranges::min(cage.cells)) - Spot{0.5, 0.5};
    for (const Spot near : {Spot{0, 0}, {0.5, 0}, {0, 0.5}, {0.5, 0.5}}) {
        for (const int element : canvas.elementsAt(corner + near)) {
            const std::optional<int> number = numberIn(canvas.textOf(element));
            if (!number || !canvas.isFree(element))
                continue;
            const Spot off = canvas.get<art::Text>(element)->spot - corner;
            if (std::min(off.x, off.y) > 0.03 && std::max(off.x, off.y) < 0.36) {
                cage.numbers = {*number};
                cage.elements.push_back(element);
                return;
            }
        }
    }
}

bool covers(const art::Patch& patch, Spot spot)
{
    bool isInside = false;
    for (const std::vector<Spot>& ring : patch.rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Spot from = ring[i];
            const Spot to = ring[(i + 1) % ring.size()];
            if ((from.y > spot.y) != (to.y > spot.y)
                && spot.x < from.x + (spot.y - from.y) * (to.x - from.x) / (to.y - from.y))
                isInside = !isInside;
        }
    }
    return isInside;
}

class CellSurvey {
public:
    explicit CellSurvey(Canvas& canvas) : canvas_(canvas) {}

    void add(int index, const art::Tile& tile)
    {
        const Spot half = Spot{tile.width, tile.height} * 0.5;
        const Spot least = tile.centre - half;
        const Spot most = tile.centre + half;
        const bool isUpright = std::lround(tile.angle) % 90 == 0;
        const bool isFilled = showsOnPaper(tile.fill);
        if (!isRound(tile) && isUpright && isFilled && tile.width > 0.85) {
            const std::vector corners{least, {most.x, least.y}, most, {least.x, most.y}};
            if (add(index, art::Patch{{corners}, tile.fill}))
                return;
        }
        const std::optional<Cell> cell = canvas_.cellCentredAt(tile.centre);
        if (cell && (isRound(tile) || isUpright) && std::abs(tile.width - tile.height) < 0.1
            && tile.width >= 0.42 && tile.width <= 1.05) {
            const bool hasTintedRim = !isFilled && !isColourless(hueOf(tile.border));
            canvas_.add({isRound(tile) ? Form::Disc : Form::Square,
                         {*cell},
                         {},
                         {index},
                         hasTintedRim ? tile.border : tile.fill});
        }
    }

    /// Shades the cells of a patch that is made of whole cells.
    bool add(int index, const art::Patch& patch)
    {
        const auto isOffGrid = [](Spot point) {
            return distance(point, {std::round(point.x), std::round(point.y)}) > 0.15;
        };
        for (const std::vector<Spot>& ring : patch.rings) {
            const auto isSlanted = [](Spot from, Spot to) {
                return std::abs(from.x - to.x) > 0.1 && std::abs(from.y - to.y) > 0.1;
            };
            if (ring.size() < 4 || std::ranges::any_of(ring, isOffGrid)
                || std::ranges::adjacent_find(ring, isSlanted) != ring.end())
                return false;
        }
        std::vector elements{index};
        for (const std::vector<Spot>& ring : patch.rings) {
            const auto* outline = canvas_.get<art::Line>(elements.back() + 1);
            if (outline && outline->points == ring)
                elements.push_back(elements.back() + 1);
        }
        for (const Cell cell : canvas_.shape().cells()) {
            if (shadeCount_ < art::maxElements && covers(patch, canvas_.centreOf(cell))) {
                canvas_.add({Form::Shade, {cell}, {}, elements, patch.fill});
                ++shadeCount_;
            }
        }
        return !canvas_.isFree(index);
    }

    /// A digit that stands like a given, as setters hide them under fog, or small candidates.
    void add(int index, const art::Text& text)
    {
        const std::optional<Cell> cell = canvas_.cellCentredAt(text.spot);
        std::vector<int> digits = digitsListedIn(canvas_.textOf(index), canvas_.shape().size());
        const bool isLikeGiven = digits.size() == 1 && text.size >= 0.45;
        constexpr art::Colour black{0, 0, 0, 255};
        constexpr art::Colour grey{0, 0, 0, 128};
        if (cell && !digits.empty())
            canvas_.add({Form::CellDigits,
                         {*cell},
                         std::move(digits),
                         {index},
                         isLikeGiven ? black : grey});
    }

private:
    Canvas& canvas_;
    int shadeCount_ = 0;
};

} // namespace

void surveyCages(Canvas& canvas)
{
    canvas.forEachFree<art::Cage>([&](int index, const art::Cage& cage) {
        Mark mark{Form::Cage, {}, {}, {index}, cage.colour};
        for (const Location place : cage.cells) {
            const std::optional<Cell> cell = canvas.shape().cellAt(place);
            if (!cell)
                return;
            mark.cells.push_back(*cell);
        }
        mark.cells = CellSet(mark.cells).toVector();
        const QString label = QString::fromStdString(cage.label).simplified();
        if (mark.cells.empty())
            return;
        if (label.isEmpty())
            takeLooseLabel(mark, canvas);
        else
            mark.numbers = {numberIn(label).value_or(0)};
        canvas.add(std::move(mark));
    });
}

void surveyCells(Canvas& canvas)
{
    CellSurvey survey(canvas);
    const auto add = [&](int index, const auto& figure) { survey.add(index, figure); };
    canvas.forEachFree<art::Tile>(add);
    canvas.forEachFree<art::Patch>(add);
    canvas.forEachFree<art::Text>(add);
}

} // namespace nonet::recognition
