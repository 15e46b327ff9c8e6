#include "ui/paint/art/pieces.h"

#include "core/model/grid_outline.h"
#include "core/rules/outlines.h"

#include <QFontMetricsF>
#include <QTransform>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace nonet {
namespace {

/// Past this many in all, lines are solid: dashes cost far more than the points that ask for them.
constexpr double mostDashes = 30'000;
/// A path that crosses itself takes time by the square of its points.
constexpr std::size_t mostPointsInPath = 200;
constexpr int measuringSize = 100;

constexpr double smallestDot = 0.14;
constexpr double largestDot = 0.5;
constexpr double cellSized = 0.95;
constexpr double thinnestBand = 0.1;

QPointF pointOf(Spot spot) { return {spot.x, spot.y}; }

Pigment pigmentOf(art::Colour colour, double breadth = 0)
{
    Pigment pigment{QColor(colour.red, colour.green, colour.blue, colour.alpha)};
    if (breadth >= thinnestBand)
        pigment.use = breadth >= cellSized ? Pigment::Use::Wash : Pigment::Use::Band;
    return pigment;
}

QPainterPath pathThrough(std::span<const Spot> spots)
{
    QPainterPath path(pointOf(spots.front()));
    for (const Spot spot : spots.subspan(1))
        path.lineTo(pointOf(spot));
    return path;
}

double breadthOf(const art::Tile& tile) { return std::min(tile.width, tile.height); }

/// A black shape that is no mere bar.
bool isBlackToken(const art::Tile& tile)
{
    return pigmentOf(tile.fill).isBlack() && breadthOf(tile) > smallestDot
        && std::max(tile.width, tile.height) <= 2 * breadthOf(tile);
}

bool hasRim(const Trace& trace) { return trace.line.isVisible() && !trace.line.isWhite(); }

/// It stays black in the dark, where only a rim shows it.
void keepBlack(Trace& trace)
{
    if (!hasRim(trace) || trace.line.isBlack()) {
        trace.line = {trace.fill.colour};
        trace.width = std::max(trace.width, 0.025);
    }
    trace.fill.use = Pigment::Use::AsChosen;
}

class PieceCutter {
public:
    explicit PieceCutter(const art::Artwork& artwork) : artwork_(artwork)
    {
        hasLargeBlackTokens_ = std::ranges::any_of(artwork, [](const art::Element& element) {
            const auto* tile = std::get_if<art::Tile>(&element.figure);
            return tile && isBlackToken(*tile) && breadthOf(*tile) > largestDot
                && breadthOf(*tile) < cellSized;
        });
        for (const bool over : {false, true}) {
            isOverGrid_ = over;
            for (element_ = 0; element_ < std::ssize(artwork); ++element_) {
                const art::Element& element = artwork[element_];
                if (element.isOverGrid == over && !art::asGridOutline(element))
                    std::visit([this](const auto& figure) { cut(figure); }, element.figure);
            }
        }
    }

    std::vector<Piece> pieces() && { return std::move(pieces_); }

private:
    void cut(const art::Line& line)
    {
        if (line.points.empty() || line.width == 0)
            return;
        const Pigment ink = pigmentOf(line.colour, line.width);
        const QList<double> dashes(line.dashes.begin(), line.dashes.end());
        const auto before = std::find_if(line.points.rbegin(), line.points.rend(),
                                         [&](Spot spot) { return spot != line.points.back(); });
        if (before == line.points.rend()) {
            QPainterPath dot;
            dot.addEllipse(pointOf(line.points.back()), line.width / 2, line.width / 2);
            add({dot, ink});
            return;
        }
        for (std::span<const Spot> rest = line.points; rest.size() > 1;) {
            const std::span part = rest.first(std::min(rest.size(), mostPointsInPath));
            rest = rest.subspan(part.size() - 1);
            QPainterPath path = pathThrough(part);
            if (rest.size() == 1 && line.head > 0 && dashes.isEmpty())
                path.addPath(headOf(line, *before));
            add({path, {}, ink, line.width, dashes});
        }
        if (line.head > 0 && !dashes.isEmpty())
            add({headOf(line, *before), {}, ink, line.width});
    }

    static QPainterPath headOf(const art::Line& arrow, Spot from)
    {
        const QPointF tip = pointOf(arrow.points.back());
        const double back = QLineF(tip, pointOf(from)).angle();
        QPainterPath head(tip + QLineF::fromPolar(arrow.head, back - 45).p2());
        head.lineTo(tip);
        head.lineTo(tip + QLineF::fromPolar(arrow.head, back + 45).p2());
        return head;
    }

    void cut(const art::Patch& patch)
    {
        QPainterPath path;
        double area = 0;
        for (const std::vector<Spot>& ring : patch.rings) {
            if (ring.size() < 3)
                continue;
            path.addPath(pathThrough(ring));
            path.closeSubpath();
            const auto cross = [](Spot one, Spot other) {
                return one.x * other.y - one.y * other.x;
            };
            const double twice =
                std::inner_product(ring.begin(), ring.end() - 1, ring.begin() + 1,
                                   cross(ring.back(), ring[0]), std::plus(), cross);
            area = std::max(area, std::abs(twice) / 2);
        }
        // Half a cell's shading is a wash too, but a long line that is drawn as a patch is not.
        const bool isWash = area >= 0.49 && 4 * area > 0.55 * path.length();
        Trace trace{path, pigmentOf(patch.fill, isWash ? 1 : largestDot)};
        // A dot may come as a patch too, and a white one then has a line for its rim.
        const QRectF box = path.boundingRect();
        const auto [shorter, longer] = std::minmax({box.width(), box.height()});
        if (shorter > smallestDot && longer <= largestDot && area > 0.7 * longer * longer) {
            if (trace.fill.isBlack())
                keepBlack(trace);
            else if (trace.fill.isWhite() && isRimmedNext(patch))
                trace.fill.use = Pigment::Use::AsChosen;
        }
        add(std::move(trace));
    }

    bool isRimmedNext(const art::Patch& patch) const
    {
        const auto* line = element_ + 1 < std::ssize(artwork_)
            ? std::get_if<art::Line>(&artwork_[element_ + 1].figure)
            : nullptr;
        return line && line->points == patch.rings.front() && !pigmentOf(line->colour).isWhite();
    }

    void cut(const art::Tile& tile)
    {
        Trace trace{.fill = pigmentOf(tile.fill, breadthOf(tile) + tile.borderWidth)};
        if (tile.borderWidth > 0) {
            trace.line =
                tile.border == tile.fill ? trace.fill : pigmentOf(tile.border, tile.borderWidth);
            trace.width = tile.borderWidth;
        }
        if (isBlackToken(tile))
            keepBlack(trace);
        else if (trace.fill.isWhite() && hasRim(trace) && isWhiteToken(tile))
            trace.fill.use = Pigment::Use::AsChosen;
        // A rim that the setter did not draw lies within the tile.
        const double inset = (trace.width - tile.borderWidth) / 2;
        const QRectF rect(-tile.width / 2, -tile.height / 2, tile.width, tile.height);
        const double rounding = std::max(tile.rounding - inset, 0.0);
        trace.path.addRoundedRect(rect - QMarginsF(1, 1, 1, 1) * inset, rounding, rounding);
        trace.path = QTransform::fromTranslate(tile.centre.x, tile.centre.y)
                         .rotate(std::fmod(tile.angle, 360))
                         .map(trace.path);
        add(std::move(trace));
    }

    /// Otherwise white is bare paper, as in the circle of an arrow.
    bool isWhiteToken(const art::Tile& tile) const
    {
        if (hasLargeBlackTokens_)
            return breadthOf(tile) <= cellSized;
        const bool isUnderDigit = std::hypot(std::remainder(tile.centre.x - 0.5, 1),
                                             std::remainder(tile.centre.y - 0.5, 1))
            < 0.1;
        return breadthOf(tile) <= (isUnderDigit ? 0.4 : largestDot);
    }

    void cut(const art::Text& text)
    {
        using Align = art::Text::Align;
        const QStringList lines = QString::fromStdString(text.text).split(u'\n');
        const double first = (capHeight_ - static_cast<double>(lines.size() - 1)) / 2;
        for (int index = 0; index < lines.size(); ++index) {
            Lettering line = letteringOf(lines[index], text.size, text.colour);
            line.anchor = pointOf(text.spot);
            line.angle = std::fmod(text.angle, 360);
            line.start = {0, (first + index) * text.size};
            if (text.align != Align::Start)
                line.start.rx() = -line.width / (text.align == Align::End ? 1 : 2);
            add(std::move(line));
        }
    }

    void cut(const art::Cage& cage)
    {
        constexpr double inset = 0.08;
        if (cage.cells.empty())
            return;
        const Location first = cage.cells.front();
        const Spot corner{first.column + inset, first.row + inset};
        Lettering label = letteringOf(QString::fromStdString(cage.label), 0.21, cage.labelColour);
        const bool hasLabel = label.width > 0 && label.ink.isVisible();
        double& indent = labelWidths_[first];
        label.anchor = pointOf(corner);
        label.start = {indent - 0.02, label.size * capHeight_ - 0.02};
        indent += hasLabel ? label.width + 0.05 : 0;
        for (const rules::Outline& outline : rules::outlinesOf(cage.cells, inset)) {
            const QPainterPath path =
                pathThrough(hasLabel ? rules::openedAt(outline, corner, {indent - 0.03, 0.19})
                                     : rules::closed(outline));
            add({path, {}, pigmentOf(cage.colour), 0.02, {0.07, 0.05}, false});
        }
        add(std::move(label));
    }

    Lettering letteringOf(QString text, double size, art::Colour colour) const
    {
        for (QChar& unit : text) {
            if (unit.category() == QChar::Other_Control || unit.unicode() >= 0xFFFE)
                unit = u' ';
        }
        return {.text = text,
                .width = metrics_.horizontalAdvance(text) * size / measuringSize,
                .size = size,
                .ink = pigmentOf(colour)};
    }

    void add(Trace trace)
    {
        if (trace.path.isEmpty() || (!trace.fill.isVisible() && !trace.line.isVisible()))
            return;
        if (trace.dashes.size() % 2 != 0)
            trace.dashes += QList(trace.dashes);
        if (!trace.dashes.isEmpty()) {
            const double period = std::reduce(trace.dashes.begin(), trace.dashes.end());
            const double count =
                trace.path.length() / std::max(period, 1e-9) * trace.dashes.size() / 2;
            if (period < std::max(0.01, trace.width / 2) || count > dashesLeft_)
                trace.dashes.clear();
            else
                dashesLeft_ -= count;
        }
        const QRectF bounds = trace.path.boundingRect() + QMarginsF(1, 1, 1, 1) * trace.width / 2;
        pieces_.push_back({std::move(trace), bounds, element_, isOverGrid_});
    }

    void add(Lettering line)
    {
        if (line.text.trimmed().isEmpty() || line.size == 0 || !line.ink.isVisible())
            return;
        const QTransform turn =
            QTransform::fromTranslate(line.anchor.x(), line.anchor.y()).rotate(line.angle);
        const QRectF letters(line.start, QSizeF(line.width, -line.size * capHeight_));
        const QRectF core = turn.mapRect(letters.normalized());
        line.ground = groundAt(core.center());
        line.hasHalo = isOverGrid_ && core.toAlignedRect().size() != QSize(1, 1)
            && !line.ground.isVisible() && !line.ink.isWhite();
        const QRectF bounds =
            turn.mapRect(letters.normalized() + QMarginsF(0.05, 0.2, 0.05, 0.25) * line.size);
        pieces_.push_back({std::move(line), bounds, element_, isOverGrid_});
    }

    Pigment groundAt(QPointF point) const
    {
        constexpr int mostTried = 500;
        constexpr int mostExactPoints = 100;
        int tried = 0;
        for (auto piece = pieces_.rbegin(); piece != pieces_.rend() && tried++ < mostTried;
             ++piece) {
            const auto* trace = std::get_if<Trace>(&piece->figure);
            if (trace && trace->fill.isVisible() && piece->bounds.contains(point)
                && (trace->path.elementCount() > mostExactPoints || trace->path.contains(point)))
                return trace->fill;
        }
        return {};
    }

    const art::Artwork& artwork_;
    const QFontMetricsF metrics_{boardFont(measuringSize, Lettering::weight)};
    const double capHeight_ = metrics_.capHeight() / measuringSize;
    bool hasLargeBlackTokens_ = false;
    double dashesLeft_ = mostDashes;
    /// What the labels of cages have taken from the top of each cell.
    std::map<Location, double> labelWidths_;
    int element_ = 0;
    bool isOverGrid_ = false;
    std::vector<Piece> pieces_;
};

} // namespace

bool Piece::isMarkOnEdge() const
{
    const auto [shorter, longer] = std::minmax({bounds.width(), bounds.height()});
    return isOverGrid && shorter > smallestDot && longer <= 0.8
        && bounds.toAlignedRect().size() != QSize(1, 1);
}

std::vector<Piece> piecesOf(const art::Artwork& artwork) { return PieceCutter(artwork).pieces(); }

} // namespace nonet
