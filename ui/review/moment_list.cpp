#include "ui/review/moment_list.h"

#include "core/explain/board_words.h"
#include "core/explain/review/moment_words.h"
#include "ui/desk/controls.h"
#include "ui/review/marker.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace nonet {
namespace {

constexpr int techniqueColumn = 3;
constexpr int stopRole = Qt::UserRole;
constexpr int markerRole = Qt::UserRole + 1;

/// Paints the markers as they are needed, so that they follow the theme.
class MarkerDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (const QVariant marker = index.data(markerRole); marker.isValid()) {
            QRectF square(0, 0, scaled(14), scaled(14));
            square.moveCenter(QRectF(option.rect).center());
            paintMarker(*painter, square, static_cast<Marker>(marker.toInt()),
                        themeOf(option.widget->window()->palette()));
        }
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return {scaled(26), scaled(28)};
    }
};

} // namespace

MomentList::MomentList()
{
    setAccessibleName(tr("Moments"));
    setColumnCount(techniqueColumn + 1);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegateForColumn(0, new MarkerDelegate(this));
    header()->setMinimumSectionSize(0);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    // The technique takes what is left, and is elided.
    header()->setSectionResizeMode(techniqueColumn, QHeaderView::Stretch);
    // A click leaves the arrow keys with the timeline.
    setFocusPolicy(Qt::TabFocus);
    const auto choose = [this](QTreeWidgetItem* item) {
        if (item)
            emit stopChosen(item->data(0, stopRole).toInt());
    };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemSelectionChanged, this,
            [this, choose] { choose(selectedItems().value(0)); });
}

void MomentList::setReview(const Review& review)
{
    const History& history = review.history;
    const auto add = [&](int stop, const QString& title, std::optional<Technique> technique) {
        const int turn = std::min(stop, history.size());
        const QString when = history.isTimed() ? BoardWords::duration(history.clockAfter(turn))
                                               : QString::number(turn);
        auto* item = new QTreeWidgetItem(
            this, {{}, when, title, technique ? nameOf(*technique) : QString()});
        item->setData(0, stopRole, stop);
        item->setData(0, Qt::AccessibleTextRole, title);
        item->setToolTip(techniqueColumn, item->text(techniqueColumn));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        return item;
    };
    const auto addMoment = [&](const Moment& moment) {
        add(moment.turn, titleOf(moment), moment.isSlip ? std::nullopt : moment.technique)
            ->setData(0, markerRole, static_cast<int>(markerOf(moment)));
    };
    for (const Moment& moment : review.moments) {
        // A long think has a row of its own, as it has a band on the timeline, however it ended.
        if (moment.hasStall() && moment.kind != Moment::Kind::Stall)
            addMoment(
                {.kind = Moment::Kind::Stall, .turn = moment.turn, .technique = moment.technique});
        addMoment(moment);
    }
    add(history.size() + 1, tr("Summary"), std::nullopt);
    int width = 2 * frameWidth() + verticalScrollBar()->sizeHint().width();
    for (int column = 0; column < techniqueColumn; ++column)
        width += sizeHintForColumn(column);
    setMinimumWidth(width + scaled(60));
}

void MomentList::follow(int stop)
{
    // Two rows can lead to one move, and the player may just have chosen either.
    if (const QTreeWidgetItem* chosen = selectedItems().value(0);
        chosen && chosen->data(0, stopRole) == stop)
        return;
    const QSignalBlocker quiet(this);
    for (int row = topLevelItemCount() - 1; row >= 0; --row) {
        if (topLevelItem(row)->data(0, stopRole) == stop) {
            setCurrentItem(topLevelItem(row));
            return;
        }
    }
    clearSelection();
}

} // namespace nonet
