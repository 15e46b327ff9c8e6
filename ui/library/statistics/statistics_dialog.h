#pragma once

#include "core/store/statistics.h"
#include "ui/desk/window_context.h"

#include <QDialog>

class QBoxLayout;
class QLabel;
class QStackedWidget;

namespace nonet {

class EmptyPage;
class RulesBox;
class TallyTable;
class TrendChart;

/// The streak, and for one rule set at a time the figures of each level and the trend of one.
class StatisticsDialog : public QDialog {
    Q_OBJECT

public:
    explicit StatisticsDialog(const WindowContext& app);

    void reload();

private:
    struct Figure {
        QLabel* value = nullptr;
        QLabel* caption = nullptr;

        void show(const QString& text, const QString& about) const;
    };

    static Figure addFigure(QBoxLayout& row);
    QWidget* makeFigures();
    void showStatistics(Statistics statistics);
    void showStreak();
    void showSheet();

    WindowContext app_;
    Statistics statistics_;
    /// What the player is looking at: to begin with, the kind of game last finished.
    std::optional<QString> rulesKey_;
    std::optional<Level> level_;

    Figure finished_;
    Figure streak_;
    Figure longest_;
    QLabel* today_;
    RulesBox* rules_;
    TallyTable* table_;
    TrendChart* chart_;
    EmptyPage* empty_;
    QStackedWidget* pages_;
};

} // namespace nonet
