#include "ui/paint/digit_batch.h"

#include "core/explain/names.h"
#include "ui/paint/theme.h"

#include <QGlyphRun>
#include <QLineF>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace nonet {

DigitBatch::DigitBatch(double size, QFont::Weight weight, const QColor& colour)
    : font_(boardFont(qRound(size), weight)), colour_(colour)
{}

void DigitBatch::add(Digit digit, QPointF centre)
{
    const Glyphs& glyphs = glyphsOf(digit);
    indexes_.append(glyphs.indexes);
    for (const QPointF offset : glyphs.offsets)
        positions_.append(centre + offset);
}

void DigitBatch::draw(QPainter& painter) const
{
    if (indexes_.isEmpty())
        return;
    QGlyphRun run;
    run.setRawFont(face_);
    run.setGlyphIndexes(indexes_);
    run.setPositions(positions_);
    painter.setPen(colour_);
    painter.drawGlyphRun({}, run);
}

void DigitBatch::drawHalos(QPainter& painter, const QColor& ground,
                           const std::function<bool(QPointF)>& needsHalo) const
{
    const double reach = std::max(0.9 + font_.pixelSize() / 34.0, 1.2);
    // Stamping is far quicker than stroking, but a document would hold each digit nine times.
    const bool stamps = painter.paintEngine()->type() == QPaintEngine::Raster;
    DigitBatch stamped = *this;
    stamped.colour_ = ground;
    stamped.indexes_.clear();
    stamped.positions_.clear();
    for (qsizetype i = 0; i < indexes_.size(); ++i) {
        if (!needsHalo(positions_[i]))
            continue;
        if (!stamps) {
            painter.strokePath(face_.pathForGlyph(indexes_[i]).translated(positions_[i]),
                               QPen(ground, 2 * reach, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            continue;
        }
        for (int angle = 0; angle < 360; angle += 45) {
            stamped.indexes_ << indexes_[i];
            stamped.positions_ << positions_[i] + QLineF::fromPolar(reach, angle).p2();
        }
    }
    stamped.draw(painter);
}

const DigitBatch::Glyphs& DigitBatch::glyphsOf(Digit digit)
{
    Glyphs& glyphs = glyphs_[digit];
    if (!glyphs.indexes.isEmpty())
        return glyphs;
    // Loaded here, since most batches stay empty and a face costs time and memory.
    if (!face_.isValid())
        face_ = QRawFont::fromFont(font_);
    glyphs.indexes = face_.glyphIndexesForString(Names::digit(digit));
    double width = 0;
    for (const QPointF advance : face_.advancesForGlyphIndexes(glyphs.indexes)) {
        glyphs.offsets.append({width, face_.capHeight() / 2});
        width += advance.x();
    }
    for (QPointF& offset : glyphs.offsets)
        offset.rx() -= width / 2;
    return glyphs;
}

} // namespace nonet
