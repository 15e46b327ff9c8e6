#pragma once

// Each draws one entry of a list in SudokuPad's JSON, with SudokuPad's defaults.

#include "core/formats/sudokupad/canvas.h"

class QJsonObject;

namespace nonet::sudokupad {

void drawLine(const QJsonObject& line, Canvas& canvas);
void drawArrow(const QJsonObject& arrow, Canvas& canvas);
/// A rectangle or a disc, and its text. Early versions of Sudoku Maker counted on every fill being
/// faded, even one with an opacity of its own.
void drawShape(const QJsonObject& shape, Layer usualLayer, bool fadesAnyFill, Canvas& canvas);
void drawCage(const QJsonObject& cage, Canvas& canvas);
/// The small symbols that a setter put in a cell's corners, or in its middle.
void drawMarks(const QJsonObject& cell, Location place, Canvas& canvas);

/// Whether the cage is a rule alone, without an outline.
bool isUnseen(const QJsonObject& cage);

} // namespace nonet::sudokupad
