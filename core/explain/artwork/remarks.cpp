#include "core/explain/artwork/remarks.h"

#include "core/explain/artwork/artwork_words.h"
#include "core/explain/grammar.h"
#include "core/recognise/survey/hue.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace nonet {
namespace {

using recognition::showsOnPaper;

constexpr std::size_t mostRemarks = 16;
/// Testing a cell against an outline takes time by its points.
constexpr std::size_t mostPointsTested = 400;

Location compassPointOf(Spot way)
{
    constexpr double eighth = std::numbers::pi / 4;
    const double angle = std::round(std::atan2(way.y, way.x) / eighth) * eighth;
    return {static_cast<int>(std::lround(std::sin(angle))),
            static_cast<int>(std::lround(std::cos(angle)))};
}

Spot middleOfAll(std::span<const Spot> spots)
{
    const auto [left, right] = std::ranges::minmax(spots, {}, &Spot::x);
    const auto [top, bottom] = std::ranges::minmax(spots, {}, &Spot::y);
    return Spot{left.x + right.x, top.y + bottom.y} * 0.5;
}

bool covers(const art::Patch& patch, Spot spot)
{
    bool isInside = false;
    for (const std::vector<Spot>& ring : patch.rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Spot from = ring[i] - spot;
            const Spot to = ring[(i + 1) % ring.size()] - spot;
            if ((from.y > 0) != (to.y > 0)
                && from.x - from.y * (to.x - from.x) / (to.y - from.y) > 0)
                isInside = !isInside;
        }
    }
    return isInside;
}

bool covers(const art::Tile& tile, Spot spot)
{
    const double angle = tile.angle * std::numbers::pi / 180;
    const auto [x, y] = spot - tile.centre;
    const double beyondX = std::abs(x * std::cos(angle) + y * std::sin(angle)) - tile.width / 2;
    const double beyondY = std::abs(y * std::cos(angle) - x * std::sin(angle)) - tile.height / 2;
    return std::hypot(std::max(beyondX + tile.rounding, 0.0),
                      std::max(beyondY + tile.rounding, 0.0))
        <= tile.rounding;
}

class Remarker {
public:
    explicit Remarker(const Shape& shape) : shape_(shape), remarks_(shape.cellCount())
    {
        for (const art::Element& element : shape.asDrawn()->artwork)
            std::visit([this](const auto& figure) { tell(figure); }, element.figure);
    }

    CellMap<std::vector<Remark>> remarks() && { return std::move(remarks_); }

private:
    void tell(const art::Line& line)
    {
        if (line.points.empty() || !showsOnPaper(line.colour))
            return;
        // A setter who has turned the grid off may have drawn it again.
        const bool mayBeGrid = !shape_.asDrawn()->hasGridLines && line.width < 0.03;
        bool isTold = false;
        for (const auto& [location, passage] :
             passagesOf(line.points, shape_.rowCount(), shape_.columnCount())) {
            const bool crosses = passage.length > 0.3;
            isTold = isTold || crosses || !passage.sides.empty();
            if (!hasRoom(location))
                continue;
            if (crosses)
                add(location, ArtworkWords::at({}, ArtworkWords::line(line, passage.ways)));
            for (const Location side : mayBeGrid ? std::set<Location>() : passage.sides)
                add(location, ArtworkWords::at(side, ArtworkWords::line(line)));
        }
        const Spot tip = line.points.back();
        const auto before = std::find_if(line.points.rbegin(), line.points.rend(),
                                         [&](Spot spot) { return spot != tip; });
        if (line.head > 0 && before != line.points.rend()) {
            const Spot way = tip - *before;
            // From the middle of the head, or of the arrow if that lies outside the board.
            const double back = std::min(0.15 / std::hypot(way.x, way.y), 1.0);
            place(isTold ? tip - way * back : line.points.front(),
                  ArtworkWords::arrowHead(line, compassPointOf(way)));
        } else if (!isTold) {
            place(middleOfAll(line.points), ArtworkWords::line(line));
        }
    }

    void tell(const art::Patch& patch)
    {
        if (!showsOnPaper(patch.fill))
            return;
        std::size_t points = 0;
        for (const std::vector<Spot>& ring : patch.rings)
            points += ring.size();
        if (points <= mostPointsTested && cover(patch, ArtworkWords::patch(patch.fill), patch.fill))
            return;
        for (const std::vector<Spot>& ring : patch.rings) {
            if (!ring.empty())
                place(middleOfAll(ring), ArtworkWords::patch(patch.fill));
        }
    }

    void tell(const art::Tile& tile)
    {
        if (!showsOnPaper(tile.fill) && (tile.borderWidth == 0 || !showsOnPaper(tile.border)))
            return;
        if (showsOnPaper(tile.fill))
            grounds_.push_back(&tile);
        const QString thing = ArtworkWords::tile(tile);
        if (std::max(tile.width, tile.height) < 0.95 || !cover(tile, thing, tile.fill))
            place(tile.centre, thing);
    }

    void tell(const art::Text& text)
    {
        if (!text.colour.isVisible() || text.size == 0
            || QString::fromStdString(text.text).trimmed().isEmpty())
            return;
        // White text on bare paper is a setter's secret.
        if (!showsOnPaper(text.colour)
            && !std::ranges::any_of(
                grounds_, [&](const art::Tile* tile) { return covers(*tile, text.spot); }))
            return;
        place(text.spot, ArtworkWords::text(text.text), true);
    }

    void tell(const art::Cage& cage)
    {
        const std::set<Location> cells(cage.cells.begin(), cage.cells.end());
        for (const Location cell : cells) {
            if (!hasRoom(cell) || !showsOnPaper(cage.colour))
                continue;
            std::set<Location> ways;
            for (const Location way : {Location{-1, 0}, {0, -1}, {0, 1}, {1, 0}}) {
                if (cells.contains({cell.row + way.row, cell.column + way.column}))
                    ways.insert(way);
            }
            add(cell, ArtworkWords::at({}, ArtworkWords::cage(cage, ways)));
        }
        if (!cells.empty() && !cage.label.empty() && showsOnPaper(cage.labelColour)) {
            place({cage.cells[0].column + 0.5, cage.cells[0].row + 0.5},
                  ArtworkWords::cageLabel(cage.label));
        }
    }

    /// Tells it in the cells whose middles it covers. False if there are none.
    bool cover(const auto& figure, const QString& thing, art::Colour fill)
    {
        bool isTold = false;
        for (const Cell cell : shape_.cells()) {
            const Location at = shape_.locationOf(cell);
            const auto coversAt = [&](Spot offset) {
                return covers(figure, Spot{at.column + 0.5, at.row + 0.5} + offset);
            };
            if (!coversAt({}))
                continue;
            isTold = true;
            if (!hasRoom(at))
                continue;
            constexpr std::array<Spot, 4> corners{
                {{-0.4, -0.4}, {0.4, -0.4}, {-0.4, 0.4}, {0.4, 0.4}}};
            const bool isShading = showsOnPaper(fill) && std::ranges::all_of(corners, coversAt);
            add(at, ArtworkWords::at({}, isShading ? ArtworkWords::shading(fill) : thing));
        }
        return isTold;
    }

    /// Tells it in each cell that the spot touches, or else in the nearest. Half of a dot shows
    /// what it is, but half of a text does not.
    void place(Spot spot, const QString& thing, bool needsAll = false)
    {
        constexpr double tolerance = 0.1;
        std::set<Cell> touched;
        for (const Spot way : {Spot{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
            const auto [x, y] = spot + way * tolerance;
            if (const auto cell = shape_.cellAt(
                    {static_cast<int>(std::floor(y)), static_cast<int>(std::floor(x))}))
                touched.insert(*cell);
        }
        for (const Cell cell : touched) {
            const Location at = shape_.locationOf(cell);
            add(at, ArtworkWords::at(sideOf(at, spot, tolerance), thing),
                needsAll ? std::vector(touched.begin(), touched.end()) : std::vector<Cell>());
        }
        if (!touched.empty())
            return;
        const Location nearest{std::clamp(static_cast<int>(spot.y), 0, shape_.rowCount() - 1),
                               std::clamp(static_cast<int>(spot.x), 0, shape_.columnCount() - 1)};
        if (hasRoom(nearest))
            add(nearest, ArtworkWords::beyond(sideOf(nearest, spot, 0), thing), {}, true);
    }

    bool hasRoom(Location location) const
    {
        const std::optional<Cell> cell = shape_.cellAt(location);
        return cell && remarks_[*cell].size() <= mostRemarks;
    }

    void add(Location location, QString sentence, std::vector<Cell> needs = {},
             bool isOutside = false)
    {
        if (!hasRoom(location))
            return;
        const Cell cell = *shape_.cellAt(location);
        std::vector<Remark>& remarks = remarks_[cell];
        if (std::ranges::count(remarks, sentence, &Remark::sentence) > 0)
            return;
        const bool isFull = remarks.size() == mostRemarks;
        if (isFull || (needs.empty() && !isOutside))
            needs = {cell};
        remarks.push_back({isFull ? ArtworkWords::more() : std::move(sentence), std::move(needs)});
    }

    const Shape& shape_;
    CellMap<std::vector<Remark>> remarks_;
    /// The coloured tiles so far.
    std::vector<const art::Tile*> grounds_;
};

} // namespace

CellMap<std::vector<Remark>> remarksOn(const Shape& shape) { return Remarker(shape).remarks(); }

QString drawnAt(Cell cell, std::span<const Remark> remarks, const CellSet& fogged)
{
    QStringList sentences;
    if (fogged.has(cell))
        sentences << ArtworkWords::underFog();
    for (const Remark& remark : remarks) {
        if (!fogged.intersects(CellSet(remark.needs)))
            sentences << remark.sentence;
    }
    return joinSentences(sentences);
}

} // namespace nonet
