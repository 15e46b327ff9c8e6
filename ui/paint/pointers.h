#pragma once

// What helps the eye from words to cells. It is drawn on the screen only, over paintBoard().

#include "ui/paint/geometry.h"
#include "ui/paint/theme.h"

class QPainter;

namespace nonet {

/// Where the numbers of the rows and the columns go.
struct LabelStrips {
    QRectF rows;
    QRectF columns;
};

/// Beyond the outside clues, and within `view` however far the board reaches out of it.
LabelStrips labelStripsOf(const BoardGeometry& geometry, const QRectF& view, double thickness);
/// The numbers by which Names calls the lines. Those of the lit cells stand out.
void paintLabels(QPainter& painter, const BoardGeometry& geometry, const LabelStrips& strips,
                 const CellSet& lit, const Theme& theme);

/// A wash, and one outline round the lot.
void paintLitCells(QPainter& painter, const BoardGeometry& geometry, const CellSet& cells,
                   const Theme& theme);

} // namespace nonet
