#include "ui/paint/inks.h"
#include "ui/paint/layers.h"

#include <QFontMetricsF>

#include <algorithm>
#include <array>
#include <map>

namespace nonet {
namespace {

using strokes::Disc;
using strokes::Label;
using strokes::Path;

/// Type below this size would only be a smudge.
constexpr double smallestLabel = 3.5;

bool isPale(Ink ink) { return ink >= Ink::Grey; }

/// A gap that sets a figure off from what lies beneath it.
bool isBlank(const strokes::Figure& figure)
{
    const auto areBlank = [](Ink ink, Ink fill) { return ink <= Ink::Paper && fill <= Ink::Paper; };
    if (const auto* path = std::get_if<Path>(&figure))
        return areBlank(path->ink, path->fill);
    const auto* disc = std::get_if<Disc>(&figure);
    return disc && areBlank(disc->ink, disc->fill);
}

enum class Emphasis : std::uint8_t { None, Lit, Broken };

Emphasis emphasisOf(const Scene& scene, int clue)
{
    if (clue == Stroke::noClue)
        return Emphasis::None;
    if (std::ranges::count(scene.brokenClues, clue) > 0)
        return Emphasis::Broken;
    const bool isSelected = scene.selection && scene.selection->cells.count() == 1
        && !scene.isExplaining()
        && std::ranges::count(scene.shape().clues()[clue].cells, scene.selection->cursor) > 0;
    return isSelected || std::ranges::count(scene.litClues, clue) > 0 ? Emphasis::Lit
                                                                      : Emphasis::None;
}

/// The branches of a fork share one rim.
bool areOneFigure(const Scene& scene, int one, int other)
{
    if (one == other)
        return true;
    if (emphasisOf(scene, one) == Emphasis::None
        || emphasisOf(scene, one) != emphasisOf(scene, other))
        return false;
    const Clue& first = scene.shape().clues()[one];
    const Clue& second = scene.shape().clues()[other];
    return first.kind == second.kind && !first.cells.empty() && first.cells[0] == second.cells[0];
}

class StrokePainter {
public:
    explicit StrokePainter(const Canvas& canvas)
        : painter_(canvas.painter), geometry_(canvas.geometry), theme_(canvas.theme)
    {}

    /// The strokes of one clue. Emphasis colours its dark strokes, and puts a rim round its pale
    /// ones, which must stay pale under the notes. A broken clue has the heavier rim.
    void paint(std::span<const Stroke> run, Emphasis emphasis)
    {
        emphasis_ = emphasis;
        bool needsRim = emphasis != Emphasis::None;
        for (const Stroke& stroke : run) {
            if (needsRim && !isBlank(stroke.figure)) {
                needsRim = false;
                for (const Stroke& rimmed : run)
                    std::visit([this](const auto& figure) { drawRim(figure); }, rimmed.figure);
            }
            std::visit([this](const auto& figure) { draw(figure); }, stroke.figure);
        }
    }

private:
    bool isBroken() const { return emphasis_ == Emphasis::Broken; }

    QColor glow(float strength) const
    {
        QColor tint = isBroken() ? theme_.tone(Tone::Wrong).ink : theme_.entry;
        tint.setAlphaF(strength);
        return tint;
    }

    QColor rimColour() const { return blend(theme_.surface, glow(isBroken() ? 0.85F : 0.6F)); }
    double rimWidth() const
    {
        return std::max(geometry_.thinLine(), pitch_ / 45) * (isBroken() ? 1.7 : 1);
    }

    QColor colour(Ink ink)
    {
        if (emphasis_ != Emphasis::None && (ink == Ink::Text || ink == Ink::Pencil))
            return glow(1);
        if (emphasis_ != Emphasis::None && ink == Ink::Wire)
            return rimColour();
        QColor& known = colours_[static_cast<int>(ink)];
        if (!known.isValid())
            known = colourOf(ink, theme_);
        return known;
    }

    /// The middle of a thin line of the grid lies a little off the corners of the cells.
    QPointF pointAt(Spot spot) const
    {
        const double half = geometry_.thinLine() / 2;
        return geometry_.pointAt(spot) + QPointF(1, 1) * (half - geometry_.snap(half));
    }

    /// Along the middle of a row of pixels.
    QPointF crispPointAt(Spot spot) const
    {
        const double half = geometry_.thinLine() / 2;
        const QPointF point = pointAt(spot);
        return {geometry_.snap(point.x() - half) + half, geometry_.snap(point.y() - half) + half};
    }

    double widthOf(double width) const
    {
        // In a thumbnail a whole pixel would be far too heavy.
        const double least = std::min(geometry_.thinLine(), pitch_ / 20);
        return width == 0 ? geometry_.thinLine() : std::max(width * pitch_, least);
    }

    QPen penOf(const QColor& ink, double width, const std::vector<double>& dashes = {}) const
    {
        if (ink.alpha() == 0)
            return {Qt::NoPen};
        QPen pen(ink, width, Qt::SolidLine, dashes.empty() ? Qt::RoundCap : Qt::FlatCap,
                 Qt::RoundJoin);
        QList<double> pattern;
        for (const double length : dashes)
            pattern << length * pitch_ / width;
        if (!pattern.isEmpty())
            pen.setDashPattern(pattern);
        return pen;
    }

    QBrush brushOf(Ink fill) { return fill == Ink::None ? QBrush() : QBrush(colour(fill)); }

    void trace(const Path& path, const QPen& pen, const QBrush& brush, bool isCrisp = false)
    {
        QPolygonF points;
        for (const Spot spot : path.points)
            points << (isCrisp ? crispPointAt(spot) : pointAt(spot));
        painter_.setRenderHint(QPainter::Antialiasing, !isCrisp);
        painter_.setPen(pen);
        painter_.setBrush(brush);
        if (path.fill != Ink::None || points.isClosed())
            painter_.drawPolygon(points);
        else
            painter_.drawPolyline(points);
    }

    void circle(Spot centre, double radius, const QPen& pen, const QBrush& brush)
    {
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.setPen(pen);
        painter_.setBrush(brush);
        painter_.drawEllipse(pointAt(centre), radius * pitch_, radius * pitch_);
    }

    void draw(const Path& path)
    {
        const bool isCrisp = path.width == 0;
        std::vector<double> dashes = path.dashes;
        QColor ink = colour(path.ink);
        if (isCrisp) {
            for (double& length : dashes)
                length =
                    std::max(geometry_.snap(length * pitch_), 2 * geometry_.thinLine()) / pitch_;
            if (pitch_ < 16 * geometry_.thinLine())
                ink.setAlphaF(ink.alphaF() * 0.4F);
        }
        // A hairline has no room for a rim: lit, it is unbroken, and broken, it is heavy.
        if (isCrisp && emphasis_ != Emphasis::None)
            dashes.clear();
        const QPen pen = penOf(ink, widthOf(path.width) * (isCrisp && isBroken() ? 2 : 1), dashes);
        trace(path, pen, brushOf(path.fill), isCrisp);
    }

    void draw(const Disc& disc)
    {
        circle(disc.centre, disc.radius, penOf(colour(disc.ink), widthOf(disc.width)),
               brushOf(disc.fill));
    }

    void draw(const Label& label)
    {
        if (label.size * pitch_ < smallestLabel)
            return;
        const int size = qRound(label.size * pitch_);
        auto font = fonts_.find(size);
        if (font == fonts_.end())
            font = fonts_.emplace(size, boardFont(size, QFont::DemiBold)).first;
        painter_.setFont(font->second);
        painter_.setPen(colour(label.ink));
        const QFontMetricsF metrics(painter_.font());
        const QPointF origin = label.startsAtSpot
            ? crispPointAt(label.spot) + QPointF(0, metrics.capHeight())
            : pointAt(label.spot)
                + QPointF(-metrics.horizontalAdvance(label.text), metrics.capHeight()) / 2;
        painter_.drawText(origin, label.text);
    }

    void drawRim(const Path& path)
    {
        if (isPale(path.ink) || isPale(path.fill))
            trace(path, penOf(rimColour(), path.width * pitch_ + 2 * rimWidth(), path.dashes), {});
    }

    void drawRim(const Disc& disc)
    {
        if (isPale(disc.ink) || isPale(disc.fill))
            circle(disc.centre, disc.radius,
                   penOf(rimColour(), disc.width * pitch_ + 2 * rimWidth()), {});
        else if (disc.fill != Ink::None && disc.ink != Ink::None)
            circle(disc.centre, disc.radius + 0.07, Qt::NoPen, glow(0.3F));
    }

    void drawRim(const Label& label)
    {
        if (!label.startsAtSpot)
            circle(label.spot, label.size * 0.78, Qt::NoPen, glow(0.16F));
    }

    QPainter& painter_;
    const BoardGeometry& geometry_;
    const Theme& theme_;
    double pitch_ = geometry_.pitch();
    Emphasis emphasis_ = Emphasis::None;
    std::array<QColor, inkCount> colours_;
    std::map<int, QFont> fonts_;
};

} // namespace

void paintStrokes(const Canvas& canvas, Stroke::Layer layer)
{
    StrokePainter painter(canvas);
    canvas.painter.save();
    for (std::span<const Stroke> rest = canvas.geometry.drawing().strokes; !rest.empty();) {
        const Stroke& first = rest.front();
        const std::span<const Stroke> run(
            rest.begin(), std::ranges::find_if(rest, [&](const Stroke& stroke) {
                return stroke.layer != first.layer
                    || !areOneFigure(canvas.scene, first.clue, stroke.clue);
            }));
        if (first.layer == layer)
            painter.paint(run, emphasisOf(canvas.scene, first.clue));
        rest = rest.subspan(run.size());
    }
    canvas.painter.restore();
}

} // namespace nonet
