#include "ui/paint/art/plate.h"

#include "core/model/grid_outline.h"
#include "core/model/symbols.h"
#include "ui/paint/inks.h"

#include <QHash>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace nonet {
namespace {

/// As many as are painted in a fraction of a second.
constexpr double mostPixelsPainted = 100e6;
/// Artwork that is allowed fewer pixels to a cell is too tangled to have its edges smoothed.
constexpr double leastSmoothPitch = 24;

/// About how many cells' worth of paint it takes. An edge costs far more than its area.
double paintFor(const Piece& piece, const QRectF& sheet)
{
    const QRectF shown = piece.bounds & sheet;
    const double area = shown.width() * shown.height();
    const auto* trace = std::get_if<Trace>(&piece.figure);
    if (!trace)
        return 4 * area;
    // A path that is far longer than its bounds are wide crosses itself, which costs more again.
    const double length = trace->path.length();
    const double tangle =
        std::max(1.0, length / (4 * (piece.bounds.width() + piece.bounds.height()) + 1));
    return (trace->fill.isVisible() ? area : 0) + length * (trace->width + 0.5) * tangle;
}

std::map<int, Candidate> digitsAmong(std::span<const Piece> pieces, const Shape& shape)
{
    std::map<int, Candidate> digits;
    for (const Piece& piece : pieces) {
        const auto* line = std::get_if<Lettering>(&piece.figure);
        if (!line || line->size < 0.45)
            continue;
        const QPointF corner = piece.bounds.center() - QPointF(0.5, 0.5);
        const std::optional<Cell> cell = shape.cellAt({qRound(corner.y()), qRound(corner.x())});
        const int digit = line->text.size() == 1
            ? digitOf(line->text[0].toLatin1()).value_or(noDigit)
            : line->text.toInt();
        if (cell && digit >= 1 && digit <= shape.size()
            && (corner - corner.toPoint()).manhattanLength() < 0.2)
            digits[piece.element] = {*cell, static_cast<Digit>(digit)};
    }
    return digits;
}

} // namespace

Plate::Plate(const Shape& shape)
    : pieces_(piecesOf(shape.asDrawn()->artwork)), digits_(digitsAmong(pieces_, shape))
{
    const QRectF board(0, 0, shape.columnCount(), shape.rowCount());
    // One stray figure must not shrink the board to nothing.
    const double widest = std::max({board.width(), board.height(), 6.0});
    const QRectF limit = board + QMarginsF(1, 1, 1, 1) * widest;
    QRectF whole = board;
    for (const art::Element& element : shape.asDrawn()->artwork) {
        const auto ends = art::asGridOutline(element);
        if (!ends)
            continue;
        const auto [from, to] = *ends;
        const QPolygonF span({QPointF(from.column, from.row), QPointF(to.column, to.row)});
        if (limit.contains(span[0]) && limit.contains(span[1])) {
            outlines_.push_back(*ends);
            whole |= span.boundingRect();
        }
    }
    for (const Piece& piece : pieces_) {
        if (piece.bounds.intersects(limit))
            whole |= piece.bounds;
        else
            overflows_ = true;
    }
    const QRectF sheet = whole & limit;
    overflows_ = overflows_ || sheet != whole;
    // Clues outside keep a little way from the edge of the paper; a mere frame needs none.
    const auto padded = [](double margin) { return margin > 1 / 6. ? margin + 0.12 : margin; };
    margins_ = {padded(-sheet.left()), padded(-sheet.top()), padded(sheet.right() - board.right()),
                padded(sheet.bottom() - board.bottom())};
    double paint = 1;
    for (const Piece& piece : pieces_)
        paint += paintFor(piece, sheet);
    finestPitch_ = std::max(std::floor(std::sqrt(mostPixelsPainted / paint)), 4.0);
}

std::span<const Piece> Plate::pieces(bool overGrid) const
{
    const auto firstOver = std::ranges::find(pieces_, true, &Piece::isOverGrid);
    return overGrid ? std::span(firstOver, pieces_.end()) : std::span(pieces_.begin(), firstOver);
}

QImage Plate::pictureOf(bool overGrid, QSize size, const Easel& easel, const Theme& theme) const
{
    const std::scoped_lock lock(mutex_);
    Picture& picture = pictures_[overGrid ? 1 : 0];
    const QColor accent = easel.lit.empty() ? QColor() : theme.accent;
    if (picture.image.size() != size || picture.easel != easel || picture.surface != theme.surface
        || picture.accent != accent) {
        picture = {easel, theme.surface, accent, {size, QImage::Format_ARGB32_Premultiplied}};
        picture.image.fill(Qt::transparent);
        QPainter painter(&picture.image);
        paintPieces(painter, pieces(overGrid), easel, theme, finestPitch_ >= leastSmoothPitch);
    }
    return picture.image;
}

CellSet Plate::busyCells(const Shape& shape, const Theme& theme) const
{
    const std::scoped_lock lock(mutex_);
    if (busyCells_.first == theme.surface)
        return busyCells_.second;
    const int pitch = static_cast<int>(std::clamp(finestPitch_ / 4, 2.0, 16.0));
    QImage image(QSize(shape.columnCount(), shape.rowCount()) * pitch, QImage::Format_RGB32);
    image.fill(theme.surface);
    QPainter painter(&image);
    paintPieces(painter, pieces_, {.pitch = 1.0 * pitch}, theme, finestPitch_ >= leastSmoothPitch);

    QHash<QRgb, bool> verdicts;
    const auto swallows = [&](QRgb ground) {
        if (!verdicts.contains(ground)) {
            verdicts[ground] =
                std::min(contrastBetween(ground, theme.note), contrastBetween(ground, theme.entry))
                < 4.5;
        }
        return verdicts[ground];
    };
    // No digit stands on the rim of a cell, where cages run.
    const int rim = pitch / 8;
    const int side = pitch - 2 * rim;
    CellSet busy;
    for (const Cell cell : shape.cells()) {
        const auto [row, column] = shape.locationOf(cell);
        for (int i = 0; i < side * side && !busy.has(cell); ++i) {
            if (swallows(
                    image.pixel(column * pitch + rim + i % side, row * pitch + rim + i / side)))
                busy.add(cell);
        }
    }
    busyCells_ = {theme.surface, busy};
    return busy;
}

} // namespace nonet
