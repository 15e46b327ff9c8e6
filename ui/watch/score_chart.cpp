#include "ui/watch/score_chart.h"

#include "ui/desk/controls.h"
#include "ui/watch/words.h"

#include <cmath>

namespace nonet::watch {

using trace::Method;
using trace::Order;
using trace::Outcome;

ScoreChart::ScoreChart(const nonet::Shape& shape)
    : DrawnCard(tr("States visited on this puzzle")), limit_(trace::stateLimitFor(shape))
{
    for (const Method method : trace::allMethods) {
        if (trace::appliesTo(method, shape))
            methods_.push_back(method);
    }
    setMinimumSize(scaled(440), scaled(470));
}

void ScoreChart::add(const trace::Score& score)
{
    scores_.push_back(score);
    QStringList spoken;
    for (const trace::Score& one : scores_) {
        const auto [method, order, propagates] = one.strategy;
        spoken.append((propagates ? tr("%1, %2, with propagation: %3")
                                  : tr("%1, %2, without propagation: %3"))
                          .arg(Words::name(method), Words::name(order), resultOf(one)));
    }
    setAccessibleDescription(spoken.join(u'\n'));
    update();
}

QString ScoreChart::resultOf(const trace::Score& score) const
{
    const QString states = locale().toString(qulonglong{score.states});
    if (score.outcome == Outcome::Searching)
        return tr("over %1").arg(states);
    return score.outcome == Outcome::QueueFull ? tr("%1, queue full").arg(states) : states;
}

void ScoreChart::drawBar(QPainter& painter, const QRectF& bar, bool propagates) const
{
    painter.setPen(propagates ? theme().accent : theme().quietText);
    painter.setBrush(propagates ? theme().accent : theme().control);
    painter.drawRoundedRect(bar, 2.5, 2.5);
}

void ScoreChart::drawKey(QPainter& painter, const QRectF& line) const
{
    QRectF rest = line;
    for (const bool propagates : {false, true}) {
        const QString text = propagates ? tr("With propagation") : tr("Without propagation");
        drawBar(painter, QRectF(rest.left(), rest.center().y() - scaled(4), scaled(18), scaled(8)),
                propagates);
        rest.setLeft(rest.left() + scaled(24));
        drawLine(painter, rest, text, theme().quietText);
        rest.setLeft(rest.left() + painter.fontMetrics().horizontalAdvance(text) + scaled(18));
    }
}

void ScoreChart::drawAxis(QPainter& painter, const QRectF& plot) const
{
    const int decades = qRound(std::log10(limit_));
    const double pitch = plot.width() / decades;
    const int widest =
        painter.fontMetrics().horizontalAdvance(locale().toString(qulonglong{limit_}));
    const int labelEvery = static_cast<int>(widest / pitch) + 1;
    for (int decade = 0; decade <= decades; ++decade) {
        const double x = std::round(plot.left() + decade * pitch) + 0.5;
        painter.setPen(theme().outline);
        painter.drawLine(QLineF(x, plot.top(), x, plot.bottom()));
        if (decade % labelEvery == 0) {
            drawLine(painter, QRectF(x - widest, plot.bottom(), 2 * widest, scaled(22)),
                     locale().toString(std::llround(std::pow(10, decade))), theme().quietText,
                     Qt::AlignHCenter);
        }
    }
}

void ScoreChart::drawScore(QPainter& painter, const QRectF& lane, trace::Strategy strategy) const
{
    const auto score = std::ranges::find(scores_, strategy, &trace::Score::strategy);
    if (score == scores_.end())
        return;
    const double length = lane.width() * std::log10(score->states) / std::log10(limit_);
    const double thickness = std::min<double>(lane.height() - 3, scaled(15));
    const QRectF bar(lane.left() + 0.5, std::round(lane.center().y() - thickness / 2) + 0.5,
                     std::max(length, 3.0), std::round(thickness));
    drawBar(painter, bar, strategy.propagates);

    const QString result = resultOf(*score);
    const QRectF label(bar.right() + scaled(5), lane.top(),
                       painter.fontMetrics().horizontalAdvance(result) + 2, lane.height());
    painter.fillRect(label.adjusted(-2, 1, 0, -1), theme().surface);
    drawLine(painter, label, result, theme().text);
}

void ScoreChart::draw(QPainter& painter, const QRectF& area) const
{
    constexpr std::array orders{Order::Reading, Order::Random, Order::Fewest};
    const QFontMetrics metrics = painter.fontMetrics();
    int gutter = 0;
    for (const Order order : orders)
        gutter = std::max(gutter, metrics.horizontalAdvance(Words::name(order)));
    for (const Method method : methods_)
        gutter = std::max(
            gutter,
            QFontMetrics(smallFont(QFont::DemiBold)).horizontalAdvance(Words::name(method)));
    const int tail = metrics.horizontalAdvance(resultOf({{}, limit_ - 1, Outcome::QueueFull}));
    const QRectF plot =
        area.adjusted(gutter + scaled(12), scaled(26), -tail - scaled(4), -scaled(22));

    drawKey(painter, {area.topLeft(), QSizeF(area.width(), scaled(16))});
    drawAxis(painter, plot);
    // A method has a lane for its name, and for each order two lanes and a gap.
    constexpr double gap = 0.7;
    const double lane =
        plot.height() / (static_cast<double>(methods_.size()) * (1 + 3 * (2 + gap)));
    double y = plot.top();
    for (const Method method : methods_) {
        painter.setFont(smallFont(QFont::DemiBold));
        drawLine(painter, QRectF(area.left(), y, gutter, lane), Words::name(method), theme().text);
        painter.setFont(smallFont());
        y += lane;
        for (const Order order : orders) {
            drawLine(painter, QRectF(area.left(), y, gutter, 2 * lane), Words::name(order),
                     theme().quietText);
            drawScore(painter, {plot.left(), y, plot.width(), lane}, {method, order, false});
            drawScore(painter, {plot.left(), y + lane, plot.width(), lane}, {method, order, true});
            y += (2 + gap) * lane;
        }
    }
}

} // namespace nonet::watch
