#pragma once

#include "core/formats/read.h"

#include <QJsonObject>

namespace nonet::fpuzzles {

/// The drawings, fog and metadata of an f-puzzles puzzle, in SudokuPad's JSON and as SudokuPad
/// shows them. Its cells are empty.
Result<QJsonObject, ReadError> asSudokuPad(const QJsonObject& root, int side);

/// Whether a cage only carries a setting or a lamp: "msgcorrect: Well done".
bool isSetting(const QJsonObject& cage);

} // namespace nonet::fpuzzles
