#pragma once

#include "core/formats/publication.h"

class QJsonObject;

namespace nonet::sudokupad {

/// Reads the title, author, rules, solution and flags, from wherever the JSON keeps them. The size
/// of the grid must be known.
void readMetadata(const QJsonObject& root, Publication& publication);

/// Whether a fill with an opacity of its own is faded too. See drawShape.
bool isFromEarlySudokuMaker(const QJsonObject& root);

/// A symbol for each cell, from a list or a text. Empty if it has another length or no symbol.
std::vector<std::string> solutionFrom(const QJsonValue& value, int cellCount);

} // namespace nonet::sudokupad
