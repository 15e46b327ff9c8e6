#pragma once

#include <QListView>

namespace nonet {

class GamesModel;

/// A row for each game. The box at its start adds it to the selection without a key.
class GamesView : public QListView {
    Q_OBJECT

public:
    explicit GamesView(GamesModel& model);

    /// From top to bottom.
    QStringList selectedIds() const;
    /// If none of them is listed, it selects the game in `fallbackRow`, or the last.
    void selectIds(const QStringList& ids, int fallbackRow);

signals:
    /// By a double click.
    void opened();

protected:
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index,
                                                         const QEvent* event) const override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void dataChanged(const QModelIndex& first, const QModelIndex& last,
                     const QList<int>& roles) override;
    void updateGeometries() override;

private:
    GamesModel& model_;
    /// The player has not chosen the selected games, so a tick elsewhere does not add to them.
    bool isPreselected_ = true;
};

} // namespace nonet
