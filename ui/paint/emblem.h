#pragma once

class QColor;
class QPainter;
class QRectF;

namespace nonet {

/// Tells the player's nine colours apart without their hues: one to three dots, bars or peaks,
/// along the foot of the area.
void paintEmblem(QPainter& painter, const QRectF& area, int colour, const QColor& ink);

} // namespace nonet
