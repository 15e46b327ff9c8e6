#include "ui/exchange/list/list_view.h"

#include "core/formats/progress.h"
#include "ui/desk/controls.h"
#include "ui/exchange/list/list_model.h"
#include "ui/paint/painter.h"
#include "ui/print/exhibit.h"

#include <QAbstractItemDelegate>
#include <QPainter>
#include <QResizeEvent>
#include <QScrollBar>

namespace nonet {
namespace {

QSize cardSize() { return {scaled(176), scaled(176) + scaled(58)}; }

class PuzzleCard : public QAbstractItemDelegate {
public:
    PuzzleCard(const PuzzleListModel& model, QObject* parent)
        : QAbstractItemDelegate(parent), model_(model)
    {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return cardSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme& theme = themeOf(option.palette);
        painter->save();
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver)) {
            const bool isChosen = option.state.testFlag(QStyle::State_Selected);
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(isChosen ? QPen(theme.accent, 2) : QPen(Qt::NoPen));
            painter->setBrush(isChosen ? theme.selectionTint : theme.control);
            painter->drawRoundedRect(option.rect.adjusted(3, 3, -3, -3), 10, 10);
        }
        const QRect inner = option.rect.adjusted(14, 14, -14, -10);
        const QRect square(inner.topLeft(), QSize(inner.width(), inner.width()));
        const Record& record = model_.recordAt(index.row());
        const double pixel = 1 / painter->device()->devicePixelRatioF();
        paintBoard(*painter, BoardGeometry(*record.puzzle.shape, square, pixel),
                   {record.puzzle, currentBoard(record)}, theme);
        paintCaption(*painter, inner.adjusted(1, square.height() + 4, -1, 0), index, theme);
        painter->restore();
    }

private:
    static void paintCaption(QPainter& painter, QRect area, const QModelIndex& index,
                             const Theme& theme)
    {
        area.setHeight(area.height() / 3);
        const auto write = [&](const QString& text, QFont::Weight weight, const QColor& ink,
                               Qt::Alignment side) {
            painter.setFont(boardFont(scaled(13), weight));
            painter.setPen(ink);
            const QString shown =
                painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width());
            painter.drawText(area, side | Qt::AlignVCenter, shown);
            return painter.fontMetrics().horizontalAdvance(shown);
        };
        write(index.data().toString(), QFont::DemiBold, theme.text, Qt::AlignLeft);

        area.translate(0, area.height());
        const QRect wholeLine = area;
        if (index.data(PuzzleListModel::DoneRole).toBool()) {
            const int width = write(PuzzleListView::tr("✓ Done"), QFont::DemiBold,
                                    theme.tone(Tone::Pattern).ink, Qt::AlignRight);
            area.setRight(area.right() - width);
        }
        write(index.data(PuzzleListModel::LevelRole).toString(), QFont::Normal, theme.quietText,
              Qt::AlignLeft);

        area = wholeLine.translated(0, area.height());
        write(index.data(PuzzleListModel::DescriptionRole).toString(), QFont::Normal,
              theme.quietText, Qt::AlignLeft);
    }

    const PuzzleListModel& model_;
};

} // namespace

PuzzleListView::PuzzleListView(PuzzleListModel& model)
{
    setAccessibleName(tr("Puzzles"));
    setFrameShape(QFrame::NoFrame);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    setItemDelegate(new PuzzleCard(model, this));
    setUniformItemSizes(true);
    setGridSize(cardSize());
    setFlow(LeftToRight);
    setWrapping(true);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setModel(&model);
    setCurrentIndex(model.index(0));
}

void PuzzleListView::dataChanged(const QModelIndex& first, const QModelIndex& last,
                                 const QList<int>& roles)
{
    // QListView would lay out every row again, though no card changes its size.
    // NOLINTNEXTLINE(bugprone-parent-virtual-call)
    QAbstractItemView::dataChanged(first, last, roles);
}

void PuzzleListView::resizeEvent(QResizeEvent* event)
{
    // Laying out visits every row, so it is done only when the number of columns changes.
    QListView::resizeEvent(event);
    const auto columnsIn = [this](QSize size) { return (size.width() - 1) / gridSize().width(); };
    if (columnsIn(event->size()) != columnsIn(event->oldSize()))
        scheduleDelayedItemsLayout();
}

void PuzzleListView::updateGeometries()
{
    QListView::updateGeometries();
    verticalScrollBar()->setSingleStep(gridSize().height() / 6);
}

} // namespace nonet
