#pragma once

#include "ui/review/marker.h"

#include <QSlider>

namespace nonet {

struct Review;

/// A game from left to right by its clock: a line that climbs with each right digit, under the
/// markers of its moments. Its value is a number of turns, and one more than all is the summary.
class Timeline : public QSlider {
    Q_OBJECT

public:
    Timeline();

    void setReview(std::shared_ptr<const Review> review);

    /// The moment after or before the present value; failing that, the summary or the start.
    void goToNextMoment();
    void goToPreviousMoment();
    /// False if the key means nothing to a timeline.
    bool followKey(int key);

    /// Where a value lies, in the widget.
    double xOf(int stop) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Pin {
        Marker marker{};
        int turn = 0;
        QRectF square;
    };

    QRectF plot() const;
    double xOf(Milliseconds clock) const;
    double yOf(int turn) const;
    int stopAt(double x) const;
    std::vector<Pin> pins() const;

    void paintStalls(QPainter& painter, const Theme& theme) const;
    void paintProgress(QPainter& painter, const Theme& theme) const;
    void paintClock(QPainter& painter, const Theme& theme) const;
    void paintFlag(QPainter& painter, const Theme& theme) const;
    void paintHandle(QPainter& painter, const Theme& theme) const;

    std::shared_ptr<const Review> review_;
    /// A press on a marker holds to it until the pointer has really moved.
    std::optional<QPointF> pinnedAt_;
};

} // namespace nonet
