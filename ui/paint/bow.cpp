#include "ui/paint/bow.h"

#include <QLineF>

#include <algorithm>

namespace nonet {

Bow Bow::between(End from, End to, double gap, const BoardGeometry& geometry)
{
    const QLineF straight(from.centre, to.centre);
    const double rims = from.radius + to.radius;
    const double smaller = std::min(from.radius, to.radius);
    const bool isClose = straight.length() < rims + std::max(1.5 * smaller, rims / 2);
    QLineF bow = straight.normalVector();
    bow.setLength(isClose ? std::max(3 * std::min(smaller, geometry.pitch() / 5), rims * 0.85)
                          : std::min(straight.length() * 0.16, geometry.pitch() * 0.6));
    const QPointF outwards = straight.center() + (bow.p2() - bow.p1());
    const QPointF control =
        geometry.boardRect().contains(outwards) ? outwards : 2 * straight.center() - outwards;
    const auto rim = [&](End end) {
        QLineF out(end.centre, control);
        out.setLength(end.radius + gap);
        return out.p2();
    };
    return {rim(from), control, rim(to), isClose};
}

} // namespace nonet
