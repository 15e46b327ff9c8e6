#pragma once

#include "ui/print/exhibit.h"
#include "ui/print/legend.h"

#include <QRectF>

class QPainter;

namespace nonet {

struct Scene;

/// A board with its words, as it stands on a page or in a picture.
struct Figure {
    Puzzle puzzle;
    Board board;
    QString title;
    QString subtitle;
    QString description;
    /// See Exhibit.
    QStringList account;
    /// It is there for its digits: they are black, and clues are left out but for a setter's
    /// artwork.
    bool isSolution = false;

    static Figure of(const Exhibit& exhibit);
};

/// The room for words, which figures that stand together share so that their boards line up.
struct FigureStyle {
    /// The height of the title's type, or 0 for no words at all.
    double typeSize = 0;
    int descriptionLines = 0;
    /// Each figure then takes the room that its own rules need, and the boards line up by their
    /// tops.
    bool statesRules = false;
    /// Cages' sums grow to this height of type, as far as their cells allow.
    double leastSumType = 0;

    double headHeight() const { return typeSize * 1.6; }
    double footHeight() const;
    double rulesTypeSize() const { return typeSize * 0.64; }
};

/// As large as fits, in the middle of the area.
void paintFigure(QPainter& painter, const QRectF& area, const Figure& figure,
                 const FigureStyle& style);

/// Whether its cages' sums reach the style's least size there without crowding their cells.
bool hasRoomForSums(const Figure& figure, QSizeF area, const FigureStyle& style);

/// The rules as paintFigure sets them in an area of this size.
Legend legendOf(const Figure& figure, QSizeF area, const FigureStyle& style);
/// What the words above and below a board of this width take, if height is no object.
double wordsHeightOf(const Figure& figure, double width, const FigureStyle& style);

/// A board alone, in vectors.
void paintScene(QPainter& painter, const QRectF& area, const Scene& scene,
                const FigureStyle& style);

void useType(QPainter& painter, double size, QFont::Weight weight, const QColor& colour);
/// One line of plain text, shortened to fit. It returns the width that it took.
double paintWords(QPainter& painter, const QRectF& area, const QString& text,
                  Qt::Alignment side = Qt::AlignLeft);

} // namespace nonet
