#include "ui/library/games/games_view.h"

#include "ui/library/games/game_row.h"
#include "ui/library/games/games_model.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QScroller>

namespace nonet {
namespace {

bool isOnTickBox(const QEvent* event)
{
    const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
    return mouse && mouse->position().x() < GameRow::tickColumnWidth();
}

} // namespace

GamesView::GamesView(GamesModel& model) : model_(model)
{
    setAccessibleName(tr("Games"));
    viewport()->setAttribute(Qt::WA_Hover);
    setItemDelegate(new GameRow(model, this));
    setUniformItemSizes(true);
    setMinimumHeight(2 * GameRow::height());
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setModel(&model);
    QScroller::grabGesture(viewport());
}

QStringList GamesView::selectedIds() const
{
    QModelIndexList rows = selectionModel()->selection().indexes();
    std::sort(rows.begin(), rows.end());
    QStringList ids;
    for (const QModelIndex& row : std::as_const(rows))
        ids.append(model_.ids()[row.row()]);
    return ids;
}

void GamesView::selectIds(const QStringList& ids, int fallbackRow)
{
    const QSet<QString> wanted(ids.begin(), ids.end());
    QItemSelection selection;
    for (int row = 0; row < model_.rowCount(); ++row) {
        if (!wanted.contains(model_.ids()[row]))
            continue;
        const bool goesOn = !selection.isEmpty() && selection.last().bottom() == row - 1;
        const int top = goesOn ? selection.takeLast().top() : row;
        selection.select(model_.index(top), model_.index(row));
    }
    if (selection.isEmpty()) {
        isPreselected_ = true;
        const QModelIndex row =
            model_.index(std::min(std::max(fallbackRow, 0), model_.rowCount() - 1));
        // Not the view's own call, which heeds the Ctrl that may still be down from Ctrl+G.
        selectionModel()->setCurrentIndex(row, QItemSelectionModel::ClearAndSelect);
        scrollTo(row);
        return;
    }
    selectionModel()->setCurrentIndex(selection.first().topLeft(), QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

QItemSelectionModel::SelectionFlags GamesView::selectionCommand(const QModelIndex& index,
                                                                const QEvent* event) const
{
    if (!isOnTickBox(event))
        return QListView::selectionCommand(index, event);
    if (event->type() != QEvent::MouseButtonPress)
        return QItemSelectionModel::NoUpdate;
    return isPreselected_ && !selectionModel()->isSelected(index)
        ? QItemSelectionModel::ClearAndSelect
        : QItemSelectionModel::Toggle;
}

void GamesView::showEvent(QShowEvent* event)
{
    isPreselected_ |= !event->spontaneous();
    QListView::showEvent(event);
}

void GamesView::keyPressEvent(QKeyEvent* event)
{
    QListView::keyPressEvent(event);
    isPreselected_ &= !event->isAccepted();
}

void GamesView::mousePressEvent(QMouseEvent* event)
{
    QListView::mousePressEvent(event);
    isPreselected_ = false;
}

void GamesView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && !isOnTickBox(event) && indexAt(event->pos()).isValid())
        emit opened();
}

void GamesView::dataChanged(const QModelIndex& first, const QModelIndex& last,
                            const QList<int>& roles)
{
    // NOLINTNEXTLINE(bugprone-parent-virtual-call): QListView would lay out every row again.
    QAbstractItemView::dataChanged(first, last, roles);
}

void GamesView::updateGeometries()
{
    QListView::updateGeometries();
    verticalScrollBar()->setSingleStep(GameRow::height() / 3);
}

} // namespace nonet
