#pragma once

#include <QAbstractItemDelegate>

namespace nonet {

class GamesModel;

/// Paints a game in the list: its box, its board and its caption.
class GameRow : public QAbstractItemDelegate {
public:
    GameRow(const GamesModel& model, QObject* parent) : QAbstractItemDelegate(parent), model_(model)
    {}

    static int height();
    static int tickColumnWidth();

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    const GamesModel& model_;
};

} // namespace nonet
