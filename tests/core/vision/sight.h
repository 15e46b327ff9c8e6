#pragma once

#include "core/model/symbols.h"
#include "core/vision/vision.h"
#include "tests/studio/camera.h"
#include "tests/studio/press.h"

#include <QString>

namespace nonet::test {

inline std::vector<vision::Sighting> sightingsIn(const QImage& picture)
{
    return vision::readGrids(rgbOf(picture));
}

/// Empty if the puzzle and every value were read as they are.
inline QString misreading(const vision::Sighting& sighting, const Attempted& position)
{
    const auto line = [](const Grid& grid) { return QString::fromStdString(toLine(grid)); };
    if (*sighting.puzzle.shape != *position.puzzle.shape)
        return "other rules";
    if (sighting.puzzle.givens != position.puzzle.givens)
        return line(sighting.puzzle.givens) + " for the givens " + line(position.puzzle.givens);
    if (valuesOf(sighting.board) != valuesOf(position.board))
        return line(valuesOf(sighting.board)) + " for the values " + line(valuesOf(position.board));
    return sighting.hasUnreadMarkings ? "unread markings" : "";
}

inline QString misreading(const QImage& picture, const Attempted& position)
{
    const std::vector<vision::Sighting> sightings = sightingsIn(picture);
    return sightings.size() == 1 ? misreading(sightings.front(), position)
                                 : QString("%1 grids").arg(sightings.size());
}

} // namespace nonet::test
