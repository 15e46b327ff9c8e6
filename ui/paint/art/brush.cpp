#include "ui/paint/art/brush.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <map>

namespace nonet {
namespace {

/// Type below this size would only be a smudge.
constexpr double smallestLettering = 3;

bool isRectilinear(const QPainterPath& path)
{
    for (int i = 1; i < path.elementCount(); ++i) {
        const QPainterPath::Element to = path.elementAt(i);
        const QPointF step = QPointF(to) - QPointF(path.elementAt(i - 1));
        if (!to.isMoveTo() && (!to.isLineTo() || std::min(qAbs(step.x()), qAbs(step.y())) > 0.01))
            return false;
    }
    return true;
}

class PieceBrush {
public:
    PieceBrush(QPainter& painter, const Easel& easel, const Theme& theme)
        : painter_(painter), easel_(easel), theme_(theme)
    {}

    void draw(const Trace& trace)
    {
        const auto [path, width] = placed(trace);
        if (trace.fill.isVisible())
            painter_.fillPath(path, colour(trace.fill));
        if (!trace.line.isVisible())
            return;
        QColor ink = colour(trace.line);
        // What is far thinner than a pixel is drawn a pixel wide, and fainter for it.
        ink.setAlphaF(ink.alphaF() * std::clamp(1.6 * trace.width * pitch_ / width, 0.3, 1.0));
        QPen pen(ink, width, Qt::SolidLine, trace.hasRoundEnds ? Qt::RoundCap : Qt::FlatCap,
                 Qt::RoundJoin);
        QList<double> pattern;
        for (const double length : trace.dashes) {
            const double exact = length * pitch_;
            const bool isWhole = easel_.isCrisp && !trace.hasRoundEnds;
            pattern << std::max(isWhole ? std::max(std::round(exact), 2.0) : exact, 0.01) / width;
        }
        if (!pattern.isEmpty())
            pen.setDashPattern(pattern);
        painter_.strokePath(path, pen);
    }

    void draw(const Lettering& line)
    {
        if (line.size * pitch_ < smallestLettering)
            return;
        const QFont& font = fontOf(line.size * pitch_);
        const QTransform before = painter_.transform();
        painter_.translate(pointAt(line.anchor));
        painter_.rotate(line.angle);
        // Type comes in whole sizes, so its width is a little off what was measured.
        const double slack = line.width * pitch_ - QFontMetricsF(font).horizontalAdvance(line.text);
        const double share = std::clamp(-line.start.x() / std::max(line.width, 1e-6), 0.0, 1.0);
        const QPointF start = line.start * pitch_ + QPointF(slack * share, 0);
        if (line.hasHalo) {
            QPainterPath letters;
            letters.addText(start, font, line.text);
            painter_.strokePath(letters, roundPen(theme_.surface, Lettering::haloWidth * pitch_));
        }
        painter_.setFont(font);
        painter_.setPen(colourOf(line.ink, line.ground, theme_));
        painter_.drawText(start, line.text);
        painter_.setTransform(before);
    }

    void drawRim(const Piece& piece)
    {
        const double reach = std::max(pitch_ / 22, 2.0);
        if (const auto* trace = std::get_if<Trace>(&piece.figure)) {
            const auto [path, width] = placed(*trace);
            const double own = trace->line.isVisible() ? width : 0;
            painter_.strokePath(path, roundPen(theme_.accent, own + 2 * reach + 2));
            painter_.strokePath(path, roundPen(theme_.surface, own + 2));
            return;
        }
        painter_.setPen(QPen(theme_.accent, reach));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRoundedRect(toPainter_.mapRect(piece.bounds) + QMarginsF(2, 0, 2, 0) * reach,
                                 2 * reach, 2 * reach);
    }

private:
    static QPen roundPen(const QColor& ink, double width)
    {
        return {ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
    }

    /// The middle of a thin line of the grid lies half a pixel off the corners of the cells.
    QPointF pointAt(QPointF spot) const { return toPainter_.map(spot) - nudge_; }

    /// Its path, and the width of its line.
    std::pair<QPainterPath, double> placed(const Trace& trace) const
    {
        QPainterPath path = toPainter_.map(trace.path);
        const double exact = trace.width * pitch_;
        if (!easel_.isCrisp)
            return {path, std::max(exact, pitch_ / 200)};
        if (!isRectilinear(path))
            return {path.translated(-nudge_), std::max(exact, 1.0)};
        const double width = std::max(std::round(exact), 1.0);
        const double shift = trace.line.isVisible() ? std::fmod(width, 2) / 2 : 0;
        const QRectF bounds = path.boundingRect();
        if (!trace.line.isVisible() && std::min(bounds.width(), bounds.height()) < 2)
            return {path, width};
        for (int i = 0; i < path.elementCount(); ++i) {
            const QPointF point = path.elementAt(i);
            path.setElementPositionAt(i, std::round(point.x()) - shift,
                                      std::round(point.y()) - shift);
        }
        return {path, width};
    }

    QColor colour(const Pigment& pigment)
    {
        QColor& known = colours_[{pigment.colour.rgba(), pigment.use}];
        if (!known.isValid())
            known = colourOf(pigment, theme_);
        return known;
    }

    const QFont& fontOf(double exactSize)
    {
        const int size = qRound(exactSize);
        const auto known = fonts_.find(size);
        return known != fonts_.end()
            ? known->second
            : fonts_.emplace(size, boardFont(size, Lettering::weight)).first->second;
    }

    QPainter& painter_;
    const Easel& easel_;
    const Theme& theme_;
    double pitch_ = easel_.pitch;
    QTransform toPainter_{pitch_, 0, 0, pitch_, easel_.origin.x(), easel_.origin.y()};
    QPointF nudge_ = easel_.isCrisp ? QPointF(0.5, 0.5) : QPointF();
    std::map<std::pair<QRgb, Pigment::Use>, QColor> colours_;
    std::map<int, QFont> fonts_;
};

} // namespace

void paintPieces(QPainter& painter, std::span<const Piece> pieces, const Easel& easel,
                 const Theme& theme, bool smooths)
{
    PieceBrush brush(painter, easel, theme);
    const auto isLit = [&](const Piece& piece) {
        return std::ranges::binary_search(easel.lit, piece.element);
    };
    const auto drawThose = [&](bool lit) {
        for (const Piece& piece : pieces) {
            if (isLit(piece) == lit && !std::ranges::binary_search(easel.leftOut, piece.element))
                std::visit([&](const auto& figure) { brush.draw(figure); }, piece.figure);
        }
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, smooths);
    painter.setOpacity(easel.lit.empty() ? 1 : 0.4);
    drawThose(false);
    painter.setOpacity(1);
    for (const Piece& piece : pieces) {
        if (isLit(piece))
            brush.drawRim(piece);
    }
    drawThose(true);
    painter.restore();
}

} // namespace nonet
