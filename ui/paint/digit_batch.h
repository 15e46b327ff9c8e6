#pragma once

#include "core/model/digits.h"

#include <QColor>
#include <QFont>
#include <QList>
#include <QPointF>
#include <QRawFont>

#include <array>
#include <functional>

class QPainter;

namespace nonet {

/// Digits of one font and colour, drawn with a single call: a 25x25 board has thousands of notes.
class DigitBatch {
public:
    DigitBatch(double size, QFont::Weight weight, const QColor& colour);

    void add(Digit digit, QPointF centre);
    void draw(QPainter& painter) const;
    /// Clears a little ground round each glyph that starts at such a point.
    void drawHalos(QPainter& painter, const QColor& ground,
                   const std::function<bool(QPointF)>& needsHalo) const;

private:
    struct Glyphs {
        QList<quint32> indexes;
        /// From the digit's centre to each glyph's origin.
        QList<QPointF> offsets;
    };
    const Glyphs& glyphsOf(Digit digit);

    QFont font_;
    QRawFont face_;
    QColor colour_;
    std::array<Glyphs, maxSize + 1> glyphs_;
    QList<quint32> indexes_;
    QList<QPointF> positions_;
};

} // namespace nonet
