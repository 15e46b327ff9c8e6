#pragma once

#include "core/model/shape.h"

#include <QString>

#include <vector>

namespace nonet {

/// What a person should compare with the picture that a puzzle was read from.
struct Doubts {
    /// In reading order.
    std::vector<Cell> cells;
    /// The grid has lines, dots or the like that are not in the puzzle.
    bool hasUnreadMarkings = false;
    /// "Page 3, grid 2". Empty if the picture has no other grid.
    QString place;
};

/// Empty if nothing is in doubt.
std::optional<QString> sentenceAbout(const Doubts& doubts, const Shape& shape);

/// "Page 3: The PDF is damaged.", or the sentence alone if there is no place.
QString withPlace(const QString& place, const QString& sentence);

} // namespace nonet
