#include "ui/review/timeline.h"

#include "core/explain/board_words.h"
#include "core/review/review.h"
#include "ui/desk/controls.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace nonet {
namespace {

// In pixels at the usual font size.
constexpr int pinRow = 26;
constexpr int pinSize = 15;
constexpr int plotHeight = 64;
constexpr int clockRow = 22;
constexpr int sideRoom = 10;
constexpr int flagRoom = 38;

/// A round time that leaves room for the labels.
Milliseconds tickFor(Milliseconds duration, int mostTicks)
{
    for (const int seconds : {1, 5, 10, 30, 60, 120, 300, 600, 900, 1800}) {
        if (std::chrono::seconds(seconds) * mostTicks >= duration)
            return std::chrono::seconds(seconds);
    }
    return std::chrono::ceil<std::chrono::hours>(duration / mostTicks);
}

} // namespace

Timeline::Timeline() : QSlider(Qt::Horizontal)
{
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::StrongFocus);
    setRange(0, 0);
}

void Timeline::setReview(std::shared_ptr<const Review> review)
{
    review_ = std::move(review);
    setRange(0, review_->history.size() + 1);
    update();
}

void Timeline::goToNextMoment()
{
    if (!review_)
        return;
    const auto next = std::ranges::upper_bound(review_->moments, value(), {}, &Moment::turn);
    setValue(next == review_->moments.end() ? maximum() : next->turn);
}

void Timeline::goToPreviousMoment()
{
    if (!review_)
        return;
    const auto here = std::ranges::lower_bound(review_->moments, value(), {}, &Moment::turn);
    setValue(here == review_->moments.begin() ? 0 : std::prev(here)->turn);
}

bool Timeline::followKey(int key)
{
    switch (key) {
    case Qt::Key_Left:
        triggerAction(SliderSingleStepSub);
        return true;
    case Qt::Key_Right:
        triggerAction(SliderSingleStepAdd);
        return true;
    case Qt::Key_PageUp:
        goToPreviousMoment();
        return true;
    case Qt::Key_PageDown:
        goToNextMoment();
        return true;
    case Qt::Key_Home:
        triggerAction(SliderToMinimum);
        return true;
    case Qt::Key_End:
        triggerAction(SliderToMaximum);
        return true;
    default:
        return false;
    }
}

double Timeline::xOf(int stop) const
{
    const History& history = review_->history;
    if (stop > history.size())
        return plot().right() + scaled(flagRoom) / 2.0;
    if (history.isTimed())
        return xOf(history.clockAfter(stop));
    return plot().left() + plot().width() * stop / std::max(1, history.size());
}

QSize Timeline::sizeHint() const { return {scaled(320), scaled(pinRow + plotHeight + clockRow)}; }

void Timeline::paintEvent(QPaintEvent*)
{
    const Theme& theme = themeOf(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath ground;
    ground.addRoundedRect(plot(), 6, 6);
    painter.fillPath(ground, theme.surface);
    if (review_) {
        painter.setClipPath(ground);
        paintStalls(painter, theme);
        paintProgress(painter, theme);
        painter.setClipping(false);
    }
    painter.strokePath(ground, hasFocus() ? QPen(theme.accent, 1.5) : QPen(theme.outline, 1));
    if (!review_)
        return;
    if (review_->history.isTimed())
        paintClock(painter, theme);
    for (const Pin& pin : pins())
        paintMarker(painter, pin.square, pin.marker, theme);
    paintFlag(painter, theme);
    if (value() < maximum())
        paintHandle(painter, theme);
}

void Timeline::keyPressEvent(QKeyEvent* event)
{
    if (!followKey(event->key()))
        QSlider::keyPressEvent(event);
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    if (!review_ || event->button() != Qt::LeftButton)
        return;
    const QPointF point = event->position();
    int stop = stopAt(point.x());
    pinnedAt_.reset();
    double reach = scaled(pinSize);
    for (const Pin& pin : point.y() < plot().top() ? pins() : std::vector<Pin>()) {
        if (const double gap = std::abs(pin.square.center().x() - point.x()); gap < reach) {
            reach = gap;
            stop = pin.turn;
            pinnedAt_ = point;
        }
    }
    setValue(stop);
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    if (!review_ || !event->buttons().testFlag(Qt::LeftButton))
        return;
    if (pinnedAt_
        && (event->position() - *pinnedAt_).manhattanLength() < QApplication::startDragDistance())
        return;
    pinnedAt_.reset();
    setValue(stopAt(event->position().x()));
}

QRectF Timeline::plot() const
{
    return QRectF(rect()).adjusted(scaled(sideRoom) + 0.5, scaled(pinRow) + 0.5,
                                   -scaled(flagRoom) - 0.5, -scaled(clockRow) - 0.5);
}

double Timeline::xOf(Milliseconds clock) const
{
    const auto duration = static_cast<double>(review_->history.duration().count());
    return plot().left() + plot().width() * static_cast<double>(clock.count()) / duration;
}

double Timeline::yOf(int turn) const
{
    const Grid& givens = review_->history.puzzle().givens;
    const int toFill = std::max(1, givens.size() - filledCount(givens));
    const QRectF room = plot().adjusted(0, scaled(6), 0, -scaled(6));
    return room.bottom() - room.height() * review_->standings[turn].rightEntries / toFill;
}

int Timeline::stopAt(double x) const
{
    int nearest = 0;
    for (int stop = 1; stop <= maximum(); ++stop) {
        if (std::abs(xOf(stop) - x) < std::abs(xOf(nearest) - x))
            nearest = stop;
    }
    return nearest;
}

std::vector<Timeline::Pin> Timeline::pins() const
{
    const double size = scaled(pinSize);
    std::vector<Pin> pins;
    const auto squareAt = [&](double left) {
        return QRectF(left, (scaled(pinRow) - size) / 2, size, size);
    };
    for (const Moment& moment : review_->moments) {
        // Markers step aside for their neighbours, but never far from their moves.
        const double x = xOf(moment.turn);
        const double left = std::max(x - size / 2, pins.empty() ? 0 : pins.back().square.right());
        if (moment.kind != Moment::Kind::Stall && left < x + size)
            pins.push_back({markerOf(moment), moment.turn, squareAt(left)});
    }
    // A stall has its band, so it takes only the room that is left.
    for (const Moment& moment : review_->moments) {
        const QRectF square = squareAt((xOf(moment.faced) + xOf(moment.turn) - size) / 2);
        const auto isInTheWay = [&](const Pin& pin) { return pin.square.intersects(square); };
        if (moment.hasStall() && std::ranges::none_of(pins, isInTheWay))
            pins.push_back({Marker::Stall, moment.turn, square});
    }
    return pins;
}

void Timeline::paintStalls(QPainter& painter, const Theme& theme) const
{
    for (const Moment& moment : review_->moments) {
        if (moment.hasStall()) {
            painter.fillRect(QRectF(QPointF(xOf(moment.faced) + 1, plot().top()),
                                    QPointF(xOf(moment.turn), plot().bottom())),
                             theme.tone(Tone::Context).tint);
        }
    }
}

void Timeline::paintProgress(QPainter& painter, const Theme& theme) const
{
    // Lines, not one path: stroking thousands of joins would make dragging lag.
    QList<QLineF> sound;
    QList<QLineF> flawed;
    QPointF corner(xOf(0), yOf(0));
    QPolygonF area({plot().bottomLeft(), corner});
    const int last = review_->history.size();
    for (int turn = 1; turn <= last; ++turn) {
        const Standing& before = review_->standings[turn - 1];
        const Standing& after = review_->standings[turn];
        if (turn < last && before.rightEntries == after.rightEntries
            && before.isFlawless() == after.isFlawless())
            continue;
        const QPointF foot(xOf(turn), corner.y());
        const QPointF next(foot.x(), yOf(turn));
        (before.isFlawless() ? sound : flawed) << QLineF(corner, foot) << QLineF(foot, next);
        area << foot << next;
        corner = next;
    }
    area << plot().bottomRight();

    QColor wash = theme.accent;
    wash.setAlphaF(0.12F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawPolygon(area);
    painter.setPen(QPen(theme.accent, 2));
    painter.drawLines(sound);
    painter.setPen(QPen(theme.tone(Tone::Wrong).ink, 2, Qt::DotLine));
    painter.drawLines(flawed);
}

void Timeline::paintClock(QPainter& painter, const Theme& theme) const
{
    const Milliseconds duration = review_->history.duration();
    const int room = scaled(80);
    const Milliseconds tick = tickFor(duration, std::max(1, qRound(plot().width()) / room));
    painter.setFont(boardFont(scaled(12), QFont::Normal));
    painter.setPen(theme.quietText);
    for (Milliseconds clock = tick; clock <= duration; clock += tick) {
        const QPointF foot(xOf(clock), plot().bottom());
        painter.drawLine(foot, foot + QPointF(0, 3));
        painter.drawText(QRectF(foot.x() - room / 2.0, foot.y() + 3, room, scaled(clockRow) - 3),
                         Qt::AlignCenter, BoardWords::duration(clock));
    }
}

void Timeline::paintFlag(QPainter& painter, const Theme& theme) const
{
    const bool isReached = value() == maximum();
    const QColor& ink = isReached ? theme.onAccent : theme.quietText;
    painter.save();
    painter.translate(xOf(maximum()) + 2, plot().center().y());
    painter.scale(scaled(100) / 100.0, scaled(100) / 100.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isReached ? theme.accent : theme.control);
    painter.drawEllipse(QPointF(), 14, 14);
    painter.setPen(QPen(ink, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(ink);
    painter.drawLine(-4, -6, -4, 7);
    painter.drawPolygon(QPolygon({{-4, -6}, {6, -3}, {-4, 1}}));
    painter.restore();
}

void Timeline::paintHandle(QPainter& painter, const Theme& theme) const
{
    const double x = xOf(value());
    painter.setPen(QPen(theme.text, 1.5));
    painter.drawLine(QPointF(x, plot().top()), QPointF(x, plot().bottom()));
    painter.setPen(QPen(theme.surface, 2));
    painter.setBrush(theme.text);
    painter.drawEllipse(QPointF(x, yOf(value())), scaled(6), scaled(6));
}

} // namespace nonet
