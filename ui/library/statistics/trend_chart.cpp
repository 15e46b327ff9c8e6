#include "ui/library/statistics/trend_chart.h"

#include "core/explain/board_words.h"
#include "ui/desk/controls.h"
#include "ui/library/library_words.h"
#include "ui/paint/theme.h"

#include <QAccessibleWidget>
#include <QKeyEvent>
#include <QPainter>

namespace nonet {
namespace {

/// A round length of time, of which four or fewer reach past `longest`.
Milliseconds gridStepFor(Milliseconds longest)
{
    for (const int seconds : {5, 10, 15, 30, 60, 120, 180, 300, 600, 900, 1800}) {
        if (4 * std::chrono::seconds(seconds) > longest)
            return std::chrono::seconds(seconds);
    }
    return std::chrono::floor<std::chrono::hours>(longest / 4) + std::chrono::hours(1);
}

QAccessibleInterface* accessibleChart(const QString&, QObject* object)
{
    auto* chart = qobject_cast<TrendChart*>(object);
    return chart ? new QAccessibleWidget(chart, QAccessible::Chart) : nullptr;
}

} // namespace

TrendChart::TrendChart()
{
    QAccessible::installFactory(accessibleChart);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleDescription(tr("The trend of your times. The arrow keys go from point to point."));
}

void TrendChart::setTally(const LevelTally& tally)
{
    const bool isNew = tally.trend != tally_.trend;
    tally_ = tally;
    if (!tally.trend.empty()) {
        const Milliseconds longest = std::ranges::max(tally.trend, {}, &TrendPoint::time).time;
        step_ = gridStepFor(longest);
        top_ = (longest / step_ + 1) * step_;
    }
    pick(isNew ? pointCount() - 1 : picked_);
}

QSize TrendChart::minimumSizeHint() const { return {scaled(300), scaled(180)}; }

void TrendChart::pick(int point)
{
    picked_ = std::max(0, std::min(point, pointCount() - 1));
    if (const QString name = describePicked(); name != accessibleName())
        setAccessibleName(name);
    update();
}

QString TrendChart::describePicked() const
{
    if (tally_.trend.empty())
        return tr("Finish a game of this level on your own to see your trend.");
    const TrendPoint& point = tally_.trend[picked_];
    const QString time = BoardWords::duration(point.time);
    if (point.games == 1) {
        //: %3 is a date, and %4 the time that the game took.
        return tr("Game %1 of %2, on %3: %4")
            .arg(QString::number(picked_ + 1), QString::number(pointCount()),
                 LibraryWords::day(point.lastDay), time);
    }
    //: %1 is a date, and %2 the median of the times that the games took.
    return tr("Median of %Ln game(s) up to %1: %2", nullptr, point.games)
        .arg(LibraryWords::day(point.lastDay), time);
}

QRectF TrendChart::plot() const
{
    const int line = fontMetrics().height();
    const int labels = fontMetrics().horizontalAdvance(BoardWords::duration(top_));
    return QRectF(rect()).adjusted(labels + scaled(24), 2 * line + scaled(12), -scaled(18),
                                   -line - scaled(16));
}

double TrendChart::heightOf(Milliseconds time) const
{
    return plot().bottom() - plot().height() * double(time.count()) / double(top_.count());
}

QPointF TrendChart::placeOf(int point) const
{
    return {plot().left() + plot().width() * (point + 0.5) / pointCount(),
            heightOf(tally_.trend[point].time)};
}

void TrendChart::paintEvent(QPaintEvent*)
{
    const Theme& theme = themeOf(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme.accent : theme.outline);
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);

    const QRect inner = rect().adjusted(scaled(14), scaled(10), -scaled(18), -scaled(10));
    if (tally_.trend.empty()) {
        painter.setPen(theme.quietText);
        painter.drawText(inner, Qt::AlignCenter | Qt::TextWordWrap, describePicked());
        return;
    }
    painter.setPen(theme.text);
    painter.drawText(inner, Qt::AlignTop, describePicked());
    paintAxes(painter);
    paintPoints(painter);
}

void TrendChart::paintAxes(QPainter& painter) const
{
    const Theme& theme = themeOf(palette());
    const QRectF area = plot();
    const double line = fontMetrics().height();
    painter.setFont(boardFont(scaled(13), QFont::Normal));
    for (Milliseconds time{}; time <= top_; time += step_) {
        const double y = std::round(heightOf(time)) + 0.5;
        painter.setPen(theme.outline);
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(theme.quietText);
        painter.drawText(QRectF(0, y - line / 2, area.left() - scaled(8), line),
                         Qt::AlignRight | Qt::AlignVCenter, BoardWords::duration(time));
    }
    const QRectF below(area.left(), area.bottom() + scaled(8), area.width(), line);
    painter.drawText(below, Qt::AlignLeft, LibraryWords::day(tally_.trend.front().firstDay));
    painter.drawText(below, Qt::AlignRight, LibraryWords::day(tally_.trend.back().lastDay));

    const QString key = tr("Median");
    const double left = below.center().x() - painter.fontMetrics().horizontalAdvance(key) / 2.0;
    const double middle = below.top() + painter.fontMetrics().height() / 2.0;
    painter.drawText(below, Qt::AlignHCenter, key);
    const double median = heightOf(tally_.median.value_or(Milliseconds()));
    painter.setPen(QPen(theme.quietText, 1.2, Qt::DashLine));
    painter.drawLine(QLineF(left - scaled(30), middle, left - scaled(6), middle));
    painter.drawLine(QLineF(area.left(), median, area.right(), median));
}

void TrendChart::paintPoints(QPainter& painter) const
{
    const Theme& theme = themeOf(palette());
    QPolygonF points;
    for (int point = 0; point < pointCount(); ++point)
        points.append(placeOf(point));
    painter.setPen(QPen(theme.accent, scaled(2), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.setBrush(theme.accent);
    for (const QPointF& point : std::as_const(points))
        painter.drawEllipse(point, scaled(2), scaled(2));
    painter.setPen(QPen(theme.text, scaled(2)));
    painter.drawEllipse(points[picked_], scaled(6), scaled(6));
}

void TrendChart::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Left:
        pick(picked_ - 1);
        break;
    case Qt::Key_Right:
        pick(picked_ + 1);
        break;
    case Qt::Key_Home:
        pick(0);
        break;
    case Qt::Key_End:
        pick(pointCount() - 1);
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

void TrendChart::mousePressEvent(QMouseEvent* event) { mouseMoveEvent(event); }

void TrendChart::mouseMoveEvent(QMouseEvent* event)
{
    pick(static_cast<int>((event->position().x() - plot().left()) / plot().width() * pointCount()));
}

} // namespace nonet
