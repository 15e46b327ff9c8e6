#include "ui/desk/digit_button.h"

#include "core/explain/names.h"
#include "ui/desk/controls.h"
#include "ui/paint/digit_batch.h"
#include "ui/paint/emblem.h"
#include "ui/paint/theme.h"

#include <QPainter>

namespace nonet {

DigitButton::DigitButton(Digit digit) : digit_(digit)
{
    setRole(*this, "key");
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void DigitButton::present(Layer layer, std::optional<int> remaining)
{
    const QString name =
        layer == Layer::Colour ? tr("Colour %1").arg(digit_) : Names::digit(digit_);
    if (layer == layer_ && remaining == remaining_ && name == accessibleName())
        return;
    layer_ = layer;
    remaining_ = remaining;
    setAccessibleName(name);
    setAccessibleDescription(remaining ? tr("%n left to place", nullptr, *remaining) : QString());
    update();
}

void DigitButton::setShowsPattern(bool shows)
{
    if (std::exchange(showsPattern_, shows) != shows)
        update();
}

void DigitButton::paintEvent(QPaintEvent* event)
{
    QPushButton::paintEvent(event);
    const Theme& theme = themeOf(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double size =
        std::clamp(std::min(height() * 0.46, width() * 0.44), 14.0, double(scaled(32)));
    const QPointF centre = QRectF(rect()).center();

    const auto draw = [&](double scale, QFont::Weight weight, const QColor& ink, QPointF at) {
        const bool isSpent = remaining_ == 0;
        const QColor& enabledInk = isSpent ? theme.quietText : ink;
        DigitBatch text(std::max(size * scale, 12.0), isSpent ? QFont::Light : weight,
                        isEnabled() ? enabledInk : theme.disabledText);
        text.add(digit_, at);
        text.draw(painter);
    };
    switch (layer_) {
    case Layer::Value:
        draw(1, QFont::Medium, theme.text, centre);
        break;
    case Layer::Centre:
        draw(0.66, QFont::Normal, theme.text, centre);
        break;
    case Layer::Corner:
        draw(0.66, QFont::DemiBold, theme.tone(Tone::Third).ink,
             QPointF(1, 1) * std::min(height() * 0.34, 20.0));
        break;
    case Layer::Colour:
        painter.setPen(Qt::NoPen);
        painter.setBrush(
            blend(blend(theme.surface, theme.paints[digit_ - 1]), theme.paints[digit_ - 1]));
        painter.drawRoundedRect(rect().adjusted(5, 5, -5, -5), 6, 6);
        draw(0.66, QFont::Medium, theme.text, centre);
        if (showsPattern_ || theme.showsPatterns)
            paintEmblem(painter, rect().adjusted(5, 5, -5, -7), digit_, theme.text);
        break;
    }
    // On a narrower key it would run into the digit.
    if (remaining_ && width() >= 34)
        paintCount(painter);
}

void DigitButton::paintCount(QPainter& painter) const
{
    const int size = std::clamp(height() / 5, 9, scaled(13));
    const int margin = std::clamp(std::min(height(), width()) / 8, 3, 9);
    const QColor& ink = themeOf(palette()).quietText;
    if (*remaining_ > 0) {
        painter.setPen(ink);
        painter.setFont(boardFont(size, QFont::Normal));
        painter.drawText(rect().adjusted(0, margin - 2, -margin, 0), Qt::AlignRight,
                         QString::number(*remaining_));
        return;
    }
    painter.translate(width() - margin - size * 0.7, margin + size * 0.2);
    painter.setPen(QPen(ink, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QTransform::fromScale(size, size).map(QPolygonF({{0, 0.3}, {0.22, 0.52}, {0.68, 0.02}})));
}

} // namespace nonet
