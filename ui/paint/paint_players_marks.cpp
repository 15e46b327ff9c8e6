#include "ui/paint/bow.h"
#include "ui/paint/digit_batch.h"
#include "ui/paint/emblem.h"
#include "ui/paint/layers.h"

#include <QPainterPath>

namespace nonet {
namespace {

class PlayersMarkPainter {
public:
    explicit PlayersMarkPainter(const Canvas& canvas)
        : canvas_(canvas), painter_(canvas.painter), geometry_(canvas.geometry),
          theme_(canvas.theme), notes_(canvas.notes), draft_(canvas.scene.draft)
    {}

    /// Each colour is one path, so that its joints are no darker than the rest.
    void paintLines()
    {
        Overlay overlay{.lines = canvas_.scene.board.overlay.lines};
        for (std::size_t index = 1; index < draft_.path.size(); ++index)
            overlay.setLine(draft_.path[index - 1], draft_.path[index], draft_.colour);
        std::array<QPainterPath, colourCount> paths;
        for (const DrawnLine& line : overlay.lines) {
            paths[line.colour - 1].moveTo(centreOf(line.from));
            paths[line.colour - 1].lineTo(centreOf(line.to));
        }
        for (int colour = 1; colour <= colourCount; ++colour) {
            QColor ink = hueOf(colour, theme_);
            ink.setAlphaF(0.6F);
            painter_.strokePath(paths[colour - 1],
                                QPen(ink, std::max(geometry_.pitch() * 0.1, 2.5), Qt::SolidLine,
                                     Qt::RoundCap, Qt::RoundJoin));
        }
        if (canvas_.showsPatterns()) {
            for (const DrawnLine& line : overlay.lines)
                paintPatternOn(line);
        }
    }

    void paintLinks()
    {
        for (const DrawnLink& link : notes_.links()) {
            const bool isStrong = link.strength == LinkStrength::Strong;
            const QColor& ink = theme_.tone(isStrong ? Tone::Pattern : Tone::Context).ink;
            QPen pen(ink, stroke_ * (isStrong ? 1.35 : 1.1), Qt::SolidLine, Qt::FlatCap);
            if (!isStrong)
                pen.setDashPattern({2.5, 1.8});
            painter_.strokePath(curveBetween(link.from, link.to), pen);
        }
        // After all the curves, so that none runs through the end of another.
        painter_.setPen(QPen(theme_.note, stroke_ * 0.7));
        painter_.setBrush(theme_.surface);
        for (const DrawnLink& link : notes_.links()) {
            paintRing(link.from);
            paintRing(link.to);
        }
    }

    void paintNoteColours()
    {
        for (const Cell cell : canvas_.scene.shape().cells()) {
            for (const Digit digit : notes_.colouredIn(cell)) {
                const NoteSpot spot = notes_.spotOf({cell, digit});
                paintToken(painter_, spot.centre, spot.radius,
                           canvas_.scene.board[cell].noteColours.of(digit), theme_,
                           canvas_.showsPatterns());
            }
        }
    }

    void paintDraft()
    {
        painter_.setBrush(Qt::NoBrush);
        painter_.setPen(QPen(theme_.accent, stroke_ * 1.6));
        if (draft_.anchor)
            paintRing(*draft_.anchor, stroke_ * 0.6);
        if (!draft_.path.empty()) {
            const double radius = geometry_.pitch() * 0.4;
            painter_.drawEllipse(centreOf(draft_.path.back()), radius, radius);
        }
        if (draft_.aim)
            paintAim(notes_.spotOf(*draft_.aim));
    }

private:
    QPointF centreOf(Cell cell) const { return geometry_.cellRect(cell).center(); }

    void paintRing(Candidate note, double growth = 0)
    {
        const NoteSpot spot = notes_.spotOf(note);
        painter_.drawEllipse(spot.centre, spot.radius + growth, spot.radius + growth);
    }

    QPainterPath curveBetween(Candidate one, Candidate other) const
    {
        const NoteSpot from = notes_.spotOf(one);
        const NoteSpot to = notes_.spotOf(other);
        const Bow bow =
            Bow::between({from.centre, from.radius}, {to.centre, to.radius}, 0, geometry_);
        QPainterPath path(bow.start);
        path.quadTo(bow.control, bow.finish);
        return path;
    }

    /// Beside the line, short of its middle, where it may cross one of the grid.
    void paintPatternOn(const DrawnLine& line)
    {
        const QLineF run(centreOf(line.from), centreOf(line.to));
        const double side = geometry_.pitch() * 0.8;
        painter_.save();
        painter_.translate(run.pointAt(0.3));
        painter_.rotate(-run.angle());
        paintEmblem(painter_, QRectF(-side / 2, side / 5 - side, side, side), line.colour,
                    theme_.text);
        painter_.restore();
    }

    void paintAim(const NoteSpot& spot)
    {
        painter_.setPen(QPen(theme_.accent, stroke_ * 0.7));
        paintRing(spot.note);
        painter_.setOpacity(0.45);
        if (draft_.anchor && draft_.anchor != spot.note)
            painter_.drawPath(curveBetween(*draft_.anchor, spot.note));
        if (!spot.isNoted) {
            DigitBatch ghost(spot.size, QFont::Normal, theme_.note);
            ghost.add(spot.note.digit, spot.centre);
            ghost.draw(painter_);
        }
        painter_.setOpacity(1);
    }

    const Canvas& canvas_;
    QPainter& painter_;
    const BoardGeometry& geometry_;
    const Theme& theme_;
    const NoteLayout& notes_;
    const MarkDraft& draft_;
    double stroke_ = canvas_.stroke();
};

} // namespace

void paintPlayersMarks(const Canvas& canvas)
{
    PlayersMarkPainter painter(canvas);
    painter.paintLines();
    painter.paintLinks();
    painter.paintNoteColours();
    painter.paintDraft();
}

} // namespace nonet
