#pragma once

// The faults that several formats share. Rows and columns count from 0, and are shown from 1.

#include "core/formats/read.h"

#include <string_view>

namespace nonet {

ReadError unsupportedRule(const QString& name);
ReadError noPuzzleFound();
ReadError linkWithoutPuzzle();
ReadError sudokuMakerLink();
ReadError penpaLink();
ReadError tooManyClues();
ReadError tooManyDrawings();
ReadError lineTooLong();
ReadError rulesNotInLink(std::string_view rules);
ReadError tooManyInLine();
ReadError documentTooLarge();
ReadError documentTooDeep();
ReadError sideTooLarge(int side);
ReadError wrongCellCount(std::size_t count, int needed = 81);
ReadError tooManyCells(std::size_t count);
ReadError damaged(const QString& format, std::string_view part);
ReadError wrongRowLength(int row, std::size_t count, int needed);
ReadError wrongRowCount(std::size_t count, int needed);
ReadError badCell(Location location, std::string_view text, int size);
ReadError cellStatedTwice(Location location, int value, int other);

} // namespace nonet
