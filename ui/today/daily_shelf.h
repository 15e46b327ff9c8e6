#pragma once

#include "core/today/dailies.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace nonet {

class Tile;

/// The puzzles of one day, and how far the player has come in each.
class DailyShelf : public QWidget {
    Q_OBJECT

public:
    DailyShelf();

    void present(const Daybook& book, QDate day, QDate today);
    /// On the first that is not done.
    void focusNext();

signals:
    void chosen(nonet::Daily daily);
    void todayRequested();

private:
    QLabel* heading_;
    QPushButton* toToday_;
    /// In the order of DailyKind.
    std::vector<Tile*> tiles_;
    Tile* next_ = nullptr;
    QDate day_;
};

} // namespace nonet
