#pragma once

#include "core/setting/journey.h"

#include <QSlider>

#include <memory>

namespace nonet {

/// A bar for each step of a solve path, as high as its effort. It is a slider, so that keys and
/// screen readers walk it: its value is a step counted from 1, or 0 for none.
class EffortChart : public QSlider {
    Q_OBJECT

public:
    EffortChart();

    void setJourney(std::shared_ptr<const Journey> journey);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;

    std::shared_ptr<const Journey> journey_;
};

} // namespace nonet
