#pragma once

#include "core/review/moments.h"
#include "ui/paint/theme.h"

#include <QWidget>

namespace nonet {

/// The sign for a kind of moment. Each has a shape of its own as well as a colour.
enum class Marker : std::uint8_t { Stall, Mistake, Trial, Help };

Marker markerOf(const Moment& moment);
Tone toneOf(Marker marker);
void paintMarker(QPainter& painter, const QRectF& square, Marker marker, const Theme& theme);

/// A row of the markers, each with what it means.
class MarkerLegend : public QWidget {
    Q_OBJECT

public:
    MarkerLegend();
};

} // namespace nonet
