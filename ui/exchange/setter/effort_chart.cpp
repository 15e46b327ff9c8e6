#include "ui/exchange/setter/effort_chart.h"

#include "ui/desk/controls.h"
#include "ui/paint/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace nonet {

EffortChart::EffortChart() : QSlider(Qt::Horizontal)
{
    setAccessibleName(tr("Effort of each step"));
    setFocusPolicy(Qt::StrongFocus);
    setRange(0, 0);
}

void EffortChart::setJourney(std::shared_ptr<const Journey> journey)
{
    journey_ = std::move(journey);
    setValue(0);
    setMaximum(journey_ ? static_cast<int>(journey_->legs.size()) : 0);
    update();
}

QSize EffortChart::sizeHint() const { return {scaled(200), scaled(84)}; }

QRectF EffortChart::plot() const { return QRectF(rect()).adjusted(12, scaled(24), -12, -9); }

void EffortChart::paintEvent(QPaintEvent*)
{
    const Theme& theme = themeOf(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme.accent : theme.outline);
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 12, 12);
    const QRectF area = plot();
    painter.setPen(theme.quietText);
    painter.setFont(boardFont(scaled(12), QFont::Normal));
    painter.drawText(QRectF(area.left(), 4, area.width(), scaled(18)), Qt::AlignVCenter,
                     accessibleName());
    if (maximum() == 0)
        return;

    const std::vector<Journey::Leg>& legs = journey_->legs;
    const int most = std::max(1, std::ranges::max(legs, {}, &Journey::Leg::effort).effort);
    const double pitch = area.width() / maximum();
    const auto paintBar = [&](int leg, const QColor& colour, double leastWidth) {
        const double height = std::max(2.0, area.height() * legs[leg].effort / most);
        painter.fillRect(QRectF(area.left() + leg * pitch, area.bottom() - height,
                                std::max(leastWidth, pitch * 0.75), height),
                         colour);
    };
    if (value() > 0) {
        painter.fillRect(QRectF(area.left() + (value() - 1) * pitch - 2, area.top() - 2,
                                pitch * 0.75 + 4, area.height() + 4),
                         theme.selectionTint);
    }
    for (int leg = 0; leg < maximum(); ++leg)
        paintBar(leg, theme.quietText, 0);
    if (journey_->hardest)
        paintBar(*journey_->hardest, theme.tone(Tone::Context).ink, 2);
    if (value() > 0)
        paintBar(value() - 1, theme.accent, 2);
}

void EffortChart::mousePressEvent(QMouseEvent* event) { mouseMoveEvent(event); }

void EffortChart::mouseMoveEvent(QMouseEvent* event)
{
    const double along = (event->position().x() - plot().left()) / plot().width();
    if (event->buttons() & Qt::LeftButton)
        setValue(std::max(1, static_cast<int>(along * maximum()) + 1));
}

} // namespace nonet
