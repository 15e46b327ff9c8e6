#pragma once

#include "core/store/statistics.h"

#include <QWidget>

namespace nonet {

/// Finishing times from the first game to the last, beside their median. One point is picked, by
/// the arrow keys or the pointer, and the widget's accessible name describes it.
class TrendChart : public QWidget {
    Q_OBJECT

public:
    TrendChart();

    void setTally(const LevelTally& tally);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    int pointCount() const { return static_cast<int>(tally_.trend.size()); }
    void pick(int point);
    QString describePicked() const;

    QRectF plot() const;
    double heightOf(Milliseconds time) const;
    QPointF placeOf(int point) const;
    void paintAxes(QPainter& painter) const;
    void paintPoints(QPainter& painter) const;

    LevelTally tally_;
    int picked_ = 0;
    /// Between the lines of the grid, and at its top.
    Milliseconds step_{};
    Milliseconds top_{};
};

} // namespace nonet
