#pragma once

// A picture does not say for certain what its rules are, so a link of ours also holds the puzzle as
// one line. A checksum ties that to all that the link shows: one that was edited elsewhere is read
// by its picture, like any other.

#include "core/model/puzzle.h"

#include <QJsonObject>

namespace nonet::sudokupad {

QJsonObject sealed(QJsonObject root, const Puzzle& puzzle);
/// Empty if it has no seal, or a broken one.
std::optional<Puzzle> sealedPuzzleIn(QJsonObject root);

} // namespace nonet::sudokupad
