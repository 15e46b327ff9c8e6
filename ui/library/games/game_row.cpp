#include "ui/library/games/game_row.h"

#include "ui/desk/controls.h"
#include "ui/library/games/game_caption.h"
#include "ui/library/games/games_model.h"
#include "ui/paint/painter.h"

#include <QPainter>

namespace nonet {
namespace {

void paintTick(QPainter& painter, const QRectF& box, const QColor& ink)
{
    const auto at = [&](double x, double y) {
        return box.topLeft() + QPointF(x * box.width(), y * box.height());
    };
    painter.setPen(QPen(ink, scaled(2), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({at(0.25, 0.52), at(0.43, 0.7), at(0.76, 0.32)}));
}

void paintTickBox(QPainter& painter, const QRect& column, bool isTicked, const Theme& theme)
{
    QRectF box(0, 0, scaled(16), scaled(16));
    box.moveCenter(QRectF(column).center());
    painter.setPen(QPen(isTicked ? theme.accent : theme.quietText, 1.5));
    painter.setBrush(isTicked ? theme.accent : theme.surface);
    painter.drawRoundedRect(box, 4, 4);
    if (isTicked)
        paintTick(painter, box, theme.onAccent);
}

/// A line of the caption, which is used up from both ends.
class CaptionLine {
public:
    CaptionLine(QPainter& painter, const QRect& area) : painter_(painter), free_(area) {}

    void write(const QString& text, int size, QFont::Weight weight, const QColor& ink,
               Qt::Alignment side = Qt::AlignLeft)
    {
        painter_.setFont(boardFont(scaled(size), weight));
        painter_.setPen(ink);
        const QFontMetrics metrics = painter_.fontMetrics();
        const QString shown = metrics.elidedText(text, Qt::ElideRight, free_.width());
        const QRect place = take(metrics.horizontalAdvance(shown), side);
        painter_.drawText(place.left(), place.center().y() + scaled(6), shown);
    }

    QRect take(int width, Qt::Alignment side = Qt::AlignLeft)
    {
        const int gap = scaled(8);
        const int left = side == Qt::AlignLeft ? free_.left() : free_.right() - width;
        if (side == Qt::AlignLeft)
            free_.setLeft(left + width + gap);
        else
            free_.setRight(left - gap);
        return {left, free_.top(), width, free_.height()};
    }

private:
    QPainter& painter_;
    QRect free_;
};

void paintProgress(QPainter& painter, const QRect& place, double filled, const Theme& theme)
{
    const double thickness = scaled(6);
    QRectF bar(place.left(), place.center().y() + 1 - thickness / 2, place.width(), thickness);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.controlHover);
    painter.drawRoundedRect(bar, thickness / 2, thickness / 2);
    bar.setWidth(bar.width() * filled);
    painter.setBrush(theme.accent);
    painter.drawRoundedRect(bar, thickness / 2, thickness / 2);
}

void paintGameCaption(QPainter& painter, const QRect& area, const GameSummary& game, bool isOnTable,
                      const Theme& theme)
{
    const GameCaption caption(game, isOnTable);
    const int pitch = scaled(25);
    QRect line(area.left(), area.center().y() - pitch * (caption.title.isEmpty() ? 2 : 3) / 2,
               area.width(), pitch);

    CaptionLine head(painter, line);
    head.write(caption.time, 16, QFont::Medium, theme.text, Qt::AlignRight);
    head.write(caption.level, 16, QFont::Bold, theme.text);
    head.write(caption.rules, 14, QFont::Normal, theme.quietText);
    if (!caption.title.isEmpty()) {
        line.translate(0, pitch);
        CaptionLine(painter, line).write(caption.title, 14, QFont::Normal, theme.text);
    }

    CaptionLine foot(painter, line.translated(0, pitch));
    foot.write(caption.date, 14, isOnTable ? QFont::DemiBold : QFont::Normal,
               isOnTable ? theme.text : theme.quietText, Qt::AlignRight);
    if (game.finished) {
        QRectF box(0, 0, scaled(20), scaled(20));
        box.moveCenter(QRectF(foot.take(scaled(12))).center());
        paintTick(painter, box, theme.tone(Tone::Pattern).ink);
    } else if (!game.isDamaged() && !game.isDraft) {
        paintProgress(painter, foot.take(scaled(72)), caption.filled, theme);
    }
    foot.write(caption.progress, 14, QFont::Normal, theme.quietText);
}

} // namespace

int GameRow::height() { return scaled(108); }

int GameRow::tickColumnWidth() { return scaled(44); }

QSize GameRow::sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const
{
    return {scaled(200), height()};
}

void GameRow::paint(QPainter* painter, const QStyleOptionViewItem& option,
                    const QModelIndex& index) const
{
    const Theme& theme = themeOf(option.palette);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme.accent, 1.5)
                                                                  : QPen(Qt::NoPen));
    if (isSelected || option.state.testFlag(QStyle::State_MouseOver))
        painter->setBrush(isSelected ? theme.houseTint : theme.window);
    painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 7, 7);

    const QRect& row = option.rect;
    paintTickBox(*painter, {row.topLeft(), QSize(tickColumnWidth(), row.height())}, isSelected,
                 theme);
    const int margin = scaled(6);
    const int side = row.height() - 2 * margin;
    const QRect square(row.left() + tickColumnWidth(), row.top() + margin, side, side);
    const GameSummary* game = model_.summaryAt(index.row());
    if (game && !game->isDamaged()) {
        const double pixel = 1 / painter->device()->devicePixelRatioF();
        paintBoard(*painter, BoardGeometry(*game->puzzle.shape, square, pixel),
                   Scene::of(game->puzzle, game->values), theme);
    } else {
        painter->fillRect(square.adjusted(2, 2, -2, -2), theme.control);
    }
    if (game) {
        paintGameCaption(*painter,
                         row.adjusted(tickColumnWidth() + side + scaled(14), 0, -scaled(14), 0),
                         *game, model_.isOnTable(index.row()), theme);
    }
    painter->restore();
}

} // namespace nonet
