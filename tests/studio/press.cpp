#include "tests/studio/press.h"

#include "core/model/symbols.h"

#include <QPainter>
#include <QPainterPath>

namespace nonet::test {
namespace {

double jitter(Random& random, double most) { return (random.below(201) - 100) * most / 100; }

/// In a square of side 1. Each stroke is curves through points "xy", two to a curve.
QPainterPath handwritten(Digit digit, Random& random)
{
    static const std::array<QString, 9> strokes{
        "33 42 60 55 59",          "22 50 71 93 29 58 89",       "21 90 72 64 44 95 77 59 18",
        "50 23 16 56 86|63 66 69", "80 50 30 22 24 93 77 59 18", "70 12 27 49 77 83 26",
        "10 50 80 54 39|25 55 85", "50 01 54 98 49 07 54 91 50", "71 20 23 36 72 89 29"};
    const double slant = 0.15 + jitter(random, 0.2);
    const auto pointOf = [&](const QString& xy) {
        const double y = xy[1].digitValue() / 9.0 + jitter(random, 0.04);
        return QPointF(0.2 + xy[0].digitValue() / 14.0 - slant * (y - 0.5) + jitter(random, 0.04),
                       y);
    };
    QPainterPath path;
    for (const QString& stroke : strokes[digit - 1].split(u'|')) {
        const QStringList points = stroke.split(u' ');
        path.moveTo(pointOf(points.front()));
        for (int at = 1; at + 1 < points.size(); at += 2) {
            const QPointF bend = pointOf(points[at]);
            path.quadTo(bend, pointOf(points[at + 1]));
        }
    }
    return path;
}

class Press {
public:
    Press(QImage& image, const Attempted& position, const Printer& printer, Random& random)
        : painter_(&image), position_(position), shape_(*position.puzzle.shape), printer_(printer),
          random_(random), ink_(printer.isDark ? QColor(230, 230, 235) : QColor(25, 25, 25))
    {
        painter_.setBackground(image.pixelColor(0, 0));
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.translate(printer.cellSide / 2.0, printer.cellSide / 2.0);
    }

    void print()
    {
        const Location selected = shape_.locationOf(random_.pick(shape_.cells()));
        for (const Cell cell : shape_.cells()) {
            const auto [row, column] = shape_.locationOf(cell);
            const int nearness = (row == selected.row) + (column == selected.column);
            if (printer_.hasHighlights)
                painter_.fillRect(rectOf(cell), QColor(90, 140, 220, 45 * nearness));
        }
        printDiagonals();
        for (const Cell cell : shape_.cells()) {
            printSides(cell);
            printContent(cell);
        }
        for (const Cage& cage : shape_.cages())
            printSum(cage);
    }

private:
    QRectF rectOf(Cell cell) const
    {
        const auto [row, column] = shape_.locationOf(cell);
        return {QPointF(column, row) * printer_.cellSide, QSizeF(1, 1) * printer_.cellSide};
    }

    void printDiagonals()
    {
        const double far = shape_.size() * printer_.cellSide;
        painter_.setPen(QPen(Qt::gray, printer_.cellSide / 45.0));
        if (shape_.layout().fallingDiagonal)
            painter_.drawLine(QLineF(0, 0, far, far));
        if (shape_.layout().risingDiagonal)
            painter_.drawLine(QLineF(0, far, far, 0));
    }

    void printSides(Cell cell)
    {
        const auto [row, column] = shape_.locationOf(cell);
        const double side = printer_.cellSide;
        for (const QPoint step : {QPoint(0, 1), QPoint(1, 0), QPoint(0, -1), QPoint(-1, 0)}) {
            const std::optional<Cell> next = shape_.cellAt({row + step.y(), column + step.x()});
            const QPointF out(step);
            const QPointF along = out.transposed();
            const auto lineAt = [&](double share) {
                return QLineF((out - along) * share * side, (out + along) * share * side)
                    .translated(rectOf(cell).center());
            };
            const bool isHeavy = !next || shape_.regionOf(*next) != shape_.regionOf(cell);
            painter_.setPen(isHeavy ? QPen(ink_, side / 20) : QPen(Qt::gray, side / 60));
            if (next || printer_.hasOuterLine)
                painter_.drawLine(lineAt(0.5));
            painter_.setPen(QPen(ink_, side / 70, Qt::DashLine));
            if (shape_.cageOf(cell) && (!next || shape_.cageOf(*next) != shape_.cageOf(cell)))
                painter_.drawLine(lineAt(0.4));
        }
    }

    void printSum(const Cage& cage)
    {
        const double side = printer_.cellSide;
        const QString text = QString::number(cage.sum);
        const QRectF place(rectOf(cage.cells.front()).topLeft() + QPointF(0.07, 0.06) * side,
                           QSizeF(0.14 * text.size(), 0.21) * side);
        painter_.fillRect(place, painter_.background());
        type(text, place.center(), 0.16, ink_);
    }

    void printContent(Cell cell)
    {
        const CellState& state = position_.board[cell];
        const QPointF centre = rectOf(cell).center();
        if (position_.puzzle.givens[cell] != noDigit)
            type(QChar(symbolOf(state.value)), centre, 0.5, ink_);
        else if (state.value != noDigit)
            write(state.value, centre, 0.52);
        const double pitch = printer_.cellSide * (shape_.cages().empty() ? 0.27 : 0.2);
        for (const Digit note : state.centre) {
            const auto [row, column] = std::div(note - 1, 3);
            write(note, centre + QPointF(column - 1, row - 1) * pitch, 0.19);
        }
    }

    /// Heights are in cells.
    void type(const QString& text, QPointF centre, double height, const QColor& colour)
    {
        QFont font(printer_.typeface, 100, printer_.isBold ? QFont::Bold : QFont::Normal);
        QPainterPath path;
        path.addText({}, font, text);
        const double scale = height * printer_.cellSide / path.boundingRect().height();
        path = QTransform::fromScale(scale, scale).map(path);
        painter_.fillPath(path.translated(centre - path.boundingRect().center()), colour);
    }

    void write(Digit digit, QPointF centre, double height)
    {
        if (!printer_.isByHand) {
            type(QChar(symbolOf(digit)), centre, height, printer_.pen);
            return;
        }
        const double side = (height + jitter(random_, height / 6)) * printer_.cellSide;
        const QPointF off(jitter(random_, side / 8), jitter(random_, side / 10));
        const QPainterPath path =
            QTransform::fromScale(side, side).map(handwritten(digit, random_));
        painter_.strokePath(path.translated(centre + off - QPointF(side, side) / 2),
                            QPen(printer_.pen, printer_.cellSide / 28.0, Qt::SolidLine,
                                 Qt::RoundCap, Qt::RoundJoin));
    }

    QPainter painter_;
    const Attempted& position_;
    const Shape& shape_;
    const Printer& printer_;
    Random& random_;
    QColor ink_;
};

QString gibberish(int words, Random& random)
{
    QString text;
    for (int word = 0; word < words; ++word) {
        for (int letters = 2 + random.below(7); letters > 0; --letters)
            text += QChar('a' + random.below(26));
        text += u' ';
    }
    return text;
}

} // namespace

QImage printed(const Attempted& position, const Printer& printer, Random& random)
{
    QImage image(QSize(1, 1) * (position.puzzle.shape->size() + 1) * printer.cellSide,
                 QImage::Format_RGB32);
    image.fill(printer.isDark ? QColor(32, 33, 38) : Qt::white);
    Press(image, position, printer, random).print();
    return image;
}

QImage crossword(int size, int cellSide, Random& random)
{
    QImage image(QSize(1, 1) * (size + 1) * cellSide, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    QFont font;
    font.setPixelSize(cellSide / 3);
    painter.setFont(font);
    for (int index = 0, clue = 0; index < size * size; ++index) {
        const QRect cell(
            (QPointF(index % size + 0.5, std::div(index, size).quot + 0.5) * cellSide).toPoint(),
            QSize(cellSide, cellSide));
        painter.setPen(QPen(Qt::black, cellSide / 30.0));
        painter.setBrush(random.below(6) == 0 ? Qt::black : Qt::white);
        painter.drawRect(cell);
        if (random.below(4) == 0)
            painter.drawText(cell.adjusted(2, 0, 0, 0), QString::number(++clue));
    }
    return image;
}

QImage newspaper(const std::vector<QImage>& grids, Random& random)
{
    constexpr int margin = 110;
    QSize size(2 * margin, 0);
    for (const QImage& grid : grids)
        size = {size.width() + grid.width(), std::max(size.height(), grid.height() + 2 * margin)};
    QImage page(size, QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    QFont font;
    font.setPixelSize(17);
    painter.setFont(font);
    painter.drawText(page.rect(), Qt::TextWordWrap,
                     gibberish(size.width() * size.height() / 1200, random));
    painter.fillRect(margin, margin - 30, size.width() - 2 * margin, 30, QColor(30, 70, 150));
    for (int left = margin; const QImage& grid : grids) {
        painter.drawImage(left, margin, grid);
        left += grid.width();
    }
    return page;
}

} // namespace nonet::test
