#include "ui/review/marker.h"

#include "ui/desk/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace nonet {
namespace {

class MarkerSample : public QWidget {
public:
    explicit MarkerSample(Marker marker) : marker_(marker) { setFixedSize(scaled(14), scaled(14)); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintMarker(painter, rect(), marker_, themeOf(palette()));
    }

private:
    Marker marker_;
};

} // namespace

Marker markerOf(const Moment& moment)
{
    if (moment.isMistake())
        return Marker::Mistake;
    if (moment.isHelp())
        return Marker::Help;
    return moment.kind == Moment::Kind::Trial ? Marker::Trial : Marker::Stall;
}

Tone toneOf(Marker marker)
{
    constexpr std::array tones{Tone::Context, Tone::Wrong, Tone::Third, Tone::Other};
    return tones[static_cast<int>(marker)];
}

void paintMarker(QPainter& painter, const QRectF& square, Marker marker, const Theme& theme)
{
    const QColor& ink = theme.tone(toneOf(marker)).ink;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width() / 16, square.height() / 16);
    painter.setPen(QPen(ink, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(ink);
    switch (marker) {
    case Marker::Stall:
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(8, 8), 6.8, 6.8);
        painter.drawPolyline(QPolygonF({{8, 4.5}, {8, 8.3}, {10.5, 9.8}}));
        break;
    case Marker::Mistake:
        painter.setPen(QPen(ink, 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(3, 3, 13, 13);
        painter.drawLine(13, 3, 3, 13);
        break;
    case Marker::Trial:
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(QPolygon({{8, 2}, {15, 14}, {1, 14}}));
        break;
    case Marker::Help:
        painter.drawPolygon(QPolygon({{8, 2}, {14, 8}, {8, 14}, {2, 8}}));
        break;
    }
    painter.restore();
}

MarkerLegend::MarkerLegend()
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(scaled(6));
    for (const auto& [marker, meaning] :
         {std::pair(Marker::Stall, tr("Long think")), std::pair(Marker::Mistake, tr("Mistake")),
          std::pair(Marker::Trial, tr("Trial")), std::pair(Marker::Help, tr("Help"))}) {
        row->addSpacing(scaled(8));
        row->addWidget(new MarkerSample(marker));
        row->addWidget(makeLabel(meaning, LabelStyle::Quiet));
    }
}

} // namespace nonet
