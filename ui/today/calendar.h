#pragma once

#include <QDate>
#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace nonet {

class DayButton;

/// The month of the chosen day, with a tick on each day that has a puzzle done. It is one stop for
/// Tab; the arrows, Page Up, Page Down and Home choose another day.
class Calendar : public QWidget {
    Q_OBJECT

public:
    /// How many of a day's puzzles are done.
    using Tally = std::function<int(QDate)>;

    explicit Calendar(Tally tally);

    void present(QDate today, QDate chosen);

signals:
    void dayChosen(QDate day);
    /// By Enter: the player wants to get at the chosen day's puzzles.
    void dayConfirmed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(QDate day);

    Tally tally_;
    QDate today_;
    QDate chosen_;
    QLabel* month_;
    QPushButton* earlier_;
    QPushButton* later_;
    std::vector<DayButton*> days_;
};

} // namespace nonet
