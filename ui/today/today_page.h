#pragma once

#include "core/today/dailies.h"
#include "ui/today/day_plan.h"

#include <QWidget>

class QBoxLayout;
class QFrame;
class QGridLayout;
class QLabel;
class QPushButton;

namespace nonet {

class Calendar;
class DailyShelf;
class Tile;

/// One page with all that there is to play today. It takes the place of the board.
class TodayPage : public QWidget {
    Q_OBJECT

public:
    explicit TodayPage(QWidget* parent);

    /// Puts more commands beside the heading.
    void addCommands(QWidget* commands);
    /// A day that the player has chosen stays chosen, but today moves on at midnight.
    void present(DayPlan plan);
    /// Makes the page as a visit finds it: at the top, on today.
    void rewind();

signals:
    void resumeRequested(const QString& id);
    void nextGameRequested();
    void dailyRequested(nonet::Daily daily);
    void fittingPuzzleRequested();
    void courseRequested();
    void practiceRequested(nonet::Technique technique);
    void closeRequested();
    void painted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent*) override { emit painted(); }
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeHead();
    QFrame* makeAlmanac();
    QWidget* makeStudies();
    void connectParts();
    void arrange(bool isWide);
    void chooseDay(QDate day);
    void presentGame();
    void presentStudies();

    DayPlan plan_;
    /// Empty for today, whichever that is.
    std::optional<QDate> pastDay_;
    std::optional<bool> isWide_;

    QBoxLayout* head_;
    QGridLayout* grid_;
    QPushButton* close_;
    QLabel* date_;
    QLabel* trouble_;
    Tile* game_;
    DailyShelf* shelf_;
    QLabel* streak_;
    QLabel* outlook_;
    Calendar* calendar_;
    Tile* fitting_;
    Tile* course_;
    Tile* practice_;
    QFrame* almanac_;
    QWidget* studies_;
};

} // namespace nonet
