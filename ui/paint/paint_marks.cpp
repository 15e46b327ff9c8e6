#include "core/explain/names.h"
#include "ui/paint/bow.h"
#include "ui/paint/digit_batch.h"
#include "ui/paint/layers.h"

#include <QPainterPath>

#include <numbers>

namespace nonet {
namespace {

using BadgeStyle = Marks::Badge::Style;

class MarkPainter {
public:
    explicit MarkPainter(const Canvas& canvas)
        : painter_(canvas.painter), geometry_(canvas.geometry), scene_(canvas.scene),
          theme_(canvas.theme), layout_(canvas.notes), stroke_(canvas.stroke())
    {}

    void paint(const Marks::Frame& frame)
    {
        const double inset = geometry_.heavyLine() / 2 + stroke_;
        painter_.setPen(QPen(theme_.tone(frame.tone).ink, stroke_ * 1.4));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRoundedRect(
            geometry_.cellRect(frame.cell).adjusted(inset, inset, -inset, -inset), 2 * stroke_,
            2 * stroke_);
    }

    void paint(const Marks::Arrow& arrow)
    {
        const Bow::End from{centreOf(arrow.from), radiusOf(arrow.from)};
        const Bow::End to{centreOf(arrow.to), radiusOf(arrow.to)};
        if (QLineF(from.centre, to.centre).length() < 1)
            return;
        const Bow bow = Bow::between(from, to, stroke_ / 2, geometry_);
        QLineF head(bow.finish, bow.control);
        head.setLength(stroke_ * (bow.leaps ? 3 : 4.6));
        const QPointF wing = QPointF(head.dy(), -head.dx()) * 0.45;

        QColor ink = theme_.tone(arrow.tone).ink;
        ink.setAlphaF(arrow.faint ? 0.38F : 1.0F);
        QPen pen(ink, arrow.faint ? stroke_ * 0.9 : stroke_ * 1.25, Qt::SolidLine, Qt::FlatCap);
        if (arrow.dashed)
            pen.setDashPattern({2.5, 1.8});
        QPainterPath path(bow.start);
        path.quadTo(bow.control, head.p2());
        painter_.strokePath(path, pen);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(ink);
        painter_.drawPolygon(QPolygonF({head.p1(), head.p2() + wing, head.p2() - wing}));
    }

    void paint(const Marks::Badge& badge)
    {
        if (pencilledIn_.has(badge.candidate.cell)) {
            if (badge.style == BadgeStyle::Placed)
                pencilIn(badge);
            return;
        }
        const QColor& ink = theme_.tone(badge.tone).ink;
        const QPointF centre = centreOf(badge.candidate);
        const double radius = radiusOf(badge.candidate);
        const bool isValue = isFilled(badge.candidate.cell);
        const bool isSolid = !isValue && badge.style == BadgeStyle::Solid;
        const QPen pen(ink, isValue ? stroke_ * 1.2 : stroke_ * 0.85, Qt::SolidLine, Qt::RoundCap);

        painter_.setPen(pen);
        painter_.setBrush(isValue ? QBrush() : QBrush(isSolid ? ink : theme_.surface));
        painter_.drawEllipse(centre, radius, radius);
        if (!isValue) {
            DigitBatch text(radius * 1.5, QFont::Bold, isSolid ? theme_.surface : ink);
            text.add(badge.candidate.digit, centre);
            text.draw(painter_);
        }
        if (badge.style == BadgeStyle::Struck) {
            const QPointF reach = QPointF(radius, -radius) * 0.95;
            painter_.setPen(QPen(ink, pen.widthF() * 0.85));
            painter_.drawLine(centre - reach, centre + reach);
        }
    }

    void paint(const Marks::Unknown& unknown)
    {
        const Candidate place{unknown.cell, 1};
        paintBrokenRing(place, unknown.tone);
        const double size = geometry_.pitch() * (unknown.letters.size() > 1 ? 0.32 : 0.5);
        painter_.setFont(boardFont(qRound(size), QFont::Medium));
        painter_.setPen(theme_.tone(unknown.tone).ink);
        painter_.drawText(geometry_.cellRect(unknown.cell), Qt::AlignCenter,
                          QString::fromStdString(unknown.letters));
    }

private:
    /// It tells what is pencilled in from an entry, whose colour it may share.
    void paintBrokenRing(Candidate place, Tone tone)
    {
        const Theme::ToneColours& colours = theme_.tone(tone);
        const double radius = radiusOf(place);
        QPen pen(colours.ink, stroke_, Qt::CustomDashLine, Qt::FlatCap);
        const double period = 2 * std::numbers::pi * radius / (radius < 12 ? 8 : 14) / stroke_;
        pen.setDashPattern({period * 0.55, period * 0.45});
        painter_.setPen(pen);
        painter_.setBrush(blend(theme_.surface, colours.tint));
        painter_.drawEllipse(centreOf(place), radius, radius);
    }

    void pencilIn(const Marks::Badge& badge)
    {
        paintBrokenRing(badge.candidate, badge.tone);
        const bool hasTwoFigures = Names::digit(badge.candidate.digit).size() > 1;
        DigitBatch text(geometry_.pitch() * (hasTwoFigures ? 0.46 : 0.56), QFont::Medium,
                        theme_.tone(badge.tone).ink);
        text.add(badge.candidate.digit, centreOf(badge.candidate));
        text.draw(painter_);
    }

    bool isFilled(Cell cell) const { return scene_.board[cell].value != noDigit; }
    bool hasLargeDigit(Cell cell) const { return isFilled(cell) || pencilledIn_.has(cell); }

    QPointF centreOf(Candidate candidate) const
    {
        return hasLargeDigit(candidate.cell) ? geometry_.cellRect(candidate.cell).center()
                                             : layout_.spotOf(candidate).centre;
    }

    double radiusOf(Candidate candidate) const
    {
        if (pencilledIn_.has(candidate.cell))
            return geometry_.pitch() * (geometry_.pitch() < 30 ? 0.42 : 0.36);
        if (isFilled(candidate.cell))
            return geometry_.pitch() * 0.39;
        // On a large board a badge outgrows its note's place, since it has to be legible.
        return std::max(layout_.spotOf(candidate).radius, std::min(5.5, geometry_.pitch() / 4));
    }

    QPainter& painter_;
    const BoardGeometry& geometry_;
    const Scene& scene_;
    const Theme& theme_;
    const NoteLayout& layout_;
    double stroke_;
    CellSet pencilledIn_ = scene_.pencilledIn();
};

} // namespace

void paintMarks(const Canvas& canvas)
{
    const Marks& marks = canvas.scene.marks;
    MarkPainter painter(canvas);
    for (const Marks::Frame& frame : marks.frames)
        painter.paint(frame);
    for (const Marks::Arrow& arrow : marks.arrows)
        painter.paint(arrow);
    for (const Marks::Badge& badge : marks.badges)
        painter.paint(badge);
    for (const Marks::Unknown& unknown : marks.unknowns)
        painter.paint(unknown);
}

} // namespace nonet
