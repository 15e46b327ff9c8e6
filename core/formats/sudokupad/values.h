#pragma once

// The values of SudokuPad's JSON, read as leniently as a browser does.

#include "core/model/artwork.h"
#include "core/model/cell_set.h"
#include "core/model/layout.h"

#include <QJsonArray>
#include <QJsonObject>

namespace nonet::sudokupad {

inline constexpr double pixelsPerCell = 64;

/// The first of these members that the object has.
QJsonValue firstOf(const QJsonObject& object, std::initializer_list<const char*> keys);
/// A number, or a text such as "1.5px".
std::optional<double> measureOf(const QJsonValue& value);
/// From [row, column].
std::optional<Spot> spotOf(const QJsonValue& pair);
/// Those of a list of [row, column] that name a cell, on the board or off it. Each comes once.
std::vector<Location> placesOf(const QJsonValue& pairs);
/// A text or a number as it is shown, without control characters and spaces at its ends.
std::string labelOf(const QJsonValue& value);

/// Those that lie on a grid of this many rows and columns.
std::vector<Cell> cellsAt(const std::vector<Location>& places, BoxSize grid);
/// From a list of pairs, or from names and ranges in a text: "r1c1r1c2,r3c1-r4c9".
CellSet cellsIn(const QJsonValue& value, BoxSize grid);

} // namespace nonet::sudokupad
