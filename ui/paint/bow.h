#pragma once

#include "ui/paint/geometry.h"

namespace nonet {

/// A curve from the rim of one disc to that of another. It is bowed, so that it runs clear of the
/// notes in line with its ends.
struct Bow {
    struct End {
        QPointF centre;
        double radius = 0;
    };
    /// `gap` is left between the curve and each disc.
    static Bow between(End from, End to, double gap, const BoardGeometry& geometry);

    QPointF start;
    QPointF control;
    QPointF finish;
    /// Between close notes it has to leap, or there would be nothing left of it.
    bool leaps = false;
};

} // namespace nonet
