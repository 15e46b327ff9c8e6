#pragma once

// A setter's artwork, cut down to the two things that a painter or a browser draws. Lengths are in
// cells, and nothing here depends on a theme or a size.

#include "core/model/artwork.h"
#include "ui/paint/art/pigment.h"

#include <QPainterPath>

namespace nonet {

struct Trace {
    QPainterPath path;
    Pigment fill;
    /// Drawn over the fill, with round joins.
    Pigment line;
    double width = 0;
    QList<double> dashes;
    bool hasRoundEnds = true;
};

/// One line of plain text.
struct Lettering {
    QString text;
    /// What it turns about.
    QPointF anchor;
    double angle = 0;
    /// From the anchor to the start of its baseline, before it is turned.
    QPointF start;
    double width = 0;
    double size = 0;
    Pigment ink;
    /// What it stands on, if that is not bare paper.
    Pigment ground;
    /// It lies across a line of the grid, and keeps that at a distance.
    bool hasHalo = false;

    static constexpr QFont::Weight weight = QFont::Medium;
    static constexpr double haloWidth = 0.09;
};

struct Piece {
    std::variant<Trace, Lettering> figure;
    QRectF bounds;
    /// An index into the artwork.
    int element = 0;
    bool isOverGrid = false;

    /// A dot or a letter that lies across the edge of a cell.
    bool isMarkOnEdge() const;
};

/// In the order in which they are drawn: first those under the grid. The grid's own outlines are
/// left out.
std::vector<Piece> piecesOf(const art::Artwork& artwork);

} // namespace nonet
