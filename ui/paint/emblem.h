#pragma once

class QColor;
class QPainter;
class QPointF;
class QRectF;

namespace nonet {

struct Theme;

/// Tells the player's nine colours apart without their hues: one to three dots, bars or peaks,
/// along the foot of the area.
void paintEmblem(QPainter& painter, const QRectF& area, int colour, const QColor& ink);

/// One of those colours at full strength. Black reads on each.
QColor hueOf(int colour, const Theme& theme);

/// What lies under a coloured note. With a pattern it is a disc, a square or a diamond, and has no
/// rim, a whole one or a broken one.
void paintToken(QPainter& painter, const QPointF& centre, double radius, int colour,
                const Theme& theme, bool hasPattern);

} // namespace nonet
