#include "ui/print/figure.h"

#include "core/rules/sketch.h"
#include "ui/paint/painter.h"

#include <QPainter>

namespace nonet {
namespace {

constexpr double smallType = 0.8;
constexpr double lineSpacing = 1.35;
/// Between a board and its rules, in type sizes.
constexpr double rulesGap = 0.7;

/// In cells. A larger sum leaves no room to write in its cell.
constexpr double largestSum = 0.34;
/// That of a setter's artwork, which cannot grow.
constexpr double drawnSum = 0.21;

const Theme& solutionTheme()
{
    static const Theme theme = [] {
        Theme plain = paperTheme();
        plain.entry = Qt::black;
        plain.entryWeight = QFont::Normal;
        return plain;
    }();
    return theme;
}

DrawingPtr drawingFor(const Figure& figure)
{
    const Shape& shape = *figure.puzzle.shape;
    return figure.isSolution && !shape.asDrawn() ? std::make_shared<const BoardDrawing>()
                                                 : sharedDrawingOf(shape);
}

bool showsSums(const Shape& shape)
{
    if (!shape.asDrawn())
        return std::ranges::any_of(shape.cages(), &Cage::sum);
    return std::ranges::any_of(shape.asDrawn()->artwork, [](const art::Element& element) {
        const auto* cage = std::get_if<art::Cage>(&element.figure);
        return cage && !cage->label.empty();
    });
}

/// In cells, on a board of this width.
double sumSizeWanted(const Shape& shape, const BoardDrawing& drawing, double width,
                     const FigureStyle& style)
{
    return style.leastSumType * extentOf(shape, drawing).width() / width;
}

void paintVectorBoard(QPainter& painter, const QRectF& area, const Scene& scene, DrawingPtr drawing,
                      const FigureStyle& style, const Theme& theme)
{
    const Shape& shape = scene.shape();
    const double sumSize = sumSizeWanted(shape, *drawing, area.width(), style);
    if (sumSize > usualSumSize && !drawing->strokes.empty() && showsSums(shape))
        drawing = std::make_shared<const BoardDrawing>(BoardDrawing{drawingOf(shape, sumSize)});
    // Type comes in whole sizes, so the board is drawn in units that make a cell 100 wide.
    const double scale = area.width() / (100 * extentOf(shape, *drawing).width());
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(scale, scale);
    paintBoard(painter, BoardGeometry(shape, drawing, {{}, area.size() / scale}, 0), scene, theme);
    painter.restore();
}

/// A bitmap's lines are even only if they lie on whole pixels.
void paintFigureBoard(QPainter& painter, const QRectF& area, const Figure& figure,
                      const DrawingPtr& drawing, const FigureStyle& style)
{
    const Scene scene{figure.puzzle, figure.board};
    const Theme& theme = figure.isSolution ? solutionTheme() : paperTheme();
    if (painter.device()->devType() != QInternal::Image || painter.transform().isScaling())
        paintVectorBoard(painter, area, scene, drawing, style, theme);
    else
        paintBoard(painter, BoardGeometry(scene.shape(), drawing, area, 1), scene, theme);
}

void paintHead(QPainter& painter, QRectF line, const Figure& figure, double typeSize)
{
    useType(painter, typeSize * smallType, QFont::Normal, paperTheme().quietText);
    const double wanted = QFontMetricsF(painter.font()).horizontalAdvance(figure.subtitle);
    const double gap = typeSize * 0.6;

    painter.save();
    useType(painter, typeSize, QFont::Bold, paperTheme().text);
    const double kept = std::min(wanted + gap, line.width() / 2);
    const double taken = paintWords(painter, line.adjusted(0, 0, -kept, 0), figure.title);
    painter.restore();
    paintWords(painter, line.adjusted(taken + gap, 0, 0, 0), figure.subtitle, Qt::AlignRight);
}

/// In a wide area the rules stand beside the board, in this share of the width.
constexpr double rulesColumn = 0.34;

bool hasRulesBeside(QSizeF area) { return area.width() > 1.25 * area.height(); }

/// What the words leave for the board. Without a legend, the foot holds the description.
QRectF roomForBoard(const QRectF& area, const FigureStyle& style, const Legend* legend)
{
    const double gap = style.typeSize * rulesGap;
    if (!legend)
        return area - QMarginsF(0, style.headHeight(), 0, style.footHeight());
    if (hasRulesBeside(area.size()))
        return area - QMarginsF(0, style.headHeight(), area.width() * rulesColumn + gap, 0);
    return area - QMarginsF(0, style.headHeight(), 0, legend->height() + gap);
}

void paintWithRules(QPainter& painter, const QRectF& area, const Figure& figure,
                    const FigureStyle& style)
{
    const DrawingPtr drawing = drawingFor(figure);
    const Legend legend = legendOf(figure, area.size(), style);
    const bool isBeside = hasRulesBeside(area.size());
    const double gap = style.typeSize * rulesGap;
    const QRectF room = roomForBoard(area, style, &legend);
    const QSizeF size =
        extentOf(*figure.puzzle.shape, *drawing).scaled(room.size(), Qt::KeepAspectRatio);
    const QRectF board(
        room.topLeft() + QPointF(isBeside ? 0 : (room.width() - size.width()) / 2, 0), size);
    paintFigureBoard(painter, board, figure, drawing, style);
    paintHead(painter, {area.topLeft(), QSizeF(area.width(), style.typeSize)}, figure,
              style.typeSize);
    legend.paint(painter,
                 isBeside ? board.topRight() + QPointF(gap, 0)
                          : QPointF(area.left(), board.bottom() + gap));
}

} // namespace

Figure Figure::of(const Exhibit& exhibit)
{
    return {exhibit.puzzle,
            exhibit.board,
            exhibit.title,
            exhibit.subtitle,
            exhibit.puzzle.shape->asDrawn() ? exhibit.description
                                            : exhibit.description.simplified(),
            exhibit.account};
}

bool hasRoomForSums(const Figure& figure, QSizeF area, const FigureStyle& style)
{
    const Shape& shape = *figure.puzzle.shape;
    if (!showsSums(shape))
        return true;
    const DrawingPtr drawing = drawingFor(figure);
    const std::optional<Legend> legend =
        style.statesRules ? std::optional(legendOf(figure, area, style)) : std::nullopt;
    const QRectF room = roomForBoard({{}, area}, style, legend ? &*legend : nullptr);
    const QSizeF size = extentOf(shape, *drawing).scaled(room.size(), Qt::KeepAspectRatio);
    return sumSizeWanted(shape, *drawing, size.width(), style)
        <= (shape.asDrawn() ? drawnSum : largestSum);
}

void paintScene(QPainter& painter, const QRectF& area, const Scene& scene, const FigureStyle& style)
{
    const DrawingPtr drawing = sharedDrawingOf(scene.shape());
    QRectF board({}, extentOf(scene.shape(), *drawing).scaled(area.size(), Qt::KeepAspectRatio));
    board.moveCenter(area.center());
    paintVectorBoard(painter, board, scene, drawing, style, paperTheme());
}

void useType(QPainter& painter, double size, QFont::Weight weight, const QColor& colour)
{
    painter.setFont(boardFont(qRound(size), weight));
    painter.setPen(colour);
}

double FigureStyle::footHeight() const
{
    return descriptionLines == 0 ? 0
                                 : typeSize * (0.3 + descriptionLines * smallType * lineSpacing);
}

double paintWords(QPainter& painter, const QRectF& area, const QString& text, Qt::Alignment side)
{
    const QFontMetricsF metrics(painter.font());
    const QString shown = metrics.elidedText(text, Qt::ElideRight, area.width() + 1);
    const double width = metrics.horizontalAdvance(shown);
    double left = area.left();
    if (side != Qt::AlignLeft)
        left += (area.width() - width) / (side == Qt::AlignRight ? 1 : 2);
    // The bottom of the area is the baseline, which type of different sizes then shares.
    painter.drawText(QPointF(left, area.bottom()), shown);
    return width;
}

Legend legendOf(const Figure& figure, QSizeF area, const FigureStyle& style)
{
    const bool isBeside = hasRulesBeside(area);
    // Below the board they may take all that it leaves, and a share of the height in any case.
    const double height = area.height() - style.headHeight();
    const QSizeF room = isBeside
        ? QSizeF(area.width() * rulesColumn, height)
        : QSizeF(area.width(), std::max(height * 0.34, height - area.width()));
    if (!figure.puzzle.shape->asDrawn()) {
        Legend legend(figure.puzzle, figure.description,
                      style.descriptionLines * (isBeside ? 4 : 1));
        legend.fit(room, style.rulesTypeSize());
        return legend;
    }
    // A setter's rules are never cut short, so long ones take room from the board.
    Legend legend = Legend::asDrawn(figure.puzzle, figure.description, figure.account);
    legend.fit(room, style.rulesTypeSize());
    if (!isBeside && legend.typeSize() < style.rulesTypeSize() * 0.6)
        legend.fit({room.width(), std::max(room.height(), height * 0.6)},
                   style.rulesTypeSize() * 0.6);
    return legend;
}

double wordsHeightOf(const Figure& figure, double width, const FigureStyle& style)
{
    if (!style.statesRules)
        return style.headHeight() + style.footHeight();
    return style.headHeight() + style.typeSize * rulesGap
        + legendOf(figure, {width, 10 * width}, style).height();
}

void paintFigure(QPainter& painter, const QRectF& area, const Figure& figure,
                 const FigureStyle& style)
{
    if (style.statesRules) {
        paintWithRules(painter, area, figure, style);
        return;
    }
    const DrawingPtr drawing = drawingFor(figure);
    const QRectF room = roomForBoard(area, style, nullptr);
    QRectF board({},
                 extentOf(*figure.puzzle.shape, *drawing).scaled(room.size(), Qt::KeepAspectRatio));
    board.moveCenter(room.center());
    paintFigureBoard(painter, board, figure, drawing, style);
    if (style.typeSize == 0)
        return;

    const double type = style.typeSize;
    paintHead(painter, {board.left(), board.top() - style.headHeight(), board.width(), type},
              figure, type);
    useType(painter, type * smallType, QFont::Normal, paperTheme().text);
    QPointF baseline = board.bottomLeft() + QPointF(0, type * 0.2);
    for (const QString& line :
         linesOf(figure.description, painter.font(), board.width(), style.descriptionLines)) {
        baseline.ry() += type * smallType * lineSpacing;
        painter.drawText(baseline, line);
    }
}

} // namespace nonet
