#include "core/rules/outlines.h"
#include "ui/paint/art/plate.h"
#include "ui/paint/inks.h"
#include "ui/paint/layers.h"

#include <algorithm>
#include <cmath>

namespace nonet {
namespace {

/// For a bitmap in a vector picture.
constexpr double printedPitch = 200;
constexpr double mostPrintedPixels = 2400;

QRectF inCells(const BoardGeometry& geometry, const QRectF& rect)
{
    return {(rect.topLeft() - geometry.boardRect().topLeft()) / geometry.pitch(),
            rect.size() / geometry.pitch()};
}

/// A layer as a bitmap, from which all under the fog is wiped before any device sees it.
void paintBitmap(const Canvas& canvas, bool overGrid, Easel easel)
{
    const BoardGeometry& geometry = canvas.geometry;
    const Plate& plate = *geometry.drawing().plate;
    QPainter& painter = canvas.painter;
    QRectF shown = inCells(geometry, geometry.outerRect());
    double pitch =
        std::min(printedPitch, mostPrintedPixels / std::max(shown.width(), shown.height()));
    if (geometry.pixel() > 0) {
        pitch = geometry.pitch() / geometry.pixel();
        shown &=
            inCells(geometry, painter.transform().inverted().mapRect(QRectF(painter.window())));
    }
    if (shown.isEmpty())
        return;
    easel.pitch = std::min(std::round(pitch), plate.finestPitch());
    easel.isCrisp = true;
    const QRect pixels =
        QRectF(shown.topLeft() * easel.pitch, shown.size() * easel.pitch).toAlignedRect();
    easel.origin = -pixels.topLeft();

    QImage image = plate.pictureOf(overGrid, pixels.size(), easel, canvas.theme);
    if (!canvas.fogged.empty()) {
        QPainter wiper(&image);
        wiper.setCompositionMode(QPainter::CompositionMode_Source);
        for (const Cell cell : canvas.fogged) {
            const auto [row, column] = geometry.shape().locationOf(cell);
            const QRectF square(easel.origin + QPointF(column, row) * easel.pitch,
                                QSizeF(easel.pitch, easel.pitch));
            // A pixel more, for the smoothed edge of what just fills the cell.
            wiper.fillRect(square + QMarginsF(1, 1, 1, 1), Qt::transparent);
        }
    }
    const double scale = geometry.pitch() / easel.pitch;
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          geometry.pixel() == 0 || easel.pitch < std::round(pitch));
    painter.drawImage(QRectF(geometry.boardRect().topLeft() - easel.origin * scale,
                             QSizeF(pixels.size()) * scale),
                      image);
}

void outlineClues(const Canvas& canvas, const std::vector<int>& clues, const QColor& ink,
                  double width)
{
    const Shape& shape = canvas.scene.shape();
    canvas.painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const int clue : clues) {
        std::vector<Location> cells;
        for (const Cell cell : CellSet(shape.clues()[clue].cells) - canvas.fogged)
            cells.push_back(shape.locationOf(cell));
        for (const rules::Outline& outline : rules::outlinesOf(cells, 0.035)) {
            QPolygonF corners;
            for (const Spot spot : outline)
                corners << canvas.geometry.pointAt(spot);
            canvas.painter.drawPolygon(corners);
        }
    }
}

} // namespace

void paintSheet(const Canvas& canvas)
{
    const QRectF outer = canvas.geometry.outerRect();
    const QRectF board = canvas.geometry.boardRect();
    const double pitch = canvas.geometry.pitch();
    if ((board + QMarginsF(1, 1, 1, 1) * pitch / 6).contains(outer))
        return;
    QPainterPath sheet;
    sheet.addRoundedRect(outer, pitch / 12, pitch / 12);
    canvas.painter.save();
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    canvas.painter.fillPath(sheet, canvas.theme.surface);
    canvas.painter.restore();
}

void paintFog(const Canvas& canvas)
{
    // Hatched, so that it is not taken for a setter's grey cells.
    constexpr int strokesPerSide = 4;
    const double pitch = canvas.geometry.pitch();
    QList<QLineF> hatching;
    for (const Cell cell : canvas.fogged) {
        const QRectF rect = canvas.geometry.cellRect(cell);
        canvas.painter.fillRect(rect, fogColourOf(canvas.theme));
        for (int i = 0; i < strokesPerSide && pitch >= 14; ++i) {
            const QPointF across((i + 0.5) * pitch / strokesPerSide, 0);
            hatching << QLineF(rect.topLeft() + across, rect.topLeft() + across.transposed())
                     << QLineF(rect.bottomRight() - across,
                               rect.bottomRight() - across.transposed());
        }
    }
    canvas.painter.save();
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    canvas.painter.setPen(
        QPen(hatchColourOf(canvas.theme), pitch / 40, Qt::SolidLine, Qt::FlatCap));
    canvas.painter.drawLines(hatching);
    canvas.painter.restore();
}

void paintArtwork(const Canvas& canvas, bool overGrid)
{
    const BoardGeometry& geometry = canvas.geometry;
    const Plate& plate = *geometry.drawing().plate;
    const bool hasFog = !canvas.fogged.empty();
    // Under fog even an empty layer is painted, or a file would tell that it is empty.
    if (plate.pieces(overGrid).empty() && !hasFog)
        return;
    Easel easel{geometry.boardRect().topLeft(), geometry.pitch(), false, canvas.scene.litArtwork};
    std::ranges::sort(easel.lit);
    for (const auto& [element, digit] : plate.digits()) {
        if (canvas.scene.board[digit.cell].value == digit.digit)
            easel.leftOut.push_back(element);
    }
    canvas.painter.save();
    // An explanation's tints must not be lost among the setter's colours.
    if (!overGrid && canvas.scene.isExplaining())
        canvas.painter.setOpacity(0.55);
    // Qt writes no clips into an SVG, and what a PDF clips is still in it.
    if (geometry.pixel() > 0 || hasFog || plate.overflowsMargins())
        paintBitmap(canvas, overGrid, std::move(easel));
    else
        paintPieces(canvas.painter, plate.pieces(overGrid), easel, canvas.theme);
    canvas.painter.restore();
}

void paintClueOutlines(const Canvas& canvas)
{
    const double width = std::max(canvas.geometry.pitch() / 28, 1.5);
    canvas.painter.save();
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    canvas.painter.setBrush(Qt::NoBrush);
    outlineClues(canvas, canvas.scene.litClues, canvas.theme.entry, width);
    outlineClues(canvas, canvas.scene.brokenClues, canvas.theme.tone(Tone::Wrong).ink, width * 1.4);
    canvas.painter.restore();
}

QRegion marksOnSelection(const Canvas& canvas)
{
    constexpr int mostMarks = 200;
    const BoardGeometry& geometry = canvas.geometry;
    QRegion marks;
    for (int count = 0; const Piece& piece : geometry.drawing().plate->pieces(true)) {
        if (!piece.isMarkOnEdge())
            continue;
        const QRect span = piece.bounds.toAlignedRect();
        CellSet cells;
        for (const QPoint corner :
             {span.topLeft(), span.topRight(), span.bottomLeft(), span.bottomRight()}) {
            if (const std::optional<Cell> cell = geometry.shape().cellAt({corner.y(), corner.x()}))
                cells.add(*cell);
        }
        if (cells.intersects(canvas.fogged) || !cells.intersects(canvas.scene.selection->cells))
            continue;
        if (++count > mostMarks)
            break;
        const QRectF rect(geometry.pointAt({piece.bounds.x(), piece.bounds.y()}),
                          piece.bounds.size() * geometry.pitch());
        marks += QRegion(rect.toRect(), QRegion::Ellipse);
    }
    return marks;
}

} // namespace nonet
